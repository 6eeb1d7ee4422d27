//! The daily hunt: its rules, its result and the streak.

use std::cmp::Ordering;

use jiff::civil::Date;

use crate::core::campaign::{HuntResult, Progress, hunt_on};
use crate::core::{Hunt, Map, Rules, SeatView, Spacing, Turns};
use crate::language::{Text, t};
use crate::store::Line;
use crate::words::fixed::daily_line;
use crate::words::lines::{one, row};
use crate::words::{About as _, Square, about_answers, fleets_of, name_of_misses, with_commas};

/// The days that the calendar lists as text.
const DAYS_LISTED: usize = 14;
/// Not the width of any hunt's grid, so that the rows cannot pass for a map.
const TRACES_A_ROW: usize = 12;

/// "10 × 10, 5 ships, islands".
pub fn describe_hunt(rules: Rules) -> Text {
    let details = [
        Some(t!(hunt_rules, size = rules.size(), ships = rules.ships().len())),
        (rules.map == Map::Islands).then(|| t!(hunt_islands)),
        (rules.spacing == Spacing::Apart).then(|| t!(hunt_apart)),
        (rules.turns == Turns::Salvo).then(|| t!(hunt_salvos)),
        name_of_misses(rules),
    ];
    with_commas(details.into_iter().flatten())
}

/// "3 under par".
pub fn against_par(shots: usize, par: usize) -> Text {
    match shots.cmp(&par) {
        Ordering::Less => t!(hunt_under_par, shots = par - shots),
        Ordering::Equal => t!(hunt_at_par),
        Ordering::Greater => t!(hunt_over_par, shots = shots - par),
    }
}

/// "41 shots, 3 under par, assisted".
pub fn hunt_score(result: &HuntResult) -> Text {
    let (shots, assisted) = (result.shots.len(), result.assisted);
    match result.is_won {
        true => t!(hunt_score, against_par = against_par(shots, result.hunt.par), shots, assisted),
        false => t!(hunt_given_up, shots, assisted),
    }
}

pub fn streak_name(days: usize) -> Text {
    t!(hunt_streak, days)
}

pub(super) fn hunt_begun(view: &SeatView) -> Vec<Text> {
    let Some(Hunt { date, par, counts }) = view.setup.mode.hunt() else { return Vec::new() };
    let rules = view.rules();
    let terms = [fleets_of(&view.battle), rules.spacing.about(), t!(hunt_no_return_fire)];
    let volley = (rules.turns == Turns::Salvo)
        .then(|| t!(hunt_volley, shots = rules.shots(rules.ships().len())));
    vec![
        t!(hunt_begins, date, rules = describe_hunt(rules), par, counts),
        Text::sentences(terms.into_iter().chain(volley).chain(about_answers(rules))),
    ]
}

pub(super) fn hunt_ended(view: &SeatView, streak: usize) -> Vec<Line> {
    let Some(result) = HuntResult::of(view) else { return Vec::new() };
    let text = Text::sentences([
        t!(hunt_ended, score = hunt_score(&result)),
        match result.hunt.counts {
            true if result.is_won => t!(hunt_streak_kept, days = streak),
            true => t!(hunt_next_is_practice),
            false => t!(hunt_was_practice),
        },
        t!(hunt_how_to_share),
    ]);
    let fixed = result.is_won.then(|| daily_line(result.hunt, result.shots.len()));
    fixed.into_iter().chain(one(text)).collect()
}

pub(super) fn share_lines(result: &HuntResult, streak: usize) -> Vec<Text> {
    let hunt = result.hunt;
    let heading = [
        t!(hunt_shared, date = hunt.date, counts = hunt.counts),
        t!(hunt_shared_score, par = hunt.par, score = hunt_score(result)),
    ];
    let rows = result
        .shots
        .chunks(TRACES_A_ROW)
        .map(|row| Text::verbatim(String::from_iter(row.iter().map(|&it| Square::of(it).sign()))));
    let streak = (hunt.counts && result.is_won && streak > 1).then(|| streak_name(streak));
    heading.into_iter().chain(rows).chain(streak).collect()
}

/// "10 × 10, 5 ships, par 44", or how it went.
pub fn day_sentence(progress: &Progress, date: Date) -> Text {
    let (rules, par) = hunt_on(date);
    progress
        .hunts
        .get(&date)
        .map_or_else(|| t!(hunt_unplayed, rules = describe_hunt(rules), par), hunt_score)
}

pub(super) fn calendar_lines(progress: &Progress, today: Date) -> Vec<Text> {
    let streak = streak_name(progress.streak(today));
    let heading = t!(hunt_today, streak, score = day_sentence(progress, today), today);
    let days = progress.hunts.values().rev().take(DAYS_LISTED);
    let days = days.map(|result| row(format!("  {}  ", result.hunt.date), hunt_score(result)));
    std::iter::once(heading).chain(days).collect()
}
