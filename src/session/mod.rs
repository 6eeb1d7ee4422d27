//! Runs commands. Each part of the [`Session`] has its own state: the activities that are open, the
//! library of stored things, the coach and the preferences.
//!
//! The session answers with typed notices, which a [`Voice`] puts into words. Every change is flushed to
//! the store before its [`Reply`] is returned, so nothing is announced that a crash could lose.

mod activities;
mod activity;
mod card;
mod coach;
mod command;
pub mod commands;
mod debrief;
mod drill;
mod error;
mod focus;
mod hearing;
mod library;
mod link;
mod maker;
mod matches;
mod nearby;
mod networking;
mod notice;
mod play;
mod preferences;
mod puzzle;
mod reading;
mod reply;
mod reviewed;
mod router;
mod saving;
mod settings;
mod speech;
mod state;
mod stopwatch;
mod switching;
mod trend;
mod voyage;

pub use card::*;
pub use coach::*;
pub use command::*;
pub use debrief::*;
pub use drill::*;
pub use error::*;
pub use focus::*;
pub use library::CareerQuestion;
pub use link::{Due, LinkView};
pub use notice::*;
pub use preferences::*;
pub use puzzle::*;
pub use reply::*;
pub use reviewed::*;
pub use settings::*;
pub use state::*;
use trend::TrendWork;
pub use voyage::*;
