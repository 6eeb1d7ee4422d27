//! A double click has no terminal, so failures go to a dialog and to a log in the data folder.

use std::env::consts::{ARCH, OS};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write as _};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::language::{Text, t};
use crate::launch::desktop::failure::explain;
use crate::launch::locale::follow_language;
use crate::platform::alert;
use crate::session::Settings;

const LOG: &str = "failures.log";

/// Runs `window`, and reports its error, or a panic on any thread. Call it once.
pub fn supervise(folder: Option<PathBuf>, window: impl FnOnce() -> eframe::Result) -> ExitCode {
    let panics = watch_for_panics(folder.clone());
    // Nothing that `window` touched is used after a panic.
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => tell(&explain(&error), &record(folder.as_deref(), &error)),
        Err(_) => tell(&t!(desktop_panic), &panics.try_iter().last().unwrap_or_default()),
    }
    ExitCode::FAILURE
}

/// Logs every panic. For one on this thread, the details are sent back to be told later: a dialog
/// would re-enter the window's event loop.
fn watch_for_panics(folder: Option<PathBuf>) -> Receiver<Text> {
    let (sender, receiver) = mpsc::channel();
    let (window_thread, has_told) = (thread::current().id(), AtomicBool::new(false));
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        if thread::current().id() != window_thread {
            // A background thread has no language yet.
            follow_language(Settings::default());
        }
        let details = record(folder.as_deref(), panic);
        if thread::current().id() == window_thread {
            let _ = sender.send(details);
        } else if !has_told.swap(true, Ordering::Relaxed) {
            tell(&t!(desktop_background_panic), &details);
        }
    }));
    receiver
}

/// Returns the details for the player: where the cause is logged, or failing that the cause.
fn record(folder: Option<&Path>, cause: &dyn Display) -> Text {
    match folder.map(|folder| append_to_log(folder, cause)) {
        Some(Ok(log)) => t!(desktop_failure_log, path = log.display().to_string()),
        _ => t!(desktop_failure_cause, cause = cause.to_string()),
    }
}

fn append_to_log(folder: &Path, cause: &dyn Display) -> io::Result<PathBuf> {
    let (now, version) = (jiff::Timestamp::now(), env!("CARGO_PKG_VERSION"));
    let entry = format!("{now:.0} Battleship {version} on {OS} {ARCH}\n{cause}\n\n");
    let log = folder.join(LOG);
    fs::create_dir_all(folder)?;
    File::options().create(true).append(true).open(&log)?.write_all(entry.as_bytes())?;
    Ok(log)
}

fn tell(failure: &Text, details: &Text) {
    let message = format!("{failure}\n{details}");
    // Standard error may be closed; the dialog is still worth showing.
    let _ = writeln!(io::stderr(), "error: {message}");
    alert(&message);
}
