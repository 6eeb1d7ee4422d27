//! The voyage.

mod balance;
mod charts;
mod effects;
mod odds;
mod playing;
mod stored;

use std::sync::Arc;

use battleship::core::voyage::{
    Aim, Awaited, Charter, Deed, Effect, Encounter, Sailor, Voyage, VoyageCode,
};
use battleship::core::{Cell, CellSet, Doctrine, Layout, RevealedFleet, Sea, Seed};
use battleship::session::Session;
use battleship::store::voyage_data;

use crate::support::Player;

pub fn code(number: u64) -> VoyageCode {
    VoyageCode::random(&mut Seed::from_number(number).stream("code", 0))
}

pub fn voyage(number: u64, danger: usize) -> Voyage {
    let charter = Charter { code: code(number), danger, flagship: "resolute".into() };
    Voyage::new(Arc::clone(voyage_data()), charter).unwrap()
}

/// A refit, a hazard or a danger's effect.
fn effect(name: &str) -> Effect {
    let (data, hardest) = (voyage_data(), voyage(0, 5));
    let mut all = data.refits.iter().chain(&data.hazards).chain(hardest.perils());
    all.find(|effect| effect.name == name).unwrap().clone()
}

fn hunt(layout: Layout, sea: Sea, doctrine: Doctrine, effects: &[Effect]) -> Encounter {
    Encounter::against(RevealedFleet::new(layout, "00").unwrap(), sea, doctrine, effects.to_vec())
}

/// The cells of the hunt under way that can be fired at: the ships', and the others.
pub fn peek(voyage: &Voyage) -> (Vec<Cell>, Vec<Cell>) {
    let mut given_up = voyage.clone();
    given_up.apply(Deed::GiveUp).unwrap();
    let ships: CellSet = given_up.revealed(voyage.visits().len() - 1).unwrap().layout().cells();
    voyage.pursuit().unwrap().seen().targets().iter().partition(|&cell| ships.contains(cell))
}

/// The next deed of a player who never misses, and takes the last of each list.
pub fn sure_deed(voyage: &Voyage) -> Option<Deed> {
    match voyage.awaited() {
        Awaited::Sail => Some(Deed::Sail(voyage.choices().len())),
        Awaited::Hunt => Some(Deed::Aim(Aim::Shot(peek(voyage).0[0]))),
        Awaited::Take => Some(Deed::Take(voyage.rewards().len())),
        Awaited::Over => None,
    }
}

pub fn on_view(session: &Session) -> &Voyage {
    session.sailing().unwrap().voyage()
}

impl Player {
    pub fn voyage(&self) -> &Voyage {
        on_view(&self.session)
    }

    /// Plays without a miss until the voyage is over, or `is_there`.
    pub fn sail_until(&mut self, is_there: impl Fn(&Voyage) -> bool) -> String {
        let mut answers = String::new();
        while let Some(deed) = sure_deed(self.voyage()).filter(|_| !is_there(self.voyage())) {
            answers += &self.run(&deed.to_string());
        }
        answers
    }

    pub fn win_voyage(&mut self) -> String {
        self.sail_until(|_| false)
    }

    /// Plays on as `sailor` would, for at most so many deeds.
    pub fn sail_as(&mut self, sailor: Sailor, deeds: usize) -> String {
        let (rng, mut answers) = (&mut Seed::from_number(1).stream("sailor", 0), String::new());
        for _ in 0..deeds {
            let Some(deed) = sailor.deed(self.voyage(), rng) else { break };
            answers += &self.run(&deed.to_string());
        }
        answers
    }
}
