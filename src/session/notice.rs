//! All that the session can have to say.

use std::sync::Arc;

use jiff::civil::Date;

use crate::core::ai::{Habit, Opponent};
use crate::core::campaign::{Honours, HuntResult, Mission, Moment, Progress};
use crate::core::coach::{Hint, Reason, Review, Trend};
use crate::core::odds::Odds;
use crate::core::{
    Avatar, Career, Cell, Mark, Marks, Measure, Person, Remark, Rules, Seat, SeatView, Ship, Step,
    TaggedShip, Verdict,
};
use crate::language::Text;
use crate::net::{Nearby, News, Parting, Relay, Standing};
use crate::session::LinkView;
use crate::session::{
    CommandError, Drill, GameCard, PuzzleNotice, RuleSet, SaveTrouble, Setting, Settings, Subject,
    VoyageNotice,
};
use crate::store::{Line, Pattern, Problem, Restored};

/// Puts a notice into words. Of the game it is given one seat's view alone, if a battle is on view.
pub type Voice = fn(&Notice, Option<&SeatView>) -> Vec<Line>;

/// `is_stored` is false where a change is so far only in memory.
#[derive(Debug)]
pub enum Notice {
    /// A command, typed or clicked.
    Echo(Text),
    /// Why the window cannot be in the language that is wanted.
    NoLanguage(Text),
    Refused(CommandError),

    // Saving.
    Resumed,
    OtherBattles(usize),
    FileProblem(Problem),
    MoreProblems(usize),
    /// In a game over a network, nothing is sent either.
    CannotSave {
        trouble: SaveTrouble,
        is_remote: bool,
    },
    SavingAgain,
    /// The browser will not promise to keep the data.
    MayBeErased,
    LeavingUnsaved(SaveTrouble),
    /// Where the data is, unless this run keeps nothing.
    AllSaved(Option<String>),

    Games(GamesNotice),
    Puzzle(PuzzleNotice),
    Voyage(VoyageNotice),

    // Setting a game up.
    NewGame,
    Abandoned {
        is_stored: bool,
    },
    /// These ships were to be placed, and do not fit.
    LeftInDock(Vec<Ship>),
    /// The fleet was on view when the last game ended.
    LayoutWasSeen,
    Opponents {
        current: Option<Opponent>,
    },
    OpponentChosen(Opponent),
    Coaching(bool),
    Handicaps,
    Players {
        all: Vec<Person>,
        current: Person,
    },
    PlayerChosen {
        player: Person,
        is_new: bool,
    },
    Renamed(Person),
    Avatar(Avatar),
    PlayerDeleted(Person),
    RuleSets(Vec<RuleSet>),
    RuleSetSaved {
        set: RuleSet,
        is_stored: bool,
    },
    RuleSetDeleted {
        set: RuleSet,
        is_stored: bool,
    },

    // Deploying.
    Placed(Ship),
    Moved(Ship),
    Rotated(Ship),
    Removed(Ship),
    PlacedAtRandom(usize),
    Cleared,
    Undone,
    Ships(Vec<TaggedShip>),
    Tags(Vec<String>),
    Patterns(Vec<Pattern>),
    PatternSaved {
        name: String,
        replaces: bool,
        is_stored: bool,
    },
    PatternLoaded(String),
    PatternDeleted {
        name: String,
        is_stored: bool,
    },
    CurtainFell,
    CurtainLifted,
    /// The fleet of the person whose turn it is, at one screen.
    Peeked(Vec<Ship>),

    // The battle.
    EnemySealed,
    Studied {
        games: usize,
    },
    BattleBegun,
    Step(Step),
    /// Tells of any weapon that has become ready since the last turn.
    Charged,
    /// The turn has come from another person.
    TurnPassed,
    BattleEnded,
    PracticeEnded,
    /// `previous` is the player's accuracy in the game before on the same rules.
    Accuracy {
        previous: Option<f64>,
    },
    Board,
    Stats,

    /// With the number of battles in which this officer has spoken, which picks the words.
    Remark(Remark, u32),

    // The campaign, the daily hunt and rank.
    Home(Box<Progress>, Date),
    Campaign(Box<Progress>),
    Calendar(Box<Progress>, Date),
    Briefing(&'static Mission),
    /// The mission may have none for this moment.
    Tip(&'static Mission, Moment),
    HuntBegun,
    MissionEnded,
    HuntEnded {
        streak: usize,
    },
    Shared {
        result: HuntResult,
        streak: usize,
    },
    /// What the game earned, and the opponent that is now on offer.
    Honoured(Honours, Option<Opponent>),

    // Over a network.
    Hosting(Rules, Relay),
    Calling,
    Nearby(Vec<Nearby>),
    NearbyOff,
    RelaySet(Relay),
    /// `name` is the other side's.
    News {
        name: String,
        news: News,
    },
    Parted {
        name: String,
        parting: Parting,
    },
    Left(Standing),
    /// Another copy of the program has taken the seat in the game against this person.
    Replaced {
        name: String,
    },
    Said(Standing),
    /// The player's own line, for the chat pane.
    Chatted(String),
    Answered(bool),
    RematchOffered,
    /// This seat's fleet is ready, and the other's is not.
    Sealed(Seat),
    /// KDE's player has begun anew in mid-battle.
    Restarted,
    Judged(Verdict),
    /// The game that was in play is kept for later.
    Kept,
    /// About a game that waits behind another.
    Meanwhile(LinkView),
    ChatMeanwhile {
        name: String,
        words: String,
    },
    WonMeanwhile {
        name: String,
    },

    // The coach.
    Hint(Hint),
    Odds(Box<Odds>),
    OddsHidden,
    Assisted,
    Review {
        game: Box<SeatView>,
        subject: Subject,
        review: Box<Review>,
    },
    PracticeBegun {
        subject: Subject,
        shot: usize,
        is_fresh: bool,
    },
    /// No new fleet was found that fits the shots, so the old one stays.
    NoFreshFleet,
    /// A drill's question, or the verdict on its answer.
    Drill(Box<Drill>),
    Reason(Reason),
    Noted(Cell, Option<Mark>),
    Notes(Marks),
    /// After a battle, what the Admiral had learnt.
    Noticed(Vec<Habit>),
    Habits(Box<Trend>),
    BackInGame,
    BackInReview,

    // Records.
    Career(Arc<Career>),
    HighScores(Arc<Career>, Option<Measure>),
    History(Arc<Career>),
    HistoryCleared {
        games: usize,
        is_stored: bool,
    },
    Exported {
        subject: Subject,
        path: String,
    },
    Imported {
        path: String,
    },
    Moves(Box<SeatView>),
    BackedUp {
        path: String,
        games: usize,
    },
    Restored {
        path: String,
        added: Box<Restored>,
        is_stored: bool,
    },

    Settings(Settings, Relay),
    Set(Setting),
    /// On the command of this name, or on the whole game.
    Help(Option<&'static str>, Rules),
}

impl Notice {
    /// Whether a window has a page of its own for it, and it would swamp the log.
    pub const fn is_listing(&self) -> bool {
        match self {
            Self::Puzzle(notice) => return notice.is_listing(),
            Self::Voyage(notice) => return notice.is_listing(),
            _ => {}
        }
        matches!(
            self,
            Self::Patterns(_)
                | Self::Peeked(_)
                | Self::Players { .. }
                | Self::Games(GamesNotice::List(_))
                | Self::Review { .. }
                | Self::Home(..)
                | Self::Campaign(_)
                | Self::Calendar(..)
                | Self::HighScores(..)
                | Self::History(_)
                | Self::Moves(_)
                | Self::Habits(_)
                | Self::Settings(..)
                | Self::Help(None, _)
        )
    }
}

/// About the list of unfinished games.
#[derive(Debug)]
pub enum GamesNotice {
    List(Vec<GameCard>),
    NothingToPause,
    /// A game is gone that left nothing for the history.
    Discarded,
    /// A first try at a hunt was discarded, and so counts as given up.
    GivenUp,
    Muted(bool),
}
