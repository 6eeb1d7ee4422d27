//! The beginning and the end of a battle.

use std::cmp::Ordering;

use crate::core::{Defeat, Seat, SeatView, Status, Verdict};
use crate::store::{Line, Tone};
use crate::words::fixed::{revealed_lines, winner_line};
use crate::words::{
    About as _, HOW_CHARGE_COMES, called, capitalised, count, exact_time, seat_names, turn_noun,
};

pub(super) fn battle_begun(view: &SeatView) -> String {
    let (opener, mut turns) = (view.battle.opener(), view.rules().turns.about().to_owned());
    if view.rules().has_arsenal() {
        turns = format!("{turns} {HOW_CHARGE_COMES}");
    }
    if view.setup.is_at_one_screen() {
        format!(
            "The battle begins with both fleets hidden, and {} fires first. {turns}",
            seat_names(view)[opener]
        )
    } else if opener == view.seat {
        format!("The battle with {} begins, and you fire first. {turns}", called(view.rival()))
    } else {
        format!(
            "The battle with {} begins, and the enemy fires first. {turns}",
            called(view.rival())
        )
    }
}

/// "Alex leads 2–1."
pub fn score_sentence(view: &SeatView) -> String {
    let (names, wins) = (seat_names(view), view.wins());
    match wins.one.cmp(&wins.two) {
        Ordering::Greater if view.setup.is_remote() => {
            format!("You lead {}–{}.", wins.one, wins.two)
        }
        Ordering::Less if view.setup.is_remote() => format!("You trail {}–{}.", wins.one, wins.two),
        Ordering::Greater => format!("{} leads {}–{}.", names.one, wins.one, wins.two),
        Ordering::Less => format!("{} leads {}–{}.", names.two, wins.two, wins.one),
        Ordering::Equal => format!("The score is {0}–{0}.", wins.one),
    }
}

/// How a battle that is over was won.
pub fn outcome_sentence(view: &SeatView) -> String {
    let Status::Won { winner, by_surrender } = view.battle.status() else { return String::new() };
    let (names, rival, time) = (seat_names(view), called(view.rival()), exact_time(view.played));
    let shots = count(view.battle.tally(winner).shots, "shot");
    let (victor, loser) = (&names[winner], &names[winner.other()]);
    let turns = count(view.battle.turns_by(Seat::One), turn_noun(view.rules()));
    match (view.battle.loser(), winner == view.seat) {
        (Some((_, Defeat::Flagship(kind))), true) => {
            return format!("You sank {rival}'s {kind}, and the rest strike their colours.");
        }
        (Some((_, Defeat::Flagship(kind))), false) => {
            return format!("Your {kind} is sunk, and the mission with it.");
        }
        (Some((_, Defeat::OutOfTurns)), true) => {
            return format!("You held out against {rival} to the end.");
        }
        (Some((_, Defeat::OutOfTurns)), false) => {
            return format!("Your {turns} are spent, and the enemy gets away.");
        }
        (None, _) if view.battle.is_one_sided() => {
            return format!("You gave up after {turns}.");
        }
        (_, true) if view.battle.is_one_sided() => {
            return format!("You sank every ship with {turns} in {time}.");
        }
        (_, true) if view.battle.conditions().joined_at > 0 => {
            return format!("You sank {rival}'s fleet with {turns} of your own in {time}.");
        }
        _ => {}
    }
    match (view.setup.is_at_one_screen(), winner == view.seat, by_surrender) {
        (true, _, true) => format!("After {time}, {loser} surrendered to {victor}."),
        (true, _, false) => format!("With {shots} in {time}, {victor} sank {loser}'s fleet."),
        (false, true, true) if view.caught.is_some_and(|it| it != Verdict::SealBroken) => {
            format!("After {time}, {rival} forfeits the battle.")
        }
        (false, true, true) => format!("After {time}, {rival} surrendered."),
        (false, true, _) => format!("You sank {rival}'s fleet with {shots} in {time}."),
        (false, false, true) => format!("You surrendered to {rival} after {time}."),
        (false, false, false) => {
            format!("{} sank your fleet with {shots} in {time}.", capitalised(&rival))
        }
    }
}

pub(super) fn battle_ended(view: &SeatView) -> Vec<Line> {
    let (winner, outcome) = (view.battle.winner().unwrap_or(view.seat), outcome_sentence(view));
    if let Some(person) =
        view.setup.controllers[winner].person().filter(|_| view.setup.is_at_one_screen())
    {
        return vec![
            winner_line(person),
            Line::new(Tone::Plain, format!("{outcome} {}", score_sentence(view))),
        ];
    }
    let mut lines = vec![if winner == view.seat {
        Line::new(Tone::Good, format!("You win! {outcome}"))
    } else {
        Line::new(Tone::Bad, format!("You lose. {outcome}"))
    }];
    if view.setup.is_remote() {
        // The other side's fleet, and the verdict on it, come later.
        lines.push(Line::new(Tone::Plain, score_sentence(view)));
        return lines;
    }
    lines
        .extend(view.battle.revealed_fleet(view.seat.other()).into_iter().flat_map(revealed_lines));
    lines.push(match view.verdict() {
        Verdict::Verified => Line::new(
            Tone::Plain,
            "That matches the seal from the start: the enemy's ships never moved.".to_owned(),
        ),
        _ => Line::new(
            Tone::Warning,
            "warning: that does not match the seal from the start.".to_owned(),
        ),
    });
    lines
}

pub(super) fn compare_accuracy(view: &SeatView, previous: Option<f64>) -> String {
    let now = view.battle.tally(view.seat).accuracy();
    let tenths = |accuracy: f64| (accuracy * 10.0).round();
    match previous {
        None => format!("Your accuracy was {now:.1}%."),
        Some(before) if tenths(before) == tenths(now) => {
            format!(
                "Your accuracy was {now:.1}%, the same as in your previous game on these rules."
            )
        }
        Some(before) if now > before => {
            format!(
                "Your accuracy was {now:.1}%, up from {before:.1}% in your previous game on these rules."
            )
        }
        Some(before) => {
            format!(
                "Your accuracy was {now:.1}%, down from {before:.1}% in your previous game on these rules."
            )
        }
    }
}
