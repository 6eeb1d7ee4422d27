//! Where a battle stands after some of its steps: what each side knows, and its charge.

use crate::core::{
    Aid, Armoury, BySeat, Conditions, FULL_CHARGE, FiredShot, Misses, Observation, Prices, Sea,
    Seat, Step, Weapon,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// By who fires.
    pub seen: BySeat<Observation>,
    pub prices: Prices,
    pub charge: BySeat<u8>,
    /// The turn of each charge that was lost to a full meter, while there was a weapon to use.
    pub spills: BySeat<Vec<usize>>,
}

impl Position {
    pub fn new(sea: Sea, prices: Prices) -> Self {
        Self::under(&Conditions::default(), sea, prices)
    }

    pub(super) fn under(conditions: &Conditions, sea: Sea, prices: Prices) -> Self {
        let seen = BySeat::from_fn(|seat| {
            let has_ranges = conditions.sides[seat].handicap.has(Aid::Range);
            let telling = if has_ranges { Misses::Range } else { sea.rules.misses };
            let other = conditions.sides[seat.other()];
            Observation::told(conditions.sea_of(seat.other(), sea), telling)
                .briefed(other.doctrine, other.flagship)
        });
        let charge = BySeat::from_fn(|seat| conditions.sides[seat].charge);
        Self { seen, prices, charge, spills: BySeat::default() }
    }

    /// For a step that the battle has accepted.
    pub(super) fn take(&mut self, step: Step) {
        match step {
            Step::Attack(made) => {
                self.charge[made.seat] -= self.prices[made.attack.weapon()];
                self.seen[made.seat].record_attack(made.attack, made.contact, made.struck);
            }
            Step::Shot(FiredShot { seat, turn, weapon, shot }) => {
                self.seen[seat].record(shot, turn, weapon.is_none());
                if shot.is_hit() {
                    self.earn(seat.other(), turn);
                } else if weapon.is_none() {
                    self.earn(seat, turn);
                }
            }
        }
    }

    fn earn(&mut self, seat: Seat, turn: usize) {
        if !self.seen[seat].rules().has_arsenal() {
            return;
        }
        if self.charge[seat] < FULL_CHARGE {
            self.charge[seat] += 1;
        } else if Weapon::aboard(&self.seen[seat.other()].afloat()).next().is_some() {
            self.spills[seat].push(turn);
        }
    }

    pub fn armoury(&self, seat: Seat) -> Armoury {
        let under_fire = &self.seen[seat.other()];
        Armoury {
            rules: under_fire.rules(),
            prices: self.prices,
            charge: self.charge[seat],
            afloat: under_fire.afloat(),
        }
    }
}
