//! Storage in the browser's `localStorage`, one key for each of the desktop's files.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use js_sys::Object;

use crate::platform::web::lock::{Lock, held_locks};
use crate::platform::{JsResult, io_error, listen, window};
use crate::store::{Claim, LIVE_FOLDER, Storage};

/// Other pages on the same host share the keys and the locks.
const PREFIX: &str = "battleship/";

thread_local! {
    /// The games in progress that no other tab is playing, while this one chooses among them.
    static ON_OFFER: RefCell<BTreeMap<String, Lock>> = RefCell::default();

    /// The locks that were held when this tab last came to the front.
    static TAKEN: RefCell<BTreeSet<String>> = RefCell::default();
}

/// A lock of this tab's own.
struct OwnLock {
    _lock: Lock,
    key: String,
}

impl Drop for OwnLock {
    fn drop(&mut self) {
        TAKEN.with_borrow_mut(|taken| taken.remove(&self.key));
    }
}

async fn note_taken() {
    TAKEN.set(held_locks().await.unwrap_or_default().into_iter().collect());
}

pub struct LocalStorage;

impl LocalStorage {
    /// A claim is answered at once but a lock is not, so every free game is locked beforehand.
    /// Those that `open` leaves unclaimed are then let go.
    pub async fn open<T>(open: impl FnOnce(Arc<dyn Storage>) -> T) -> T {
        let mut free = BTreeMap::new();
        let mut taken = BTreeSet::new();
        for name in Self.list(LIVE_FOLDER).unwrap_or_default() {
            match Lock::take(&key(&name)).await {
                Some(lock) => drop(free.insert(name, lock)),
                None => drop(taken.insert(key(&name))),
            }
        }
        TAKEN.set(taken);
        // Another player's game is claimed later, when the player switches in this tab.
        let _ =
            listen("focus", |_: web_sys::Event| wasm_bindgen_futures::spawn_local(note_taken()));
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
        let Ok(items) = items().map(Object::from) else { return Ok(Vec::new()) };
        let keys = Object::keys(&items).into_iter().filter_map(|key| key.as_string());
        let names = keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        Ok(names.filter(|name| name.starts_with(folder)).collect())
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        let (key, offered) = (key(name), ON_OFFER.with_borrow_mut(|free| free.remove(name)));
        let is_free = || TAKEN.with_borrow(|taken| !taken.contains(&key));
        let lock = offered.or_else(|| is_free().then(|| Lock::take_new(&key)));
        Ok(lock.map(|lock| Box::new(OwnLock { _lock: lock, key }) as Claim))
    }

    fn location(&self, name: &str) -> Option<String> {
        let place = "this browser's storage";
        Some(if name.is_empty() { place.to_owned() } else { format!("{} in {place}", key(name)) })
    }
}

/// Asks the browser not to erase the data to make room, or after a time. Returns whether it agrees.
pub async fn ask_to_keep_data() -> JsResult<bool> {
    let window = window()?;
    // On plain HTTP there is nobody to ask.
    Ok(window.is_secure_context() && window.navigator().storage().persist()?.await?.is_truthy())
}
