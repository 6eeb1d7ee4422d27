//! What the player is told when the window cannot open.

use crate::language::{Text, t};

pub fn explain(error: &eframe::Error) -> Text {
    use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
    let command = if cfg!(windows) { "battleship-console" } else { "battleship --text" };
    match error {
        WinitEventLoop(_) => t!(desktop_no_display, command),
        Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => t!(desktop_no_opengl, command),
        _ => t!(desktop_no_window, command),
    }
}
