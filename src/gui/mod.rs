//! The window.
//!
//! A frame has three steps, in `app.rs`: time moves on, the views draw a [`Scene`] and note what
//! the player asked for, and `actions.rs` carries that out.

mod actions;
mod app;
mod arrange;
mod board;
mod career;
mod charts;
mod command_box;
mod console;
mod controls;
mod dialogs;
mod effects;
mod icons;
mod input;
mod keys;
mod particles;
mod playback;
mod review;
mod scene;
mod show;
mod sounds;
mod sprites;
mod stage;
mod theme;
mod top_bar;
mod widgets;

pub use app::App;
pub use arrange::{SMALLEST, USUAL};
use scene::{Action, Scene};
pub use sounds::{Clip, Sound, Speaker, mixing_desk};

/// The window's icon.
pub fn icon() -> egui::IconData {
    let picture = sprites::decode(sprites::ICON);
    egui::IconData { width: picture.width(), height: picture.height(), rgba: picture.into_raw() }
}

/// Every shortcut that the window answers to.
pub fn shortcuts() -> impl Iterator<Item = egui::KeyboardShortcut> {
    controls::Control::ALL.into_iter().filter_map(|control| control.face().shortcut)
}
