//! The beginning and the end of a battle.

use std::cmp::Ordering;

use crate::core::{Defeat, Seat, SeatView, Status, Verdict};
use crate::language::{Text, decimal, key, t};
use crate::store::{Line, Tone};
use crate::words::fixed::{result_line, revealed_lines, warning_line, winner_line};
use crate::words::lines::{for_window, one, paired};
use crate::words::{
    about_answers, about_turns, exact_time, how_charge_comes, person_name, rank_and_name,
    seat_names, turn_key,
};

pub(super) fn battle_begun(view: &SeatView) -> Text {
    let (opener, rules) = (view.battle.opener(), view.rules());
    let opening = if view.setup.is_at_one_screen() {
        t!(outcome_begins_at_one_screen, name = &seat_names(view)[opener])
    } else {
        let (rank, name) = rank_and_name(view.rival());
        t!(outcome_begins, you_open = opener == view.seat, rank, name)
    };
    let charge = rules.has_arsenal().then(how_charge_comes);
    Text::sentences(
        [opening, about_turns(rules)].into_iter().chain(about_answers(rules)).chain(charge),
    )
}

/// "Alex leads 2–1."
pub fn score_sentence(view: &SeatView) -> Text {
    let (names, wins) = (seat_names(view), view.wins());
    let (more, fewer) = (wins.one.max(wins.two), wins.one.min(wins.two));
    match wins.one.cmp(&wins.two) {
        Ordering::Greater if view.setup.is_remote() => t!(outcome_you_lead, more, fewer),
        Ordering::Less if view.setup.is_remote() => t!(outcome_you_trail, fewer, more),
        Ordering::Greater => t!(outcome_leads, name = names.one, more, fewer),
        Ordering::Less => t!(outcome_leads, name = names.two, more, fewer),
        Ordering::Equal => t!(outcome_level, wins = more),
    }
}

/// How a battle that is over was won.
pub fn outcome_sentence(view: &SeatView) -> Text {
    let battle = &view.battle;
    let Status::Won { winner, by_surrender } = battle.status() else { return Text::default() };
    let (names, (rank, name)) = (seat_names(view), rank_and_name(view.rival()));
    let (shots, time) = (battle.tally(winner).shots, exact_time(view.played));
    let (victor, loser) = (&names[winner], &names[winner.other()]);
    let (turns, turn) = (battle.turns_by(Seat::One), turn_key(view.rules()));
    let has_cheated = view.caught.is_some_and(|it| it != Verdict::SealBroken);
    match (battle.loser(), winner == view.seat) {
        (Some((_, Defeat::Flagship(kind))), true) => {
            t!(outcome_sank_flagship, ship = key(kind), rank, name)
        }
        (Some((_, Defeat::Flagship(kind))), false) => t!(outcome_lost_flagship, ship = key(kind)),
        (Some((_, Defeat::OutOfTurns)), true) => t!(outcome_held_out, rank, name),
        (Some((_, Defeat::OutOfTurns)), false) => t!(outcome_out_of_turns, turn, turns),
        (None, _) if battle.is_one_sided() => t!(outcome_gave_up, turn, turns),
        (_, true) if battle.is_one_sided() => t!(outcome_sank_all, turn, turns, time),
        (_, true) if battle.conditions().joined_at > 0 => {
            t!(outcome_took_over, rank, name, turn, turns, time)
        }
        _ if view.setup.is_at_one_screen() && by_surrender => {
            t!(outcome_one_surrendered, time, loser, victor)
        }
        _ if view.setup.is_at_one_screen() => t!(outcome_one_sank, shots, time, victor, loser),
        (_, true) if by_surrender && has_cheated => t!(outcome_forfeit, time, rank, name),
        (_, true) if by_surrender => t!(outcome_rival_surrendered, time, rank, name),
        (_, true) => t!(outcome_you_sank, rank, name, shots, time),
        (_, false) if by_surrender => t!(outcome_you_surrendered, rank, name, time),
        (_, false) => t!(outcome_rival_sank, rank, name, shots, time),
    }
}

pub(super) fn battle_ended(view: &SeatView) -> Vec<Line> {
    let (winner, outcome) = (view.battle.winner().unwrap_or(view.seat), outcome_sentence(view));
    if let Some(person) =
        view.setup.controllers[winner].person().filter(|_| view.setup.is_at_one_screen())
    {
        let lines = paired(winner_line(person), t!(outcome_winner, name = person_name(person)));
        return [lines, one(Text::sentences([outcome, score_sentence(view)]))].concat();
    }
    let won = winner == view.seat;
    let mut lines =
        paired(result_line(won, &outcome), Text::sentences([t!(outcome_result, won), outcome]));
    if view.setup.is_remote() {
        // The other side's fleet, and the verdict on it, come later.
        return [lines, one(score_sentence(view))].concat();
    }
    lines
        .extend(view.battle.revealed_fleet(view.seat.other()).into_iter().flat_map(revealed_lines));
    lines.extend(match view.verdict() {
        Verdict::Verified => {
            paired(Line::for_scripts(Tone::Plain, t!(outcome_seal_matches)), t!(outcome_fair))
        }
        _ => vec![
            warning_line(&t!(outcome_seal_differs)),
            for_window(Tone::Warning, t!(outcome_unfair)),
        ],
    });
    lines
}

pub(super) fn compare_accuracy(view: &SeatView, previous: Option<f64>) -> Text {
    let accuracy = view.battle.tally(view.seat).accuracy();
    let (now, tenths) = (decimal(accuracy, 1), |accuracy: f64| (accuracy * 10.0).round());
    match previous {
        None => t!(outcome_accuracy, now),
        Some(before) if tenths(before) == tenths(accuracy) => t!(outcome_accuracy_same, now),
        Some(then) => {
            t!(outcome_accuracy_changed, is_up = accuracy > then, before = decimal(then, 1), now)
        }
    }
}
