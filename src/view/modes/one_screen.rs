//! Two people at this screen.

use crate::core::campaign::worth_a_shot;
use crate::core::{Aid, Status};
use crate::language::t;
use crate::view::modes::usual;
use crate::view::{Control, Headline, ModeView, Mood, Scene};
use crate::words::{handicap_sentences, score_sentence, seat_names, shortened};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let (view, mut mode) = (scene.view, usual::view(scene));
    let (names, seat) = (seat_names(view), view.seat);
    // A name is cut short, so that the words after it are not.
    let short = |seat| shortened(&names[seat], if scene.is_small { 12 } else { 24 });
    let (flag, words) = match scene.status {
        Status::Deploying(seat) => (seat, t!(mode_shared_deploys, name = short(seat))),
        Status::ToFire(seat) => (seat, t!(mode_shared_turn, name = short(seat))),
        Status::Won { winner, .. } => (winner, t!(mode_shared_wins, name = short(winner))),
    };
    (mode.headline, mode.is_shared) = (Headline { words, mood: Mood::Flag(flag) }, true);
    mode.advice.while_deploying = t!(mode_shared_look_away, name = &names[seat.other()]);
    mode.notes.splice(..0, handicap_sentences(view));
    let has_marks = view.battle.handicaps()[seat].has(Aid::Marks) && !scene.is_behind;
    mode.marked = has_marks.then(|| worth_a_shot(scene.shown.seen_by(seat)));
    mode.advice.standing = scene.shown.is_extra_shot().then(|| t!(mode_shared_extra_shot));
    mode.buttons.labels.push((Control::Begin, t!(mode_shared_begin)));
    mode.surrender = t!(mode_shared_surrender, name = &names[seat], other = &names[seat.other()]);
    if let Some(winner) = view.battle.winner() {
        mode.result.title = t!(mode_shared_result, name = &names[winner]);
        (mode.result.below, mode.result.is_cheerful) = (score_sentence(view), true);
    }
    mode
}
