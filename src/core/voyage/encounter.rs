//! One hunt of a voyage: a hidden fleet answers each move, and the effects that it sets off.

use smol_str::SmolStr;

use crate::core::voyage::deed::Aim;
use crate::core::voyage::effect::{Effect, News, Response, quarter};
use crate::core::voyage::pursuit::{Incident, Pursuit};
use crate::core::{
    Cell, CellSet, Choice as _, Digest, Direction, Doctrine, Layout, Line, Misses, Observation,
    Order, Orientation, OwnFleet, RandomPlacer, Report, RevealedFleet, Rng, Sea, Shot,
};

/// Hundreds of times as many as a charted stop needs for a fleet.
const MOST_TRIES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    fleet: OwnFleet,
    sealed: RevealedFleet,
    pursuit: Pursuit,
    /// What the effects did before the first move.
    opening: Vec<Told>,
    exchanges: Vec<Exchange>,
}

/// What the effect or store of this name has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub by: SmolStr,
    pub news: News,
}

/// A move, and all that came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub aim: Aim,
    pub report: Report,
    /// In hull.
    pub price: u8,
    pub told: Vec<Told>,
    /// What the player knew when they moved.
    pub before: Pursuit,
}

impl Exchange {
    /// The report's shots, and then any that an effect fired.
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        let skipped =
            |told: &Told| if let News::Skipped(shot) = told.news { Some(shot) } else { None };
        self.report.shots.iter().copied().chain(self.told.iter().filter_map(skipped))
    }

    pub fn repaired(&self) -> u8 {
        let repair = |told: &Told| if let News::Repaired(hull) = told.news { hull } else { 0 };
        self.told.iter().map(repair).fold(0, u8::saturating_add)
    }
}

impl Encounter {
    /// With a fleet drawn evenly from those that keep the doctrine. `None` if chance finds none.
    pub fn new(sea: Sea, doctrine: Doctrine, effects: Vec<Effect>, rng: &mut Rng) -> Option<Self> {
        let layout =
            Layout::new(RandomPlacer::under(doctrine, sea, MOST_TRIES, rng).next()?, sea).ok()?;
        Some(Self::against(RevealedFleet::salted(layout, rng), sea, doctrine, effects))
    }

    /// With a fleet that keeps the doctrine.
    pub fn against(
        sealed: RevealedFleet,
        sea: Sea,
        doctrine: Doctrine,
        effects: Vec<Effect>,
    ) -> Self {
        let mut encounter = Self {
            fleet: OwnFleet::new(sealed.layout().clone()),
            sealed,
            pursuit: Pursuit::new(Observation::under(sea, doctrine), effects),
            opening: Vec::new(),
            exchanges: Vec::new(),
        };
        let effects = encounter.pursuit.spend(Incident::Start);
        encounter.opening =
            encounter.follow(effects.into_iter().map(|it| (it, Cell::A1)).collect());
        encounter
    }

    pub const fn pursuit(&self) -> &Pursuit {
        &self.pursuit
    }

    pub fn opening(&self) -> &[Told] {
        &self.opening
    }

    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    pub fn is_won(&self) -> bool {
        self.pursuit.seen.afloat_count() == 0
    }

    pub fn seal(&self) -> Digest {
        self.sealed.digest()
    }

    pub(super) const fn sealed(&self) -> &RevealedFleet {
        &self.sealed
    }

    /// For an `aim` that has passed [`Pursuit::check`].
    pub fn play(&mut self, aim: Aim) -> &Exchange {
        let before = self.pursuit.clone();
        let (report, price, told) = match aim {
            Aim::Shot(cell) => self.fire(&Order::Volley(vec![cell]), true),
            Aim::Attack(attack) => self.fire(&Order::Attack(attack), false),
            Aim::Count(line) => {
                let by = aim.store().map(|store| store.word().into()).unwrap_or_default();
                let told = Told { by, news: self.count([line]) };
                (Report { shots: Vec::new(), contact: false }, 0, vec![told])
            }
        };
        self.pursuit.has_just_missed = self.pursuit.misses > before.misses;
        self.pursuit.has_just_sunk = self.pursuit.seen.afloat_count() < before.seen.afloat_count();
        self.exchanges.push_mut(Exchange { aim, report, price, told, before })
    }

    /// Returns the report, the price in hull, and what the effects did.
    fn fire(&mut self, order: &Order, by_gun: bool) -> (Report, u8, Vec<Told>) {
        let telling = match order {
            Order::Volley(cells) if by_gun => self.pursuit.telling(cells[0]),
            _ => Misses::Blind,
        };
        self.pursuit.seen.set_telling(telling);
        let report = self.fleet.answer(&self.pursuit.seen, order);
        if let Some(attack) = order.attack() {
            let struck = report.shots.iter().find(|shot| shot.is_hit()).map(|shot| shot.cell);
            self.pursuit.seen.record_attack(attack, report.contact, struck);
        }
        let (mut price, mut due) = (0, Vec::new());
        for &shot @ Shot { cell, outcome } in &report.shots {
            if outcome.is_hit() {
                let sunk = outcome.wreck();
                let effects = self.pursuit.spend(Incident::Hit { cell, by_gun, sunk });
                due.extend(effects.into_iter().map(|effect| (effect, cell)));
                self.pursuit.hits_since_miss.insert(cell);
            } else if by_gun {
                let miss = Incident::Miss(cell, outcome.range());
                price = self.pursuit.price_of(miss);
                due.extend(self.pursuit.spend(miss).into_iter().map(|effect| (effect, cell)));
                (self.pursuit.misses, self.pursuit.hits_since_miss) =
                    (self.pursuit.misses + 1, CellSet::EMPTY);
            }
            let turn = self.pursuit.seen.shots().len() + 1;
            self.pursuit.seen.record(shot, turn, by_gun);
        }
        self.pursuit.seen.set_telling(Misses::Range);
        (report, price, self.follow(due))
    }

    /// Carries out each effect, for the cell that set it off.
    fn follow(&mut self, mut due: Vec<(Effect, Cell)>) -> Vec<Told> {
        // A skip may hit the ring, which a bearing must see whole.
        due.sort_by_key(|(effect, _)| effect.then == Response::Skip);
        let mut told = Vec::new();
        for (Effect { name, then, .. }, cell) in due {
            let (news, more) = match then {
                Response::Skip => self.skip(cell),
                _ => (self.respond(then, cell), Vec::new()),
            };
            told.extend(news.into_iter().map(|news| Told { by: name.clone(), news }).chain(more));
        }
        told
    }

    fn respond(&mut self, response: Response, cell: Cell) -> Vec<News> {
        let size = self.pursuit.seen.rules().size();
        let through = |way| Line::through(cell, way);
        Vec::from_iter(match response {
            Response::Free => Some(News::Free),
            Response::Dearer => Some(News::Dearer),
            Response::Repair(hull) => Some(News::Repaired(hull)),
            Response::Grant(store) => Some(News::Granted(store)),
            _ if self.is_won() => None,
            Response::Bearing => self.take_bearing(cell),
            Response::Range => self.sound(cell),
            Response::CornerRanges => {
                return [Cell::A1, size.last_cell()]
                    .into_iter()
                    .filter_map(|it| self.sound(it))
                    .collect();
            }
            Response::Way => self.show_way(cell),
            Response::CountColumn => Some(self.count([through(Orientation::Vertical)])),
            Response::CountRowAndColumn => Some(self.count(Orientation::BOTH.map(through))),
            Response::CountEveryRow => Some(self.count(Line::along(Orientation::Horizontal, size))),
            Response::Survey(steps) => {
                let area = CellSet::from(cell).within_steps(steps);
                let ships = area & self.unhit();
                self.pursuit.seen.record_survey(area, ships);
                Some(News::Sighted(ships))
            }
            Response::Skip | Response::TellsNear | Response::TellsNothing => None,
        })
    }

    /// Returns the skip's own news, and that of the effects which it set off.
    fn skip(&mut self, miss: Cell) -> (Vec<News>, Vec<Told>) {
        let seen = &self.pursuit.seen;
        let range = seen.shots().last().and_then(|shot| shot.outcome.range());
        let corner = range.and_then(|it| Cell::new(miss.row(), miss.column() + i32::from(it)));
        let Some(corner) = corner.filter(|&cell| seen.targets().contains(cell)) else {
            return Default::default();
        };
        let (report, _, told) = self.fire(&Order::Volley(vec![corner]), false);
        (report.shots.into_iter().map(News::Skipped).collect(), told)
    }

    fn take_bearing(&mut self, miss: Cell) -> Option<News> {
        let rings: Vec<_> = self.pursuit.seen.rings().filter(|it| it.centre == miss).collect();
        // Two refits may ask for one bearing.
        let [ring] = rings[..] else { return None };
        let part = |way| ring.cells.iter().filter(|&cell| quarter(miss, cell) == way).collect();
        let parts = Direction::ALL.iter().map(|&way| (way, part(way)));
        let (ways, parts): (_, Vec<CellSet>) =
            parts.filter(|it| self.unhit().intersects(it.1)).unzip();
        self.pursuit.seen.record_parts(ring, &parts);
        Some(News::Bearing(miss, ways))
    }

    fn sound(&mut self, from: Cell) -> Option<News> {
        let range = self.unhit().iter().map(|cell| from.distance_to(cell)).min()?;
        self.pursuit.seen.record_sounding(from, range);
        Some(News::Range(from, range))
    }

    /// Says nothing of a wreck.
    fn show_way(&mut self, hit: Cell) -> Option<News> {
        let (ships, wounds) = (self.fleet.layout().ships(), self.pursuit.seen.open_hits());
        let ship = ships.iter().find(|ship| (ship.cells() & wounds).contains(hit))?;
        self.pursuit.seen.record_way(hit, ship.orientation);
        Some(News::Way(hit, ship.orientation))
    }

    fn count(&mut self, lines: impl IntoIterator<Item = Line>) -> News {
        let (size, ships, unhit) =
            (self.pursuit.seen.rules().size(), self.fleet.layout().cells(), self.unhit());
        let count = |line: Line| {
            self.pursuit.seen.record_total(line, (line.cells(size) & ships).len());
            (line, (line.cells(size) & unhit).len())
        };
        News::Totals(lines.into_iter().map(count).collect())
    }

    fn unhit(&self) -> CellSet {
        self.fleet.layout().cells() - self.pursuit.seen.hits()
    }
}
