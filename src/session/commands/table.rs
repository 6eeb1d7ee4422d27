//! The one table that drives parsing, help, completion and the command reference.

use super::spec::Argument::{self, Any, OneOf};
use super::spec::Topic::{
    Coaching, Deploying, Fighting, Network, Other, People, Progress, Records, Starting, Weapons,
};
use crate::core::Weapon;
use crate::session::commands::{
    Advise, AllowCoaching, Answer, Back, BackUp, Begin, ChooseOpponent, ChoosePlayer, EditFleet,
    Exit, Export, Help, Host, Import, Incoming, Join, Launch, Leave, ListShips, ListTags, NewGame,
    Outgoing, Pencil, PlayHunt, PlayMission, QuickStart, Random, Ready, Rematch, Rename, Restore,
    Resume, Retry, ReviewGame, Save, Say, ServeDrill, Set, Share, Shoot, ShowBoard, ShowHabits,
    Spec, Surrender, Topic, Undo, UsePattern, UseRuleSet, Versus, Visit, Wait, read_history,
    read_stats,
};
use crate::session::{AnyCommand, shared};
use crate::syntax::{Arguments, ParseError, Parsed, first_word, plain};

#[rustfmt::skip]
pub const COMMANDS: &[Spec] = &[
    Spec::new(Starting, "init", "Starts a new game on these rules. A battle under way is kept as abandoned. With keep, your placed ships stay where they fit.", NewGame::read_init)
        .takes("SIZE [WORD…] [keep]", "init 10 classic salvo").completes(&[Any, Argument::RuleWord]).also(&["i", "initialise", "initialize"]),
    Spec::new(Starting, "new", "Starts a new game on the same rules. After a mission or a hunt, on those from before it.", |rest| rest.none(shared(NewGame::default())))
        .also(&["reset"]),
    Spec::new(Starting, "rules", "Lists the presets and your own rule sets, keeps this game's rules or others by name, or starts a game on a set.", UseRuleSet::read)
        .takes("[save NAME [= RULES] | load NAME | delete NAME]", "rules save quick = 6 alternate").completes(&[OneOf(&["save", "load", "delete"])]),
    Spec::new(Starting, "rematch", "Plays the last opponent or mission again, on the same rules and from your last layout. Between people the other one opens, and the score is kept. Over a network, both must ask.", |rest| rest.none(shared(Rematch))),
    Spec::new(Starting, "opponent", "Lists the computer's opponents, or picks one.", ChooseOpponent::read)
        .takes("[NAME]", "opponent admiral").completes(&[Argument::Opponent]),
    Spec::new(Starting, "begin", "Starts the battle, once your whole fleet is placed. At one screen, the other person then deploys.", Begin::read)
        .also(&["start", "go"]),
    Spec::new(Starting, "quickStart", "Places the ships that are left at random, and begins.", |rest| rest.none(shared(QuickStart))),

    Spec::new(People, "versus", "Starts a new game on the same rules, against a second person at this screen.", |rest| Ok(shared(Versus(rest.name()?))))
        .takes("NAME", "versus Sam"),
    Spec::new(People, "coach", "Allows hints and odds between two people, or not, until your fleet is ready. Over a network, both must.", AllowCoaching::read)
        .takes("on|off", "coach on").completes(&[OneOf(&["on", "off"])]),
    Spec::new(People, "ready", "Lifts the curtain, once the other person has looked away. So does any command about your fleet.", |rest| rest.none(shared(Ready))),
    Spec::new(People, "player", "Lists the players, or switches to one, new or not. Each has a career of their own. One with no games can be deleted.", ChoosePlayer::read)
        .takes("[NAME | delete NAME]", "player Sam"),
    Spec::new(People, "rename", "Changes your name. Your career stays yours.", |rest| Ok(shared(Rename(rest.name()?))))
        .takes("NAME", "rename Alex"),

    Spec::new(Network, "host", "Starts a network game on these rules, and gives an invitation to pass on. With kde, it is for KDE Naval Battle.", Host::read)
        .takes("[kde [PORT]]", "host").completes(&[OneOf(&["kde"])]),
    Spec::new(Network, "join", "Joins a game by its invitation, or by kbattleship://HOST:PORT. Alone, it lists the games on the local network, to join by number.", Join::read)
        .takes("[INVITATION | N]", "join"),
    Spec::new(Network, "accept", "Says yes to someone who asks to join, or to a rematch.", |rest| rest.none(shared(Answer(true)))),
    Spec::new(Network, "decline", "Says no to either.", |rest| rest.none(shared(Answer(false)))),
    Spec::new(Network, "say", "Sends a line of chat, of at most 300 characters.", Say::read)
        .takes("TEXT", "say good luck").also(&["chat"]),
    Spec::new(Network, "wait", "In --text, returns when you can deploy or fire, or the game is over. It is refused after 60 s.", |rest| rest.none(shared(Wait))),
    Spec::new(Network, "resume", "Switches to another unfinished game of yours. This one is kept.", |rest| rest.none(shared(Resume))),
    Spec::new(Network, "leave", "Ends a network game for good. In a battle, that is a surrender. If the other side is away, they are told when you are both next there.", |rest| rest.none(shared(Leave))),

    Spec::new(Deploying, "put", "Places a ship with its top-left end at CELL, or between two cells. The n/, c/ and r/ may be left out.", EditFleet::read_put)
        .takes("n/NAME c/CELL r/h|v [t/TAG]…", "put SHIP a1 h").completes(&[Argument::Ship]).also(&["p"]),
    Spec::new(Deploying, "move", "Moves the ship that covers the first cell, so that its top-left end is at the second.", EditFleet::read_move)
        .takes("CELL CELL [h|v]", "move a1 c3"),
    Spec::new(Deploying, "rotate", "Turns the ship that covers CELL.", |rest| Ok(shared(EditFleet::Rotate(rest.one_cell()?))))
        .takes("CELL", "rotate a1"),
    Spec::new(Deploying, "remove", "Returns the ship that covers CELL to the dock.", |rest| Ok(shared(EditFleet::Remove(rest.one_cell()?))))
        .takes("CELL", "remove a1"),
    Spec::new(Deploying, "random", "Places the ships that are left, or all anew if none is left.", |rest| rest.none(shared(Random))),
    Spec::new(Deploying, "clear", "Returns every ship to the dock.", |rest| rest.none(shared(EditFleet::Clear))),
    Spec::new(Deploying, "undo", "Takes back the last change to your fleet.", |rest| rest.none(shared(Undo))),
    Spec::new(Deploying, "pattern", "Keeps layouts by name.", UsePattern::read)
        .takes("save|load|delete NAME | list", "pattern save corners").completes(&[OneOf(&["save", "load", "delete", "list"])]),
    Spec::new(Deploying, "list", "Lists your ships that have any of the names and all of the tags.", ListShips::read)
        .takes("[n/NAME]… [t/TAG]…", "list n/SHIP t/red"),
    Spec::new(Deploying, "listTags", "Lists the tags in use.", |rest| rest.none(shared(ListTags))),

    Spec::new(Fighting, "shoot", "Fires at a cell, or at several in salvo. The cell alone will do.", |rest| Ok(shared(Shoot(rest.cells()?))))
        .takes("CELL…", "shoot b4").also(&["attack", "fire", "hit"]),
    Spec::new(Fighting, "note", "Pencils a guess on an enemy cell: water, then ship, then nothing. Alone, it lists your notes.", Pencil::read)
        .takes("[CELL [water|ship|off]]", "note b4").completes(&[Any, OneOf(&["water", "ship", "off"])]),
    Spec::new(Fighting, "surrender", "Ends the battle as a loss. At one screen, for the person whose turn it is.", |rest| rest.none(shared(Surrender))),
    Spec::new(Fighting, "board", "Shows both grids and the state of play as text.", |rest| rest.none(shared(ShowBoard))),

    Spec::new(Weapons, "barrage", "Fires at the 3 × 3 round CELL.", |rest| Launch::read(Weapon::Barrage, rest))
        .takes("CELL", "barrage c3"),
    Spec::new(Weapons, "strike", "Fires at CELL and its four diagonal neighbours.", |rest| Launch::read(Weapon::Strike, rest))
        .takes("CELL", "strike c3"),
    Spec::new(Weapons, "torpedo", "Enters at an edge cell and hits the first unhit ship cell in its line. At a corner, give its heading.", |rest| Launch::read(Weapon::Torpedo, rest))
        .takes("CELL [n|e|s|w]", "torpedo c1"),
    Spec::new(Weapons, "broadside", "Fires at CELL and its two neighbours, across or down.", |rest| Launch::read(Weapon::Broadside, rest))
        .takes("CELL h|v", "broadside c3 h"),
    Spec::new(Weapons, "sonar", "Tells whether the 3 × 3 round CELL holds an unhit ship cell.", |rest| Launch::read(Weapon::Sonar, rest))
        .takes("CELL", "sonar c3"),

    Spec::new(Coaching, "hint", "Suggests a shot or a weapon. The game then counts as assisted.", |rest| rest.none(shared(Advise::Hint))),
    Spec::new(Coaching, "odds", "Shows or hides each cell's chance of holding a ship. The game then counts as assisted.", Advise::read_odds)
        .takes("[off]", "odds").completes(&[OneOf(&["off"])]),
    Spec::new(Coaching, "review", "Grades the game on view, else the last finished one, or a game of the history by its number or id.", ReviewGame::read)
        .takes("[N]", "review 2"),
    Spec::new(Coaching, "retry", "Plays that game on from before your shot of this number, as practice. With fresh, against a new fleet that fits the shots so far.", Retry::read)
        .takes("SHOT [fresh]", "retry 12 fresh").completes(&[Any, OneOf(&["fresh"])]),
    Spec::new(Coaching, "drill", "Serves a position in which you once went wrong, and grades your new answer.", |rest| rest.none(shared(ServeDrill))),
    Spec::new(Coaching, "habits", "Shows your costliest kind of mistake, where you search, and what the Admiral has noticed.", |rest| rest.none(shared(ShowHabits))),
    Spec::new(Coaching, "back", "Leaves a practice game or a review for your own game, or a practice game for its review.", Back::read)
        .takes("[review]", "back").completes(&[OneOf(&["review"])]),

    Spec::new(Records, "stats", "Shows this game's figures, your career's, or your high scores.", read_stats)
        .takes("[all | highscore [t/time|t/accuracy|t/shots]]", "stats all").completes(&[OneOf(&["all", "highscore"]), OneOf(&["time", "accuracy", "shots"])]),
    Spec::new(Records, "history", "Lists your games, newest first, or forgets them.", read_history)
        .takes("[clear confirm]", "history").completes(&[OneOf(&["clear"])]),
    Spec::new(Records, "save", "Confirms that all is saved.", |rest| rest.none(shared(Save))),
    Spec::new(Records, "export", "Writes the finished game on view, else the last one, to a file.", Export::read)
        .takes("FILE [overwrite]", "export best.json"),
    Spec::new(Records, "import", "Opens an exported game to look at.", |rest| Ok(shared(Import(Incoming::Path(rest.path()?)))))
        .takes("FILE", "import best.json"),
    Spec::new(Records, "backup", "Writes all that is stored, for every player, to one file.", |rest| Ok(shared(BackUp(Outgoing::read(rest)?))))
        .takes("FILE [overwrite]", "backup all.json"),
    Spec::new(Records, "restore", "Adds what a backup has and you lack, and says who was added and who matched.", |rest| Ok(shared(Restore(Incoming::Path(rest.path()?)))))
        .takes("FILE", "restore all.json"),

    Spec::new(Other, "set", "Shows the settings, or changes one.", Set::read)
        .takes("[NAME VALUE]", "set speed fast").completes(&[Argument::Setting, Argument::SettingValue]),
    Spec::new(Other, "help", "Explains the game, or one command.", read_help)
        .takes("[COMMAND]", "help put").completes(&[Argument::Command]).also(&["?"]),
    Spec::new(Other, "exit", "Leaves. Your game is kept.", |rest| rest.none(shared(Exit)))
        .also(&["quit"]),

    Spec::new(Progress, "home", "Shows the first screen, with your rank. Your game waits.", |rest| rest.none(shared(Visit::Home)))
        .also(&["rank"]),
    Spec::new(Progress, "campaign", "Lists the missions, with your stars.", |rest| rest.none(shared(Visit::Campaign))),
    Spec::new(Progress, "mission", "Starts a mission that is open, against a new fleet, or resumes one that waits. Any other battle under way is kept.", |rest| Ok(shared(PlayMission(rest.number()?))))
        .takes("N", "mission 1"),
    Spec::new(Progress, "daily", "Starts or resumes today's hunt: one hidden fleet, and nobody fires back. An earlier day is practice, and so is a second try.", |rest| Ok(shared(PlayHunt(rest.date()?))))
        .takes("[YYYY-MM-DD]", "daily 2026-01-01").also(&["hunt"]),
    Spec::new(Progress, "calendar", "Shows your streak, and the hunts that you have played.", |rest| rest.none(shared(Visit::Calendar))),
    Spec::new(Progress, "share", "Gives the last hunt's result, or that day's, as lines to paste. They show no ship's place. The window also copies them.", |rest| Ok(shared(Share(rest.date()?))))
        .takes("[YYYY-MM-DD]", "share"),
];

impl Topic {
    pub fn commands(self) -> impl Iterator<Item = &'static Spec> {
        COMMANDS.iter().filter(move |spec| spec.topic == self)
    }
}

impl Spec {
    /// By its name or an alias. The error suggests the nearest.
    pub fn named(word: &str) -> Parsed<&'static Self> {
        let typed = plain(word).to_lowercase();
        let is_named = |spec: &&Self| spec.names().any(|name| name.eq_ignore_ascii_case(&typed));
        COMMANDS.iter().find(is_named).ok_or_else(|| ParseError::Unknown {
            word: word.to_owned(),
            nearest: nearest_name(&typed),
        })
    }
}

fn nearest_name(typed: &str) -> Option<&'static str> {
    let distance = |name: &str| match name.to_lowercase() {
        name if typed.len() >= 3 && name.starts_with(typed) => 1,
        name => strsim::damerau_levenshtein(typed, &name),
    };
    let names = COMMANDS.iter().flat_map(Spec::names).map(|name| (distance(name), name));
    let near = names.filter(|&(distance, name)| distance <= 2 && 2 * distance < name.len());
    near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

fn read_help(rest: Arguments<'_>) -> Parsed<AnyCommand> {
    Ok(shared(match first_word(rest.text).0 {
        "" => Help(None),
        word => Help(Some(Spec::named(word)?.name)),
    }))
}
