//! An unfinished game, as the list of them shows it.

use std::sync::Arc;

use jiff::Timestamp;

use crate::core::{Mode, Need, Record, Rules, Seat, SeatView};
use crate::net::{Key, SavedConnection};
use crate::session::activity::{Activity, Content};
use crate::session::{Due, LinkView};
use crate::store::{GameInfo, LiveGame, SavedPuzzle, SavedState, SavedVoyage};

#[derive(Clone, Debug)]
pub struct GameCard {
    /// For `resume` and `discard`. Games are numbered from 1, in the order in which they began.
    pub number: usize,
    pub file: String,
    pub preview: Preview,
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

/// As much of a game as its card may show.
#[derive(Clone, Debug)]
pub enum Preview {
    Lobby(Rules),
    /// At one screen, it shows neither fleet.
    Battle(Arc<SeatView>),
    Puzzle(Arc<SavedPuzzle>),
    Voyage(Arc<SavedVoyage>),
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
    /// The player, in a game with no seats.
    Alone,
}

impl Preview {
    fn of_battle(record: &Record) -> Self {
        Self::Battle(Arc::new(match record.setup.is_at_one_screen() {
            true => record.public_view(Seat::One),
            false => record.view(Seat::One),
        }))
    }
}

impl GameCard {
    pub(super) fn of_stored(game: &LiveGame) -> Self {
        let preview = match &game.state {
            SavedState::Lobby(lobby) => Preview::Lobby(lobby.fleet.sea().rules),
            SavedState::Battle(battle) => Preview::of_battle(&battle.record),
            SavedState::Puzzle(puzzle) => Preview::Puzzle(puzzle.clone().into()),
            SavedState::Voyage(voyage) => Preview::Voyage(voyage.clone().into()),
        };
        Self::new(game.file(), preview, &game.info, None)
    }

    pub(super) fn of_open(game: &Activity) -> Self {
        let preview = match game.content() {
            Content::Lobby(lobby) => Preview::Lobby(lobby.fleet.sea().rules),
            Content::Battle(battle) => Preview::of_battle(battle.record()),
            Content::Puzzle(puzzle) => Preview::Puzzle(puzzle.saved().clone().into()),
            Content::Voyage(voyage) => Preview::Voyage(voyage.saved().clone().into()),
        };
        Self::new(game.file(), preview, game.info(), game.link_view())
    }

    fn new(file: String, preview: Preview, info: &GameInfo, link: Option<LinkView>) -> Self {
        let due = link.as_ref().map(|link| link.due);
        Self {
            number: 0,
            file,
            turn: match &preview {
                Preview::Lobby(_) => Turn::of(None, due),
                Preview::Battle(view) => Turn::of(Some(view), due),
                _ => Turn::Alone,
            },
            preview,
            link,
            is_in_play: false,
            saved: info.saved,
            begun: info.begun,
            is_to_connect: info.connection.is_some() && !info.stays_off,
            host: info.connection.as_ref().and_then(SavedConnection::host_key),
        }
    }

    pub fn battle(&self) -> Option<&SeatView> {
        if let Preview::Battle(view) = &self.preview { Some(view) } else { None }
    }

    pub fn puzzle(&self) -> Option<&SavedPuzzle> {
        if let Preview::Puzzle(puzzle) = &self.preview { Some(puzzle) } else { None }
    }

    pub fn voyage(&self) -> Option<&SavedVoyage> {
        if let Preview::Voyage(voyage) = &self.preview { Some(voyage) } else { None }
    }

    /// `None` for what is no battle, and leads to none.
    pub fn mode(&self) -> Option<Mode> {
        match &self.preview {
            Preview::Lobby(_) => Some(Mode::Network),
            _ => self.battle().map(|view| view.setup.mode),
        }
    }

    /// Whether someone at another computer is waiting for the player.
    pub const fn needs_player(&self) -> bool {
        self.link.is_some() && !matches!(self.turn, Turn::Result | Turn::Arrival | Turn::OtherSide)
    }
}

impl Turn {
    fn of(view: Option<&SeatView>, due: Option<Due>) -> Self {
        let is_here = |seat| view.is_some_and(|it| it.setup.controllers[seat].person().is_some());
        match (due, view.map(|view| view.battle.awaiting())) {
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
