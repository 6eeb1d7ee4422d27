//! The career, the high scores and the history, in words.

use jiff::Timestamp;

use super::describe_rules;
use crate::core::wording::{count, exact_time};
use crate::core::{Career, Measure, Summary};
use crate::platform;

/// In the player's time zone.
pub fn date(when: Timestamp) -> String {
    when.to_zoned(platform::time_zone_at(when)).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn career(career: &Career) -> Vec<String> {
    let mut lines = vec![
        format!("Games: {}", career.score.games()),
        format!("Wins: {}", career.score.wins),
        format!("Losses: {}", career.score.losses),
        format!("Abandoned: {}", career.abandoned()),
        format!(
            "Career accuracy: {:.1}% over {}",
            career.tally.accuracy(),
            count(career.tally.shots, "shot")
        ),
        format!("Winning streak: {} now, {} at best", career.streak, career.best_streak),
    ];
    lines.extend(career.by_opponent.iter().map(|(opponent, score)| {
        format!("Against the {opponent}: {} won, {} lost", score.wins, score.losses)
    }));
    lines
}

pub fn high_scores(career: &Career, only: Option<Measure>) -> Vec<String> {
    let wanted = career.best_wins.iter().filter(|((_, by), _)| only.is_none_or(|only| only == *by));
    let rows = wanted.map(|((_, by), game)| format!("  by {:<9}{}", by.word(), row(game)));
    listing(
        "High scores: your best unassisted wins, for each rule set:",
        "No unassisted win yet.",
        rows,
    )
}

pub fn history(career: &Career) -> Vec<String> {
    listing("Your games, newest first:", "No finished game yet.", career.games.iter().map(row))
}

fn listing(heading: &str, if_empty: &str, rows: impl Iterator<Item = String>) -> Vec<String> {
    let lines: Vec<String> = std::iter::once(heading.to_owned()).chain(rows).collect();
    if lines.len() == 1 { vec![if_empty.to_owned()] } else { lines }
}

fn row(game: &Summary) -> String {
    format!(
        "{:>4}  {}  {:<11}  {:<10} {:>9}  {:>5.1}%  {:>6}  {}{}",
        game.number,
        date(game.ended),
        game.ending.word(),
        game.opponent.name(),
        count(game.tally.shots, "shot"),
        game.tally.accuracy(),
        exact_time(game.played),
        describe_rules(game.rules),
        if game.assisted { "  (assisted)" } else { "" },
    )
}
