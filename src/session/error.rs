//! Why a command was refused.

use std::io;
use std::sync::Arc;

use jiff::civil::Date;

use crate::core::voyage::VoyageRefusal;
use crate::core::{BySeat, Preset, Refusal, Rules, RulesError};
use crate::net::kde::Mismatch;
use crate::session::{PuzzleError, VoyageError};
use crate::store::Problem;
use crate::syntax::ParseError;

pub type Checked<T = ()> = Result<T, CommandError>;

#[derive(Debug)]
pub enum CommandError {
    Parse(ParseError),
    Rules(Refusal),
    File(Problem),
    Games(GamesError),
    Puzzle(PuzzleError),
    Voyage(VoyageError),
    NotDeploying,
    NotBegun,
    /// A review or the career hides the game.
    GameHidden,
    /// Two people share the screen, and their battle is under way.
    FleetsHidden,
    NoCoaching,
    CoachingFixed,
    NotAtOneScreen,
    HandicapNeedsTwo,
    HandicapFixed,
    /// A handicap named neither player. Holds the names of the two who play.
    NotInGame(BySeat<String>),
    NotAnAid(String),
    NoCurtain,
    NothingToPeekAt,
    CurtainHidden,
    OpponentFixed,
    NoRematchYet,
    PlayerFixed,
    AgainstOneself(String),
    NameTaken(String),
    /// `player` would read it as something else than a name.
    NameReserved(String),
    NoPlayer(String),
    PlayerInUse(String),
    PresetName(Preset),
    NoNetwork,
    NotConnected,
    NobodyYet,
    FleetSealed,
    TheirMove,
    RivalAway,
    NothingAsked,
    NothingToResume,
    NotNearby(usize),
    OwnInvitation,
    NotForKde(Mismatch),
    KdeHasNoCoach,
    TooMuchChat,
    WaitedLong(std::time::Duration),
    /// The enemy's fleet was never shown, or was not the true one.
    FleetUnknown,
    NoSuchMission {
        number: usize,
        missions: usize,
    },
    MissionLocked {
        number: usize,
        next: usize,
    },
    NoHuntOn {
        date: Date,
        today: Date,
    },
    HuntElsewhere,
    NothingToShare,
    NothingToUndo,

    NoRuleSet(String),
    TooManyRuleSets,
    NoPattern(String),
    PatternMisfit {
        name: String,
        made_for: Rules,
        cause: Refusal,
    },
    NoFinishedGame,
    NoSuchGame {
        number: usize,
        games: usize,
    },
    GameGone,
    NothingToDrill,
    NoSuchShot {
        number: usize,
        fired: usize,
    },
    Practising,
    NotPractising,
    NowhereBack,
    Exists(String),
    Unwritable {
        path: String,
        cause: io::Error,
    },
    CannotSave(SaveTrouble),
    /// A ship was dropped with its head beyond the grid.
    DroppedOutside,
}

/// Why the last save failed.
#[derive(Clone, Debug)]
pub struct SaveTrouble {
    pub place: String,
    pub cause: Arc<io::Error>,
}

impl From<ParseError> for CommandError {
    fn from(cause: ParseError) -> Self {
        Self::Parse(cause)
    }
}

impl From<Refusal> for CommandError {
    fn from(cause: Refusal) -> Self {
        Self::Rules(cause)
    }
}

impl From<RulesError> for CommandError {
    fn from(cause: RulesError) -> Self {
        Self::Parse(ParseError::Rules(cause))
    }
}

impl From<Problem> for CommandError {
    fn from(cause: Problem) -> Self {
        Self::File(cause)
    }
}

#[derive(Debug)]
pub enum GamesError {
    NoSuchGame {
        number: usize,
        games: usize,
    },
    /// Another copy of the program has the game open, or has ended it.
    Elsewhere,
    /// Several network games wait, and none is on view.
    WhichFriend,
}

impl From<GamesError> for CommandError {
    fn from(cause: GamesError) -> Self {
        Self::Games(cause)
    }
}

impl From<PuzzleError> for CommandError {
    fn from(cause: PuzzleError) -> Self {
        Self::Puzzle(cause)
    }
}

impl From<VoyageError> for CommandError {
    fn from(cause: VoyageError) -> Self {
        Self::Voyage(cause)
    }
}

impl From<VoyageRefusal> for CommandError {
    fn from(cause: VoyageRefusal) -> Self {
        Self::Voyage(VoyageError::Refused(cause))
    }
}
