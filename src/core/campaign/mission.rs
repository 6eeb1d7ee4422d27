//! A mission as its file describes it, and a game of it.

use crate::core::ai::{Habits, Opponent, by_doctrine};
use crate::core::campaign::{Moment, worth_a_shot};
use crate::core::{
    Attempt, Battle, CellSet, Conditions, Controller, Event, Goal, Mode, Observation, Opener,
    Order, Person, Phase, Prices, Record, Refusal, Sea, Seat, Seed, Setup,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    /// Counted from 1.
    pub number: usize,
    /// Counted from 1.
    pub chapter: usize,
    /// The mission's stop on the chart, in shares of the width and height of its chapter's sea.
    pub place: [f32; 2],
    pub marks: Guidance,
    /// The player's waters.
    pub sea: Sea,
    pub prices: Prices,
    pub conditions: Conditions,
    /// Whether the turns before the player takes over are hits, one on each ship. Otherwise they
    /// are the Cadet's.
    pub is_scouted: bool,
    pub opponent: Opponent,
    /// The officer who gives the briefing.
    pub briefer: Opponent,
    pub goals: [Goal; 3],
}

crate::core::choice! {
    /// Which cells a mission marks as worth a shot.
    pub enum Guidance {
        None = "none",
        /// The cells that follow up a hit.
        Hits = "hits",
        /// The cells that follow up a hit, and otherwise a search pattern.
        Search = "search",
        /// While no ship is wounded, the cells that the doctrine leaves to search.
        Doctrine = "doctrine",
    }
}

impl Mission {
    /// Whether the player places a fleet.
    pub const fn has_deployment(&self) -> bool {
        self.conditions.has_deployment()
    }

    /// The mission's battle, before a ship is placed.
    pub fn battle(&self) -> Battle {
        let opener = if self.sea.rules.opener == Opener::Second { Seat::Two } else { Seat::One };
        Battle::under(self.conditions, self.sea, opener, self.prices)
    }

    /// False for a try that an earlier release began on other terms, which the tips and marks do not fit.
    pub fn sets_terms_of(&self, battle: &Battle) -> bool {
        (self.sea, &self.conditions) == (battle.sea(), battle.conditions())
    }

    /// The point that a game of a mission has reached, for which the mission may have a tip.
    pub fn moment(battle: &Battle) -> Option<Moment> {
        match battle.phase() {
            Phase::Deployment => Some(Moment::Deploying),
            Phase::Battle => Some(Moment::of(battle.seen_by(Seat::One)).0),
            Phase::Over => None,
        }
    }

    /// The cells that it marks as worth a shot.
    pub fn marked(&self, seen: &Observation) -> CellSet {
        match self.marks {
            Guidance::None => CellSet::EMPTY,
            Guidance::Hits => Moment::of(seen).1,
            Guidance::Search => worth_a_shot(seen),
            Guidance::Doctrine if seen.open_hits().is_empty() => by_doctrine(seen),
            Guidance::Doctrine => CellSet::EMPTY,
        }
    }

    /// A new game of it, at the point where the player takes over.
    pub fn deal(&self, id: String, seed: Seed, player: Person) -> Result<Record, Refusal> {
        let attempt = Attempt { number: self.number, goals: self.goals, merit: 0, moves: 0 };
        let setup = Setup {
            mode: Mode::Mission(attempt),
            ..Setup::new(Controller::Person(player), Controller::Computer(self.opponent))
        };
        let mut record = Record::of(id, seed, setup, self.battle());
        if !self.has_deployment() {
            if self.conditions.has_fleet(Seat::One) {
                record.deploy_at_random(Seat::One)?;
            }
            record.advance(&Habits::default())?;
            self.play_until_joined(&mut record)?;
        }
        Ok(record)
    }

    fn play_until_joined(&self, record: &mut Record) -> Result<(), Refusal> {
        let (habits, rng) =
            (Habits::default(), &mut record.secrets.seed.stream("before joining", 0));
        let mut unscouted =
            record.secrets.fleets.two.ships().into_iter().filter(|_| self.is_scouted);
        while record.battle.turns().len() < self.conditions.joined_at {
            let order = match unscouted.next() {
                Some(ship) => Order::Volley(ship.cells().choose(rng).into_iter().collect()),
                None => Opponent::Cadet.order(&record.battle, Seat::One, &habits, rng),
            };
            record.battle.apply(Event::Ordered(Seat::One, order))?;
            record.advance(&habits)?;
        }
        Ok(())
    }
}
