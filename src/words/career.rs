//! The career, the high scores and the history, in words.

use crate::core::{Career, Choice as _, Measure, Summary};
use crate::language::{Text, decimal, key, t};
use crate::store::{Line, Tone};
use crate::words::fixed::score_lines;
use crate::words::lines::{for_scripts, for_window, listing, many, row};
use crate::words::{
    aid_list, date, describe_rules, exact_time, mode_title, name_of, person_name, with_commas,
};

pub(super) fn career_lines(career: &Career) -> Vec<Line> {
    let (score, tally) = (career.score, career.tally);
    let total = t!(record_score, wins = score.wins, losses = score.losses);
    let figures = [
        t!(record_abandoned, games = career.abandoned()),
        t!(record_accuracy, accuracy = decimal(tally.accuracy(), 1), shots = tally.shots),
        t!(record_streak, now = career.streak, best = career.best_streak),
    ];
    let mut lines = Vec::from_iter(career.by_opponent.iter().map(|(&opponent, score)| {
        t!(record_against, rank = key(opponent), wins = score.wins, losses = score.losses)
    }));
    let by_mode = [
        ("missions", career.missions),
        ("hunts", career.hunts),
        ("one_screen", career.one_screen),
        ("network", career.network),
    ];
    let played = by_mode.into_iter().filter(|(_, score)| score.games() > 0);
    lines.extend(
        played.map(|(mode, it)| t!(record_by_mode, mode, wins = it.wins, losses = it.losses)),
    );
    lines.extend(career.head_to_head.values().map(|(person, score)| {
        t!(
            record_head_to_head,
            name = person_name(person),
            wins = score.wins,
            losses = score.losses
        )
    }));
    // A row of noughts would tell someone who plays only other modes that they have played nothing.
    let figures = match score.games() {
        0 => for_scripts(figures),
        _ => [vec![for_window(Tone::Plain, total)], many(figures)].concat(),
    };
    [score_lines(score).to_vec(), figures, many(lines)].concat()
}

pub(super) fn high_score_lines(career: &Career, only: Option<Measure>) -> Vec<Text> {
    let wanted =
        career.best_wins.iter().filter(|((.., by), _)| only.is_none_or(|only| only == *by));
    let rows = wanted.map(|(&(.., by), game)| {
        let by = t!(record_by, measure = key(by));
        row(format!("  {by:<12}{}  ", game_row(game)), t!(record_game_number, number = game.number))
    });
    listing(t!(record_high_scores), t!(record_no_high_score), rows)
}

pub(super) fn history_lines(career: &Career) -> Vec<Text> {
    let rows = career.games.iter().map(|game| row(format!("{:>4}  ", game.number), game_row(game)));
    listing(t!(record_history), t!(record_no_history), rows)
}

fn game_row(game: &Summary) -> Text {
    let figures = format!(
        "{}  {:<11}  {:<10} {:>9}  {:>6}  {:>6}",
        date(game.ended.at),
        t!(record_ending, ending = key(game.ending)),
        match game.rival.computer() {
            _ if game.mode.hunt().is_some() => Text::verbatim("daily"),
            Some(opponent) => Text::verbatim(opponent.word()),
            None => name_of(&game.rival),
        },
        t!(record_shots, shots = game.tally.shots),
        t!(record_per_cent, figure = decimal(game.tally.accuracy(), 1)),
        exact_time(game.played),
    );
    let assisted = game.assisted.then(|| t!(record_assisted));
    Text::joined([Text::verbatim(figures), kind_of_game(game)].into_iter().chain(assisted), "  ")
}

/// The mission, the hunt or the rules, with any handicap.
pub fn kind_of_game(game: &Summary) -> Text {
    let [own, theirs] = game.handicaps.map(|it| (!it.is_none()).then(|| aid_list(it)));
    let own = own.map(|aids| t!(record_own_handicap, aids));
    let theirs = theirs.map(|aids| t!(record_their_handicap, name = name_of(&game.rival), aids));
    let kind = mode_title(game.mode).unwrap_or_else(|| describe_rules(game.rules));
    with_commas([kind].into_iter().chain(own).chain(theirs))
}

pub fn rival_of_game(game: &Summary) -> Text {
    match game.mode.hunt() {
        Some(_) => t!(career_row_hunt),
        None => t!(career_row_rival, name = name_of(&game.rival)),
    }
}
