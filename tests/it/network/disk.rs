//! A storage that can fill up, finish its saves late, and go back to any earlier save.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Poll;

use battleship::store::{Claim, Storage};

pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Default)]
pub struct Disk(Mutex<State>);

#[derive(Default)]
pub struct State {
    pub files: Files,
    /// What it held after each save.
    pub saves: Vec<Files>,
    pub is_full: bool,
    /// As a browser's is, until its transaction ends.
    pub is_pending: bool,
}

impl Disk {
    pub fn holding(files: Files) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { files, ..State::default() })))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn count(&self, folder: &str) -> usize {
        self.list(folder).unwrap().len()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.state().files.get(name).map(|bytes| bytes.to_vec()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        if state.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        state.files.insert(name.to_owned(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.state().files.remove(name);
        Ok(())
    }

    fn commit(&self) -> Poll<io::Result<()>> {
        let state = &mut *self.state();
        if state.is_pending {
            return Poll::Pending;
        }
        if state.saves.last() != Some(&state.files) {
            state.saves.push(state.files.clone());
        }
        Poll::Ready(Ok(()))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.state().files.keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn claim(&self, _: &str) -> io::Result<Option<Claim>> {
        Ok(Some(Box::new(())))
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(format!("disk/{name}"))
    }
}
