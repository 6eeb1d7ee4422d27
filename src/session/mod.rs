//! Runs commands. The [`Session`] owns four parts, each with its own state: the match in play,
//! the library of stored things, the coach and the preferences.
//!
//! It answers with typed notices, which a [`Voice`] puts into words. Every change is flushed to
//! the store before its [`Reply`] is returned, so nothing is announced that a crash could lose.

mod coach;
mod command;
pub mod commands;
mod error;
mod focus;
mod hearing;
mod library;
mod link;
mod matches;
mod notice;
mod preferences;
mod reply;
mod reviewed;
mod router;
mod saving;
mod settings;
mod state;
mod trend;

pub use coach::*;
pub use command::*;
pub use error::*;
pub use focus::*;
pub use library::CareerQuestion;
pub use link::{Due, LinkView};
pub use notice::*;
pub use preferences::*;
pub use reply::*;
pub use reviewed::*;
pub use settings::*;
pub use state::*;
use trend::TrendWork;
