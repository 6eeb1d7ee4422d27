//! The review, in words for a player who has never heard of a posterior.

use super::board_text::describe_game;
use crate::core::coach::{Grade, GradedShot, Review};
use crate::core::{BySide, Game, Record, Side};

const NAMES: BySide<&str> = BySide { player: "You", enemy: "Enemy" };

/// Within this many shots of the usual, a layout is no easier or harder than any other.
const USUAL_MARGIN: f64 = 3.0;

/// The shots alone, ungraded.
pub fn moves(record: &Record) -> Vec<String> {
    let mut fired = BySide::<usize>::default();
    let events = record.game().map(Game::events).unwrap_or_default().iter();
    let rows = events.map(|event| {
        fired[event.side] += 1;
        let cell = event.shot.cell.to_string();
        format!(
            "  {:<5} {:>3}  {cell:<3}  {}",
            NAMES[event.side], fired[event.side], event.shot.outcome
        )
    });
    rows.collect()
}

pub fn review(record: &Record, title: &str, review: &Review) -> Vec<String> {
    let mut lines = vec![
        format!("Review of {title}: {}, {}.", describe_game(record), record.ending().word()),
        "Each shot is graded on what was known before it.".to_owned(),
        "       shot  cell  result  chance    best  grade".to_owned(),
    ];
    let volleys = (0..).map_while(|index| review.volley(index));
    lines.extend(volleys.clone().flat_map(|volley| &volley.shots).map(row));
    if volleys.clone().any(|volley| !volley.odds.is_exact()) {
        lines.push("Some chances are estimates, good to 2 points.".to_owned());
    }
    for (side, whose) in [(Side::Player, "Your"), (Side::Enemy, "The enemy's")] {
        if let (Some(skill), Some(luck)) = (review.skill(side), review.luck(side)) {
            lines.push(format!(
                "{whose} skill: {skill:.0} of 100. Luck: {luck:+.1}, {}.",
                describe_luck(luck)
            ));
        }
    }
    lines.push("Skill is 100 if every shot was as likely to hit as the coach's hint.".to_owned());
    lines.extend(review.costliest().into_iter().map(|shot| {
        let number = shot.number;
        format!(
            "Costly: shot {number}. {} \"retry {number}\" plays on from there.",
            describe_shot(shot)
        )
    }));
    lines.extend(fleet_verdicts(review));
    lines
}

fn row(shot: &GradedShot) -> String {
    format!(
        "  {:<5} {:>3}  {:<4}  {:<6}  {:>5.1}%  {:>5.1}%  {}",
        NAMES[shot.event.side],
        shot.number,
        shot.event.shot.cell.to_string(),
        shot.event.shot.outcome.word(),
        100.0 * shot.chance,
        100.0 * shot.best_chance,
        shot.grade.word(),
    )
}

fn describe_luck(luck: f64) -> String {
    match luck {
        0.5.. => format!("about {luck:.0} more than the hits that those shots should bring"),
        ..-0.5 => format!("about {:.0} fewer than the hits that those shots should bring", -luck),
        _ => "about the hits that those shots should bring".to_owned(),
    }
}

pub fn describe_shot(shot: &GradedShot) -> String {
    let (cell, chance) = (shot.event.shot.cell, 100.0 * shot.chance);
    let (best_cell, best) = (shot.best_cell, 100.0 * shot.best_chance);
    match shot.grade {
        Grade::Wasted => {
            format!("No ship could have been at {cell}, while {best_cell} had {best:.0}%.")
        }
        Grade::Best if best - chance < 1.0 => {
            format!("At {chance:.0}%, {cell} was as good as any cell.")
        }
        Grade::Best => {
            format!("At {chance:.0}%, {cell} was a fine choice, though {best_cell} had {best:.0}%.")
        }
        _ => format!("The chance at {cell} was {chance:.0}%, while {best_cell} had {best:.0}%."),
    }
}

/// How the Admiral would fare against each fleet, as far as that is known yet.
pub fn fleet_verdicts(review: &Review) -> Vec<String> {
    let enemy = review.admiral_needs(Side::Enemy);
    let enemy = enemy.map(|shots| {
        format!("The Admiral would have needed {shots:.0} shots for this fleet, on average.")
    });
    let own = review.admiral_needs(Side::Player).zip(review.admiral_usually_needs());
    let own = own.map(|(shots, usual)| {
        let verdict = match shots - usual {
            USUAL_MARGIN.. => "harder to find than most",
            lead if lead <= -USUAL_MARGIN => "easier to find than most",
            _ => "about as hard to find as most",
        };
        format!("Your own layout was {verdict}: the Admiral needs {shots:.0} shots for it, and {usual:.0} for a random one.")
    });
    enemy.into_iter().chain(own).collect()
}
