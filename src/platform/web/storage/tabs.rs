//! How tabs hear from each other, and learn that one has closed or crashed.
//!
//! Plain HTTP has no Web Locks. So each tab keeps an empty database of its own open, and a
//! request to delete that database is answered when the tab is gone, and never sooner.

use std::collections::BTreeSet;

use indexed_db_futures::database::Database;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

use crate::platform::JsResult;

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// The sender has committed these files, and perhaps other claims.
    Committed(BTreeSet<String>),
    /// The sender is starting, and asks which tabs are open.
    RollCall,
    /// The answer to a roll call, with the sender's id.
    Present(String),
}

pub struct Channel(BroadcastChannel);

impl Channel {
    pub fn open(mut hear: impl FnMut(Message) + 'static) -> JsResult<Self> {
        let channel = BroadcastChannel::new("battleship")?;
        let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let text = event.data().as_string().unwrap_or_default();
            serde_json::from_str(&text).into_iter().for_each(&mut hear);
        });
        channel.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
        Ok(Self(channel))
    }

    pub fn send(&self, message: &Message) {
        // Only a closed channel refuses.
        let _ = self.0.post_message(&serde_json::to_string(message).unwrap_or_default().into());
    }
}

fn marker_name(tab: &str) -> String {
    format!("battleship tab {tab}")
}

/// The other tabs take `tab` to be open for as long as this connection is.
pub async fn open_marker(tab: &str) -> Option<Database> {
    Database::open(marker_name(tab)).await.ok()
}

/// Waits for as long as `tab` is open, even if it is asleep.
pub async fn wait_until_closed(tab: &str) -> indexed_db_futures::OpenDbResult<()> {
    Ok(Database::delete_by_name(&marker_name(tab))?.await?)
}
