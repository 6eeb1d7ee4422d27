//! The one table that drives parsing, help, completion and the command reference.

use super::arguments::{self as read, Arguments};
use super::{Command, ParseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Starting,
    Deploying,
    Fighting,
    Coach,
    Records,
    Other,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Starting, Self::Deploying, Self::Fighting, Self::Coach, Self::Records, Self::Other];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Starting => "Starting a game",
            Self::Deploying => "Deploying",
            Self::Fighting => "In battle",
            Self::Coach => "The coach",
            Self::Records => "Records",
            Self::Other => "Other",
        }
    }

    pub fn commands(self) -> impl Iterator<Item = &'static Spec> {
        COMMANDS.iter().filter(move |spec| spec.topic == self)
    }
}

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub syntax: &'static str,
    pub example: &'static str,
    pub summary: &'static str,
    pub topic: Topic,
    pub(super) read: fn(Arguments<'_>) -> Result<Command, ParseError>,
}

impl Spec {
    pub fn named(word: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|spec| spec.names().any(|name| name.eq_ignore_ascii_case(word)))
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.syntax).trim_end().to_owned()
    }
}

const fn command(
    topic: Topic,
    name: &'static str,
    summary: &'static str,
    read: fn(Arguments<'_>) -> Result<Command, ParseError>,
) -> Spec {
    Spec { name, aliases: &[], syntax: "", example: name, summary, topic, read }
}

impl Spec {
    const fn takes(self, syntax: &'static str, example: &'static str) -> Self {
        Self { syntax, example, ..self }
    }

    const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }
}

use Topic::{Coach, Deploying, Fighting, Other, Records, Starting};

#[rustfmt::skip]
pub const COMMANDS: &[Spec] = &[
    command(Starting, "init", "Starts a new game on these rules. A battle under way is kept as abandoned.", read::init)
        .takes("SIZE [WORD…]", "init 10 classic salvo").also(&["i", "initialise", "initialize"]),
    command(Starting, "new", "Starts a new game on the same rules.", |rest| rest.none(Command::New))
        .also(&["reset"]),
    command(Starting, "opponent", "Lists the opponents, or picks one.", read::opponent)
        .takes("[NAME]", "opponent admiral"),
    command(Starting, "begin", "Starts the battle, once your whole fleet is placed.", read::begin)
        .also(&["start", "go"]),
    command(Starting, "quickStart", "Places the ships that are left at random, and begins.", |rest| rest.none(Command::QuickStart)),

    command(Deploying, "put", "Places a ship with its top-left end at CELL. The n/, c/ and r/ may be left out.", read::put)
        .takes("n/NAME c/CELL r/h|v [t/TAG]…", "put carrier a1 h").also(&["p"]),
    command(Deploying, "move", "Moves the ship that covers the first cell, so that its top-left end is at the second.", read::shift)
        .takes("CELL CELL [h|v]", "move a1 c3"),
    command(Deploying, "rotate", "Turns the ship that covers CELL.", |rest| rest.one_cell().map(Command::Rotate))
        .takes("CELL", "rotate a1"),
    command(Deploying, "remove", "Returns the ship that covers CELL to the dock.", |rest| rest.one_cell().map(Command::Remove))
        .takes("CELL", "remove a1"),
    command(Deploying, "random", "Places the ships that are left, or all anew if none is left.", |rest| rest.none(Command::Random)),
    command(Deploying, "clear", "Returns every ship to the dock.", |rest| rest.none(Command::Clear)),
    command(Deploying, "undo", "Takes back the last change to your fleet.", |rest| rest.none(Command::Undo)),
    command(Deploying, "pattern", "Keeps layouts by name.", read::pattern)
        .takes("save|load|delete NAME | list", "pattern save corners"),
    command(Deploying, "list", "Lists your ships that have any of the names and all of the tags.", read::list)
        .takes("[n/NAME]… [t/TAG]…", "list n/cruiser t/red"),
    command(Deploying, "listTags", "Lists the tags in use.", |rest| rest.none(Command::ListTags)),

    command(Fighting, "shoot", "Fires at a cell, or at several in salvo. The cell alone will do.", read::shoot)
        .takes("CELL…", "shoot b4").also(&["attack", "fire", "hit"]),
    command(Fighting, "surrender", "Ends the battle as a loss.", |rest| rest.none(Command::Surrender)),
    command(Fighting, "board", "Shows both grids and the state of play as text.", |rest| rest.none(Command::Board)),

    command(Coach, "hint", "Suggests a shot. The game then counts as assisted.", |rest| rest.none(Command::Hint)),
    command(Coach, "odds", "Shows or hides each cell's chance of holding a ship. The game then counts as assisted.", read::odds)
        .takes("[off]", "odds"),
    command(Coach, "review", "Grades the game on view, else the last finished one, or game N of the history.", read::review)
        .takes("[N]", "review 2"),
    command(Coach, "retry", "Plays that game on from before your shot of this number, as practice.", |rest| rest.number().map(Command::Retry))
        .takes("SHOT", "retry 12"),
    command(Coach, "back", "Leaves a practice game or a review, for your own game.", |rest| rest.none(Command::Back)),

    command(Records, "stats", "Shows this game's figures, your career's, or your high scores.", read::stats)
        .takes("[all | highscore [t/time|t/accuracy|t/shots]]", "stats all"),
    command(Records, "history", "Lists your games, newest first, or forgets them.", read::history)
        .takes("[clear confirm]", "history"),
    command(Records, "save", "Confirms that all is saved.", |rest| rest.none(Command::Save)),
    command(Records, "export", "Writes the finished game on view, else the last one, to a file.", read::export)
        .takes("FILE [overwrite]", "export best.json"),
    command(Records, "import", "Opens an exported game to look at.", read::import)
        .takes("FILE", "import best.json"),

    command(Other, "set", "Shows the settings, or changes one.", read::set)
        .takes("[NAME VALUE]", "set speed fast"),
    command(Other, "help", "Explains the game, or one command.", read::help)
        .takes("[COMMAND]", "help put").also(&["?"]),
    command(Other, "exit", "Leaves. Your game is kept.", |rest| rest.none(Command::Exit))
        .also(&["quit"]),
];
