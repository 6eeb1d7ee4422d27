//! Whether a Linux desktop is dark or light, which the window system does not tell.

use std::process::Command;
use std::sync::{Arc, Mutex};

use egui::Theme;

use crate::work::lock;

const ASK_THE_PORTAL: &str = "call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
    --object-path /org/freedesktop/portal/desktop --method org.freedesktop.portal.Settings.Read \
    org.freedesktop.appearance color-scheme";

#[derive(Default)]
pub struct Appearance(Arc<Mutex<Option<Theme>>>);

impl Appearance {
    /// Asks in the background, and calls `answered` if there is an answer.
    pub fn refresh(&self, answered: impl FnOnce() + Send + 'static) {
        if !cfg!(target_os = "linux") {
            return;
        }
        let theme = Arc::clone(&self.0);
        std::thread::spawn(move || {
            let output = Command::new("gdbus").args(ASK_THE_PORTAL.split_whitespace()).output();
            if let Some(found) = output.ok().and_then(|output| read_answer(&output.stdout)) {
                *lock(&theme) = Some(found);
                answered();
            }
        });
    }

    pub fn theme(&self) -> Option<Theme> {
        *lock(&self.0)
    }
}

/// 1 asks for dark. 0, no preference, is what GNOME's light style sends, and 2 asks for light.
fn read_answer(answer: &[u8]) -> Option<Theme> {
    let (_, value) = std::str::from_utf8(answer).ok()?.split_once("uint32 ")?;
    Some(if value.starts_with('1') { Theme::Dark } else { Theme::Light })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portals_answer_is_read() {
        assert_eq!(read_answer(b"(<<uint32 1>>,)\n"), Some(Theme::Dark));
        assert_eq!(read_answer(b"(<<uint32 0>>,)\n"), Some(Theme::Light));
        assert_eq!(read_answer(b""), None);
    }
}
