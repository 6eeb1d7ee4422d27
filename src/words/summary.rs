//! Each side's last turn, in a sentence.

use crate::core::{Outcome, Seat, SeatView, Ship, Step};
use crate::language::{Text, key, label, t};
use crate::words::{all_of, attack_result, rank_and_name, ship_key, who_by_name};

pub struct LastTurn {
    pub seat: Seat,
    pub has_hit: bool,
    pub sentence: Text,
}

/// The earlier of the two comes first. Under `streak`, a run of hits is one turn.
pub fn last_turns(view: &SeatView, shown: usize) -> Vec<LastTurn> {
    let is_since_joining = |step: &Step| step.turn() >= view.battle.conditions().joined_at;
    let steps: Vec<Step> = view.battle.steps().take(shown).filter(is_since_joining).collect();
    let is_one_sided = view.battle.is_one_sided();
    let runs = steps
        .chunk_by(|a, b| if is_one_sided { a.turn() == b.turn() } else { a.seat() == b.seat() });
    let sides = if is_one_sided { 1 } else { 2 };
    let mut last: Vec<_> = runs.rev().take(sides).map(|run| describe_run(view, run)).collect();
    last.reverse();
    last
}

fn describe_run(view: &SeatView, run: &[Step]) -> LastTurn {
    let seat = run[0].seat();
    let shots: Vec<_> = run.iter().filter_map(|step| Some(step.shot()?.shot)).collect();
    let hits = shots.iter().filter(|shot| shot.is_hit()).count();
    let ship = |kind| ship_key(kind, view.rules());
    let sunk =
        shots.iter().filter_map(|shot| Some(t!(step_sunk_item, ship = ship(shot.outcome.sunk()?))));
    let (sinkings, sunk, (who, _)) = (sunk.clone().count(), all_of(sunk), who_by_name(view, seat));
    let (rank, name) = rank_and_name(&view.setup.controllers[seat]);
    let name = t!(step_doer, rank, name);
    let sentence = match (run[0], &shots[..]) {
        (Step::Attack(made), _) => {
            let (weapon, result) = (key(made.attack.weapon()), attack_result(made, hits));
            t!(step_last_weapon, weapon, result, who, name, sinkings, sunk)
        }
        (_, [shot]) => {
            let cell = label(shot.cell);
            match shot.outcome {
                Outcome::Miss => t!(step_last_miss, who, name, cell),
                Outcome::Near => t!(step_last_near, who, name, cell),
                Outcome::Range(range) => t!(step_last_range, who, name, cell, range),
                Outcome::Hit => t!(step_last_hit, who, name, cell),
                Outcome::Named(kind) => t!(step_last_named, ship = ship(kind), who, name, cell),
                Outcome::Sunk(Ship { kind, .. }) | Outcome::SunkUnseen(kind) => {
                    t!(step_last_sunk, ship = ship(kind), who, name, cell)
                }
            }
        }
        _ if run.iter().all(|step| step.turn() == run[0].turn()) => {
            t!(step_last_salvo, shots = shots.len(), who, name, hits, sinkings, sunk)
        }
        _ => t!(step_last_run, shots = shots.len(), who, name, hits, sinkings, sunk),
    };
    LastTurn { seat, has_hit: hits > 0, sentence }
}
