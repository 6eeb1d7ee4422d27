//! Storage in a folder on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::store::{Claim, Storage, read_bounded};

pub struct Folder(PathBuf);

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

    fn open_lock(&self, name: &str) -> io::Result<File> {
        let path = self.lock_path(name);
        let create = || File::options().create(true).append(true).read(true).open(&path);
        // On a read-only disk, the file that an earlier run left still serves.
        make_parent(&path).and_then(|()| create()).or_else(|error| File::open(&path).or(Err(error)))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(File::open(self.path(name)))?.map(read_bounded).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name);
        make_parent(&path)?;
        replace(&path, bytes)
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
        let file = self.open_lock(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn exclusively(&self, update: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        let file = self.open_lock("settings")?;
        // Some network folders have no locks. The update is still worth making there.
        let _ = file.lock();
        update()
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(self.path(name).display().to_string())
    }
}

/// A crash leaves the old bytes or the new, never a mixture.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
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
