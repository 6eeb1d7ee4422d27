//! The daily hunt: its rules, its result and the streak.

use std::cmp::Ordering;

use jiff::civil::Date;

use crate::core::campaign::{HuntResult, Progress, Trace, hunt_on};
use crate::core::{Map, Rules, SeatView, Spacing, Turns};
use crate::store::{Line, Tone};
use crate::words::fixed::daily_line;
use crate::words::{About as _, count, fleets_of};

/// The days that the calendar lists as text.
const DAYS_LISTED: usize = 14;
/// Not the width of any grid, so that the rows cannot pass for a map.
const TRACES_A_ROW: usize = 15;

/// "10 × 10, 5 ships, islands".
pub fn describe_hunt(rules: Rules) -> String {
    let twists = [
        (rules.map == Map::Islands, ", islands"),
        (rules.spacing == Spacing::Apart, ", apart"),
        (rules.turns == Turns::Salvo, ", salvos"),
    ];
    let twists: String =
        twists.into_iter().filter_map(|(has, words)| has.then_some(words)).collect();
    format!("{0} × {0}, {1}{twists}", rules.size(), count(rules.ships().len(), "ship"))
}

/// "3 under par".
pub fn against_par(shots: usize, par: usize) -> String {
    match shots.cmp(&par) {
        Ordering::Less => format!("{} under par", par - shots),
        Ordering::Equal => "level with par".to_owned(),
        Ordering::Greater => format!("{} over par", shots - par),
    }
}

/// "41 shots, 3 under par, assisted".
pub fn hunt_score(result: &HuntResult) -> String {
    let (shots, assisted) = (result.shots.len(), if result.assisted { ", assisted" } else { "" });
    match result.is_won {
        true => {
            format!("{}, {}{assisted}", count(shots, "shot"), against_par(shots, result.hunt.par))
        }
        false => format!("given up after {}{assisted}", count(shots, "shot")),
    }
}

pub fn streak_name(days: usize) -> String {
    if days == 0 { "No streak yet".to_owned() } else { format!("{days}-day streak") }
}

pub(super) fn hunt_begun(view: &SeatView) -> Vec<String> {
    let Some(hunt) = view.setup.mode.hunt() else { return Vec::new() };
    let rules = view.rules();
    let standing = if hunt.counts { "This try counts." } else { "This try is practice." };
    let volley = match rules.turns {
        Turns::Salvo => format!(" Fire {} at once.", count(rules.ships().len(), "shot")),
        _ => String::new(),
    };
    vec![
        format!(
            "The hunt of {} begins: {}, par {}. {standing}",
            hunt.date,
            describe_hunt(rules),
            hunt.par
        ),
        format!("{} {} Nobody fires back.{volley}", fleets_of(&view.battle), rules.spacing.about()),
    ]
}

pub(super) fn hunt_ended(view: &SeatView, streak: usize) -> Vec<Line> {
    let Some(result) = HuntResult::of(view) else { return Vec::new() };
    let standing = match result.hunt.counts {
        true if result.is_won => format!("You have a {}.", streak_name(streak)),
        true => "Another try is practice.".to_owned(),
        false => "It was practice.".to_owned(),
    };
    let text = format!(
        "Your hunt: {}. {standing} \"share\" gives a result to paste.",
        hunt_score(&result)
    );
    let fixed = result.is_won.then(|| daily_line(result.hunt, result.shots.len()));
    fixed.into_iter().chain([Line::new(Tone::Plain, text)]).collect()
}

pub(super) fn share_lines(result: &HuntResult, streak: usize) -> Vec<String> {
    let practice = if result.hunt.counts { "" } else { " (practice)" };
    let mark = |trace: &Trace| match trace {
        Trace::Miss => '○',
        Trace::Hit => '●',
        Trace::Sunk => '◆',
    };
    let heading = [
        format!("Battleship hunt {}{practice}", result.hunt.date),
        format!("Par {}: {}", result.hunt.par, hunt_score(result)),
    ];
    let rows = result.shots.chunks(TRACES_A_ROW).map(|row| row.iter().map(mark).collect());
    let streak = (result.hunt.counts && result.is_won && streak > 1).then(|| streak_name(streak));
    heading.into_iter().chain(rows).chain(streak).collect()
}

/// "10 × 10, 5 ships, par 44", or how it went.
pub fn day_sentence(progress: &Progress, date: Date) -> String {
    let (rules, par) = hunt_on(date);
    progress
        .hunts
        .get(&date)
        .map_or_else(|| format!("{}, par {par}", describe_hunt(rules)), hunt_score)
}

pub(super) fn calendar_lines(progress: &Progress, today: Date) -> Vec<String> {
    let heading = format!(
        "{}. Today, {today}: {}.",
        streak_name(progress.streak(today)),
        day_sentence(progress, today)
    );
    let days = progress
        .hunts
        .values()
        .rev()
        .take(DAYS_LISTED)
        .map(|result| format!("  {}  {}", result.hunt.date, hunt_score(result)));
    std::iter::once(heading).chain(days).collect()
}
