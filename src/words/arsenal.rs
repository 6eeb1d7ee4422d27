//! Weapons and charge, in words.

use crate::core::ai::Prospect;
use crate::core::coach::{Grade, GradedAttack};
use crate::core::{Attack, BySeat, FULL_CHARGE, MadeAttack, Observation, Seat, SeatView, Weapon};
use crate::language::{Text, decimal, drawn_key, key, label, t};
use crate::words::{About as _, all_of, one_of, seat_names};

pub fn how_charge_comes() -> Text {
    t!(weapons_how_charge_comes)
}

/// For the help.
pub(super) fn arsenal_in_brief(weapons: impl Iterator<Item = (Weapon, u8)>) -> Vec<Text> {
    let rule = Text::sentences([how_charge_comes(), t!(weapons_rule, most = FULL_CHARGE)]);
    let weapons = weapons.map(|(weapon, price)| {
        Text::sentences([
            t!(weapons_price, weapon = key(weapon), ship = key(weapon.ship()), price),
            weapon.about(),
        ])
    });
    std::iter::once(rule).chain(weapons).collect()
}

pub(super) fn charge_sentence(view: &SeatView) -> Text {
    let charge = view.battle.position().charge;
    if view.setup.is_at_one_screen() {
        let BySeat { one, two } = seat_names(view);
        t!(weapons_charge_of_two, first = charge.one, second = charge.two, one, two)
    } else {
        t!(weapons_charge, own = charge[view.seat], enemy = charge[view.seat.other()])
    }
}

/// Names the weapons that can be used, if one of them could not be on the last turn.
pub(super) fn newly_ready(view: &SeatView) -> Option<Text> {
    let (battle, seat) = (&view.battle, view.seat);
    let now = battle.armoury(seat);
    now.ready().next()?;
    let last_turn = battle.turns().iter().rposition(|turn| turn.seat == seat).unwrap_or(0);
    let before = battle.position_before(last_turn).armoury(seat);
    let is_news = now.ready().any(|weapon| before.check(weapon).is_err());
    let weapons = one_of(now.ready().map(|weapon| t!(weapon, weapon = key(weapon))));
    is_news.then(|| t!(weapons_ready, charge = now.charge, weapons))
}

/// "strike at e5", "torpedo from c1, heading right" or "broadside at e5, across".
pub fn describe_aim(attack: Attack) -> Text {
    match attack {
        Attack::Torpedo(cell, way) => t!(weapons_aim_torpedo, way = drawn_key(way), cell),
        Attack::Broadside(cell, way) => t!(weapons_aim_broadside, way = drawn_key(way), cell),
        _ => t!(weapons_aim, weapon = key(attack.weapon()), cell = attack.cell()),
    }
}

/// For a screen reader: the aim, and every cell that it would reach.
pub fn describe_footprint(attack: Attack, seen: &Observation) -> Text {
    let (aim, reach) = (describe_aim(attack).raised(), seen.reach(attack));
    let cells = all_of(reach.iter().map(label));
    t!(weapons_reach, count = reach.len(), aim, cells)
}

/// "contact", "no contact" or "2 hits".
pub fn attack_result(made: MadeAttack, hits: usize) -> Text {
    match made.attack {
        Attack::Sonar(_) => t!(weapons_contact, contact = made.contact),
        _ => t!(weapons_hits, hits),
    }
}

pub(super) fn weapon_reason(Prospect { attack, worth, chance }: Prospect) -> Text {
    let chance = decimal((100.0 * chance).clamp(1.0, 99.0), 0);
    let (aim, worth) = (describe_aim(attack), decimal(worth, 1));
    t!(weapons_hint, aim, worth, weapon = key(attack.weapon()), chance)
}

pub fn describe_attack(graded: &GradedAttack) -> Text {
    let (taken, best) = (graded.taken, graded.best);
    let (aim, better) = (describe_aim(taken.attack), describe_aim(best.attack));
    let worth = decimal(taken.worth, 1);
    match graded.grade {
        Grade::Wasted => t!(weapons_wasted, aim, better),
        Grade::Best => t!(weapons_best, aim, worth),
        _ => t!(weapons_compared, most = decimal(best.worth, 1), aim, worth, better),
    }
}

/// Tells of the charge that `seat` lost to a full meter, with the turn at which that began.
pub fn wasted_charge(game: &SeatView, seat: Seat) -> Option<(Text, usize)> {
    let spills = &game.battle.position().spills[seat];
    let first = *spills.first()?;
    let shots = game.battle.position_before(first).seen[seat].shots().len();
    Some((t!(weapons_wasted_charge, charge = spills.len(), shots), first))
}
