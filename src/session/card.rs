//! An unfinished game, as the list of them shows it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::core::{Mode, Need, Record, Rules, Seat, SeatView};
use crate::net::{Key, SavedConnection};
use crate::session::activity::Activity;
use crate::session::{Due, LinkView};
use crate::store::{GameInfo, LiveGame, SavedState};

#[derive(Clone, Debug)]
pub struct GameCard {
    /// For `resume` and `discard`. Games are numbered from 1, in the order in which they began.
    pub number: usize,
    pub file: String,
    pub rules: Rules,
    /// `None` for a lobby. At one screen, it shows neither fleet.
    pub battle: Option<Arc<SeatView>>,
    /// `None` for a network game too, while this copy of the program does not have it open.
    pub link: Option<LinkView>,
    pub turn: Turn,
    /// Whether this is the game in play, or the one behind a practice game.
    pub is_in_play: bool,
    pub saved: Timestamp,
    pub(super) begun: Timestamp,
    /// Whether this is a network game that a copy of the program should have open.
    pub(super) is_to_connect: bool,
    /// For a guest, the key of the host.
    pub(super) host: Option<Key>,
}

/// What an unfinished game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A fleet, from someone at this screen.
    Deploy(Seat),
    /// A move, from someone at this screen.
    Fire(Seat),
    /// An answer to someone who asks to join.
    Admit,
    /// An answer to the offer of a rematch.
    Rematch,
    /// A look at how the battle ended.
    Result,
    /// The other side of a lobby.
    Arrival,
    OtherSide,
}

impl GameCard {
    pub(super) fn of_stored(game: &LiveGame) -> Self {
        let rules = match &game.state {
            SavedState::Lobby(lobby) => lobby.fleet.sea().rules,
            SavedState::Battle(battle) => battle.record.rules(),
        };
        Self::new(game.file(), rules, game.record(), &game.info, None)
    }

    pub(super) fn of_open(game: &Activity) -> Self {
        Self::new(game.file(), game.rules(), game.record(), game.info(), game.link_view())
    }

    fn new(
        file: String,
        rules: Rules,
        record: Option<&Record>,
        info: &GameInfo,
        link: Option<LinkView>,
    ) -> Self {
        let view = |record: &Record| match record.setup.is_at_one_screen() {
            true => record.public_view(Seat::One),
            false => record.view(Seat::One),
        };
        Self {
            number: 0,
            file,
            rules,
            battle: record.map(view).map(Arc::new),
            turn: Turn::of(record, link.as_ref().map(|link| link.due)),
            link,
            is_in_play: false,
            saved: info.saved,
            begun: info.begun,
            is_to_connect: info.connection.is_some() && !info.stays_off,
            host: info.connection.as_ref().and_then(SavedConnection::host_key),
        }
    }

    pub fn mode(&self) -> Mode {
        self.battle.as_ref().map_or(Mode::Network, |view| view.setup.mode)
    }

    /// Whether someone at another computer is waiting for the player.
    pub const fn needs_player(&self) -> bool {
        self.link.is_some() && !matches!(self.turn, Turn::Result | Turn::Arrival | Turn::OtherSide)
    }
}

impl Turn {
    fn of(record: Option<&Record>, due: Option<Due>) -> Self {
        let is_here = |seat| record.is_some_and(|it| it.setup.controllers[seat].person().is_some());
        match (due, record.map(|record| record.battle.awaiting())) {
            (Some(Due::Admission), _) => Self::Admit,
            (Some(Due::Rematch), _) => Self::Rematch,
            (Some(Due::Nothing), _) | (None, Some(Need::Nothing)) => Self::Result,
            (_, None) => Self::Arrival,
            (_, Some(Need::Seal(seat))) if is_here(seat) => Self::Deploy(seat),
            (_, Some(Need::Order(seat))) if is_here(seat) => Self::Fire(seat),
            _ => Self::OtherSide,
        }
    }
}
