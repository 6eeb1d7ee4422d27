//! Storage in the browser's `localStorage`, one key for each of the desktop's files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use js_sys::Object;

use super::browser::{JsResult, io_error, window};
use super::lock::Lock;
use crate::store::{Claim, LIVE_FOLDER, Storage};

/// Other pages on the same host share the keys and the locks.
const PREFIX: &str = "battleship/";

thread_local! {
    /// The games in progress that no other tab is playing, while this one chooses among them.
    static ON_OFFER: RefCell<BTreeMap<String, Lock>> = RefCell::default();
}

pub struct LocalStorage;

impl LocalStorage {
    /// A claim is answered at once but a lock is not, so every free game is locked beforehand.
    /// Those that `open` leaves unclaimed are then let go.
    pub async fn open<T>(open: impl FnOnce(Arc<dyn Storage>) -> T) -> T {
        let mut free = BTreeMap::new();
        for name in Self.list(LIVE_FOLDER).unwrap_or_default() {
            free.extend(Lock::take(&key(&name)).await.map(|lock| (name, lock)));
        }
        ON_OFFER.set(free);
        let opened = open(Arc::new(Self));
        ON_OFFER.take();
        opened
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn items() -> JsResult<web_sys::Storage> {
    window()?.local_storage()?.ok_or_else(|| "it is turned off".into())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // Blocked storage reads as empty. The first write then gives the one warning.
        let Ok(items) = items() else { return Ok(None) };
        Ok(items.get_item(&key(name)).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        items().and_then(|items| items.set_item(&key(name), text)).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        items().and_then(|items| items.remove_item(&key(name))).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let items: Object = items().map_err(io_error)?.into();
        let keys = Object::keys(&items).into_iter().filter_map(|key| key.as_string());
        let names = keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        Ok(names.filter(|name| name.starts_with(folder)).collect())
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        let lock = match ON_OFFER.with_borrow_mut(|free| free.remove(name)) {
            None if self.read(name)?.is_none() => Some(Lock::take_new(&key(name))),
            offered => offered,
        };
        Ok(lock.map(|lock| Box::new(lock) as Claim))
    }

    fn location(&self, name: &str) -> Option<String> {
        let place = "this browser's storage";
        Some(if name.is_empty() { place.to_owned() } else { format!("{} in {place}", key(name)) })
    }
}
