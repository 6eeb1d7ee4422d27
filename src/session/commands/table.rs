//! The one table that drives parsing, help, completion and the command reference.

use super::spec::Argument::{self, Any, OneOf};
use super::spec::Topic::{
    Coaching, Deploying, Fighting, Network, Other, People, Progress, Puzzles, Records, Starting,
    Voyage, Weapons,
};
use crate::core::Weapon;
use crate::core::voyage::Deed;
use crate::language::t;
use crate::session::commands::weapons::{read_count, read_use};
use crate::session::commands::{
    Advise, AllowCoaching, Answer, AskCareer, AskPuzzle, AskVoyage, Back, BackUp, Begin,
    ChooseAvatar, ChooseOpponent, ChoosePlayer, Discard, DoDeed, EditFleet, EditMarks, Exit,
    Export, Help, Host, Import, Incoming, Join, Launch, Leave, ListGames, ListShips, ListTags,
    Mute, NewGame, Outgoing, Pause, Peek, Pencil, PlayHunt, PlayMission, QuickStart, Random, Ready,
    Rematch, Rename, Restore, Resume, Retry, ReviewGame, Save, Say, ServeDrill, Set, SetHandicap,
    Share, Shoot, ShowBoard, ShowHabits, Spec, StartPuzzle, StartVoyage, Surrender, Topic, Undo,
    UsePattern, UseRuleSet, Versus, Visit, VisitPuzzles, Wait, read_history, read_stats,
};
use crate::session::{AnyCommand, CareerQuestion, shared};
use crate::syntax::{Arguments, ParseError, Parsed, first_word, plain};

const PUZZLE_WORDS: Argument = OneOf(&["easy", "normal", "hard", "expert", "daily", "lesson"]);

#[rustfmt::skip]
pub const COMMANDS: &[Spec] = &[
    Spec::new(Starting, "init", || t!(command_init), NewGame::read_init)
        .takes("SIZE [WORD…] [keep]", "init 10 classic salvo").completes(&[Any, Argument::RuleWord]).also(&["i", "initialise", "initialize"]),
    Spec::new(Starting, "new", || t!(command_new), |rest| rest.none(shared(NewGame::default())))
        .also(&["reset"]),
    Spec::new(Starting, "rules", || t!(command_rules), UseRuleSet::read)
        .takes("[save NAME [= RULES] | load NAME | delete NAME]", "rules save quick = 6 alternate").completes(&[OneOf(&["save", "load", "delete"])]),
    Spec::new(Starting, "rematch", || t!(command_rematch), |rest| rest.none(shared(Rematch))),
    Spec::new(Starting, "opponent", || t!(command_opponent), ChooseOpponent::read)
        .takes("[NAME]", "opponent admiral").completes(&[Argument::Opponent]),
    Spec::new(Starting, "begin", || t!(command_begin), Begin::read)
        .also(&["start", "go"]),
    Spec::new(Starting, "quickStart", || t!(command_quick_start), |rest| rest.none(shared(QuickStart))),

    Spec::new(Starting, "games", || t!(command_games), |rest| rest.none(shared(ListGames))),
    Spec::new(Starting, "resume", || t!(command_resume), Resume::read)
        .takes("[N]", "resume"),
    Spec::new(Starting, "pause", || t!(command_pause), |rest| rest.none(shared(Pause))),
    Spec::new(Starting, "discard", || t!(command_discard), Discard::read)
        .takes("N", "discard 1"),

    Spec::new(People, "versus", || t!(command_versus), |rest| Ok(shared(Versus(rest.name()?))))
        .takes("NAME", "versus Sam"),
    Spec::new(People, "coach", || t!(command_coach), AllowCoaching::read)
        .takes("on|off", "coach on").completes(&[OneOf(&["on", "off"])]),
    Spec::new(People, "handicap", || t!(command_handicap), SetHandicap::read)
        .takes("NAME [shot] [range] [marks] | [NAME] off", "handicap Sam shot").completes(&[Any, OneOf(&["shot", "range", "marks", "off"])]),
    Spec::new(People, "ready", || t!(command_ready), |rest| rest.none(shared(Ready))),
    Spec::new(People, "peek", || t!(command_peek), |rest| rest.none(shared(Peek))),
    Spec::new(People, "player", || t!(command_player), ChoosePlayer::read)
        .takes("[NAME | delete NAME]", "player Sam"),
    Spec::new(People, "rename", || t!(command_rename), |rest| Ok(shared(Rename(rest.name()?))))
        .takes("NAME", "rename Alex"),
    Spec::new(People, "avatar", || t!(command_avatar), ChooseAvatar::read)
        .takes("otter|puffin|octopus|walrus|cat|bear|whale|fox", "avatar fox")
        .completes(&[OneOf(&["otter", "puffin", "octopus", "walrus", "cat", "bear", "whale", "fox"])]),

    Spec::new(Network, "host", || t!(command_host), Host::read)
        .takes("[kde [PORT]]", "host").completes(&[OneOf(&["kde"])]),
    Spec::new(Network, "join", || t!(command_join), Join::read)
        .takes("[INVITATION | N]", "join"),
    Spec::new(Network, "accept", || t!(command_accept), |rest| rest.none(shared(Answer(true)))),
    Spec::new(Network, "decline", || t!(command_decline), |rest| rest.none(shared(Answer(false)))),
    Spec::new(Network, "say", || t!(command_say), Say::read)
        .takes("TEXT", "say good luck").also(&["chat"]),
    Spec::new(Network, "wait", || t!(command_wait), |rest| rest.none(shared(Wait))),
    Spec::new(Network, "mute", || t!(command_mute), Mute::read)
        .takes("[off]", "mute").completes(&[OneOf(&["off"])]),
    Spec::new(Network, "leave", || t!(command_leave), |rest| rest.none(shared(Leave))),

    Spec::new(Deploying, "put", || t!(command_put), EditFleet::read_put)
        .takes("n/NAME c/CELL r/h|v [t/TAG]…", "put SHIP a1 h").completes(&[Argument::Ship]).also(&["p"]),
    Spec::new(Deploying, "move", || t!(command_move), EditFleet::read_move)
        .takes("CELL CELL [h|v]", "move a1 c3"),
    Spec::new(Deploying, "rotate", || t!(command_rotate), |rest| Ok(shared(EditFleet::Rotate(rest.one_cell()?))))
        .takes("CELL", "rotate a1"),
    Spec::new(Deploying, "remove", || t!(command_remove), |rest| Ok(shared(EditFleet::Remove(rest.one_cell()?))))
        .takes("CELL", "remove a1"),
    Spec::new(Deploying, "random", || t!(command_random), |rest| rest.none(shared(Random))),
    Spec::new(Deploying, "clear", || t!(command_clear), |rest| rest.none(shared(EditFleet::Clear)))
        .in_puzzle(|rest| rest.none(shared(EditMarks::Clear))),
    Spec::new(Deploying, "undo", || t!(command_undo), |rest| rest.none(shared(Undo)))
        .in_puzzle(|rest| rest.none(shared(EditMarks::Undo))),
    Spec::new(Deploying, "pattern", || t!(command_pattern), UsePattern::read)
        .takes("save|load|delete NAME | list", "pattern save corners").completes(&[OneOf(&["save", "load", "delete", "list"])]),
    Spec::new(Deploying, "list", || t!(command_list), ListShips::read)
        .takes("[n/NAME]… [t/TAG]…", "list n/SHIP t/red"),
    Spec::new(Deploying, "listTags", || t!(command_list_tags), |rest| rest.none(shared(ListTags))),

    Spec::new(Fighting, "shoot", || t!(command_shoot), |rest| Ok(shared(Shoot(rest.cells()?))))
        .takes("CELL…", "shoot b4").also(&["attack", "fire", "hit"]),
    Spec::new(Fighting, "note", || t!(command_note), Pencil::read)
        .takes("[CELL [water|ship|off]]", "note b4").completes(&[Any, OneOf(&["water", "ship", "off"])]),
    Spec::new(Fighting, "surrender", || t!(command_surrender), |rest| rest.none(shared(Surrender))),
    Spec::new(Fighting, "board", || t!(command_board), |rest| rest.none(shared(ShowBoard)))
        .in_puzzle(|rest| rest.none(shared(AskPuzzle::Board))),

    Spec::new(Weapons, "barrage", || t!(command_barrage), |rest| Launch::read(Weapon::Barrage, rest))
        .takes("CELL", "barrage c3"),
    Spec::new(Weapons, "strike", || t!(command_strike), |rest| Launch::read(Weapon::Strike, rest))
        .takes("CELL", "strike c3"),
    Spec::new(Weapons, "torpedo", || t!(command_torpedo), |rest| Launch::read(Weapon::Torpedo, rest))
        .takes("CELL [n|e|s|w]", "torpedo c1"),
    Spec::new(Weapons, "broadside", || t!(command_broadside), |rest| Launch::read(Weapon::Broadside, rest))
        .takes("CELL h|v", "broadside c3 h"),
    Spec::new(Weapons, "sonar", || t!(command_sonar), |rest| Launch::read(Weapon::Sonar, rest))
        .takes("CELL", "sonar c3"),

    Spec::new(Coaching, "hint", || t!(command_hint), |rest| rest.none(shared(Advise::Hint)))
        .in_puzzle(AskPuzzle::read_hint),
    Spec::new(Coaching, "odds", || t!(command_odds), Advise::read_odds)
        .takes("[off]", "odds").completes(&[OneOf(&["off"])]),
    Spec::new(Coaching, "review", || t!(command_review), ReviewGame::read)
        .takes("[N]", "review 2"),
    Spec::new(Coaching, "retry", || t!(command_retry), Retry::read)
        .takes("SHOT [fresh]", "retry 12 fresh").completes(&[Any, OneOf(&["fresh"])]),
    Spec::new(Coaching, "drill", || t!(command_drill), |rest| rest.none(shared(ServeDrill))),
    Spec::new(Coaching, "habits", || t!(command_habits), |rest| rest.none(shared(ShowHabits))),
    Spec::new(Coaching, "back", || t!(command_back), Back::read)
        .takes("[review]", "back").completes(&[OneOf(&["review"])]),

    Spec::new(Records, "career", || t!(command_career), |rest| rest.none(shared(AskCareer(CareerQuestion::Figures)))),
    Spec::new(Records, "stats", || t!(command_stats), read_stats)
        .takes("[all | highscore [t/time|t/accuracy|t/shots]]", "stats all").completes(&[OneOf(&["all", "highscore"]), OneOf(&["time", "accuracy", "shots"])])
        .in_puzzle(|rest| read_stats(if rest.text.is_empty() { Arguments { text: "all", ..rest } } else { rest })),
    Spec::new(Records, "history", || t!(command_history), read_history)
        .takes("[clear confirm]", "history").completes(&[OneOf(&["clear"])]),
    Spec::new(Records, "save", || t!(command_save), |rest| rest.none(shared(Save))),
    Spec::new(Records, "export", || t!(command_export), Export::read)
        .takes("FILE [overwrite]", "export best.json"),
    Spec::new(Records, "import", || t!(command_import), |rest| Ok(shared(Import(Incoming::Path(rest.path()?)))))
        .takes("FILE", "import best.json"),
    Spec::new(Records, "backup", || t!(command_backup), |rest| Ok(shared(BackUp(Outgoing::read(rest)?))))
        .takes("FILE [overwrite]", "backup all.json"),
    Spec::new(Records, "restore", || t!(command_restore), |rest| Ok(shared(Restore(Incoming::Path(rest.path()?)))))
        .takes("FILE", "restore all.json"),

    Spec::new(Other, "set", || t!(command_set), Set::read)
        .takes("[NAME VALUE]", "set speed fast").completes(&[Argument::Setting, Argument::SettingValue]),
    Spec::new(Other, "help", || t!(command_help), read_help)
        .takes("[COMMAND]", "help put").completes(&[Argument::Command]).also(&["?"]),
    Spec::new(Other, "exit", || t!(command_exit), |rest| rest.none(shared(Exit)))
        .also(&["quit"]),

    Spec::new(Progress, "home", || t!(command_home), |rest| rest.none(shared(Visit::Home)))
        .also(&["rank"]),
    Spec::new(Progress, "campaign", || t!(command_campaign), |rest| rest.none(shared(Visit::Campaign))),
    Spec::new(Progress, "mission", || t!(command_mission), |rest| Ok(shared(PlayMission(rest.number()?))))
        .takes("N", "mission 1"),
    Spec::new(Progress, "daily", || t!(command_daily), |rest| Ok(shared(PlayHunt(rest.date()?))))
        .takes("[YYYY-MM-DD]", "daily 2026-01-01").also(&["hunt"]),
    Spec::new(Progress, "calendar", || t!(command_calendar), |rest| rest.none(shared(Visit::Calendar))),
    Spec::new(Progress, "share", || t!(command_share), Share::read)
        .takes("[puzzle] [YYYY-MM-DD]", "share").completes(&[OneOf(&["puzzle"])]).in_puzzle(Share::read_in_puzzle),

    Spec::new(Puzzles, "puzzle", || t!(command_puzzle), StartPuzzle::read)
        .takes("[SIZE] [easy|normal|hard|expert] | daily [YYYY-MM-DD] | lesson N | ID", "puzzle 8 normal").completes(&[PUZZLE_WORDS, PUZZLE_WORDS]).also(&["solitaire"]),
    Spec::new(Puzzles, "puzzles", || t!(command_puzzles), |rest| rest.none(shared(VisitPuzzles))),
    Spec::new(Puzzles, "mark", || t!(command_mark), EditMarks::read_mark)
        .takes("CELL… ship|water|off", "mark b4 b5 ship").completes(&[Any, OneOf(&["ship", "water", "off"])]),
    Spec::new(Puzzles, "fill", || t!(command_fill), EditMarks::read_fill)
        .takes("ROW|COLUMN", "fill d"),
    Spec::new(Puzzles, "redo", || t!(command_redo), |rest| rest.none(shared(EditMarks::Redo))),
    Spec::new(Puzzles, "check", || t!(command_check), |rest| rest.none(shared(AskPuzzle::Check))),
    Spec::new(Puzzles, "rewind", || t!(command_rewind), |rest| rest.none(shared(EditMarks::Rewind))),

    Spec::new(Voyage, "voyage", || t!(command_voyage), StartVoyage::read)
        .takes("[CODE] [danger N] [FLAGSHIP]", "voyage danger 1").completes(&[OneOf(&["danger"])]),
    Spec::new(Voyage, "sail", || t!(command_sail), |rest| Ok(shared(DoDeed(Deed::Sail(rest.number()?)))))
        .takes("N", "sail 1"),
    Spec::new(Voyage, "take", || t!(command_take), |rest| Ok(shared(DoDeed(Deed::Take(rest.number()?)))))
        .takes("N", "take 1"),
    Spec::new(Voyage, "use", || t!(command_use), read_use)
        .takes("STORE AIM", "use torpedo c1").completes(&[Argument::Store]),
    Spec::new(Voyage, "count", || t!(command_count), read_count)
        .takes("ROW|COLUMN", "count d"),
    Spec::new(Voyage, "chart", || t!(command_chart), |rest| rest.none(shared(AskVoyage::Chart))),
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
