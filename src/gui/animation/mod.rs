//! What moves and sounds. It trails the game, which is played and saved at once.

mod animator;
mod attacks;
pub mod cheer;
pub mod damage;
mod effects;
pub mod particles;
mod playback;
mod tide;

pub use animator::*;
pub use effects::*;
pub use playback::*;
pub use tide::*;
