//! Playing on from a position of a game that has ended, freely or as a drill.

use crate::language::{Text, t};
use crate::session::Drill;
use crate::view::Control::{self, EndPractice, Stats, Surrender};
use crate::view::modes::{one_screen, usual};
use crate::view::{Headline, ModeView, Mood, Scene};
use crate::words::{drill_score, drill_sentence};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let is_shared = scene.view.setup.is_at_one_screen();
    let mut mode = if is_shared { one_screen::view(scene) } else { usual::view(scene) };
    mode.buttons.fighting = [Stats, Surrender, EndPractice];
    mode.surrender = t!(mode_practice_surrender);
    mode.result.below = t!(mode_practice_result);
    (mode.result.primary, mode.result.others) = (EndPractice, vec![Stats]);
    match scene.session.drill() {
        Some(drill) => add_drill(&mut mode, scene, drill),
        None => {
            mode.headline.words = t!(mode_practice_headline, headline = mode.headline.words);
            mode.notes.push(t!(mode_practice_note));
        }
    }
    mode
}

fn add_drill(mode: &mut ModeView, scene: &Scene<'_>, drill: &Drill) {
    // The score waits for the shot to land.
    let is_answered = drill.answer.is_some() && !scene.is_behind;
    let (is_over, length) = (is_answered && drill.is_over(), drill.length());
    let words = match is_over {
        true => t!(drill_headline_over, score = drill.score(), length),
        false => t!(drill_headline, number = drill.number(), length),
    };
    let is_good =
        if is_over { 2 * drill.score() > length } else { drill.points().last() == Some(&true) };
    let mood = if is_answered && is_good { Mood::Good } else { Mood::Plain };
    (mode.headline, mode.remark) = (Headline { words, mood }, None);
    if !scene.is_behind {
        let verdict = drill.is_news(&scene.view.battle).then(|| drill_sentence(drill));
        let score = (is_answered && !scene.is_small).then(|| drill_score(drill));
        let advice = Text::sentences(verdict.clone().into_iter().chain(score));
        mode.advice.verdict = Some(advice).filter(|it| !it.is_empty());
        mode.better_cell = verdict.and(drill.weakest_shot()).map(|shot| shot.best_cell);
        mode.notes = Vec::from_iter((!is_answered).then(|| drill_score(drill)));
    }

    let is_ended = scene.view.battle.winner().is_some();
    let is_last = drill.is_over() || (is_ended && drill.answer.is_none());
    let next = if is_last { t!(drill_again) } else { t!(drill_next) };
    mode.buttons.labels.extend([(Control::Drill, next), (EndPractice, t!(drill_stop))]);
    if drill.answer.is_some() {
        mode.buttons.fighting = [EndPractice, Stats, Control::Drill];
        mode.buttons.urged = Some(Control::Drill);
        mode.result.outcome = Some(Text::sentences([drill_sentence(drill), drill_score(drill)]));
    }
    (mode.result.primary, mode.result.others) = (Control::Drill, vec![EndPractice]);
    mode.result.has_review = false;
}
