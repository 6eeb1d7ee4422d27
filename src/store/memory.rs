//! Storage that lasts for one run.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use crate::store::{Claim, Storage, lock};

#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(lock(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        lock(&self.0).insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        lock(&self.0).remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(lock(&self.0).keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn claim(&self, _: &str) -> io::Result<Option<Claim>> {
        Ok(Some(Box::new(())))
    }

    fn location(&self, _: &str) -> Option<String> {
        None
    }
}
