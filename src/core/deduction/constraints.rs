//! Where each ship may lie, and which sets of cells must hold one.

use crate::core::{
    Cell, CellSet, Doctrine, Hits, Observation, Orientation, Outcome, Placement, Placements, Rng,
    Sea, Seed, Ship, ShipKind, Spacing,
};

/// Ships that the answers so far do not tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    /// The kind of the class's first ship. The others have its length, and under `named` its kind.
    pub kind: ShipKind,
    pub ships: u8,
    /// Where one of the ships may lie, if the others are left out of account.
    pub places: Placements,
    /// For a ship that sank unseen, the cell of its last hit.
    pub sunk_at: Option<Cell>,
}

/// A fleet fits if each ship is on one of its class's places, no two are too near, every one of
/// `hits` is covered, each of `areas` holds a ship, and `totals` and `doctrine` are true of it.
#[derive(Clone, Debug)]
pub struct Constraints {
    pub spacing: Spacing,
    /// The ships whose places are not known: those afloat, longest first, and then any that sank unseen.
    pub classes: Vec<Class>,
    /// The hits that belong to those ships.
    pub hits: CellSet,
    /// Rings and sonar contacts, smallest first.
    pub areas: Vec<CellSet>,
    /// The sunk ships whose places were shown, or follow from the answers.
    pub wrecks: Vec<Ship>,
    /// Sets of cells that are not hit, each with exactly how many of them hold a ship.
    pub totals: Vec<(CellSet, usize)>,
    /// With the length of the fleet's leader.
    pub doctrine: Option<(Doctrine, u8)>,
}

impl Constraints {
    pub fn of(seen: &Observation) -> Self {
        let (rules, hits) = (seen.rules(), seen.open_hits());
        let (mut named, mut unseen, mut hit_so_far) = (Vec::new(), Vec::new(), CellSet::EMPTY);
        for shot in seen.shots().iter().filter(|it| rules.hits != Hits::Shown && it.is_hit()) {
            hit_so_far.insert(shot.cell);
            match shot.outcome {
                Outcome::Named(kind) => named.push((shot.cell, kind)),
                Outcome::SunkUnseen(kind) => {
                    let room = hit_so_far - seen.cleared();
                    let places = Placements::within(kind.length(), room).meeting(shot.cell.into());
                    unseen.push(Class { kind, ships: 1, places, sunk_at: Some(shot.cell) });
                }
                _ => {}
            }
        }
        let room = (seen.targets() | hits) - seen.cleared();
        let mut classes = classes_of(&seen.afloat(), rules.hits == Hits::Named, room);
        for class in classes.iter_mut().filter(|_| !hits.is_empty()) {
            let of_others = named.iter().filter(|it| it.1 != class.kind).map(|it| it.0).collect();
            // A ship that had been hit all over would have sunk.
            class.places = class.places.avoiding(of_others) - class.places.inside(hits);
        }
        classes.append(&mut unseen);

        let areas = seen.contact_areas().chain(seen.rings().map(|ring| ring.cells));
        let totals = seen.totals().filter(|&(_, unhit)| unhit > 0);
        let mut constraints = Self {
            spacing: rules.spacing,
            classes,
            hits,
            areas: essential(areas),
            wrecks: seen.shown_wrecks().to_vec(),
            totals: totals.map(|it| (it.0.cells(rules.size()) & seen.targets(), it.1)).collect(),
            doctrine: seen.doctrine().map(|doctrine| (doctrine, rules.ships()[0].length())),
        };
        constraints.keep_clear_of_other_hits();
        constraints.settle_wrecks();
        constraints.follow_doctrine(seen);
        constraints
    }

    /// For the ships that are left to deploy on `sea`, beside those that are `placed`.
    pub fn for_deploying(sea: Sea, placed: &[Ship]) -> Self {
        let spacing = sea.rules.spacing;
        let room = sea.water() - spacing.claim(placed.iter().map(|ship| ship.cells()).collect());
        let kinds = sea.rules.ships().without(placed.iter().map(|ship| ship.kind));
        let classes = classes_of(&kinds, true, room);
        let (hits, areas, wrecks, totals) = Default::default();
        Self { spacing, classes, hits, areas, wrecks, totals, doctrine: None }
    }

    /// The `places` that the doctrine allows a ship, once `others` are placed.
    pub fn beside(
        &self,
        others: impl Iterator<Item = Placement>,
        places: Placements,
    ) -> Placements {
        let Some((doctrine, leader)) = self.doctrine else { return places };
        others.fold(places, |places, other| doctrine.beside(leader, other, places))
    }

    /// Keeps each ship to the places that the doctrine allows, given the wrecks and the way that
    /// wounded ships are known to lie.
    fn follow_doctrine(&mut self, seen: &Observation) {
        let Some((doctrine, _)) = self.doctrine else { return };
        for index in 0..self.classes.len() {
            let mut places = doctrine.alone(seen.sea(), self.classes[index].places);
            for way in Orientation::BOTH {
                places = places - places.lying(way.turned()).meeting(seen.lying(way));
            }
            let wrecks = self.wrecks.iter().map(|&wreck| wreck.into());
            self.classes[index].places = self.beside(wrecks, places);
        }
    }

    /// Where ships lie apart, none is beside a hit on another.
    fn keep_clear_of_other_hits(&mut self) {
        let (hits, spacing) = (self.hits, self.spacing);
        for class in self.classes.iter_mut().filter(|_| spacing == Spacing::Apart) {
            for placement in class.places.meeting(spacing.claim(hits)).iter() {
                if (spacing.claim(placement.cells()) - placement.cells()).intersects(hits) {
                    class.places.remove(placement);
                }
            }
        }
    }

    /// Takes each wreck that has only one place left out of the problem.
    fn settle_wrecks(&mut self) {
        let is_sunk = |class: &Class| class.sunk_at.is_some();
        while self.classes.last().is_some_and(is_sunk) && self.clear_round(is_sunk) {}
        for class in self.classes.extract_if(.., |it| is_sunk(it) && it.places.len() == 1) {
            self.hits -= class.places.cells();
            self.wrecks.extend(class.places.iter().map(|place| place.ship(class.kind)));
        }
    }

    /// Keeps other ships off the cells that a lone ship of the `chosen` classes claims wherever it
    /// lies. Returns whether that ruled anything out.
    fn clear_round(&mut self, chosen: impl Fn(&Class) -> bool) -> bool {
        let before = self.classes.clone();
        for (index, class) in before.iter().enumerate().filter(|it| it.1.ships == 1 && chosen(it.1))
        {
            let claimed = shared(class.places.iter().map(|it| self.spacing.claim(it.cells())));
            for (_, other) in self.classes.iter_mut().enumerate().filter(|it| it.0 != index) {
                other.places = other.places.avoiding(claimed);
            }
        }
        before != self.classes
    }

    /// Rules out more places, for proofs: where only one ship can meet a need, it does.
    pub fn tighten(&mut self) {
        loop {
            let before = self.classes.clone();
            for need in self.needs().collect::<Vec<_>>() {
                let mut able =
                    self.classes.iter_mut().filter(|class| !class.places.meeting(need).is_empty());
                if let (Some(class @ Class { ships: 1, .. }), None) = (able.next(), able.next()) {
                    class.places = class.places.meeting(need);
                }
            }
            self.clear_round(|_| true);
            if before == self.classes {
                return;
            }
        }
    }

    /// Each set of cells that must hold a ship, in the order that is best to explain them in.
    pub fn needs(&self) -> impl Iterator<Item = CellSet> {
        let sinkings: CellSet = self.classes.iter().filter_map(|class| class.sunk_at).collect();
        let hits = sinkings.iter().chain(self.hits - sinkings);
        hits.map(CellSet::from).chain(self.areas.iter().copied())
    }

    pub fn afloat(&self) -> impl Iterator<Item = &Class> {
        self.classes.iter().filter(|class| class.sunk_at.is_none())
    }

    /// No ship afloat covers any other cell.
    pub fn possible(&self) -> CellSet {
        self.afloat().map(|class| class.places.cells()).collect()
    }

    /// Whether a ship that sank unseen can cover `hit`.
    pub fn may_be_wreck(&self, hit: Cell) -> bool {
        self.classes.iter().any(|it| it.sunk_at.is_some() && it.places.cells().contains(hit))
    }

    /// Cells that every fleet covers.
    pub fn certain(&self) -> CellSet {
        let meeting = |need| self.classes.iter().flat_map(move |it| it.places.meeting(need).iter());
        let of_needs = self.needs().map(|need| shared(meeting(need).map(Placement::cells)));
        let of_class = |class: &Class| shared(class.places.iter().map(Placement::cells));
        of_needs.chain(self.classes.iter().map(of_class)).collect()
    }

    /// Chance that depends on the position alone, so that the same position gets the same advice.
    pub fn stream(seen: &Observation) -> Rng {
        let by_hits = Seed::from_bytes(seen.hits().to_bytes());
        by_hits.stream(&Seed::from_bytes(seen.misses().to_bytes()).to_string(), 0)
    }
}

/// Cells that can be fired at but where no ship afloat can fit. Quick enough for every frame.
///
/// Each ship is looked at alone, so the [`Odds`](crate::core::odds::Odds) may rule out more.
pub fn dead_water(seen: &Observation) -> CellSet {
    seen.targets() - Constraints::of(seen).possible()
}

/// The hits that may belong to a ship afloat.
pub fn wounds(seen: &Observation) -> CellSet {
    match seen.sunk().len() == seen.shown_wrecks().len() {
        true => seen.open_hits(),
        false => seen.open_hits() & Constraints::of(seen).possible(),
    }
}

/// For `kinds` that are longest first, and free to lie anywhere on `room`.
fn classes_of(kinds: &[ShipKind], by_kind: bool, room: CellSet) -> Vec<Class> {
    let groups = kinds.chunk_by(|a, b| if by_kind { a == b } else { a.length() == b.length() });
    let class = |group: &[ShipKind]| {
        let places = Placements::within(group[0].length(), room);
        Class { kind: group[0], ships: group.len() as u8, places, sunk_at: None }
    };
    groups.map(class).collect()
}

/// Smallest first, and without those that hold a smaller one, which say nothing more.
fn essential(areas: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let (mut areas, mut kept): (Vec<CellSet>, Vec<CellSet>) = (areas.collect(), Vec::new());
    areas.sort_by_key(|area| area.len());
    for area in areas {
        if !kept.iter().any(|&smaller| area.contains_all(smaller)) {
            kept.push(area);
        }
    }
    kept
}

/// The cells that all of `sets` have.
fn shared(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.reduce(|a, b| a & b).unwrap_or_default()
}
