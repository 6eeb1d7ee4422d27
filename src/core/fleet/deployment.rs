//! A fleet while it is being placed: legal at every step, but perhaps not whole.

use crate::core::{Cell, Layout, RandomPlacer, Refusal, Rng, Sea, Ship, ShipKind, folded};

/// A ship, with the labels that its owner gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaggedShip {
    pub ship: Ship,
    pub tags: Vec<String>,
}

impl TaggedShip {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| folded(own) == folded(tag))
    }
}

impl From<Ship> for TaggedShip {
    fn from(ship: Ship) -> Self {
        Self { ship, tags: Vec::new() }
    }
}

/// A method that refuses leaves the deployment as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deployment {
    sea: Sea,
    placed: Vec<TaggedShip>,
}

impl Deployment {
    pub const fn empty(sea: Sea) -> Self {
        Self { sea, placed: Vec::new() }
    }

    pub fn of(
        sea: Sea,
        ships: impl IntoIterator<Item = impl Into<TaggedShip>>,
    ) -> Result<Self, Refusal> {
        let mut deployment = Self::empty(sea);
        ships.into_iter().try_for_each(|ship| deployment.put(ship.into()))?;
        Ok(deployment)
    }

    /// The placed ships that can lie in the same places on another `sea`, and those that cannot.
    pub fn carried_to(&self, sea: Sea) -> (Self, Vec<Ship>) {
        let mut fitted = Self::empty(sea);
        let misfits = self.placed.iter().filter(|placed| fitted.put((*placed).clone()).is_err());
        let misfits = misfits.map(|placed| placed.ship).collect();
        (fitted, misfits)
    }

    pub const fn sea(&self) -> Sea {
        self.sea
    }

    /// Longest first.
    pub fn placed(&self) -> &[TaggedShip] {
        &self.placed
    }

    pub fn ships(&self) -> Vec<Ship> {
        self.placed.iter().map(|placed| placed.ship).collect()
    }

    pub fn left_to_place(&self) -> Vec<ShipKind> {
        let kinds = self.placed.iter().map(|placed| placed.ship.kind);
        self.sea.rules.ships().without(kinds)
    }

    pub fn ship_at(&self, cell: Cell) -> Result<Ship, Refusal> {
        Ok(self.placed[self.place_of(cell)?].ship)
    }

    pub fn put(&mut self, new: TaggedShip) -> Result<(), Refusal> {
        self.sea.admit(new.ship, &self.ships())?;
        let place = self.placed.partition_point(|placed| placed.ship.kind <= new.ship.kind);
        self.placed.insert(place, new);
        Ok(())
    }

    pub fn remove(&mut self, cell: Cell) -> Result<Ship, Refusal> {
        Ok(self.placed.remove(self.place_of(cell)?).ship)
    }

    /// Puts the ship that covers `cell` where `change` says. The ship keeps its tags.
    pub fn shift(
        &mut self,
        cell: Cell,
        change: impl FnOnce(Ship) -> Ship,
    ) -> Result<Ship, Refusal> {
        let place = self.place_of(cell)?;
        let mut others = self.ships();
        let ship = change(others.remove(place));
        self.sea.admit(ship, &others)?;
        self.placed[place].ship = ship;
        Ok(ship)
    }

    /// Places the ships that are left at random, and returns them.
    pub fn fill(&mut self, rng: &mut Rng) -> Result<Vec<Ship>, Refusal> {
        let added = RandomPlacer::new(self.sea, &self.ships()).draw(rng)?;
        added.iter().try_for_each(|&ship| self.put(ship.into()))?;
        Ok(added)
    }

    /// Gives every placed ship a new place at random. Each keeps its tags.
    pub fn reshuffle(&mut self, rng: &mut Rng) -> Result<Vec<Ship>, Refusal> {
        let mut fresh = Self::of(self.sea, Layout::random(self.sea, rng)?.ships().iter().copied())?;
        for (new, old) in fresh.placed.iter_mut().zip(&self.placed) {
            new.tags.clone_from(&old.tags);
        }
        *self = fresh;
        Ok(self.ships())
    }

    pub fn layout(&self) -> Result<Layout, Refusal> {
        Layout::new(self.ships(), self.sea)
    }

    fn place_of(&self, cell: Cell) -> Result<usize, Refusal> {
        let size = self.sea.rules.size();
        if !size.cells().contains(cell) {
            return Err(Refusal::OffGrid { cell, size });
        }
        let covers = |placed: &TaggedShip| placed.ship.cells().contains(cell);
        self.placed.iter().position(covers).ok_or(Refusal::NoShipAt(cell))
    }
}
