//! A message in the system's own dialog, which needs neither a terminal nor OpenGL.

use crate::language::t;

/// Whether anything printed can be seen. Windows gives a windowed program no console.
pub fn can_print() -> bool {
    cfg_select! {
        windows => !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null(),
        _ => true,
    }
}

/// Returns when the player has closed the dialog, or at once if nothing can show one.
pub fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(t!(desktop_alert_title)).set_description(message).show();
}
