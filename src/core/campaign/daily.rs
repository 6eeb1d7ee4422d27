//! The daily hunt: one hidden fleet a day, worked out from the date alone.
//!
//! Everyone must get the same fleet in every release, so nothing here may change for a date that
//! a release has served.

use jiff::civil::{Date, date};

use crate::core::ai::Opponent;
use crate::core::{
    Battle, Conditions, Controller, Hunt, Mode, Outcome, Person, Prices, Record, Refusal, Rules,
    Sea, Seat, SeatView, Seed, Setup, Side,
};

pub const FIRST_HUNT: Date = date(2026, 1, 1);

/// The first day whose misses tell something.
const FIRST_RANGING_HUNT: Date = date(2027, 1, 3);

/// From Monday: the rules, and the Admiral's mean shots on them as `docs/reference/campaign.md` measures it.
const WEEK: [(&str, usize); 7] = [
    ("8 classic range", 24),
    ("10 classic near", 30),
    ("10 classic islands range", 25),
    ("9 classic apart near", 27),
    ("9 classic salvo/3 range", 28),
    ("8 fleet/4-3-2-2-2-2 islands near", 25),
    ("10 russian apart range", 34),
];

/// As [`WEEK`], before [`FIRST_RANGING_HUNT`].
const BLIND_WEEK: [(&str, usize); 7] = [
    ("8 classic", 32),
    ("10 classic", 44),
    ("10 classic islands", 40),
    ("9 classic apart", 33),
    ("9 classic salvo", 44),
    ("8 fleet/4-3-2-2-2-2 islands", 33),
    ("10 russian apart", 57),
];

/// A day's rules and par.
pub fn hunt_on(date: Date) -> (Rules, usize) {
    let week = if date < FIRST_RANGING_HUNT { BLIND_WEEK } else { WEEK };
    let (rules, par) = week[date.weekday().to_monday_zero_offset() as usize];
    (rules.parse().unwrap_or_default(), par)
}

/// A game of that day's hunt, ready for its first shot.
pub fn deal_hunt(id: String, date: Date, counts: bool, player: Person) -> Result<Record, Refusal> {
    let (seed, (rules, par)) =
        (Seed::from_number(0).child(&format!("daily {date}"), 0), hunt_on(date));
    let setup = Setup {
        mode: Mode::Hunt(Hunt { date, par, counts }),
        ..Setup::new(Controller::Person(player), Controller::Computer(Opponent::Admiral))
    };
    let sea = Sea::generate(rules, &mut seed.stream("map", 0));
    let conditions = Conditions::against(Side { fires: false, ..Side::default() });
    let mut record =
        Record::of(id, seed, setup, Battle::under(conditions, sea, Seat::One, Prices::CURRENT));
    record.deploy_at_random(Seat::Two)?;
    Ok(record)
}

crate::core::choice! {
    /// A shot's outcome, without its place.
    pub enum Trace { Miss = "o", Hit = "x", Sunk = "#" }
}

/// How a try at a hunt went. It holds no cell, so it can be shown to someone who has yet to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntResult {
    /// The game's id, which sorts by the time at which it began.
    pub id: String,
    pub hunt: Hunt,
    pub shots: Vec<Trace>,
    /// False if it was given up.
    pub is_won: bool,
    pub assisted: bool,
}

/// Of two first tries at one day's hunt, as on two computers, the lesser stands: a win, and then
/// the one that began first. The rest parts two endings of a try that a backup has copied.
pub fn precedence(is_won: bool, id: &str, assisted: bool, shots: usize) -> impl Ord + use<'_> {
    (!is_won, id, assisted, shots)
}

impl HuntResult {
    pub(super) fn precedence(&self) -> impl Ord + use<'_> {
        (precedence(self.is_won, &self.id, self.assisted, self.shots.len()), &self.shots)
    }

    /// `None` for any other game, and before the end.
    pub fn of(game: &SeatView) -> Option<Self> {
        let (hunt, winner) = (game.setup.mode.hunt()?, game.battle.winner()?);
        let shots = game.battle.seen_by(Seat::One).shots().iter().map(|shot| match shot.outcome {
            Outcome::Miss | Outcome::Near | Outcome::Range(_) => Trace::Miss,
            Outcome::Hit | Outcome::Named(_) => Trace::Hit,
            Outcome::Sunk(_) | Outcome::SunkUnseen(_) => Trace::Sunk,
        });
        Some(Self {
            id: game.id.clone(),
            hunt,
            shots: shots.collect(),
            is_won: winner == Seat::One,
            assisted: game.assisted,
        })
    }
}
