//! The coach's hint with its reason, and the odds.

use crate::core::coach::{AS_GOOD_AS_BEST, Hint, Purpose};
use crate::core::notation::spaced;
use crate::core::odds::{Odds, Precision};
use crate::language::{Text, decimal, t};
use crate::store::{Line, Tone};
use crate::words::fixed::{hint_line, odds_lines};
use crate::words::lines::paired;
use crate::words::{all_of, weapon_reason};

pub(super) fn hint_lines(hint: &Hint) -> Vec<Line> {
    let advice = hint.weapon.map_or_else(|| spaced(&hint.cells), |it| it.attack.to_string());
    // The reason for a volley is the only one that names no cell.
    let volley = (hint.weapon.is_none() && hint.cells.len() > 1)
        .then(|| t!(advice_volley, cells = all_of(hint.cells.iter().copied())));
    let reason = hint_reason(hint);
    paired(hint_line(&advice, &reason), Text::sentences(volley.into_iter().chain([reason])))
}

/// Names its cell, and gives the chance of a hit.
pub fn hint_reason(hint: &Hint) -> Text {
    if let Some(weapon) = hint.weapon {
        return weapon_reason(weapon);
    }
    let figure = |chance| per_cent(chance, hint.is_exact);
    let (chance, best) = (figure(hint.chance), figure(hint.best_chance));
    let [cell] = hint.cells[..] else {
        let aim = match hint.purpose {
            Purpose::FollowUp(_) => t!(advice_volley_follows_up),
            Purpose::Doubt(_) => t!(advice_volley_doubts),
            Purpose::Search | Purpose::Contact => t!(advice_volley_searches),
            Purpose::Ring(_) | Purpose::Crossing(_) => t!(advice_volley_on_rings),
            Purpose::SearchFirst => t!(advice_volley_searches_first),
        };
        let brings = t!(advice_volley_brings, hits = decimal(hint.expected_hits, 1), chance);
        return Text::sentences([aim, brings]);
    };
    if hint.chance == 1.0 {
        return t!(advice_certain, cell);
    }
    let aim = match hint.purpose {
        Purpose::FollowUp(hit) => t!(advice_follow_up, cell, hit),
        Purpose::Doubt(hit) => t!(advice_doubt, cell, hit),
        Purpose::Contact => t!(advice_contact, cell),
        Purpose::Ring(miss) => t!(advice_ring, cell, miss),
        Purpose::Crossing([one, other]) => t!(advice_crossing, cell, one, other),
        Purpose::Search => t!(advice_search, cell),
        Purpose::SearchFirst => t!(advice_search_first, cell),
    };
    let odds = if hint.chance >= hint.best_chance || chance == best {
        t!(advice_highest, chance)
    } else if hint.chance >= AS_GOOD_AS_BEST * hint.best_chance {
        t!(advice_near_highest, chance)
    } else {
        t!(advice_planned, chance, best)
    };
    Text::sentences([aim, odds])
}

/// In whole points, but never rounded to a certainty.
pub(super) fn per_cent(chance: f64, is_exact: bool) -> Text {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => t!(advice_chance_slight),
        100.0 if chance < 1.0 => t!(advice_chance_near_certain),
        points => t!(advice_chance, points = decimal(points, 0), exact = is_exact || chance == 1.0),
    }
}

pub(super) fn odds_report(odds: &Odds) -> Vec<Line> {
    let precision = match odds.precision() {
        Precision::Exact => t!(advice_odds_exact),
        Precision::Close => t!(advice_odds_close),
        Precision::Rough => t!(advice_odds_rough),
    };
    let under_rows = Text::sentences([t!(advice_odds_above), precision.clone()]);
    let in_window = Text::sentences([t!(advice_odds_shown), precision]);
    odds_lines(odds).chain(paired(Line::for_scripts(Tone::Plain, under_rows), in_window)).collect()
}
