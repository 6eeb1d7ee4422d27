//! The files that release 0.1 kept in `localStorage`, where a tab of that release may still write.

use js_sys::{Array, Object, Promise, Reflect};
use sha2::{Digest as _, Sha256};
use wasm_bindgen::prelude::*;

use crate::core::hex;
use crate::platform::web::storage::conflict::{copy_name, merge_settings};
use crate::platform::{JsResult, window};

/// The prefix of release 0.1's keys and Web Locks. Other pages on the same host share both.
const PREFIX: &str = "battleship/";

// web-sys offers Web Locks only behind a compiler flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> JsResult<Promise>;
}

pub struct OldFile {
    pub name: String,
    pub text: String,
}

impl OldFile {
    /// Every old file but the games that a tab of the old release is playing, which stay that tab's.
    pub async fn all() -> Vec<Self> {
        let Some(items) = items() else { return Vec::new() };
        let keys = Object::keys(&items).into_iter().filter_map(|key| key.as_string());
        let keys: Vec<String> = keys.filter(|key| key.starts_with(PREFIX)).collect();
        if keys.is_empty() {
            return Vec::new();
        }
        let in_play = held_locks().await.unwrap_or_default();
        let read = |key: &String| {
            Some(Self { name: key[PREFIX.len()..].to_owned(), text: items.get_item(key).ok()?? })
        };
        keys.iter().filter(|key| !in_play.contains(key)).filter_map(read).collect()
    }

    /// The name and text to store, if any. `migrated` is the digest of the last text that was
    /// copied from this key: a crash can bring back a key that was removed.
    pub fn copy(&self, stored: Option<&str>, migrated: Option<&str>) -> Option<(String, String)> {
        let Self { name, text } = self;
        if migrated == Some(&digest(text)) || stored == Some(text) {
            return None;
        }
        let Some(stored) = stored else { return Some((name.clone(), text.clone())) };
        // An old tab that finds its settings gone writes only those that it changes.
        Some(match merge_settings(name, None, text, stored) {
            Some(merged) => (name.clone(), merged),
            None if migrated == Some(&digest(stored)) => (name.clone(), text.clone()),
            None => (copy_name(name, "old"), text.clone()),
        })
    }

    /// Call once the copy is committed. A key that has been written since stays for the next time.
    pub fn remove(&self) {
        let (Some(items), key) = (items(), format!("{PREFIX}{}", self.name)) else { return };
        if items.get_item(&key).ok().flatten().as_ref() == Some(&self.text) {
            let _ = items.remove_item(&key);
        }
    }
}

pub fn digest(text: &str) -> String {
    hex(&Sha256::digest(text))
}

fn items() -> Option<web_sys::Storage> {
    window().ok()?.local_storage().ok()?
}

async fn held_locks() -> JsResult<Vec<String>> {
    let held = Array::from(&Reflect::get(&query_locks()?.await?, &"held".into())?);
    let name = |lock| Reflect::get(&lock, &"name".into()).ok()?.as_string();
    Ok(held.iter().filter_map(name).collect())
}
