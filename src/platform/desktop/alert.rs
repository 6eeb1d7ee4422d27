//! A message in the system's own dialog, which needs neither a terminal nor OpenGL.

const TITLE: &str = "Battleship";

/// Whether anything printed can be seen. Windows gives a windowed program no console.
pub fn can_print() -> bool {
    cfg_select! {
        windows => !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stdout()).is_null(),
        _ => true,
    }
}

/// Returns when the player has closed it.
#[cfg(any(windows, target_os = "macos"))]
pub fn alert(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(TITLE).set_description(message).show();
}

/// Returns when the player has closed it, or at once if nothing can show it.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn alert(message: &str) {
    use std::process::Command;

    // No one dialog program is on every desktop, and `rfd` tries only the first of these.
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-title", TITLE]),
    ];
    for (program, flags) in programs {
        if Command::new(program).args(flags).arg(message).output().is_ok() {
            return;
        }
    }
}
