//! Where the ships of one game are expected, before a shot is fired.

use crate::core::berth::{Berth, Berths, by_length, power};
use crate::core::{Sea, Size};

#[derive(Clone)]
pub struct Forecast {
    pub size: Size,
    /// For each length: its number of ships, and how many of them to expect at each berth.
    classes: Vec<(f64, Vec<(Berth, f64)>)>,
}

impl Forecast {
    /// Even layouts favour berths that leave the other ships more room. That is no habit.
    pub fn even(sea: Sea) -> Self {
        let fleet: Vec<(u8, u8)> = by_length(sea.rules.ships()).collect();
        let ways_round = |berth: Berth| {
            let room = sea.water() - sea.rules.spacing.claim(berth.cells());
            let ways = fleet.iter().map(|&(length, ships)| {
                let berths = Berths::within(length, room).len().max(1);
                power(berths as f64, ships - u8::from(length == berth.length))
            });
            (berth, ways.product())
        };
        let class = |&(length, ships): &(u8, u8)| {
            (ships.into(), Berths::within(length, sea.water()).iter().map(ways_round).collect())
        };
        let mut even = Self { size: sea.rules.size(), classes: fleet.iter().map(class).collect() };
        even.scale(|_| 1.0);
        even
    }

    /// Each berth, and how many ships to expect there.
    pub fn ships(&self) -> impl Iterator<Item = (Berth, f64)> {
        self.classes.iter().flat_map(|(_, berths)| berths).copied()
    }

    /// Multiplies each berth by its `factor`, keeping the number of ships.
    pub fn scale(&mut self, factor: impl Fn(Berth) -> f64) {
        for (ships, berths) in &mut self.classes {
            berths.iter_mut().for_each(|(berth, expected)| *expected *= factor(*berth));
            let total: f64 = berths.iter().map(|(_, expected)| expected).sum();
            berths.iter_mut().for_each(|(_, expected)| *expected *= *ships / total);
        }
    }
}
