//! Moves on their way out, and the check of those that come in.

use crate::core::deduction::is_possible;
use crate::core::notation::read_event;
use crate::core::{Battle, Choice as _, Event, Phase, Refusal, Seat, Status, Verdict};
use crate::net::{Breach, Parting};

/// What the first seat has done between two states of a battle, in order.
pub fn own_moves(before: &Battle, after: &Battle) -> Vec<Event> {
    let (own, other) = (Seat::One, Seat::Two);
    let seal = after.seal(own).filter(|_| before.seal(own).is_none());
    let answered =
        after.turns().iter().skip(before.turns().len()).filter(|turn| turn.seat == other);
    let order = after.unanswered().filter(|_| before.unanswered().is_none());
    let has_resigned = before.phase() != Phase::Over
        && after.status() == Status::Won { winner: other, by_surrender: true };
    let revealed = after.revealed_fleet(own).filter(|_| before.revealed_fleet(own).is_none());

    let mut moves = Vec::from_iter(seal.map(|digest| Event::Sealed(own, digest.clone())));
    moves.extend(answered.map(|turn| Event::Answered(turn.report.clone())));
    moves.extend(order.map(|order| Event::Ordered(own, order.clone())));
    moves.extend(has_resigned.then_some(Event::Resigned(own)));
    moves.extend(revealed.map(|revealed| Event::Revealed(own, revealed.clone())));
    moves
}

/// A move of the first seat's, as it is sent.
pub(super) fn move_text(event: &Event) -> String {
    event.to_string().trim_start_matches("1 ").to_owned()
}

pub(super) fn read_move(text: &str, seat: Seat, battle: &Battle) -> Option<Event> {
    match text.starts_with("report ") {
        true => read_event(text, battle),
        false => read_event(&format!("{} {text}", seat.word()), battle),
    }
}

/// Refuses a move of the second seat's that the rules forbid, or that no fleet could make.
pub(super) fn check_move(battle: &Battle, event: &Event) -> Result<(), Parting> {
    let is_answer = matches!(event, Event::Answered(_));
    let shot = battle.seen_by(Seat::One).shots().len() + 1;
    let mut after = battle.clone();
    match after.apply(event.clone()) {
        Ok(()) if !is_answer || is_possible(after.seen_by(Seat::One)) => Ok(()),
        Ok(()) | Err(Refusal::Impossible(_)) => Err(Parting::Cheated(Verdict::Impossible { shot })),
        Err(Refusal::OutOfTurn | Refusal::Over) => Err(Breach::OutOfTurn.into()),
        Err(refusal) => Err(Breach::Illegal(refusal).into()),
    }
}
