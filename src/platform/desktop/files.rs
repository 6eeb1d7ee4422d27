//! The player's own files, for import and export.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use crate::language::t;
use crate::platform::Picked;
use crate::platform::desktop::folder::{not_a_file, open_ordinary, replace};

/// Expands `~/`, since a typed command passes through no shell.
fn expanded(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(path),
    }
}

pub fn open_file(path: &str) -> io::Result<File> {
    open_ordinary(&expanded(path))
}

/// Without `overwrite`, a file that exists gives [`io::ErrorKind::AlreadyExists`].
pub fn write_file(
    path: &str,
    overwrite: bool,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let path = expanded(path);
    match fs::metadata(&path) {
        Ok(existing) if !existing.is_file() => Err(not_a_file()),
        Ok(_) if !overwrite => Err(io::ErrorKind::AlreadyExists.into()),
        _ => replace(&path, |file| {
            let mut out = BufWriter::new(file);
            fill(&mut out).and_then(|()| out.flush())
        }),
    }
}

/// The system's file dialogs.
pub struct FileDialogs(rfd::AsyncFileDialog);

impl FileDialogs {
    /// The dialogs open over the game's window.
    pub fn new(frame: &eframe::Frame) -> Self {
        let dialog = rfd::AsyncFileDialog::new().add_filter(t!(desktop_file_filter), &["json"]);
        Self(if frame.winit_window().is_some() { dialog.set_parent(frame) } else { dialog })
    }

    /// The file is read later, by its path, so no limit applies here.
    pub fn open(
        self,
        title: &str,
        _most_bytes: usize,
        chosen: impl FnOnce(Picked) + Send + 'static,
    ) {
        await_pick(self.0.set_title(title).pick_file(), chosen);
    }

    /// The dialog itself asks before it replaces a file.
    pub fn save(self, title: &str, name: &str, chosen: impl FnOnce(Picked) + Send + 'static) {
        await_pick(self.0.set_title(title).set_file_name(name).save_file(), chosen);
    }
}

/// Waits on another thread, so that the window goes on drawing.
fn await_pick(
    pick: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    chosen: impl FnOnce(Picked) + Send + 'static,
) {
    std::thread::spawn(move || {
        chosen(match pollster::block_on(pick) {
            Some(file) => Picked::Path(file.path().display().to_string()),
            None => Picked::Cancelled,
        });
    });
}
