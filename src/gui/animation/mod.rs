//! What moves and sounds. It trails the game, which is played and saved at once.

mod animator;
mod attacks;
mod effects;
mod particles;
mod playback;

pub use animator::*;
pub use effects::*;
pub use playback::*;
