//! What this tab knows of the storage. A page has one thread, and one such state.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;

use crate::platform::web::storage::claims::Claims;
use crate::platform::web::storage::database::Connection;
use crate::platform::web::storage::mirror::{Mirror, Revision, Texts};
use crate::platform::web::storage::tabs::{Channel, Message};

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

#[derive(Default)]
pub struct State {
    /// This tab's id.
    pub tab: String,
    pub mirror: Mirror,
    pub claims: Claims,
    pub connection: Option<Connection>,
    pub channel: Option<Channel>,
    /// Whether every file has been read into the mirror.
    pub is_loaded: bool,
    /// The files that other tabs have changed. `Some` of none if only their claims have.
    pub stale: Option<BTreeSet<String>>,
    /// The tabs that have answered the roll call.
    pub present: BTreeSet<String>,
    /// Why the last write failed, until one succeeds.
    pub failure: Option<io::Error>,
    /// What was committed, and whether writing had failed, when the front end was last woken.
    pub reported: (Revision, bool),
    pub wake: Option<Rc<dyn Fn()>>,
}

impl State {
    pub fn send(&self, message: &Message) {
        self.channel.iter().for_each(|channel| channel.send(message));
    }

    /// A game in play keeps the text that this tab knows. If another tab has written it all the
    /// same, the next save then meets a conflict, and keeps both.
    pub fn note_others_files(&mut self, files: Texts) {
        for (name, text) in files.into_iter().filter(|(name, _)| !self.claims.is_playing(name)) {
            self.mirror.note_stored(name, text);
        }
    }
}

pub fn read_state<T>(read: impl FnOnce(&State) -> T) -> T {
    STATE.with_borrow(read)
}

pub fn change_state<T>(change: impl FnOnce(&mut State) -> T) -> T {
    STATE.with_borrow_mut(change)
}
