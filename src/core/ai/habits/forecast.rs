//! Where the ships of one game are expected, before a shot is fired.

use crate::core::{Placement, Placements, Sea, Size, by_length, power};

#[derive(Clone)]
pub struct Forecast {
    pub size: Size,
    /// For each length: its number of ships, and how many of them to expect at each placement.
    classes: Vec<(f64, Vec<(Placement, f64)>)>,
}

impl Forecast {
    /// Even layouts favour placements that leave the other ships more room, which is no habit.
    pub fn even(sea: Sea) -> Self {
        let fleet: Vec<(u8, u8)> = by_length(&sea.rules.ships()).collect();
        let ways_round = |placement: Placement| {
            let room = sea.water() - sea.rules.spacing.claim(placement.cells());
            let ways = fleet.iter().map(|&(length, ships)| {
                let placements = Placements::within(length, room).len().max(1);
                power(placements as f64, ships - u8::from(length == placement.length))
            });
            (placement, ways.product())
        };
        let class = |&(length, ships): &(u8, u8)| {
            (ships.into(), Placements::within(length, sea.water()).iter().map(ways_round).collect())
        };
        let mut even = Self { size: sea.rules.size(), classes: fleet.iter().map(class).collect() };
        even.scale(|_| 1.0);
        even
    }

    /// Each placement, and how many ships to expect there.
    pub fn ships(&self) -> impl Iterator<Item = (Placement, f64)> {
        self.classes.iter().flat_map(|(_, placements)| placements).copied()
    }

    /// Multiplies each placement by its `factor`, keeping the number of ships.
    pub fn scale(&mut self, factor: impl Fn(Placement) -> f64) {
        for (ships, placements) in &mut self.classes {
            placements.iter_mut().for_each(|(placement, expected)| *expected *= factor(*placement));
            let total: f64 = placements.iter().map(|(_, expected)| expected).sum();
            placements.iter_mut().for_each(|(_, expected)| *expected *= *ships / total);
        }
    }
}
