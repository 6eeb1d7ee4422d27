//! Weapons and charge, in words.

use crate::core::ai::Prospect;
use crate::core::coach::{Grade, GradedAttack};
use crate::core::{
    Armoury, Attack, Choice as _, Direction, FULL_CHARGE, MadeAttack, Observation, Orientation,
    Seat, SeatView, Weapon,
};
use crate::words::{About, capitalised, count, join, seat_names};

impl About for Weapon {
    fn about(self) -> &'static str {
        match self {
            Self::Barrage => "Fires at a 3 × 3 area.",
            Self::Strike => "Fires at a cell and its four diagonal neighbours.",
            Self::Torpedo => "Runs in from the edge, and hits the first ship in its line.",
            Self::Broadside => "Fires at three cells in a line.",
            Self::Sonar => "Tells whether a 3 × 3 area holds a ship.",
        }
    }
}

pub const HOW_CHARGE_COMES: &str = "Each plain miss, and each hit that you take, earns one charge.";

/// For the help.
pub(super) fn arsenal_in_brief(view: &SeatView) -> Vec<String> {
    let (ships, prices) = (view.rules().ships(), view.battle.position().prices);
    let weapons = Weapon::aboard(&ships).map(|weapon| {
        let (name, price) = (capitalised(weapon.word()), prices[weapon]);
        format!("{name}, {price} charge, from the {}. {}", weapon.ship(), weapon.about())
    });
    let rule = format!(
        "{HOW_CHARGE_COMES} You can hold {FULL_CHARGE}. A weapon takes your turn, and is lost with the last ship that carries it."
    );
    std::iter::once(rule).chain(weapons).collect()
}

pub(super) fn charge_sentence(view: &SeatView) -> String {
    let (names, charge) = (seat_names(view), view.battle.position().charge);
    if view.setup.is_at_one_screen() {
        format!(
            "The charge is {} for {}, and {} for {}.",
            charge.one, names.one, charge.two, names.two
        )
    } else {
        format!(
            "Your charge is {}, and the enemy's {}.",
            charge[view.seat],
            charge[view.seat.other()]
        )
    }
}

/// Names the weapons that can be used, if one of them could not be on the last turn.
pub(super) fn newly_ready(view: &SeatView) -> Option<String> {
    let (battle, seat) = (&view.battle, view.seat);
    let now = battle.armoury(seat);
    now.ready().next()?;
    let last_turn = battle.turns().iter().rposition(|turn| turn.seat == seat).unwrap_or(0);
    let before: Armoury = battle.position_before(last_turn).armoury(seat);
    let is_news = now.ready().any(|weapon| before.check(weapon).is_err());
    is_news.then(|| format!("With {} charge you can use {}.", now.charge, join(now.ready(), "or")))
}

const fn heading_name(heading: Direction) -> &'static str {
    match heading {
        Direction::North => "up",
        Direction::East => "right",
        Direction::South => "down",
        Direction::West => "left",
    }
}

/// "strike at e5", "torpedo from c1, heading right" or "broadside at e5, across".
pub fn describe_aim(attack: Attack) -> String {
    match attack {
        Attack::Torpedo(cell, way) => format!("torpedo from {cell}, heading {}", heading_name(way)),
        Attack::Broadside(cell, Orientation::Horizontal) => format!("broadside at {cell}, across"),
        Attack::Broadside(cell, Orientation::Vertical) => format!("broadside at {cell}, down"),
        _ => format!("{} at {}", attack.weapon(), attack.cell()),
    }
}

/// For a screen reader: the aim, and every cell that it would reach.
pub fn describe_footprint(attack: Attack, seen: &Observation) -> String {
    let (aim, reach) = (capitalised(&describe_aim(attack)), seen.reach(attack));
    match join(reach.iter().map(|cell| cell.to_string().to_uppercase()), "and") {
        _ if reach.is_empty() => format!("{aim}: reaches nothing new."),
        cells => format!("{aim}: reaches {cells}."),
    }
}

/// "contact", "no contact" or "2 hits".
pub fn attack_result(made: MadeAttack, hits: usize) -> String {
    match made.attack {
        Attack::Sonar(_) if made.contact => "contact".to_owned(),
        Attack::Sonar(_) => "no contact".to_owned(),
        _ if hits == 0 => "no hit".to_owned(),
        _ => count(hits, "hit"),
    }
}

pub(super) fn weapon_reason(Prospect { attack, worth, chance }: Prospect) -> String {
    format!(
        "Use the {}: it does the work of about {worth:.1} plain shots, with about a {:.0}% chance of {}.",
        describe_aim(attack),
        (100.0 * chance).clamp(1.0, 99.0),
        if attack.weapon() == Weapon::Sonar { "a contact" } else { "a hit" },
    )
}

pub fn describe_attack(graded: &GradedAttack) -> String {
    let (taken, best) = (graded.taken, graded.best);
    let (aim, better) = (describe_aim(taken.attack), describe_aim(best.attack));
    match graded.grade {
        Grade::Wasted => {
            format!("No ship could have been in reach of the {aim}. The best aim was the {better}.")
        }
        Grade::Best => {
            format!("The {aim} was worth {:.1} plain shots, as much as any aim.", taken.worth)
        }
        _ => format!(
            "The {aim} was worth {:.1} plain shots, while the {better} was worth {:.1}.",
            taken.worth, best.worth
        ),
    }
}

/// Tells of the charge that `seat` lost to a full meter, with the turn at which that began.
pub fn wasted_charge(game: &SeatView, seat: Seat) -> Option<(String, usize)> {
    let spills = &game.battle.position().spills[seat];
    let first = *spills.first()?;
    let shots = game.battle.position_before(first).seen[seat].shots().len();
    let sentence = format!(
        "The meter was full after {}, and {} charge went to waste. A weapon would have made room.",
        count(shots, "shot"),
        spills.len()
    );
    Some((sentence, first))
}
