//! Each side's last turn, in a sentence.

use crate::core::{Outcome, Seat, SeatView, Step};
use crate::words::{attack_result, count, join, seat_names, whose};

pub struct LastTurn {
    pub seat: Seat,
    pub has_hit: bool,
    pub sentence: String,
}

/// The earlier of the two comes first. Under `streak`, a run of hits is one turn.
pub fn last_turns(view: &SeatView, shown: usize) -> Vec<LastTurn> {
    let steps: Vec<Step> = view
        .battle
        .steps()
        .take(shown)
        .filter(|step| step.turn() >= view.battle.conditions().joined_at)
        .collect();
    let is_one_sided = view.battle.is_one_sided();
    let runs = steps
        .chunk_by(|a, b| if is_one_sided { a.turn() == b.turn() } else { a.seat() == b.seat() });
    let mut last: Vec<_> = runs
        .rev()
        .take(if is_one_sided { 1 } else { 2 })
        .map(|run| describe_run(view, run))
        .collect();
    last.reverse();
    last
}

fn describe_run(view: &SeatView, run: &[Step]) -> LastTurn {
    let seat = run[0].seat();
    let shots: Vec<_> = run.iter().filter_map(|step| Some(step.shot()?.shot)).collect();
    let hits = shots.iter().filter(|shot| shot.is_hit()).count();
    let sunk = shots.iter().filter_map(|shot| match shot.outcome {
        Outcome::Sunk(ship) => Some(format!("the {}", ship.kind)),
        _ => None,
    });
    let sunk = join(sunk, "and");
    let sinking = if sunk.is_empty() { String::new() } else { format!(", sinking {sunk}") };
    let (name, whose) = (&seat_names(view)[seat], whose(view, seat));
    let sentence = match (run[0], &shots[..]) {
        (Step::Attack(made), _) => {
            format!("{whose} {}: {}{sinking}.", made.attack.weapon(), attack_result(made, hits))
        }
        (_, [shot]) => {
            let cell = shot.cell.to_string().to_uppercase();
            match shot.outcome {
                Outcome::Miss => format!("{name} missed at {cell}."),
                Outcome::Hit => format!("{name} hit {cell}."),
                Outcome::Sunk(_) => format!("{name} sank {sunk} at {cell}."),
            }
        }
        _ if run.iter().all(|step| step.turn() == run[0].turn()) => {
            format!("{whose} salvo: {} of {}{sinking}.", count(hits, "hit"), shots.len())
        }
        _ => format!(
            "{name} scored {} in {}{sinking}.",
            count(hits, "hit"),
            count(shots.len(), "shot")
        ),
    };
    LastTurn { seat, has_hit: hits > 0, sentence }
}
