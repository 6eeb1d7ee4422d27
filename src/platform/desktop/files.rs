//! The player's own files, for import and export.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::folder::replace;
use crate::store::read_bounded;

/// A missing dialog answers as a cancelled one does, only sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// There is no shell to do this for a typed command.
fn expanded(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(path),
    }
}

fn not_a_file() -> io::Error {
    io::Error::other("it is not an ordinary file")
}

pub fn read_file(path: &str) -> io::Result<Vec<u8>> {
    let path = expanded(path);
    // Opening a pipe would wait for ever.
    if !fs::metadata(&path)?.is_file() {
        return Err(not_a_file());
    }
    read_bounded(File::open(path)?)
}

/// Without `overwrite`, a file that exists gives [`io::ErrorKind::AlreadyExists`].
pub fn write_file(path: &str, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let path = expanded(path);
    if fs::metadata(&path).is_ok_and(|existing| !existing.is_file()) {
        return Err(not_a_file());
    }
    if overwrite {
        return replace(&path, bytes);
    }
    let mut file = File::create_new(&path)?;
    file.write_all(bytes).and_then(|()| file.sync_all()).inspect_err(|_| {
        // Half a game is of no use, and would block the next try.
        let _ = fs::remove_file(&path);
    })
}

/// Asks with the system's dialog, and calls `chosen` with the path, or with `None` if the system
/// has no dialog. A cancelled dialog calls nothing.
pub fn pick_file_to_open(chosen: impl FnOnce(Option<String>) + Send + 'static) {
    await_pick(dialog().set_title("Import a game").pick_file(), chosen);
}

/// The dialog itself asks before it replaces a file.
pub fn pick_file_to_save(name: &str, chosen: impl FnOnce(Option<String>) + Send + 'static) {
    await_pick(dialog().set_title("Export this game").set_file_name(name).save_file(), chosen);
}

fn dialog() -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().add_filter("Battleship game", &["json"])
}

/// Waits on another thread, so that the window goes on drawing.
fn await_pick(
    pick: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    chosen: impl FnOnce(Option<String>) + Send + 'static,
) {
    std::thread::spawn(move || {
        let asked = Instant::now();
        let path = pollster::block_on(pick).map(|file| file.path().display().to_string());
        if path.is_some() || asked.elapsed() < QUICKEST_CANCEL {
            chosen(path);
        }
    });
}
