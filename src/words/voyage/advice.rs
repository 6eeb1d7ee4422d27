//! A voyage's hints, tips and reviews.

use crate::core::coach::Grade;
use crate::core::voyage::Deed;
use crate::core::voyage::{Advice, Aim, Exchange, GradedAim, Tip, Visit, Voyage};
use crate::language::{Text, decimal, is_drawn_row, key, notation, t};
use crate::store::Line;
use crate::words::fixed::hint_line;
use crate::words::hint::per_cent;
use crate::words::lines::{paired, row};
use crate::words::{describe_aim, grade_name, mistake_cure, reward_name, stop_name};

pub fn tip_sentence(tip: Tip) -> Text {
    t!(voyage_tip, tip = key(tip))
}

pub(super) fn advice_lines(voyage: &Voyage, advice: Advice) -> Vec<Line> {
    // As in a battle, a shot is given as its cell alone.
    let typed = match advice.deed() {
        Deed::Aim(Aim::Shot(cell)) => cell.to_string(),
        deed => deed.to_string(),
    };
    let reason = advice_sentence(voyage, advice);
    paired(hint_line(&typed, &reason), reason)
}

pub fn advice_sentence(voyage: &Voyage, advice: Advice) -> Text {
    match advice {
        Advice::Sail(number) => {
            let stop =
                voyage.choices().get(number - 1).map(|&at| stop_name(voyage.chart().stop(at)));
            t!(voyage_advice_sail, number, stop = stop.unwrap_or_default())
        }
        Advice::Take(number) => {
            t!(
                voyage_advice_take,
                reward = voyage.rewards().get(number - 1).map(reward_name).unwrap_or_default()
            )
        }
        Advice::Aim { aim: Aim::Shot(cell), expected: 1.0.., .. } => t!(advice_certain, cell),
        Advice::Aim { aim: Aim::Shot(cell), expected, is_exact } => {
            let price = voyage.pursuit().map_or(1, |pursuit| pursuit.price(cell));
            t!(voyage_advice_shot, cell, chance = per_cent(expected, is_exact), price)
        }
        Advice::Aim { aim, expected, .. } => {
            t!(voyage_advice_store, aim = aim_name(aim), cells = decimal(expected, 1))
        }
    }
}

/// "c4", "torpedo from c1, heading right" or "count of row d".
pub fn aim_name(aim: Aim) -> Text {
    match aim {
        Aim::Shot(cell) => notation(cell),
        Aim::Attack(attack) => describe_aim(attack),
        Aim::Count(line) => t!(voyage_aim_count, row = is_drawn_row(line), line),
    }
}

/// How good a move was, and what would have been better.
pub fn graded_sentence(exchange: &Exchange, graded: &GradedAim) -> Text {
    let Some(shot) = graded.shot else {
        return t!(voyage_review_store, aim = aim_name(exchange.aim));
    };
    let chance_at = |cell| per_cent(graded.odds.chances()[cell], graded.odds.is_exact());
    let (cell, chance, best_cell) = (shot.cell, chance_at(shot.cell), shot.best_cell);
    let best = chance_at(best_cell);
    let verdict = match shot.grade {
        _ if exchange.before.price(cell) == 0 => t!(voyage_review_free, cell, chance),
        Grade::Best => t!(voyage_review_best, cell, chance),
        Grade::Wasted => t!(voyage_review_wasted, cell, best_cell, best),
        _ if exchange.before.price(best_cell) < exchange.before.price(cell) => {
            t!(voyage_review_cheaper, cell, chance, best_cell, best)
        }
        _ => t!(voyage_review_compared, cell, chance, best_cell, best),
    };
    Text::sentences([verdict].into_iter().chain(shot.mistake.map(mistake_cure)))
}

/// Where the hunt's hull went.
pub fn review_summary<'a>(visit: &Visit, grades: impl Iterator<Item = &'a GradedAim>) -> Text {
    let waste: f64 = grades.filter_map(|graded| graded.shot).map(|shot| shot.waste).sum();
    let verdict = if waste < 0.05 {
        t!(voyage_review_flawless)
    } else {
        t!(voyage_review_waste, hull = decimal(waste, 1))
    };
    Text::sentences([t!(voyage_review_cost, lost = visit.lost), verdict])
}

pub(super) fn review_of(voyage: &Voyage, index: usize, grades: &[GradedAim]) -> Vec<Text> {
    let visit = &voyage.visits()[index];
    let moves = (1..).zip(visit.encounter.exchanges().iter().zip(grades));
    let rows = moves.map(|(number, (exchange, graded))| {
        let grade = graded.shot.map(|shot| grade_name(shot.grade)).unwrap_or_default();
        row(
            format!("{number:>3}  "),
            Text::joined([grade, graded_sentence(exchange, graded)], " · "),
        )
    });
    let title = t!(voyage_review_title, stop = index + 1);
    [title].into_iter().chain(rows).chain([review_summary(visit, grades.iter())]).collect()
}
