//! What ships, rules, opponents and people are called, and a line on each.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{
    Armament, BySeat, Choice as _, Controller, Fleet, Map, OWN_FLEET, Opener, Preset, Rules, Seat,
    SeatView, ShipKind, Spacing, Turns,
};
use crate::session::{Allowed, Motion, Setting, Speed, Subject, Theme};
use crate::words::{capitalised, join, printable};

/// "a cruiser", "an aircraft carrier" or "3 cruisers".
fn counted(kind: ShipKind, count: usize) -> String {
    match (kind, count) {
        (ShipKind::Carrier, 1) => format!("an {kind}"),
        (_, 1) => format!("a {kind}"),
        _ => format!("{count} {kind}s"),
    }
}

/// "an aircraft carrier and 2 cruisers", for kinds that are in order.
pub fn ship_list(kinds: &[ShipKind]) -> String {
    join(kinds.chunk_by(|a, b| a == b).map(|group| counted(group[0], group.len())), "and")
}

/// "Captain".
pub fn rank(opponent: Opponent) -> String {
    capitalised(opponent.word())
}

/// "Captain" or "Sam".
pub fn name_of(controller: &Controller) -> String {
    match controller {
        Controller::Computer(opponent) => rank(*opponent),
        Controller::Person(person) => printable(&person.name),
        Controller::Remote(name) => printable(name),
    }
}

/// "the Captain" or "Sam".
pub fn called(controller: &Controller) -> String {
    format!("{}{}", if controller.computer().is_some() { "the " } else { "" }, name_of(controller))
}

/// For the head of a column: the two names at one screen, and otherwise "You" and "Enemy".
pub fn seat_names(view: &SeatView) -> BySeat<String> {
    BySeat::from_fn(|seat| match seat == view.seat {
        _ if view.setup.is_at_one_screen() => name_of(&view.setup.controllers[seat]),
        true => "You".to_owned(),
        false => "Enemy".to_owned(),
    })
}

/// "Your", "Enemy" or "Sam's".
pub fn whose(view: &SeatView, seat: Seat) -> String {
    match seat == view.seat {
        _ if view.setup.is_at_one_screen() => {
            format!("{}'s", name_of(&view.setup.controllers[seat]))
        }
        true => "Your".to_owned(),
        false => "Enemy".to_owned(),
    }
}

/// The title of a seat's grid.
pub fn waters_title(view: &SeatView, owner: Seat) -> String {
    let is_enemy = owner != view.seat && !view.setup.is_at_one_screen();
    format!("{} {}", whose(view, owner), if is_enemy { "waters" } else { "fleet" })
}

pub const fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Original => "Original",
        Preset::Classic => "Classic",
        Preset::Arsenal => "Arsenal",
        Preset::Salvo => "Salvo",
        Preset::SeaBattle => "Sea Battle",
    }
}

/// "10 × 10, Classic rules", or "8 × 8, classic fleet, salvo, islands".
pub fn describe_rules(rules: Rules) -> String {
    let phrase = |word: String| match word.strip_prefix(OWN_FLEET) {
        Some(lengths) => format!("fleet {lengths}"),
        _ if Fleet::from_word(&word).is_some() => {
            format!("{} fleet", word.replace("russian", "Russian"))
        }
        _ if word == Spacing::Apart.word() => "ships apart".to_owned(),
        _ if word == Turns::Alternate.word() => "alternate turns".to_owned(),
        _ if word == Opener::Second.word() => "firing second".to_owned(),
        _ if word == Opener::Toss.word() => "toss to open".to_owned(),
        _ => word,
    };
    sized(rules, &rules.chosen_words().map(phrase).collect::<Vec<_>>().join(", "))
}

/// For the log, in the words that would start the same game again.
pub fn rules_as_typed(rules: Rules) -> String {
    sized(rules, &spaced(rules.chosen_words()))
}

fn sized(rules: Rules, details: &str) -> String {
    let size = rules.size();
    match Preset::of(rules).or(details.is_empty().then_some(Preset::Original)) {
        Some(preset) => format!("{size} × {size}, {} rules", preset_name(preset)),
        None => format!("{size} × {size}, {details}"),
    }
}

pub fn subject_title(subject: Subject) -> String {
    match subject {
        Subject::LastGame => "your last game".to_owned(),
        Subject::Numbered(number) => format!("game {number}"),
        Subject::Imported => "the imported game".to_owned(),
    }
}

/// An option that a line can explain.
pub trait About: Copy {
    fn about(self) -> &'static str;
}

impl About for Opponent {
    fn about(self) -> &'static str {
        match self {
            Self::Cadet => "Fires at random, even after a hit. For children.",
            Self::Lieutenant => "Fires at random, then follows a hit along the ship.",
            Self::Captain => "Searches every other cell, then fires round each hit.",
            Self::Commodore => "Fires where your ships have the most ways to lie.",
            Self::Admiral => "Plans its search, and can learn where you hide ships.",
        }
    }
}

impl About for Fleet {
    fn about(self) -> &'static str {
        match self {
            Self::Original => "A carrier, with more destroyers and cruisers on larger grids.",
            Self::Classic => "The board game's five ships: 5, 4, 3, 3 and 2 cells.",
            Self::Russian => "Ten ships, from a battleship down to four patrol boats.",
        }
    }
}

impl About for Turns {
    fn about(self) -> &'static str {
        match self {
            Self::Streak => "A hit earns another shot.",
            Self::Alternate => "One shot each, hit or miss.",
            Self::Salvo => "One shot for each of your ships afloat, all fired at once.",
        }
    }
}

impl About for Spacing {
    fn about(self) -> &'static str {
        match self {
            Self::Touch => "Ships may lie side by side.",
            Self::Apart => "Ships never touch, not even at a corner.",
        }
    }
}

impl About for Map {
    fn about(self) -> &'static str {
        match self {
            Self::Open => "Nothing but water.",
            Self::Islands => "New islands each game. Land takes no ship and no shot.",
        }
    }
}

impl About for Opener {
    fn about(self) -> &'static str {
        match self {
            Self::First => "You fire first.",
            Self::Second => "The other side fires first.",
            Self::Toss => "A coin decides who fires first.",
        }
    }
}

impl About for Armament {
    fn about(self) -> &'static str {
        match self {
            Self::Guns => "Plain shots only.",
            Self::Arsenal => "Misses and damage charge up special weapons. Not with salvo.",
        }
    }
}

impl About for Preset {
    fn about(self) -> &'static str {
        match self {
            Self::Original => "A hit earns another shot",
            Self::Classic => "One shot each, in turn",
            Self::Arsenal => "Planes, torpedoes, sonar",
            Self::Salvo => "A shot for each ship afloat",
            Self::SeaBattle => "Ten ships that never touch",
        }
    }
}

impl About for Speed {
    fn about(self) -> &'static str {
        match self {
            Self::Relaxed => "Time to watch every shell.",
            Self::Normal => "Shots play one by one.",
            Self::Fast => "Shots follow each other closely.",
            Self::Instant => "Results show at once.",
        }
    }
}

impl About for Theme {
    fn about(self) -> &'static str {
        match self {
            Self::System => "Dark or light, as your system is.",
            Self::Dark => "A night at sea.",
            Self::Light => "A day at sea.",
            Self::Contrast => "High contrast: white and yellow on black.",
        }
    }
}

impl About for Motion {
    fn about(self) -> &'static str {
        match self {
            Self::Full => "A moving sea, shells, spray and smoke.",
            Self::Reduced => "A still, silent sea. Nothing flies or shakes.",
        }
    }
}

/// On and off explain themselves.
impl About for bool {
    fn about(self) -> &'static str {
        ""
    }
}

impl About for Setting {
    fn about(self) -> &'static str {
        match self {
            Self::Sound(_) => "Whether sounds play",
            Self::Volume(_) => "Loudness, per cent",
            Self::Sea(_) => "Loudness of the sea, per cent",
            Self::Speed(_) => "How fast shots play",
            Self::Theme(_) => "The window's colours",
            Self::Motion(_) => "How much moves on screen",
            Self::Zoom(_) => "The size of text and controls, per cent",
            Self::Learning(_) => "The Admiral learns from your finished games",
            Self::Remarks(_) => "The computer says a few words in a battle",
            Self::Nearby(_) => "Games are listed on the local network",
            Self::Shading(_) => "Shade the cells where no ship afloat can fit",
        }
    }
}

/// "on or off", or "0 to 100".
pub fn allowed_values(setting: Setting) -> String {
    match setting.allowed() {
        Allowed::Words(words) => join(words, "or"),
        Allowed::Range(range) => format!("{} to {}", range.start(), range.end()),
    }
}
