//! The rules, the opponents and the coach. Nothing here knows of a window, a sound, a file, a
//! clock, a thread or a sentence, and all chance comes from a [`Seed`].

pub mod ai;
mod arsenal;
mod avatar;
mod battle;
pub mod campaign;
mod choice;
pub mod coach;
pub mod deduction;
mod fleet;
mod game;
mod grid;
mod map;
mod name;
pub mod notation;
pub mod odds;
pub mod puzzle;
mod refusal;
mod rules;
mod seed;
pub mod voyage;

pub use arsenal::*;
pub use avatar::*;
pub use battle::*;
pub(crate) use choice::choice;
pub use choice::*;
pub use fleet::*;
pub use game::*;
pub use grid::*;
pub use map::*;
pub use name::*;
pub use refusal::*;
pub use rules::*;
pub use seed::*;
