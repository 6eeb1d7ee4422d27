//! Saving, and sending what has been saved.

use std::io;
use std::sync::Arc;
use std::task::Poll;

use crate::session::{Notice, SaveTrouble, Session};

impl Session {
    /// Writes all that is waiting, then sends it, and returns whether the writing worked.
    pub(super) fn save(&mut self) -> bool {
        let now = self.maker.clock.now();
        self.activities.all_mut().for_each(|game| game.save(&mut self.library.live, now));
        if self.library.outbox().has_changes() || self.preferences.has_changes() {
            self.keep_players();
        }
        let (games, settings) = (self.library.live.flush(), self.preferences.flush());
        let committed = self.library.outbox().storage.commit();
        self.is_saving = committed.is_pending();
        let is_safe = games.is_ok() && matches!(committed, Poll::Ready(Ok(())));
        self.connect();
        if self.send_waiting(is_safe) {
            return self.save();
        }
        match (games.and(settings), committed) {
            (Ok(()), Poll::Pending) => {}
            (Ok(()), Poll::Ready(saved)) | (saved, _) => self.note_outcome(saved),
        }
        self.save_trouble.is_none()
    }

    /// A new store's player gets a file with the first thing that is theirs.
    pub(super) fn keep_players(&mut self) {
        if self.library.keep_players() && self.preferences.last_player().is_none() {
            self.preferences.remember_player(self.library.player());
        }
    }

    fn note_outcome(&mut self, saved: io::Result<()>) {
        let trouble = saved.err().map(|cause| SaveTrouble {
            place: self.library.location().unwrap_or_default(),
            cause: Arc::new(cause),
        });
        match (std::mem::replace(&mut self.save_trouble, trouble.clone()), trouble) {
            (None, Some(trouble)) => {
                self.say(Notice::CannotSave { trouble, is_remote: self.link().is_some() })
            }
            (Some(_), None) => self.say(Notice::SavingAgain),
            _ => {}
        }
    }
}
