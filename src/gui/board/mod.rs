//! One grid: its geometry, and the picture of what is known about it.

mod footprint;
mod grid;
mod heat;
mod islands;
pub mod marks;
mod names;
mod noise;
pub mod rings;
mod roster;
pub mod sea;
mod small;
mod waters;

pub use footprint::*;
pub use grid::*;
pub use heat::*;
pub use noise::*;
pub use roster::*;
pub use small::*;
pub use waters::*;
