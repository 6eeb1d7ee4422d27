//! Keeps every network game connected, and clears away those that have ended.

use crate::core::Phase;
use crate::session::activity::Activity;
use crate::session::play::Play;
use crate::session::{Cue, Focus, Notice, Session};

impl Session {
    /// Takes in what has come, for every game.
    pub(super) fn hear_all(&mut self) {
        if self.nearby.poll() {
            self.say(Notice::Nearby(self.nearby.found().to_vec()));
        }
        self.play().hear();
        let Self { activities, library, preferences, maker, speech, .. } = self;
        let mut hear_unseen = |game: &mut Activity| {
            Play { game, library, preferences, maker, speech: &mut speech.aside() }.hear_unseen()
        };
        let news: Vec<Notice> = activities.behind_mut().flat_map(&mut hear_unseen).collect();
        activities.closing_mut().for_each(|game| drop(hear_unseen(game)));
        news.into_iter().for_each(|notice| self.say(notice));

        let now = self.maker.clock.now();
        let has_ended =
            |it: &Activity| it.is_replaced() || it.is_gone() || it.info().has_lapsed(now);
        for game in self.activities.take_waiting(has_ended) {
            self.retire(game);
        }
        self.retire_own();
    }

    /// The game in play stays on view only if it has a result to look at.
    fn retire_own(&mut self) {
        let own = self.activities.own_mut();
        let ended = if !own.is_replaced() && !own.is_gone() {
            None
        } else if own.phase() == Some(Phase::Over) && !own.is_replaced() {
            own.take_link()
        } else {
            let fresh = self.quick_battle();
            self.cue(Cue::OtherGame);
            Some(self.switch_to(fresh))
        };
        ended.into_iter().for_each(|game| self.retire(game));
    }

    fn retire(&mut self, mut game: Activity) {
        if !game.is_replaced() {
            return self.close(game);
        }
        // The seat is left to the other copy, which would otherwise take it back at once.
        self.say(Notice::Replaced { name: game.standing().map(|it| it.name).unwrap_or_default() });
        game.stay_off();
        self.shelve(game);
    }

    /// Whether another copy of the program has a network game, which a checkpoint would ask for again.
    pub fn awaits_other_copy(&self) -> bool {
        self.library.stored().iter().any(|card| card.is_to_connect)
    }

    /// Takes over the network games that another copy has let go, so that no friend is left unanswered.
    pub(super) fn take_over_freed(&mut self) {
        let wanted = self.library.stored().iter().filter(|card| card.is_to_connect);
        for file in wanted.map(|card| card.file.clone()).collect::<Vec<_>>() {
            match self.library.claim(&file).ok().flatten().map(Activity::resumed) {
                Some(game) if game.info().stays_off => self.shelve(game),
                Some(game) if game.info().is_closing() => self.activities.keep_closing(game),
                Some(game) => self.activities.keep_behind(game),
                None => {}
            }
        }
    }

    /// Opens the wires that are needed now, and closes the rest.
    pub(super) fn connect(&mut self) {
        let Some(network) = self.network.as_deref_mut() else { return };
        // Only a lobby that the player is looking at gives their name to the local network.
        let is_listed =
            matches!(self.focus, Focus::Game { .. }) && self.preferences.settings().nearby;
        let (on_view, name) = (self.activities.on_view().file(), &self.library.player().name);
        for game in self.activities.all_mut() {
            let listed_as = (is_listed && game.file() == on_view).then_some(name.as_str());
            if let Some(link) = game.link_mut() {
                link.connect(network, self.preferences.relay(), listed_as);
            }
        }
    }

    /// Returns whether a game has had its last word, so that its file can go.
    pub(super) fn send_waiting(&mut self, is_saved: bool) -> bool {
        // A game with KDE cannot be resumed, so a lost save cannot put it out of step.
        let may_send = |game: &Activity| is_saved || game.info().connection.is_none();
        for game in self.activities.all_mut().filter(|game| may_send(game)) {
            game.link_mut().into_iter().for_each(|link| link.send_waiting());
        }
        let done = self.activities.take_closed(|game| {
            may_send(game) && game.link().is_none_or(|it| it.is_replaced || it.protocol.is_done())
        });
        done.iter().for_each(|game| self.library.live.discard(&game.file()));
        !done.is_empty()
    }
}
