//! The desktop.

mod alert;
mod appearance;
mod files;
mod folder;
mod fonts;
mod languages;
mod network;
mod speaker;
mod workers;

pub use alert::*;
pub use appearance::*;
pub use files::*;
pub use folder::Folder;
pub use fonts::*;
pub use languages::*;
pub use network::*;
pub use speaker::*;
pub use workers::*;

/// The keys that the game may not use in a shortcut.
pub const RESERVED_KEYS: &[egui::Key] = &[];

/// The player's time zone, good for showing the given moment.
pub fn time_zone_at(_: jiff::Timestamp) -> jiff::tz::TimeZone {
    jiff::tz::TimeZone::system()
}

pub fn toggle_full_screen(ctx: &egui::Context) {
    let is_full = ctx.input(|input| input.viewport().fullscreen) == Some(true);
    ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(!is_full));
}

/// Whether text that the game copies is sure to reach the clipboard.
pub const fn can_copy() -> bool {
    true
}

/// An invitation in the form that is best to pass on from here.
pub fn invitation_to_share(invitation: &str) -> String {
    invitation.to_owned()
}
