//! Playing on from a position of a game that has ended, freely or as a drill.

use crate::language::t;
use crate::view::Control::{Drill, EndPractice, Stats, Surrender};
use crate::view::modes::{one_screen, usual};
use crate::view::{ModeView, Scene};
use crate::words::drill_sentence;

pub fn view(scene: &Scene<'_>) -> ModeView {
    let (view, drill) = (scene.view, scene.session.drill());
    let mut mode =
        if view.setup.is_at_one_screen() { one_screen::view(scene) } else { usual::view(scene) };
    let headline = mode.headline.words;
    mode.headline.words = t!(mode_practice_headline, drill = drill.is_some(), headline);
    mode.notes.push(t!(mode_practice_note));
    mode.buttons.fighting = [Stats, Surrender, EndPractice];
    mode.surrender = t!(mode_practice_surrender);
    mode.result.below = t!(mode_practice_result);
    (mode.result.primary, mode.result.others) = (EndPractice, vec![Stats]);

    if let Some(drill) = drill {
        if drill.is_news(&view.battle) {
            let mistake = drill.answer.as_ref().and_then(|answer| answer.worst_mistake());
            mode.advice.verdict = Some(drill_sentence(drill));
            mode.better_cell = mistake.map(|shot| shot.best_cell);
        }
        mode.buttons.fighting = [EndPractice, Stats, Drill];
        mode.buttons.urged = drill.answer.as_ref().map(|_| Drill);
        mode.buttons.labels.push((Drill, t!(mode_practice_next_drill)));
        (mode.result.primary, mode.result.others) = (Drill, vec![Stats, EndPractice]);
    }
    mode
}
