//! The view that every mode starts from.

use crate::core::{BySeat, Phase, Status};
use crate::language::{Text, t};
use crate::store::Talker;
use crate::view::Control::{Home, NewGame, Rematch, Review, Stats, Surrender};
use crate::view::parties::{last_words, parties};
use crate::view::{Advice, Buttons, Emblem, Headline, ModeView, Mood, ResultView, Scene};
use crate::words::{
    honour_names, mode_title, name_of, rank_and_name, rules_by_play, score_sentence, shortened,
    turns_left, who_and_name,
};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let view = scene.view;
    ModeView {
        title: mode_title(view.setup.mode).unwrap_or_else(|| rules_by_play(view.rules())),
        parties: parties(scene),
        headline: headline(scene),
        is_shared: false,
        is_fleet_whole: scene.is_fleet_whole(),
        advice: Advice::default(),
        marked: None,
        better_cell: None,
        remark: last_words(scene, Talker::Officer).map(|it| it.1),
        objective: None,
        par: None,
        notes: notes(scene),
        buttons: Buttons {
            deploying: NewGame,
            fighting: [Stats, Surrender, NewGame],
            urged: None,
            labels: Vec::new(),
        },
        surrender: t!(mode_surrender),
        result: result(scene),
    }
}

fn headline(scene: &Scene<'_>) -> Headline {
    let (seat, is_one_sided) = (scene.view.seat, scene.view.battle.is_one_sided());
    let left = turns_left(scene.shown).filter(|_| scene.is_small || is_one_sided);
    let (words, mood) = match scene.status {
        Status::Deploying(other) if other != seat => (t!(mode_waiting), Mood::Plain),
        Status::Deploying(_) if scene.is_fleet_whole() => (t!(mode_fleet_ready), Mood::Plain),
        Status::Deploying(_) => (t!(mode_deploy), Mood::Plain),
        Status::ToFire(_) if let Some(left) = left => (left, Mood::Plain),
        Status::ToFire(next) if next == seat => (t!(mode_your_turn), Mood::Plain),
        Status::ToFire(_) => {
            let name = shortened(&name_of(scene.view.rival()), 12);
            (t!(mode_rival_turn, name), Mood::Bad)
        }
        Status::Won { winner, .. } if winner == seat => (t!(mode_victory), Mood::Good),
        Status::Won { .. } => (t!(mode_defeat), Mood::Bad),
    };
    Headline { words, mood }
}

fn notes(scene: &Scene<'_>) -> Vec<Text> {
    let (view, opener) = (scene.view, scene.view.battle.opener());
    let is_between_people = view.rival().computer().is_none();
    let introduction = (scene.phase() == Phase::Deployment && is_between_people).then(|| {
        let name = name_of(&view.setup.controllers[opener]);
        t!(mode_fires_first, who = who_and_name(view, opener).0, name)
    });
    let is_scored = view.setup.policy().keeps_score && view.wins() != BySeat::default();
    introduction
        .into_iter()
        .chain((is_scored && !scene.is_behind).then(|| score_sentence(view)))
        .collect()
}

fn result(scene: &Scene<'_>) -> ResultView {
    let (view, won) = (scene.view, scene.is_won());
    let (rank, name) = rank_and_name(view.rival());
    ResultView {
        title: if view.battle.is_one_sided() {
            t!(mode_hunt_ended, won)
        } else {
            t!(mode_ended, won)
        },
        below: mode_title(view.setup.mode)
            .unwrap_or_else(|| t!(mode_ended_against, won, rank, name)),
        is_cheerful: won,
        emblem: Emblem::Face,
        honours: honour_names(&scene.session.honours(), view),
        outcome: None,
        offer: None,
        has_review: true,
        primary: Rematch,
        others: vec![Review, Home],
        commands: "rematch, review, home, help",
    }
}
