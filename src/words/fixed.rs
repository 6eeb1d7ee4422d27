//! The lines that scripts rely on, as `docs/reference/commands.md` lists them. They are made of notation
//! alone, and may never change or be translated. The window's log shows none of them.

use crate::core::notation::spaced;
use crate::core::odds::Odds;
use crate::core::puzzle::Clues;
use crate::core::voyage::{Sailed, VoyageCode};
use crate::core::{
    Attack, Cell, CellSet, Digest, FiredShot, Hunt, MadeAttack, Person, RevealedFleet, Score,
    SeatView, Shot, TaggedShip, Tally, Verdict,
};
use crate::language::Text;
use crate::store::{Line, Tone};

fn fixed(tone: Tone, text: String) -> Line {
    Line { stays_whole: true, ..prose(tone, text) }
}

/// A line with a fixed start and then a sentence, which a terminal may wrap.
fn prose(tone: Tone, text: String) -> Line {
    Line::for_scripts(tone, Text::verbatim(text))
}

pub fn error_line(cause: &str) -> Line {
    prose(Tone::Error, format!("error: {cause}"))
}

pub fn warning_line(text: &str) -> Line {
    prose(Tone::Warning, format!("warning: {text}"))
}

pub fn hint_line(advice: &str, reason: &str) -> Line {
    prose(Tone::Good, format!("Hint: {advice} - {reason}"))
}

pub fn result_line(is_won: bool, outcome: &str) -> Line {
    match is_won {
        true => prose(Tone::Good, format!("You win! {outcome}")),
        false => prose(Tone::Bad, format!("You lose. {outcome}")),
    }
}

pub fn shot_line(view: &SeatView, FiredShot { seat, shot, .. }: FiredShot) -> Line {
    match view.setup.controllers[seat].person() {
        Some(person) if view.setup.is_at_one_screen() => {
            line_of_shot(&format!("Shot by {}", person.name), Tone::Good, shot)
        }
        _ if seat == view.seat => own_shot_line(shot),
        _ => line_of_shot("Enemy fires", Tone::Bad, shot),
    }
}

pub fn own_shot_line(shot: Shot) -> Line {
    line_of_shot("You fire", Tone::Good, shot)
}

fn line_of_shot(start: &str, tone_of_a_hit: Tone, shot: Shot) -> Line {
    let tone = if shot.is_hit() { tone_of_a_hit } else { Tone::Plain };
    let outcome = match shot.outcome.detail() {
        Some(detail) if !shot.is_hit() => format!("miss, {detail}"),
        _ => shot.outcome.to_string(),
    };
    fixed(tone, format!("{start} at {}: {outcome}.", shot.cell))
}

pub fn attack_line(view: &SeatView, MadeAttack { seat, attack, contact, .. }: MadeAttack) -> Line {
    let start = match view.setup.controllers[seat].person() {
        Some(person) if view.setup.is_at_one_screen() => {
            &format!("Weapon used by {}:", person.name)
        }
        _ if seat == view.seat => return own_attack_line(attack, contact),
        _ => "Enemy uses",
    };
    line_of_attack(start, attack, contact)
}

pub fn own_attack_line(attack: Attack, contact: bool) -> Line {
    line_of_attack("You use", attack, contact)
}

fn line_of_attack(start: &str, attack: Attack, contact: bool) -> Line {
    let answer = match attack {
        Attack::Sonar(_) if contact => ": contact",
        Attack::Sonar(_) => ": no contact",
        _ => "",
    };
    fixed(Tone::Plain, format!("{start} {} at {}{answer}.", attack.weapon(), attack.cell()))
}

pub fn charge_lines(own: u8, enemy: u8) -> [Line; 2] {
    [format!("Charge: {own}"), format!("Enemy charge: {enemy}")]
        .map(|text| fixed(Tone::Plain, text))
}

pub fn invitation_line(word: &str) -> Line {
    fixed(Tone::Good, format!("Invitation: {word}"))
}

pub fn joined_line(name: &str) -> Line {
    fixed(Tone::Good, format!("Joined: {name}"))
}

pub fn chat_line(name: &str, text: &str) -> Line {
    fixed(Tone::Good, format!("Chat from {name}: {text}"))
}

pub fn verdict_line(verdict: Verdict) -> Line {
    let word = match verdict {
        Verdict::Verified => "verified",
        Verdict::NotRevealed => "not revealed",
        Verdict::Unsealed => "unsealed",
        Verdict::SealBroken => "cheated on the seal",
        Verdict::Lied { shot } => &format!("cheated at shot {shot}"),
        Verdict::Impossible { shot } => &format!("cheated by shot {shot}"),
    };
    fixed(if verdict.is_cheating() { Tone::Bad } else { Tone::Plain }, format!("Verdict: {word}"))
}

pub fn winner_line(winner: &Person) -> Line {
    fixed(Tone::Good, format!("Winner: {}", winner.name))
}

/// `None` for a mission that is lost.
pub fn mission_line(number: usize, stars: Option<usize>) -> Line {
    match stars {
        Some(1) => fixed(Tone::Good, format!("Mission {number}: won, 1 star")),
        Some(stars) => fixed(Tone::Good, format!("Mission {number}: won, {stars} stars")),
        None => fixed(Tone::Bad, format!("Mission {number}: lost")),
    }
}

pub fn daily_line(Hunt { date, par, .. }: Hunt, shots: usize) -> Line {
    fixed(Tone::Good, format!("Daily {date}: {shots} shots, par {par}"))
}

pub fn puzzle_line(clues: &Clues) -> Line {
    fixed(Tone::Plain, format!("Puzzle: {clues}"))
}

pub fn solved_line(time: &str) -> Line {
    fixed(Tone::Good, format!("Solved: {time}"))
}

pub fn voyage_code_line(code: VoyageCode) -> Line {
    fixed(Tone::Plain, format!("Voyage code: {code}"))
}

pub fn hull_line(hull: u8) -> Line {
    fixed(Tone::Plain, format!("Hull: {hull}"))
}

pub fn voyage_line(sailed: &Sailed) -> Line {
    match sailed.is_won {
        true => fixed(Tone::Good, "Voyage: won".to_owned()),
        false => fixed(Tone::Bad, format!("Voyage: lost at stop {}", sailed.stop)),
    }
}

pub fn seal_line(digest: &Digest) -> Line {
    fixed(Tone::Plain, format!("Enemy fleet sealed: {digest}"))
}

pub fn revealed_lines(revealed: &RevealedFleet) -> [Line; 2] {
    [format!("Enemy fleet: {}", revealed.layout()), format!("Seal: {}", revealed.text())]
        .map(|text| fixed(Tone::Plain, text))
}

/// `hits` are those that the ship's owner has taken.
pub fn ship_line(TaggedShip { ship, tags }: &TaggedShip, hits: CellSet) -> Line {
    let (whole, length) = ((ship.cells() - hits).len(), ship.kind.length());
    let tags: String = tags.iter().map(|tag| format!("[{tag}]")).collect();
    let text =
        format!("{} ({whole}/{length}) at {} {} {tags}", ship.kind, ship.head, ship.orientation);
    fixed(Tone::Plain, text.trim_end().to_owned())
}

pub fn stats_lines(own: Tally, enemy: Tally) -> Vec<Line> {
    let lines = [
        format!("Shots: {}", own.shots),
        format!("Hits: {}", own.hits),
        format!("Misses: {}", own.misses()),
        format!("Ships sunk: {}", own.sunk),
        format!("Accuracy: {:.1}%", own.accuracy()),
        format!("Enemy shots: {}", enemy.shots),
        format!("Enemy hits: {}", enemy.hits),
        format!("Enemy misses: {}", enemy.misses()),
        format!("Enemy ships sunk: {}", enemy.sunk),
        format!("Enemy accuracy: {:.1}%", enemy.accuracy()),
    ];
    lines.map(|text| fixed(Tone::Plain, text)).to_vec()
}

pub fn unfinished_line(games: usize) -> Line {
    fixed(Tone::Plain, format!("Unfinished: {games}"))
}

pub fn score_lines(score: Score) -> [Line; 3] {
    [
        format!("Games: {}", score.games()),
        format!("Wins: {}", score.wins),
        format!("Losses: {}", score.losses),
    ]
    .map(|text| prose(Tone::Plain, text))
}

pub fn odds_lines(odds: &Odds) -> impl Iterator<Item = Line> {
    let figure = |&cell: &Cell| {
        odds.chance(cell).map_or("-".to_owned(), |chance| format!("{:.1}", 100.0 * chance))
    };
    odds.size().cells_by_row().into_iter().map(move |row| {
        let figures = spaced(row.iter().map(figure));
        fixed(Tone::Plain, format!("Odds {}: {figures}", row[0].row_letter()))
    })
}
