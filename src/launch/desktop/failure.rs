//! What can stop the window, and what the player is told about it.

const TEXT_MODE: &str = if cfg!(windows) { "battleship-console" } else { "battleship --text" };

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "Battleship has no display for its window.\n\
         To play in a terminal, run \"{TEXT_MODE}\"."
    )]
    NoDisplay,
    #[error(
        "Battleship could not start OpenGL 2.0, which its window needs.\n\
         Install or update the graphics driver, or play in a terminal with \"{TEXT_MODE}\"."
    )]
    NoOpenGl,
    #[error(
        "Battleship could not open its window.\n\
         To play in a terminal, run \"{TEXT_MODE}\"."
    )]
    NoWindow,
    #[error(
        "Battleship stopped because of an internal error.\n\
         Start it again to go on from the last saved move."
    )]
    Panic,
    #[error(
        "A part of Battleship stopped because of an internal error.\n\
         If the sound or the advice stays away, start the game again."
    )]
    BackgroundPanic,
}

impl From<&eframe::Error> for Failure {
    fn from(error: &eframe::Error) -> Self {
        use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
        match error {
            WinitEventLoop(_) => Self::NoDisplay,
            Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => Self::NoOpenGl,
            _ => Self::NoWindow,
        }
    }
}
