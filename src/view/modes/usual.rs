//! The view that every mode starts from.

use crate::core::{BySeat, Phase, Remark, Status};
use crate::language::{Text, t};
use crate::view::Control::{Home, NewGame, Rematch, Review, Stats, Surrender};
use crate::view::{Advice, Buttons, Emblem, Headline, ModeView, Mood, ResultView, Scene};
use crate::words::{
    About as _, describe_rules, honour_names, mode_title, name_of, outcome_sentence, rank_and_name,
    remark_words, score_sentence, turns_left, who_and_name,
};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let Scene { session, view, .. } = *scene;
    let (own, rival) = (name_of(&view.setup.controllers.one), name_of(&view.setup.controllers.two));
    let has_remarks = session.settings().remarks && view.setup.policy().has_remarks;
    let mut remarks = Remark::all(&view.battle).into_iter();
    let remark = remarks.rfind(|&(at, _)| has_remarks && at <= scene.landed);
    ModeView {
        title: mode_title(view.setup.mode).unwrap_or_else(|| describe_rules(view.rules())),
        sides: match session.player().is_unnamed() && !view.setup.is_at_one_screen() {
            _ if view.battle.is_one_sided() => t!(mode_one_sided),
            // Someone who has the computer to themselves need not be told who they are.
            true => t!(mode_against, rival),
            false => t!(mode_sides, own, rival),
        },
        headline: headline(scene),
        is_shared: false,
        has_chat: false,
        is_fleet_whole: scene.is_fleet_whole(),
        advice: Advice::default(),
        marked: None,
        better_cell: None,
        remark: remark
            .and_then(|(_, it)| remark_words(it, view))
            .map(|words| t!(mode_remark, words)),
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
        Status::ToFire(_) => (t!(mode_enemy_turn), Mood::Bad),
        Status::Won { winner, .. } if winner == seat => (t!(mode_victory), Mood::Good),
        Status::Won { .. } => (t!(mode_defeat), Mood::Bad),
    };
    Headline { words, mood }
}

fn notes(scene: &Scene<'_>) -> Vec<Text> {
    let (view, opener) = (scene.view, scene.view.battle.opener());
    let introduction =
        (scene.phase() == Phase::Deployment).then(|| match view.rival().computer() {
            Some(opponent) => opponent.about(),
            None => {
                let name = name_of(&view.setup.controllers[opener]);
                t!(mode_fires_first, who = who_and_name(view, opener).0, name)
            }
        });
    let is_scored = view.setup.policy().keeps_score && view.wins() != BySeat::default();
    introduction
        .into_iter()
        .chain((is_scored && !scene.is_behind).then(|| score_sentence(view)))
        .collect()
}

fn result(scene: &Scene<'_>) -> ResultView {
    let (view, won) = (scene.view, scene.is_won());
    let ((rank, name), opponent) = (rank_and_name(view.rival()), view.rival().computer());
    let has_insignia = won || view.setup.policy().has_own_rules;
    ResultView {
        title: if view.battle.is_one_sided() {
            t!(mode_hunt_ended, won)
        } else {
            t!(mode_ended, won)
        },
        below: mode_title(view.setup.mode)
            .unwrap_or_else(|| t!(mode_ended_against, won, rank, name)),
        is_cheerful: won,
        emblem: opponent.filter(|_| has_insignia).map_or(Emblem::Star, Emblem::Insignia),
        honours: honour_names(&scene.session.honours(), view),
        outcome: (!won || opponent.is_none()).then(|| outcome_sentence(view)),
        primary: Rematch,
        others: vec![Review, NewGame, Home],
        commands: "rematch, review, home, help",
    }
}
