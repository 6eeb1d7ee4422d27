//! Ships, and the ways to place them.

mod deployment;
mod doctrine;
mod layout;
mod line;
mod packing;
mod placement;
mod placer;
mod ship;
mod spec;

pub use deployment::*;
pub use doctrine::*;
pub use layout::*;
pub use line::*;
pub use placement::*;
pub use placer::*;
pub use ship::*;
pub use spec::*;
