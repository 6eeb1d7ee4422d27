//! Where a ship could lie. Opponents and the odds weigh hundreds of places a shot, so these are lean
//! cousins of [`Ship`]: always on the grid, and the same for all ships of one length.

use std::ops::{Index, IndexMut, Sub};

use crate::core::{Cell, CellMap, CellSet, Orientation, Ship, ShipKind};

const LONGEST: usize = ShipKind::Carrier.length() as usize;

/// A place for a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Berth {
    pub length: u8,
    pub orientation: Orientation,
    pub head: Cell,
}

impl Berth {
    pub fn cells(self) -> CellSet {
        /// The longest ship at `a1`, each way.
        const LINES: [u128; 2] = [line(Orientation::Horizontal), line(Orientation::Vertical)];
        let past_tail = self.length * self.orientation.index_step();
        let at_a1 = LINES[self.orientation as usize] & ((1 << past_tail) - 1);
        CellSet::from_bits(at_a1 << self.head.index())
    }

    pub const fn tail(self) -> Cell {
        Cell::from_index(
            self.head.index() as u8 + (self.length - 1) * self.orientation.index_step(),
        )
    }

    /// From head to tail.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (head, step) = (self.head.index() as u8, self.orientation.index_step());
        (0..self.length).map(move |along| Cell::from_index(head + along * step))
    }

    pub fn add_to(self, map: &mut CellMap<f64>, amount: f64) {
        self.iter().for_each(|cell| map[cell] += amount);
    }
}

const fn line(orientation: Orientation) -> u128 {
    let (mut bits, mut along) = (0, 0);
    while along < LONGEST {
        bits = bits << orientation.index_step() | 1;
        along += 1;
    }
    bits
}

impl From<Ship> for Berth {
    fn from(ship: Ship) -> Self {
        let length = ship.kind.length();
        let orientation = if length == 1 { Orientation::Horizontal } else { ship.orientation };
        Self { length, orientation, head: ship.head }
    }
}

/// A set of berths of one length, held as their heads for each orientation.
#[derive(Clone, Copy, Debug)]
pub struct Berths {
    length: u8,
    heads: [CellSet; 2],
}

impl Berths {
    /// All that lie wholly on `room`. A one-cell berth counts once, as horizontal.
    pub fn within(length: u8, room: CellSet) -> Self {
        // Each round leaves the heads of berths one cell longer.
        let (mut across, mut down) = (room.bits(), if length == 1 { 0 } else { room.bits() });
        for _ in 1..length {
            across &= across >> Orientation::Horizontal.index_step();
            down &= down >> Orientation::Vertical.index_step();
        }
        Self { length, heads: [CellSet::from_bits(across), CellSet::from_bits(down)] }
    }

    pub const fn len(self) -> usize {
        self.heads[0].len() + self.heads[1].len()
    }

    pub const fn is_empty(self) -> bool {
        self.heads[0].is_empty() && self.heads[1].is_empty()
    }

    /// As `iter().nth(index)`, without listing those before it.
    pub fn nth(self, index: usize) -> Option<Berth> {
        let across = self.heads[0].len();
        let way = usize::from(index >= across);
        let head = self.heads[way].nth(index - way * across)?;
        Some(Berth { length: self.length, orientation: Orientation::BOTH[way], head })
    }

    /// Every cell that one of them covers.
    pub fn cells(self) -> CellSet {
        let covered = |orientation: Orientation| {
            let heads = self.heads[orientation as usize].bits();
            (0..self.length).fold(0, |all, along| all | heads << (along * orientation.index_step()))
        };
        CellSet::from_bits(covered(Orientation::Horizontal) | covered(Orientation::Vertical))
    }

    pub fn iter(self) -> impl Iterator<Item = Berth> {
        let Self { length, heads } = self;
        let lying = |orientation: Orientation| {
            heads[orientation as usize].iter().map(move |head| Berth { length, orientation, head })
        };
        lying(Orientation::Horizontal).chain(lying(Orientation::Vertical))
    }
}

impl Sub for Berths {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { heads: [0, 1].map(|way| self.heads[way] - other.heads[way]), ..self }
    }
}

/// A number for every berth.
#[derive(Clone, Debug)]
pub struct BerthMap(Vec<f64>);

impl BerthMap {
    pub const SLOTS: usize = LONGEST * 2 * Cell::SLOTS;

    pub fn filled(value: f64) -> Self {
        Self(vec![value; Self::SLOTS])
    }

    pub const fn slot(berth: Berth) -> usize {
        let shape = (berth.length as usize - 1) * 2 + berth.orientation as usize;
        shape * Cell::SLOTS + berth.head.index()
    }

    pub fn total(&self, berths: Berths) -> f64 {
        berths.iter().map(|berth| self[berth]).sum()
    }
}

impl Index<Berth> for BerthMap {
    type Output = f64;

    fn index(&self, berth: Berth) -> &f64 {
        &self.0[Self::slot(berth)]
    }
}

impl IndexMut<Berth> for BerthMap {
    fn index_mut(&mut self, berth: Berth) -> &mut f64 {
        &mut self.0[Self::slot(berth)]
    }
}

/// Each length among `kinds`, which are longest first, and how many ships have it.
pub fn by_length(kinds: &[ShipKind]) -> impl Iterator<Item = (u8, u8)> {
    let groups = kinds.chunk_by(|a, b| a.length() == b.length());
    groups.map(|group| (group[0].length(), group.len() as u8))
}

/// `f64::powi` may round differently from one platform to the next.
pub fn power(base: f64, exponent: u8) -> f64 {
    (0..exponent).map(|_| base).product()
}
