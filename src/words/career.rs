//! The career, the high scores and the history, in words.

use crate::core::{Career, Choice as _, Measure, Summary};
use crate::words::fixed::score_lines;
use crate::words::{count, date, describe_rules, exact_time, mode_title, name_of, rank};

pub fn career_lines(career: &Career) -> Vec<String> {
    let mut lines = score_lines(career.score).to_vec();
    lines.extend([
        format!("Abandoned: {}", career.abandoned()),
        format!(
            "Career accuracy: {:.1}% over {}",
            career.tally.accuracy(),
            count(career.tally.shots, "shot")
        ),
        format!("Winning streak: {} now, {} at best", career.streak, career.best_streak),
    ]);
    lines.extend(career.by_opponent.iter().map(|(opponent, score)| {
        format!("Against the {}: {} won, {} lost", rank(*opponent), score.wins, score.losses)
    }));
    lines.extend(career.head_to_head.values().map(|(person, score)| {
        format!("Head to head with {}: {} won, {} lost", person.name, score.wins, score.losses)
    }));
    lines
}

pub fn high_score_lines(career: &Career, only: Option<Measure>) -> Vec<String> {
    let wanted =
        career.best_wins.iter().filter(|((.., by), _)| only.is_none_or(|only| only == *by));
    let rows = wanted.map(|((.., by), game)| {
        format!("  by {:<9}{}  (game {})", by.word(), row(game), game.number)
    });
    listing(
        "High scores: your best unassisted wins, for each rule set and opponent:",
        "No unassisted win yet.",
        rows,
    )
}

pub fn history_lines(career: &Career) -> Vec<String> {
    listing(
        "Your games, newest first:",
        "No finished game yet.",
        career.games.iter().map(|game| format!("{:>4}  {}", game.number, row(game))),
    )
}

pub fn listing(heading: &str, if_empty: &str, rows: impl Iterator<Item = String>) -> Vec<String> {
    let lines: Vec<String> = std::iter::once(heading.to_owned()).chain(rows).collect();
    if lines.len() == 1 { vec![if_empty.to_owned()] } else { lines }
}

fn row(game: &Summary) -> String {
    format!(
        "{}  {:<11}  {:<10} {:>9}  {:>5.1}%  {:>6}  {}{}",
        date(game.ended.at),
        game.ending.word(),
        match game.rival.computer() {
            _ if game.mode.hunt().is_some() => "daily".to_owned(),
            Some(opponent) => opponent.word().to_owned(),
            None => name_of(&game.rival),
        },
        count(game.tally.shots, "shot"),
        game.tally.accuracy(),
        exact_time(game.played),
        mode_title(game.mode).unwrap_or_else(|| describe_rules(game.rules)),
        if game.assisted { "  (assisted)" } else { "" },
    )
}
