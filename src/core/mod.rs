//! The rules, the opponents and the coach. Nothing here knows of a window, a sound, a file, a
//! clock or a thread, and all chance comes from a [`Seed`].

pub mod ai;
mod berth;
mod career;
mod cell;
mod cell_set;
pub mod coach;
mod deployment;
mod game;
mod islands;
mod layout;
mod name;
mod observation;
pub mod odds;
mod record;
mod refusal;
mod rules;
mod scatter;
mod sea;
mod seal;
mod seed;
mod ship;
mod side;
mod target;
pub mod wording;

pub use career::{Career, Measure, Score, Summary};
pub use cell::{Cell, CellMap, Direction};
pub use cell_set::CellSet;
pub use deployment::{Deployment, TaggedShip};
pub use game::{Event, Game, Move, Status};
pub use layout::{Layout, LayoutError};
pub use name::{NameError, check_name, check_tag, folded};
pub use observation::{Observation, Outcome, Shot, Tally};
pub use record::{Battle, Ending, Phase, Record};
pub use refusal::Refusal;
pub use rules::{Choice, Fleet, Map, Rules, RulesError, Size, Spacing, Turns};
pub use sea::Sea;
pub use seal::Seal;
pub use seed::{Rng, Seed, hex};
pub use ship::{Orientation, Ship, ShipKind};
pub use side::{BySide, Side};
pub use target::Target;
