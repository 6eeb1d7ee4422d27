//! The five weapons and their prices.

use std::ops::Index;

use crate::core::{Choice as _, ShipKind};

/// The most charge that a side can hold.
pub const FULL_CHARGE: u8 = 9;

crate::core::choice! {
    /// Dearest first.
    pub enum Weapon {
        Barrage = "barrage",
        Strike = "strike",
        Torpedo = "torpedo",
        Broadside = "broadside",
        Sonar = "sonar",
    }
}

impl Weapon {
    /// The weapon is lost when the last ship of this kind sinks.
    pub const fn ship(self) -> ShipKind {
        match self {
            Self::Barrage => ShipKind::Battleship,
            Self::Strike => ShipKind::Carrier,
            Self::Torpedo => ShipKind::Submarine,
            Self::Broadside => ShipKind::Destroyer,
            Self::Sonar => ShipKind::Cruiser,
        }
    }

    /// The weapons that any of `ships` carries.
    pub fn aboard(ships: &[ShipKind]) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|weapon| ships.contains(&weapon.ship()))
    }
}

/// Each weapon's price. A battle keeps its own, and so replays alike if a release changes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices([u8; Weapon::ALL.len()]);

impl Prices {
    pub const CURRENT: Self = Self([9, 6, 6, 3, 2]);

    /// `None` unless each weapon has a price that can be paid.
    pub fn new(price_of: impl Fn(Weapon) -> Option<u8>) -> Option<Self> {
        let mut prices = Self::CURRENT;
        for &weapon in Weapon::ALL {
            prices.0[weapon as usize] =
                price_of(weapon).filter(|price| (1..=FULL_CHARGE).contains(price))?;
        }
        Some(prices)
    }
}

impl Index<Weapon> for Prices {
    type Output = u8;

    fn index(&self, weapon: Weapon) -> &u8 {
        &self.0[weapon as usize]
    }
}
