//! Saving, and sending what has been saved.

use std::io;
use std::sync::Arc;
use std::task::Poll;

use crate::session::matches::Match;
use crate::session::{Focus, Notice, SaveTrouble, Session};

impl Session {
    /// Writes all that is waiting, then sends it, and returns whether the writing worked.
    pub(super) fn save(&mut self) -> bool {
        let now = self.maker.clock.now();
        for game in std::iter::once(&mut self.live).chain(&mut self.parked).chain(&mut self.closing)
        {
            game.save(&mut self.library.live, now);
        }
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
            (None, Some(trouble)) => self.say(Notice::CannotSave(trouble)),
            (Some(_), None) => self.say(Notice::SavingAgain),
            _ => {}
        }
    }

    /// Opens the wires that are needed now, and closes the rest.
    pub(super) fn connect(&mut self) {
        let Some(network) = self.network.as_deref_mut() else { return };
        let is_on_view = self.practice.is_none() && matches!(self.focus, Focus::Game { .. });
        // Only a lobby that the player is looking at gives their name to the local network.
        let mut listed_as = Some(self.library.player().name.as_str())
            .filter(|_| is_on_view && self.preferences.settings().nearby);
        for game in std::iter::once(&mut self.live).chain(&mut self.parked).chain(&mut self.closing)
        {
            let name = listed_as.take();
            game.link
                .iter_mut()
                .for_each(|link| link.connect(network, self.preferences.relay(), name));
        }
    }

    /// Returns whether a game has had its last word, so that its file can go.
    fn send_waiting(&mut self, is_saved: bool) -> bool {
        // A game with KDE cannot be resumed, so a lost save cannot put it out of step.
        let may_send = |game: &Match| is_saved || game.game.connection.is_none();
        for game in std::iter::once(&mut self.live).chain(&mut self.parked).chain(&mut self.closing)
        {
            if may_send(game) {
                game.link.iter_mut().for_each(|link| link.send_waiting());
            }
        }
        let is_done = |game: &mut Match| {
            may_send(game)
                && game.link.as_ref().is_none_or(|link| link.is_replaced || link.protocol.is_done())
        };
        let done = self.closing.extract_if(.., is_done);
        done.map(|game| self.library.live.discard(&game.game)).count() > 0
    }
}
