//! One side's weapons and charge, as they stand.

use crate::core::{Choice as _, Prices, Refusal, Rules, ShipKind, Weapon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Armoury {
    pub rules: Rules,
    pub prices: Prices,
    pub charge: u8,
    /// That side's own ships.
    pub afloat: Vec<ShipKind>,
}

impl Armoury {
    /// Whether it is aboard a ship afloat.
    pub fn carries(&self, weapon: Weapon) -> bool {
        self.rules.has_arsenal() && self.afloat.contains(&weapon.ship())
    }

    pub fn check(&self, weapon: Weapon) -> Result<(), Refusal> {
        let (price, charge) = (self.prices[weapon], self.charge);
        if !self.rules.has_arsenal() {
            Err(Refusal::GunsOnly)
        } else if !self.rules.ships().contains(&weapon.ship()) {
            Err(Refusal::NotCarried(weapon))
        } else if !self.carries(weapon) {
            Err(Refusal::WeaponLost(weapon))
        } else if charge < price {
            Err(Refusal::TooLittleCharge { weapon, price, charge })
        } else {
            Ok(())
        }
    }

    /// Those that can be used now, dearest first.
    pub fn ready(&self) -> impl Iterator<Item = Weapon> {
        Weapon::ALL.iter().copied().filter(|&weapon| self.check(weapon).is_ok())
    }
}
