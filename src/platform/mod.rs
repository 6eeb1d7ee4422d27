//! All that depends on where the game runs: the data folder, the player's files, and threads.

mod desktop;

pub use desktop::*;
