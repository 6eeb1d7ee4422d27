//! Where a ship could lie. Opponents and the odds weigh hundreds of places a shot, so a placement
//! holds less than a [`Ship`]: it is always on the grid, and the same for all ships of one length.

use std::ops::{Index, IndexMut, Sub};

use rand::RngExt as _;

use crate::core::{Cell, CellMap, CellSet, LONGEST_SHIP, Orientation, Rng, Ship, ShipKind};

/// A place for a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub length: u8,
    pub orientation: Orientation,
    pub head: Cell,
}

impl Placement {
    #[inline]
    pub fn cells(self) -> CellSet {
        self.orientation.run(self.head, self.length)
    }

    pub const fn ship(self, kind: ShipKind) -> Ship {
        Ship { kind, head: self.head, orientation: self.orientation }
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

impl From<Ship> for Placement {
    fn from(ship: Ship) -> Self {
        let length = ship.kind.length();
        let orientation = if length == 1 { Orientation::Horizontal } else { ship.orientation };
        Self { length, orientation, head: ship.head }
    }
}

/// A set of placements of one length, held as their heads for each orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placements {
    length: u8,
    heads: [CellSet; 2],
}

impl Placements {
    /// All the placements that lie wholly on `room`. A one-cell placement counts once, as horizontal.
    #[inline]
    pub fn within(length: u8, room: CellSet) -> Self {
        let heads = |way: Orientation| room.run_starts(length, way.index_step());
        let down = if length == 1 { CellSet::EMPTY } else { heads(Orientation::Vertical) };
        Self { length, heads: [heads(Orientation::Horizontal), down] }
    }

    /// The placements with these heads, horizontal and then vertical.
    pub const fn of_heads(length: u8, heads: [CellSet; 2]) -> Self {
        Self { length, heads }
    }

    /// The placements of this set that lie wholly on `room`.
    #[inline]
    pub fn inside(self, room: CellSet) -> Self {
        self.keeping(|step| room.run_starts(self.length, step))
    }

    /// The placements of this set that have a cell in `area`.
    #[inline]
    pub fn meeting(self, area: CellSet) -> Self {
        self.keeping(|step| area.starts_that_reach(self.length, step))
    }

    /// The placements of this set that have no cell in `area`.
    pub fn avoiding(self, area: CellSet) -> Self {
        self - self.meeting(area)
    }

    pub fn lying(self, way: Orientation) -> Self {
        self.keeping(|step| {
            if step == way.index_step() { self.heads[way as usize] } else { CellSet::EMPTY }
        })
    }

    pub const fn length(self) -> u8 {
        self.length
    }

    #[inline]
    fn keeping(self, heads_for_step: impl Fn(u8) -> CellSet) -> Self {
        let heads = |way: Orientation| self.heads[way as usize] & heads_for_step(way.index_step());
        Self { heads: [heads(Orientation::Horizontal), heads(Orientation::Vertical)], ..self }
    }

    pub const fn contains(self, placement: Placement) -> bool {
        self.heads[placement.orientation as usize].contains(placement.head)
    }

    pub fn remove(&mut self, placement: Placement) {
        self.heads[placement.orientation as usize].remove(placement.head);
    }

    #[inline]
    pub fn len(self) -> usize {
        self.heads[0].len() + self.heads[1].len()
    }

    pub const fn is_empty(self) -> bool {
        self.heads[0].is_empty() && self.heads[1].is_empty()
    }

    /// As `iter().nth(index)`, without listing those before it.
    pub fn nth(self, index: usize) -> Option<Placement> {
        let across = self.heads[0].len();
        let way = usize::from(index >= across);
        let head = self.heads[way].nth(index - way * across)?;
        Some(Placement { length: self.length, orientation: Orientation::BOTH[way], head })
    }

    /// One of the placements, each as likely as another.
    pub fn choose(self, rng: &mut Rng) -> Option<Placement> {
        (!self.is_empty()).then(|| self.nth(rng.random_range(0..self.len() as u32) as usize))?
    }

    /// Every cell that one of the placements covers.
    pub fn cells(self) -> CellSet {
        let covered =
            |way: Orientation| self.heads[way as usize].runs(self.length, way.index_step());
        covered(Orientation::Horizontal) | covered(Orientation::Vertical)
    }

    pub fn iter(self) -> impl Iterator<Item = Placement> {
        let Self { length, heads } = self;
        let lying = |orientation: Orientation| {
            heads[orientation as usize].iter().map(move |head| Placement {
                length,
                orientation,
                head,
            })
        };
        lying(Orientation::Horizontal).chain(lying(Orientation::Vertical))
    }
}

impl Sub for Placements {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { heads: [0, 1].map(|way| self.heads[way] - other.heads[way]), ..self }
    }
}

/// A number for every placement.
#[derive(Clone, Debug)]
pub struct PlacementMap(Vec<f64>);

impl PlacementMap {
    pub const SLOTS: usize = LONGEST_SHIP * 2 * Cell::SLOTS;

    pub fn filled(value: f64) -> Self {
        Self(vec![value; Self::SLOTS])
    }

    pub const fn slot(placement: Placement) -> usize {
        let shape = (placement.length as usize - 1) * 2 + placement.orientation as usize;
        shape * Cell::SLOTS + placement.head.index()
    }

    pub fn total(&self, placements: Placements) -> f64 {
        placements.iter().map(|placement| self[placement]).sum()
    }
}

impl Index<Placement> for PlacementMap {
    type Output = f64;

    fn index(&self, placement: Placement) -> &f64 {
        &self.0[Self::slot(placement)]
    }
}

impl IndexMut<Placement> for PlacementMap {
    fn index_mut(&mut self, placement: Placement) -> &mut f64 {
        &mut self.0[Self::slot(placement)]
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
