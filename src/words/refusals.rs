//! Why the rules refuse a move.

use crate::core::{Attack, Refusal, Ship, Size};
use crate::language::{Text, drawn_key, key, notation, t};
use crate::words::{Explain, placed_ship, ship_list, with_remedy};

pub(super) fn grid_range(size: Size) -> Text {
    t!(
        refusal_grid_range,
        letter = notation(size.last_cell().row_letter()),
        number = size.columns()
    )
}

/// What is wrong, without the way on.
pub fn refusal_cause(refusal: &Refusal) -> Text {
    match *refusal {
        Refusal::OffGrid { cell, .. } => t!(refusal_off_grid, cell),
        Refusal::SticksOut { ship, .. } => t!(refusal_sticks_out, placed = placed_ship(ship)),
        Refusal::Aground { ship, land } => t!(refusal_aground, placed = placed_ship(ship), land),
        Refusal::Crosses { ship, other: Ship { kind, head, orientation } } => {
            let placed = placed_ship(ship);
            t!(refusal_crosses, placed, ship = key(kind), head, way = drawn_key(orientation))
        }
        Refusal::Touches { ship, other: Ship { kind, head, orientation } } => {
            let placed = placed_ship(ship);
            t!(refusal_touches, placed, ship = key(kind), head, way = drawn_key(orientation))
        }
        Refusal::NotInFleet { kind, .. } => t!(refusal_not_in_fleet, ship = key(kind)),
        Refusal::NoneLeft(kind) => t!(refusal_none_left, ship = key(kind)),
        Refusal::NoShipAt(cell) => t!(refusal_no_ship_at, cell),
        Refusal::Incomplete(_) => t!(refusal_incomplete),
        Refusal::NoRoom(ref kinds) => t!(refusal_no_room, ships = ship_list(kinds)),
        Refusal::AlreadyFired(cell) => t!(refusal_already_fired, cell),
        Refusal::Land(cell) => t!(refusal_land, cell),
        Refusal::KnownEmpty(cell) => t!(refusal_known_empty, cell),
        Refusal::FoundEmpty(cell) => t!(refusal_found_empty, cell),
        Refusal::GunsOnly => t!(refusal_guns_only),
        Refusal::NotCarried(weapon) => {
            t!(refusal_not_carried, ship = key(weapon.ship()), weapon = key(weapon))
        }
        Refusal::WeaponLost(weapon) => {
            t!(refusal_weapon_lost, ship = key(weapon.ship()), weapon = key(weapon))
        }
        Refusal::TooLittleCharge { weapon, price, charge } => {
            t!(refusal_too_little_charge, weapon = key(weapon), price, charge)
        }
        Refusal::Misfit(Attack::Torpedo(..)) => t!(refusal_torpedo_misfit),
        Refusal::Misfit(attack) => {
            t!(refusal_misfit, weapon = key(attack.weapon()), cell = attack.cell())
        }
        Refusal::NothingInReach(attack) => {
            t!(refusal_nothing_in_reach, weapon = key(attack.weapon()), cell = attack.cell())
        }
        Refusal::Repeated(cell) => t!(refusal_repeated, cell),
        Refusal::WrongVolley { due, given } => t!(refusal_wrong_volley, due, given),
        Refusal::OutOfTurn => t!(refusal_out_of_turn),
        Refusal::WrongCells => t!(refusal_wrong_cells),
        Refusal::Impossible(cell) => t!(refusal_impossible, cell),
        Refusal::Over => t!(refusal_over),
    }
}

impl Explain for Refusal {
    fn explain(&self) -> Text {
        let remedy = match self {
            Self::OffGrid { size, .. } => grid_range(*size),
            &Self::SticksOut { ship, size } => {
                t!(refusal_sticks_out_remedy, length = ship.kind.length(), range = grid_range(size))
            }
            Self::Aground { .. } => t!(refusal_aground_remedy),
            Self::Crosses { .. } => t!(refusal_crosses_remedy),
            Self::Touches { .. } => t!(refusal_touches_remedy),
            Self::NotInFleet { fleet, .. } => {
                t!(refusal_not_in_fleet_remedy, ships = ship_list(fleet))
            }
            Self::NoneLeft(_) => t!(refusal_none_left_remedy),
            Self::NoShipAt(_) => t!(refusal_no_ship_at_remedy),
            Self::Incomplete(kinds) => t!(refusal_incomplete_remedy, ships = ship_list(kinds)),
            Self::NoRoom(_) => t!(refusal_no_room_remedy),
            Self::AlreadyFired(_)
            | Self::KnownEmpty(_)
            | Self::FoundEmpty(_)
            | Self::NothingInReach(_) => t!(refusal_cell_remedy),
            Self::GunsOnly => t!(refusal_guns_only_remedy),
            Self::NotCarried(_) | Self::WeaponLost(_) => t!(refusal_weapon_remedy),
            Self::TooLittleCharge { .. } => t!(refusal_too_little_charge_remedy),
            Self::Misfit(Attack::Torpedo(..)) => t!(refusal_torpedo_misfit_remedy),
            Self::Misfit(_) => t!(refusal_misfit_remedy),
            Self::Land(_) => t!(refusal_land_remedy),
            Self::Repeated(_) => t!(refusal_repeated_remedy),
            Self::WrongVolley { due, .. } => t!(refusal_wrong_volley_remedy, due),
            Self::Over => t!(refusal_over_remedy),
            Self::OutOfTurn | Self::WrongCells | Self::Impossible(_) => return refusal_cause(self),
        };
        with_remedy(refusal_cause(self), remedy)
    }
}
