//! Ships, and the ways to place them.

mod deployment;
mod layout;
mod packing;
mod placement;
mod placer;
mod ship;
mod spec;

pub use deployment::*;
pub use layout::*;
pub use placement::*;
pub use placer::*;
pub use ship::*;
pub use spec::*;
