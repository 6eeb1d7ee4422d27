//! The voyage, in words. What its data files name is in `voyage_parts.ftl`.

mod advice;
mod deeds;
mod errors;
mod notices;
mod parts;
mod state;

pub use advice::*;
pub use deeds::*;
pub use errors::*;
pub use notices::*;
pub use parts::*;
pub use state::*;
