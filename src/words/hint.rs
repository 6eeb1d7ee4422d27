//! Why the coach chose its hint.

use crate::core::coach::{AS_GOOD_AS_BEST, Hint, Purpose};
use crate::words::weapon_reason;

/// Names its cell, and gives the chance of a hit.
pub fn hint_reason(hint: &Hint) -> String {
    if let Some(weapon) = hint.weapon {
        return weapon_reason(weapon);
    }
    let figure = |chance| per_cent(chance, hint.is_exact);
    let (chance, best) = (figure(hint.chance), figure(hint.best_chance));
    let [cell] = hint.cells[..] else {
        let aim = match hint.purpose {
            Purpose::FollowUp(_) => "This volley follows up the hits on ships still afloat.",
            Purpose::Search | Purpose::Contact => "This volley searches where ships have room.",
            Purpose::SearchFirst => {
                "This volley searches for new ships first, as a wounded one can be finished later."
            }
        };
        return format!(
            "{aim} It brings {:.1} hits on average, and its likeliest shot has a chance of {chance}.",
            hint.expected_hits
        );
    };
    if hint.chance == 1.0 {
        return format!(
            "At {cell} the chance of a hit is 100%: nothing else explains the shots so far."
        );
    }
    let aim = match hint.purpose {
        Purpose::FollowUp(hit) => {
            format!("Try {cell}, beside the hit at {hit}, whose ship is still afloat.")
        }
        Purpose::Contact => format!("Try {cell}, inside the sonar contact."),
        Purpose::Search => format!("With no hit to follow up, try {cell}, where ships have room."),
        Purpose::SearchFirst => {
            format!("Try {cell}, where a ship has room, though it is not beside a hit.")
        }
    };
    if hint.chance >= hint.best_chance || chance == best {
        format!("{aim} The chance of a hit is {chance}, as high as anywhere.")
    } else if hint.chance >= AS_GOOD_AS_BEST * hint.best_chance {
        format!("{aim} The chance of a hit is {chance}, close to the highest.")
    } else {
        format!(
            "{aim} The chance of a hit is {chance}. The highest is {best}, but this cell is chosen with the later shots in mind."
        )
    }
}

/// In whole points, but never rounded to a certainty.
fn per_cent(chance: f64, is_exact: bool) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "under 1%".to_owned(),
        100.0 if chance < 1.0 => "over 99%".to_owned(),
        points if is_exact || chance == 1.0 => format!("{points}%"),
        points => format!("about {points}%"),
    }
}
