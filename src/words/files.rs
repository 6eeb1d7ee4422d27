//! What went wrong with a file, or with a command that the session refused.

use std::io;
use std::io::ErrorKind;

use crate::core::campaign::FIRST_HUNT;
use crate::core::{FULL_CHARGE, Verdict};
use crate::session::{CommandError, MOST_RULE_SETS, SaveTrouble};
use crate::store::{Damage, FileError, Place, Problem};
use crate::words::games::games_error;
use crate::words::{Explain, count, describe_rules, preset_name, quoted, refusal_cause};

impl Explain for io::Error {
    fn explain(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => "there is no such file or folder".to_owned(),
            ErrorKind::PermissionDenied if self.raw_os_error().is_some() => {
                "you do not have permission".to_owned()
            }
            ErrorKind::StorageFull if self.raw_os_error().is_some() => {
                "the disk is full".to_owned()
            }
            ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
                "a file is in the way".to_owned()
            }
            _ => {
                let (text, code) = (self.to_string(), self.raw_os_error().unwrap_or_default());
                text.trim_end_matches(&format!(" (os error {code})")).to_lowercase()
            }
        }
    }
}

impl Explain for Problem {
    fn explain(&self) -> String {
        explain_file(&self.file, &self.cause)
    }
}

fn explain_file(file: &str, cause: &FileError) -> String {
    match cause {
        FileError::Unreadable(cause) => format!("{file} cannot be read: {}", cause.explain()),
        FileError::TooLarge { most_bytes } => {
            format!("{file} is over {} MiB, which is the limit", most_bytes >> 20)
        }
        FileError::UnmarkedUtf16 => {
            format!("{file} is UTF-16 with no byte-order mark: save it as UTF-8")
        }
        FileError::NotText => format!("{file} is not a Battleship file: it is not text in UTF-8"),
        FileError::NotABackup => {
            format!("{file} is not a backup: choose a file that Back up has written")
        }
        FileError::Malformed(cause) => {
            format!("{file} is damaged, or is not a Battleship file: {}", brief(cause))
        }
        FileError::OtherFormat { found, wanted } => {
            format!("{file} holds {}, not \"{wanted}\"", quoted(found))
        }
        FileError::Newer(version) => {
            format!(
                "{file} is from a newer Battleship (format version {version}): update the game to open it"
            )
        }
        FileError::Illegal { place, cause } => {
            format!("{file} is damaged at {}: {}", place_name(place), cause.explain())
        }
        FileError::DifferingCopy => {
            format!("{file} is a copy that differs from its original, and is not used")
        }
    }
}

/// The parser's message repeats the faulty value, which may be huge.
fn brief(error: &serde_json::Error) -> String {
    match error.to_string() {
        message if message.len() <= 200 => message,
        _ => format!("unexpected value at line {} column {}", error.line(), error.column()),
    }
}

fn place_name(place: &Place) -> String {
    match place {
        Place::Field(name) => (*name).to_owned(),
        Place::Ship(number) => format!("ship {number}"),
        Place::Move(number, text) => format!("move {number}, {}", quoted(text)),
        Place::Entry(list, number) => format!("entry {number} of {list}"),
    }
}

impl Explain for Damage {
    fn explain(&self) -> String {
        match self {
            Self::Unreadable(text) => {
                format!("{} is not written as the format demands", quoted(text))
            }
            Self::Rules(cause) => cause.explain(),
            Self::Layout(cause) => cause.explain(),
            Self::Name(cause) => cause.explain(),
            Self::Refused(cause) => refusal_cause(cause),
            Self::NotLand(cell) => format!("{cell} cannot be land under these rules"),
            Self::Audit(Verdict::Lied { shot }) => {
                format!("the fleet gives another answer to shot {shot}")
            }
            Self::Audit(_) => "the seal does not match the fleet".to_owned(),
            Self::Unfinished => "the game is not finished".to_owned(),
            Self::Within(cause) => explain_file("it", cause),
            Self::NoPrice => format!("each weapon needs a price from 1 to {FULL_CHARGE}"),
            Self::Misnamed => "it does not match the file's name".to_owned(),
        }
    }
}

impl Explain for SaveTrouble {
    fn explain(&self) -> String {
        format!("cannot save in {}: {}", self.place, self.cause.explain())
    }
}

impl Explain for CommandError {
    fn explain(&self) -> String {
        let text = match self {
            Self::Parse(cause) => &cause.explain(),
            Self::Rules(cause) => &cause.explain(),
            Self::File(cause) => &cause.explain(),
            Self::Games(error) => &games_error(error).to_string(),
            Self::CannotSave(trouble) => &trouble.explain(),
            Self::NoSuchMission { number, missions } => {
                &format!("there is no mission {number}: choose from 1 to {missions}")
            }
            Self::MissionLocked { number, next } => {
                &format!("mission {number} is not open yet: win mission {next} first")
            }
            Self::NoHuntOn { date, today } if date > today => {
                &format!("the hunt for {date} is still to come: today is {today}")
            }
            Self::NoHuntOn { date, .. } => {
                &format!("there was no hunt on {date}: the first was on {FIRST_HUNT}")
            }
            Self::HuntElsewhere => {
                "that hunt is open in another copy of the game: finish it there, or close that copy"
            }
            Self::NothingToShare => {
                "there is no such result to share: \"daily\" starts today's hunt"
            }
            Self::NotDeploying => {
                "that belongs to deployment, and the battle has begun: fire with \"shoot\", or start again with \"new\""
            }
            Self::NotBegun => {
                "that belongs to the battle, which has not begun: place your fleet and \"begin\", or \"quickStart\""
            }
            Self::GameHidden => {
                "that belongs to your game, which is not on the screen: \"back\" returns to it"
            }
            Self::FleetsHidden => {
                "both fleets stay hidden while two people share the screen: they are shown at the end"
            }
            Self::NoCoaching => {
                "this game was begun without hints and odds: \"coach on\" allows them before the first fleet is ready"
            }
            Self::CoachingFixed => {
                "hints and odds are chosen before the first fleet is ready: start again with \"new\" to change that"
            }
            Self::NotAtOneScreen => {
                "that belongs to a game between two people: \"versus NAME\" starts one"
            }
            Self::CurtainHidden => {
                "that would show a fleet that is behind the curtain: go back to the game first"
            }
            Self::NoCurtain => {
                "there is no curtain to lift: \"begin\" says that your fleet is ready"
            }
            Self::OpponentFixed => {
                "the opponent cannot change during a battle: finish it, or start again with \"new\""
            }
            Self::NoRematchYet => {
                "a battle is under way: finish it first, or start again with \"new\""
            }
            Self::PlayerFixed => {
                "the player cannot change while two people have fleets hidden: finish the game, or leave it with \"new\""
            }
            Self::AgainstOneself(name) => {
                &format!("you are {}: give the other person's name", quoted(name))
            }
            Self::NameTaken(name) => &format!(
                "another player is called {}: choose another name, or switch with \"player\"",
                quoted(name)
            ),
            Self::NameReserved(name) => &format!(
                "{} cannot be a name, as \"player\" would take it for a command: choose another",
                quoted(name)
            ),
            Self::NoPlayer(name) => {
                &format!("there is no player {}: \"player\" lists them", quoted(name))
            }
            Self::PlayerInUse(name) => &format!(
                "{} is a first player, is playing or has games, and stays: \"rename\" changes your own name",
                quoted(name)
            ),
            Self::PresetName(preset) => &format!(
                "{} is a preset, which stays as it is: choose another name",
                preset_name(*preset)
            ),
            Self::NoNetwork => "this run has no network",
            Self::NotConnected => {
                "no network game is connected here: \"host\" or \"join\" one, or \"resume\" one that is kept"
            }
            Self::NobodyYet => "the other side is not here yet: \"wait\" for them, or \"leave\"",
            Self::FleetSealed => {
                "your fleet is sealed and cannot move: the battle begins when the other is ready"
            }
            Self::TheirMove => "it is the other side's move: wait for it",
            Self::RivalAway => "the other side is away: answer when they are back, or \"leave\"",
            Self::NothingAsked => "nobody is waiting for an answer",
            Self::NothingToResume => {
                "you have no other unfinished game, or another copy of the program is playing it"
            }
            Self::NotNearby(number) => {
                &format!("there is no game {number} on the local network: \"join\" lists them")
            }
            Self::OwnInvitation => "that is your own invitation: send it to a friend",
            Self::NotForKde(cause) => {
                &format!("{}: \"init 10 fleet/4-3-2-1 alternate\" suits it", cause.explain())
            }
            Self::KdeHasNoCoach => "KDE's player cannot agree to hints and odds, so they stay off",
            Self::TooMuchChat => "that is a lot of chat at once: wait until it has been delivered",
            Self::WaitedLong(time) => &format!(
                "the other side has not moved in {} s: \"wait\" again, or \"leave\"",
                time.as_secs()
            ),
            Self::FleetUnknown => {
                "the enemy's true fleet was never shown, so that game cannot be played on"
            }
            Self::NothingToUndo => {
                "there is nothing to undo: no ship has been placed or moved in this game"
            }
            Self::NoPattern(name) => {
                &format!("there is no pattern {}: \"pattern list\" shows them", quoted(name))
            }
            Self::NoRuleSet(name) => {
                &format!("there is no rule set {}: \"rules\" lists them", quoted(name))
            }
            Self::TooManyRuleSets => &format!(
                "you have {MOST_RULE_SETS} rule sets, which is the limit: delete one first"
            ),
            Self::PatternMisfit { name, made_for, cause } => &format!(
                "the pattern {} was made for {} and does not fit this game: {}",
                quoted(name),
                describe_rules(*made_for),
                cause.explain()
            ),
            Self::NoFinishedGame => {
                "there is no finished game yet: play one to the end, or \"import\" one"
            }
            Self::NoSuchGame { number, games } => {
                &format!("there is no game {number}: the history holds {}", count(*games, "game"))
            }
            Self::GameGone => "that game is not in your history: \"history\" lists those that are",
            Self::NothingToDrill => {
                "there is no mistake to drill in your latest games against the computer: finish a battle, and ask again"
            }
            Self::NoSuchShot { number, fired } => &format!(
                "there is no shot {number}: you fired {} in that game",
                count(*fired, "shot")
            ),
            Self::Practising => "this is a practice game: \"back\" returns to your own game first",
            Self::NotPractising => "this is no practice game: \"review\" opens a review",
            Self::NowhereBack => {
                "you are in your own game already: \"back\" leaves a practice game or a review"
            }
            Self::Exists(path) => {
                &format!("{path} exists already: choose another name, or add \"overwrite\"")
            }
            Self::Unwritable { path, cause } => {
                &format!("{path} cannot be written: {}", cause.explain())
            }
            Self::DroppedOutside => "the ship would stick out of the grid: drop it further in",
        };
        text.to_owned()
    }
}
