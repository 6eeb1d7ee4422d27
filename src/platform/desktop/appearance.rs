//! Whether a Linux desktop is dark or light, which the window system does not tell.

use std::sync::{Arc, Mutex};

use egui::Theme;

use crate::store::lock;

#[derive(Default)]
pub struct Appearance(Arc<Mutex<Option<Theme>>>);

impl Appearance {
    /// Asks in the background, and calls `answered` if there is an answer.
    pub fn refresh(&self, answered: impl FnOnce() + Send + 'static) {
        let theme = Arc::clone(&self.0);
        std::thread::spawn(move || {
            if let Some(found) = ask_the_portal() {
                *lock(&theme) = Some(found);
                answered();
            }
        });
    }

    pub fn theme(&self) -> Option<Theme> {
        *lock(&self.0)
    }
}

#[cfg(target_os = "linux")]
fn ask_the_portal() -> Option<Theme> {
    let reply = zbus::blocking::Connection::session().ok()?.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.portal.Settings"),
        "Read",
        &("org.freedesktop.appearance", "color-scheme"),
    );
    let answer: zbus::zvariant::OwnedValue = reply.ok()?.body().deserialize().ok()?;
    // 1 asks for dark. 0, no preference, is what GNOME's light style sends, and 2 asks for light.
    Some(if answer.downcast_ref::<u32>().ok()? == 1 { Theme::Dark } else { Theme::Light })
}

#[cfg(not(target_os = "linux"))]
fn ask_the_portal() -> Option<Theme> {
    None
}
