//! What one side knows of the other's waters.

use crate::core::{
    Attack, Cell, CellSet, Doctrine, Hits, Line, Misses, Orientation, Outcome, Refusal, Rules, Sea,
    Ship, ShipKind, Shot,
};

/// Public facts only: the rules, the map, and one side's shots and weapons with their results.
///
/// Opponents, the coach and the drawing of the enemy's grid get this and nothing else, so none
/// of them can leak a hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    sea: Sea,
    /// What this side's misses tell, which a handicap can make more than the rules say.
    telling: Misses,
    shots: Vec<Shot>,
    sunk: Vec<ShipKind>,
    shown_wrecks: Vec<Ship>,
    fired: CellSet,
    targets: CellSet,
    hits: CellSet,
    wrecks: CellSet,
    /// Found empty by a sonar, a torpedo or what a miss told.
    cleared: CellSet,
    contacts: CellSet,
    /// Oldest first.
    rings: Vec<Ring>,
    /// The latest turn, and the hits from before it, which its ranges leave out.
    turn: (usize, CellSet),
    doctrine: Option<Doctrine>,
    /// The kind of ship whose sinking wins the battle.
    quarry: Option<ShipKind>,
    /// Totals and ways are told only on a voyage. Lines, each with how many of its cells hold a ship, hit or not.
    totals: Vec<(Line, usize)>,
    /// For each orientation, the hits whose ships are known to lie that way.
    lying: [CellSet; 2],
}

/// The cells at a miss's range, or some of them. At least one holds a ship. A range of 0 shows a ship's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    pub centre: Cell,
    pub range: u8,
    /// The ring's cells that can still be fired at.
    pub cells: CellSet,
}

impl Observation {
    pub fn new(sea: Sea) -> Self {
        Self::told(sea, sea.rules.misses)
    }

    pub(super) fn told(sea: Sea, telling: Misses) -> Self {
        Self {
            sea,
            telling,
            shots: Vec::new(),
            sunk: Vec::new(),
            shown_wrecks: Vec::new(),
            fired: CellSet::EMPTY,
            targets: sea.water(),
            hits: CellSet::EMPTY,
            wrecks: CellSet::EMPTY,
            cleared: CellSet::EMPTY,
            contacts: CellSet::EMPTY,
            rings: Vec::new(),
            turn: (0, CellSet::EMPTY),
            doctrine: None,
            quarry: None,
            totals: Vec::new(),
            lying: [CellSet::EMPTY; 2],
        }
    }

    /// The shots of one volley share a `turn`. A shot that is not `by_gun` is a weapon's.
    pub(in crate::core) fn record(&mut self, shot: Shot, turn: usize, by_gun: bool) {
        if turn != self.turn.0 {
            self.turn = (turn, self.hits);
        }
        self.shots.push(shot);
        self.fired.insert(shot.cell);
        self.targets.remove(shot.cell);
        if shot.is_hit() {
            self.hits.insert(shot.cell);
            self.contacts -= CellSet::from(shot.cell).with_surround();
            self.rings.retain(|ring| !ring.cells.contains(shot.cell));
        }
        self.sunk.extend(shot.outcome.sunk());
        match shot.outcome {
            Outcome::Miss if by_gun && self.telling == Misses::Near => {
                self.clear(CellSet::from(shot.cell).with_sides() - self.turn.1);
            }
            Outcome::Near => self.record_range(shot.cell, 1),
            Outcome::Range(range) => self.record_range(shot.cell, range),
            Outcome::Sunk(ship) => {
                self.shown_wrecks.push(ship);
                self.wrecks |= ship.cells();
                self.targets -= self.sea.rules.spacing.claim(ship.cells());
            }
            _ => {}
        }
        self.clear_met_totals();
    }

    fn record_range(&mut self, centre: Cell, range: u8) {
        let nearer = CellSet::from(centre).within_steps(range.saturating_sub(1));
        self.clear(nearer - self.turn.1);
        let cells = nearer.with_sides() - nearer - self.turn.1;
        // An earlier shot of the same volley may have hit the ring already.
        if !cells.intersects(self.hits) {
            self.rings.push(Ring { centre, range, cells });
        }
    }

    fn clear(&mut self, cells: CellSet) {
        self.cleared |= cells & self.sea.water();
        self.targets -= cells;
    }

    /// What a weapon found, apart from the shots that it fired. `struck` is its first hit.
    pub(in crate::core) fn record_attack(
        &mut self,
        attack: Attack,
        contact: bool,
        struck: Option<Cell>,
    ) {
        match attack {
            Attack::Sonar(centre) if contact => self.contacts.insert(centre),
            Attack::Sonar(_) | Attack::Torpedo(..) => {
                let crossed =
                    self.reach(attack).into_iter().take_while(|&cell| Some(cell) != struck);
                self.clear(crossed.collect());
            }
            _ => {}
        }
    }

    /// Refuses a report, from a fleet that is not to hand, if it contradicts what is known or
    /// tells more or less than the rules say.
    pub(super) fn check_shots(&self, shots: &[Shot], by_gun: bool) -> Result<(), Refusal> {
        let (mut hits, mut sunk) = (self.hits, Vec::<Outcome>::new());
        let (rules, telling) = (self.rules(), if by_gun { self.telling } else { Misses::Blind });
        for &Shot { cell, outcome } in shots {
            if outcome.is_hit() {
                hits.insert(cell);
            }
            let is_afloat = |kind: ShipKind| {
                let lost = self.sunk.iter().copied().chain(sunk.iter().filter_map(|it| it.sunk()));
                lost.filter(|&it| it == kind).count() < rules.ships().count_of(kind)
            };
            let leaves_a_cell = hits.len() < rules.ships().cell_count();
            let is_possible = match outcome {
                Outcome::Miss => telling != Misses::Range,
                Outcome::Near => telling == Misses::Near,
                Outcome::Range(range) => telling == Misses::Range && range > 0,
                Outcome::Hit => rules.hits != Hits::Named && leaves_a_cell,
                Outcome::Named(kind) => {
                    rules.hits == Hits::Named && leaves_a_cell && is_afloat(kind)
                }
                Outcome::SunkUnseen(kind) => rules.hits == Hits::Hidden && is_afloat(kind),
                Outcome::Sunk(ship) => {
                    let mut wrecks = self.shown_wrecks.clone();
                    wrecks.extend(sunk.iter().filter_map(|it| it.wreck()));
                    let is_misnamed = |shot: &Shot| {
                        matches!(shot.outcome, Outcome::Named(kind) if kind != ship.kind)
                            && ship.cells().contains(shot.cell)
                    };
                    rules.hits != Hits::Hidden
                        && self.sea.admit(ship, &wrecks).is_ok()
                        && ship.cells().contains(cell)
                        && hits.contains_all(ship.cells())
                        && !self.shots.iter().chain(shots).any(is_misnamed)
                }
            };
            if !is_possible {
                return Err(Refusal::Impossible(cell));
            }
            sunk.extend(outcome.sunk().map(|_| outcome));
        }
        Ok(())
    }

    pub const fn sea(&self) -> Sea {
        self.sea
    }

    pub const fn rules(&self) -> Rules {
        self.sea.rules
    }

    /// In the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub const fn telling(&self) -> Misses {
        self.telling
    }

    /// In the order sunk.
    pub fn sunk(&self) -> &[ShipKind] {
        &self.sunk
    }

    /// The sunk ships whose places were shown: all of them, or under `hidden` none.
    pub fn shown_wrecks(&self) -> &[Ship] {
        &self.shown_wrecks
    }

    /// Longest first.
    pub fn afloat(&self) -> Vec<ShipKind> {
        self.rules().ships().without(self.sunk.iter().copied())
    }

    pub fn afloat_count(&self) -> usize {
        self.rules().ships().len() - self.sunk.len()
    }

    pub const fn hits(&self) -> CellSet {
        self.hits
    }

    pub fn misses(&self) -> CellSet {
        self.fired - self.hits
    }

    /// The cells of the wrecks that were shown.
    pub const fn wrecks(&self) -> CellSet {
        self.wrecks
    }

    /// Hits that belong to no wreck that was shown.
    pub fn open_hits(&self) -> CellSet {
        self.hits - self.wrecks
    }

    /// Water that was not fired at, but that a weapon, a miss or the `apart` rule marks as empty.
    pub fn marked_empty(&self) -> CellSet {
        self.sea.water() - self.targets - self.fired
    }

    /// Water that a weapon or a miss has shown to be empty, whether or not it was fired at.
    pub const fn cleared(&self) -> CellSet {
        self.cleared
    }

    /// The rings that no hit has explained yet, oldest first.
    pub fn rings(&self) -> impl DoubleEndedIterator<Item = Ring> {
        self.rings.iter().map(|ring| Ring { cells: ring.cells & self.targets, ..*ring })
    }

    pub fn rings_at(&self, cell: Cell) -> impl Iterator<Item = Ring> {
        self.rings().filter(move |ring| ring.cells.contains(cell))
    }

    /// The centres of the sonar contacts that no hit has explained yet.
    pub const fn contacts(&self) -> CellSet {
        self.contacts
    }

    /// For each contact, the cells of which at least one holds a ship.
    pub fn contact_areas(&self) -> impl Iterator<Item = CellSet> {
        self.contacts.iter().map(|centre| CellSet::from(centre).with_surround() & self.targets())
    }

    /// The cells that `attack` would come to, in order. A torpedo stops at a wreck or at land.
    pub fn path(&self, attack: Attack) -> Vec<Cell> {
        let mut cells = attack.cells(self.rules().size());
        if let Attack::Torpedo(..) = attack {
            let in_the_way = self.wrecks | self.sea.land;
            cells.truncate(cells.iter().take_while(|&&cell| !in_the_way.contains(cell)).count());
        }
        cells
    }

    /// Those of them that can be fired at.
    pub fn reach(&self, attack: Attack) -> Vec<Cell> {
        let (mut cells, targets) = (self.path(attack), self.targets());
        cells.retain(|&cell| targets.contains(cell));
        cells
    }

    pub fn check_aim(&self, attack: Attack) -> Result<(), Refusal> {
        let (cell, size) = (attack.cell(), self.rules().size());
        if !size.cells().contains(cell) {
            Err(Refusal::OffGrid { cell, size })
        } else if !attack.fits(size) {
            Err(Refusal::Misfit(attack))
        } else if self.reach(attack).is_empty() {
            Err(Refusal::NothingInReach(attack))
        } else {
            Ok(())
        }
    }

    /// The cells that the rules allow a shot at.
    pub const fn targets(&self) -> CellSet {
        self.targets
    }

    pub fn check_target(&self, cell: Cell) -> Result<(), Refusal> {
        let size = self.rules().size();
        if self.targets().contains(cell) {
            Ok(())
        } else if !size.cells().contains(cell) {
            Err(Refusal::OffGrid { cell, size })
        } else if self.sea.land.contains(cell) {
            Err(Refusal::Land(cell))
        } else if self.fired.contains(cell) {
            Err(Refusal::AlreadyFired(cell))
        } else if self.cleared.contains(cell) {
            Err(Refusal::FoundEmpty(cell))
        } else {
            Err(Refusal::KnownEmpty(cell))
        }
    }

    /// Whether each cell can be fired at, and none is named twice.
    pub fn check_volley(&self, volley: &[Cell]) -> Result<(), Refusal> {
        volley.iter().try_for_each(|&cell| self.check_target(cell))?;
        check_distinct(volley)
    }

    pub fn tally(&self) -> Tally {
        Tally { shots: self.shots.len(), hits: self.hits.len(), sunk: self.sunk.len() }
    }
}

/// What a mission or a voyage adds.
impl Observation {
    pub fn under(sea: Sea, doctrine: Doctrine) -> Self {
        Self::new(sea).briefed(Some(doctrine), None)
    }

    pub(super) fn briefed(mut self, doctrine: Option<Doctrine>, quarry: Option<ShipKind>) -> Self {
        (self.doctrine, self.quarry) = (doctrine, quarry);
        if let Some(Doctrine::Avoids(zone)) = doctrine {
            self.clear(zone.cells(self.sea));
        }
        self
    }

    /// A copy of this observation that keeps only the targets in `cells`.
    pub(in crate::core) fn aiming_within(&self, cells: CellSet) -> Self {
        Self { targets: self.targets & cells, ..self.clone() }
    }

    pub const fn quarry(&self) -> Option<ShipKind> {
        self.quarry
    }

    pub(in crate::core) const fn set_telling(&mut self, telling: Misses) {
        self.telling = telling;
    }

    /// A range that no shot was fired for.
    pub(in crate::core) fn record_sounding(&mut self, centre: Cell, range: u8) {
        self.turn.1 = self.hits;
        match range {
            0 => self.rings.push(Ring { centre, range, cells: centre.into() }),
            _ => self.record_range(centre, range),
        }
    }

    /// Puts `parts`, each of which holds a ship, in the place of `ring`, whose other cells are empty.
    pub(in crate::core) fn record_parts(&mut self, ring: Ring, parts: &[CellSet]) {
        self.rings.retain(|it| it.centre != ring.centre);
        self.rings.extend(parts.iter().map(|&cells| Ring { cells, ..ring }));
        self.clear(ring.cells - parts.iter().copied().collect());
    }

    /// Of `area`, the cells in `ships` hold one, and the others that are not hit are empty.
    pub(in crate::core) fn record_survey(&mut self, area: CellSet, ships: CellSet) {
        self.clear(area - ships - self.hits);
        ships.iter().for_each(|cell| self.record_sounding(cell, 0));
    }

    pub(in crate::core) fn record_total(&mut self, line: Line, total: usize) {
        if !self.totals.contains(&(line, total)) {
            self.totals.push((line, total));
        }
        self.clear_met_totals();
    }

    pub(in crate::core) fn record_way(&mut self, hit: Cell, way: Orientation) {
        self.lying[way as usize].insert(hit);
    }

    fn clear_met_totals(&mut self) {
        let met = self.totals().filter(|&(_, unhit)| unhit == 0);
        let met: CellSet = met.map(|(line, _)| line.cells(self.rules().size())).collect();
        self.clear(met - self.hits);
    }

    pub const fn doctrine(&self) -> Option<Doctrine> {
        self.doctrine
    }

    /// The lines that have been counted, each with how many ship cells in it are still to be hit.
    pub fn totals(&self) -> impl Iterator<Item = (Line, usize)> {
        let hits_in = |line: Line| (line.cells(self.rules().size()) & self.hits).len();
        self.totals.iter().map(move |&(line, total)| (line, total - hits_in(line)))
    }

    /// The cells that were shown to hold a ship, and are still to be hit.
    pub fn sighted(&self) -> CellSet {
        self.rings().filter(|ring| ring.range == 0).map(|ring| ring.cells).collect()
    }

    /// The hits whose ships are known to lie `way`.
    pub const fn lying(&self, way: Orientation) -> CellSet {
        self.lying[way as usize]
    }
}

/// Refuses a volley that names a cell twice.
pub(super) fn check_distinct(volley: &[Cell]) -> Result<(), Refusal> {
    let repeated = volley.iter().enumerate().find(|&(place, cell)| volley[..place].contains(cell));
    repeated.map_or(Ok(()), |(_, &cell)| Err(Refusal::Repeated(cell)))
}

/// One side's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub shots: usize,
    pub hits: usize,
    pub sunk: usize,
}

impl Tally {
    pub const fn misses(self) -> usize {
        self.shots - self.hits
    }

    /// Per cent, and zero before the first shot.
    pub fn accuracy(self) -> f64 {
        100.0 * self.hits as f64 / self.shots.max(1) as f64
    }
}
