//! The page's storage, as the session and the page use it.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use crate::language::t;
use crate::platform::web::storage::exchange::{catch_up, keep_exchanging, request_exchange};
use crate::platform::web::storage::migration::OldFile;
use crate::platform::web::storage::mirror::Revision;
use crate::platform::web::storage::state::{State, change_state, read_state};
use crate::platform::web::storage::tabs::{Channel, Message, open_marker};
use crate::platform::{JsResult, listen, pause, window};
use crate::store::{Claim, LIVE_FOLDER, Storage};

/// A tab that neither answers nor closes in this time is asleep, and keeps its game.
const ROLL_CALL: Duration = Duration::from_secs(3);

pub struct IndexedStorage;

impl IndexedStorage {
    /// A claim is answered at once, but only the database can choose between tabs that start
    /// together. So every free game is claimed beforehand, and those that `open` leaves are let go.
    pub async fn open<T>(open: impl FnOnce(Arc<dyn Storage>) -> T) -> JsResult<T> {
        let tab = format!("{:016x}", rand::random::<u64>());
        // The marker stays open for the life of the page.
        std::mem::forget(open_marker(&tab).await);
        let channel = Channel::open(hear).ok();
        change_state(|state| (state.tab, state.channel) = (tab, channel));
        // A tab of the old release may have written to `localStorage`, or let a game go.
        for event in ["storage", "focus"] {
            listen(event, |_: web_sys::Event| request_exchange())?;
        }
        spawn_local(keep_exchanging());
        catch_up().await;
        show_unmigrated_files().await;
        call_roll().await;
        change_state(|state| state.claims.on_offer = state.mirror.list(LIVE_FOLDER));
        catch_up().await;
        let opened = open(Arc::new(Self));
        change_state(|state| state.claims.on_offer.clear());
        request_exchange();
        Ok(opened)
    }

    /// `wake` is called when `commit` has a new answer.
    pub fn on_commit(wake: impl Fn() + 'static) {
        change_state(|state| state.wake = Some(Rc::new(wake)));
    }

    pub fn revision() -> Revision {
        read_state(|state| state.mirror.latest)
    }

    /// Whether the changes up to `revision` are committed, or known to have failed.
    pub fn is_settled(revision: Revision) -> bool {
        read_state(|state| revision <= state.mirror.committed || state.failure.is_some())
    }

    pub fn is_committed() -> bool {
        read_state(|state| state.mirror.is_committed())
    }

    fn change(name: &str, text: Option<String>) {
        change_state(|state| state.mirror.change(name, text));
        request_exchange();
    }
}

fn hear(message: Message) {
    change_state(|state| match message {
        Message::Committed(names) => {
            state.stale.get_or_insert_default().extend(names);
            request_exchange();
        }
        Message::RollCall => state.send(&Message::Present(state.tab.clone())),
        Message::Present(tab) => drop(state.present.insert(tab)),
    });
}

/// With a database that is full or blocked, the old files are still there to play on.
async fn show_unmigrated_files() {
    for OldFile { name, text } in OldFile::all().await {
        change_state(|state| {
            if state.mirror.read(&name).is_none() {
                state.mirror.note_stored(name, Some(text));
            }
        });
    }
}

/// Waits to learn which of the tabs that have claims are still open.
async fn call_roll() {
    read_state(|state| state.send(&Message::RollCall));
    let is_unsure = |State { claims, present, .. }: &State| {
        claims.others.iter().any(|(tab, names)| !names.is_empty() && !present.contains(tab))
    };
    let start = Instant::now();
    while read_state(is_unsure) && start.elapsed() < ROLL_CALL {
        pause(10).await;
    }
}

struct HeldName(String);

impl Drop for HeldName {
    fn drop(&mut self) {
        change_state(|state| state.claims.release(&self.0));
        request_exchange();
    }
}

impl Storage for IndexedStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read_state(|state| state.mirror.read(name).cloned()).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        Self::change(name, Some(str::from_utf8(bytes).map_err(io::Error::other)?.to_owned()));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        Self::change(name, None);
        Ok(())
    }

    /// A failure stands during the retries, so that the warning does not come and go.
    fn commit(&self) -> Poll<io::Result<()>> {
        read_state(|state| match &state.failure {
            _ if state.mirror.is_committed() => Poll::Ready(Ok(())),
            Some(failure) => Poll::Ready(Err(io::Error::new(failure.kind(), failure.to_string()))),
            None => Poll::Pending,
        })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(read_state(|state| state.mirror.list(folder)))
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        let is_ours = change_state(|state| state.claims.take(name));
        request_exchange();
        Ok(is_ours.then(|| Box::new(HeldName(name.to_owned())) as Claim))
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(
            if name.is_empty() { t!(page_storage) } else { t!(page_stored_file, file = name) }
                .into(),
        )
    }
}

/// Asks the browser not to erase the data to make room, or after a time. Returns whether it agrees.
pub async fn ask_to_keep_data() -> JsResult<bool> {
    let window = window()?;
    // On plain HTTP there is nobody to ask.
    Ok(window.is_secure_context() && window.navigator().storage().persist()?.await?.is_truthy())
}
