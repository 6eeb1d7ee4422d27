//! A file for each mode. Each starts from the view in `usual.rs`, and says what differs.

mod computer;
mod hunt;
mod mission;
mod network;
mod one_screen;
mod practice;
mod usual;

pub use hunt::unfinished_hunts;
pub use mission::{is_mission_unfinished, mission_to_show};

use crate::core::Mode;
use crate::view::{ModeView, Scene};

pub fn mode_view(scene: &Scene<'_>) -> ModeView {
    match scene.view.setup.mode {
        Mode::Computer => computer::view(scene),
        Mode::OneScreen => one_screen::view(scene),
        Mode::Network => network::view(scene),
        Mode::Mission(attempt) => mission::view(scene, &attempt),
        Mode::Hunt(hunt) => hunt::view(scene, hunt),
        Mode::Practice => practice::view(scene),
    }
}
