//! Storage in a folder on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::language::t;
use crate::store::{Claim, LIVE_FOLDER, Storage, is_store_folder, read_bounded};

/// The name of the lock that saves share, and that a sweep needs for itself.
const SWEEP: &str = "saving";

/// As in `players/KEY/games`.
const DEEPEST: usize = 3;

pub struct Folder(PathBuf);

/// A locked file. Closing is not enough to free it: a program that another thread is starting
/// holds every open file for a moment.
struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Folder {
    /// The folder is made when something is first written.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where this system keeps a program's data, if it has such a place.
    pub fn usual_path() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "Battleship")?;
        Some(folders.data_dir().to_owned())
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    /// A save replaces its file, so the lock is on another one beside it.
    fn lock_path(&self, name: &str) -> PathBuf {
        self.path(name).with_extension("lock")
    }

    /// No sweep runs until the result is dropped. Where there are no locks, there are no sweeps.
    fn hold_off_sweeps(&self) -> Option<Lock> {
        self.open_lock(SWEEP).ok().filter(|file| file.lock_shared().is_ok()).map(Lock)
    }

    fn open_lock(&self, name: &str) -> io::Result<File> {
        let path = self.lock_path(name);
        let create = || File::options().create(true).append(true).read(true).open(&path);
        // On a read-only disk, the file that an earlier run left still serves.
        make_parent(&path).and_then(|()| create()).or_else(|error| File::open(&path).or(Err(error)))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(open_ordinary(&self.path(name)).and_then(read_bounded))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_parent(&path)?;
        let in_use = self.hold_off_sweeps();
        let written = replace(&path, |file| file.write_all(bytes));
        drop(in_use);
        written.inspect_err(|_| self.sweep())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(name)))?;
        // A lock file that stays behind does no harm.
        let _ = fs::remove_file(self.lock_path(name));
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.path(folder)))?.into_iter().flatten();
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        // Hidden files are half-written saves, or another program's.
        Ok(names
            .filter(|name| !name.starts_with('.'))
            .map(|name| format!("{folder}{name}"))
            .collect())
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        let _in_use = self.hold_off_sweeps();
        let file = self.open_lock(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(Lock(file)))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn exclusively(&self, update: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        let lock = Lock(self.open_lock("settings")?);
        // Some network folders have no locks. The update is still worth making there.
        let _ = lock.0.lock();
        update()
    }

    fn sweep(&self) {
        // While another copy is in the middle of a save, the sweep waits for another day.
        let Some(_alone) = lock_if_free(&self.lock_path(SWEEP)) else { return };
        sweep_folder(&self.0, DEEPEST);
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(self.path(name).display().to_string())
    }
}

fn lock_if_free(path: &Path) -> Option<Lock> {
    File::open(path).ok().filter(|file| file.try_lock().is_ok()).map(Lock)
}

fn sweep_folder(folder: &Path, depth: usize) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        // `replace` writes to `.NAME.json.` and six letters.
        let is_half_written =
            name.starts_with('.') && name.rsplit_once(".json.").is_some_and(|it| it.1.len() == 6);
        let is_stale_lock = || {
            folder.ends_with(LIVE_FOLDER)
                && name.ends_with(".lock")
                && !path.with_extension("json").exists()
                && lock_if_free(&path).is_some()
        };
        match entry.file_type() {
            Ok(kind) if kind.is_dir() && depth > 0 && is_store_folder(&name) => {
                sweep_folder(&path, depth - 1)
            }
            Ok(kind) if kind.is_file() && (is_half_written || is_stale_lock()) => {
                drop(fs::remove_file(&path))
            }
            _ => {}
        }
    }
}

/// Worded when it is shown, because a background thread that reads a file has no language.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!(desktop_not_a_file))]
struct NotAFile;

pub fn not_a_file() -> io::Error {
    io::Error::other(NotAFile)
}

/// Refuses all but ordinary files: opening a pipe would wait for ever.
pub fn open_ordinary(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(not_a_file());
    }
    File::open(path)
}

/// A crash leaves the old bytes or the new, never a mixture.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    fill(&mut file)?;
    file.commit()
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_is_free_at_once_though_a_starting_program_holds_its_file() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = Folder::new(scratch.path());
        let claim = folder.claim("live/game.json").unwrap().unwrap();
        let _inherited = claim.downcast_ref::<Lock>().unwrap().0.try_clone().unwrap();
        assert!(folder.claim("live/game.json").unwrap().is_none());
        drop(claim);
        assert!(folder.claim("live/game.json").unwrap().is_some());
    }
}
