//! Why something was refused. Each message names the cause and the way on.

use crate::core::ai::Opponent;
use crate::core::notation::LayoutError;
use crate::core::{
    Attack, Choice as _, LONGEST_SHIP, MAX_NAME, MOST_SHIPS, Map, NameError, Refusal, Rules,
    RulesError, Size, Spacing,
};
use crate::net::MAX_CHAT;
use crate::session::{Setting, Settings};
use crate::syntax::{MAX_LINE, ParseError, Part, Usage};
use crate::words::{allowed_values, count, join, quoted, ship_list};

/// An error, as it follows `error: `.
pub trait Explain {
    fn explain(&self) -> String;
}

/// "rows are a to f and columns 1 to 6".
fn grid_range(size: Size) -> String {
    format!("rows are a to {} and columns 1 to {size}", char::from(b'a' + size.side() - 1))
}

/// What is wrong, without the way on.
pub fn refusal_cause(refusal: &Refusal) -> String {
    match refusal {
        Refusal::OffGrid { cell, .. } => format!("{cell} is off the grid"),
        Refusal::SticksOut { ship, .. } => format!("the {ship} would stick out of the grid"),
        Refusal::Aground { ship, land } => format!("the {ship} would run aground at {land}"),
        Refusal::Crosses { ship, other } => format!("the {ship} would cross the {other}"),
        Refusal::Touches { ship, other } => format!("the {ship} would touch the {other}"),
        Refusal::NotInFleet { kind, .. } => format!("this fleet has no {kind}"),
        Refusal::NoneLeft(kind) => format!("no {kind} is left to place"),
        Refusal::NoShipAt(cell) => format!("no ship of yours covers {cell}"),
        Refusal::Incomplete(_) => "the fleet is not complete".to_owned(),
        Refusal::NoRoom(kinds) => format!("found no room for {}", ship_list(kinds)),
        Refusal::AlreadyFired(cell) => format!("{cell} has been fired at already"),
        Refusal::Land(cell) => format!("{cell} is land"),
        Refusal::KnownEmpty(cell) => format!("{cell} lies beside a sunk ship, so it is empty"),
        Refusal::FoundEmpty(cell) => format!("{cell} is known to be empty"),
        Refusal::GunsOnly => "these rules have no weapons".to_owned(),
        Refusal::NotCarried(weapon) => {
            format!("this fleet has no {} to carry the {weapon}", weapon.ship())
        }
        Refusal::WeaponLost(weapon) => {
            format!("the {weapon} went down with your {}", weapon.ship())
        }
        Refusal::TooLittleCharge { weapon, price, charge } => {
            format!("the {weapon} takes {price} charge, and you have {charge}")
        }
        Refusal::Misfit(Attack::Torpedo(..)) => {
            "a torpedo must enter at the edge and head into the grid".to_owned()
        }
        Refusal::Misfit(attack) => {
            format!("a {} at {} would stick out of the grid", attack.weapon(), attack.cell())
        }
        Refusal::NothingInReach(attack) => format!(
            "a {} at {} would reach no cell that can be fired at",
            attack.weapon(),
            attack.cell()
        ),
        Refusal::Repeated(cell) => format!("{cell} is in the volley twice"),
        Refusal::WrongVolley { due, given } => {
            format!("this turn takes {}, not {given}", count(*due, "shot"))
        }
        Refusal::OutOfTurn => "that is out of turn".to_owned(),
        Refusal::WrongCells => "the report is not about the cells that were fired at".to_owned(),
        Refusal::Impossible(cell) => format!("no fleet could give that answer for {cell}"),
        Refusal::Over => "the battle is over".to_owned(),
    }
}

impl Explain for Refusal {
    fn explain(&self) -> String {
        let way_on = match self {
            Self::OffGrid { size, .. } => &grid_range(*size),
            Self::SticksOut { ship, size } => &format!(
                "it is {} long, and {}",
                count(ship.kind.length().into(), "cell"),
                grid_range(*size)
            ),
            Self::Aground { .. } => "keep it on water",
            Self::Crosses { .. } => "move one of them",
            Self::Touches { .. } => "these rules keep ships apart, even at corners",
            Self::NotInFleet { fleet, .. } => &format!("it has {}", ship_list(fleet)),
            Self::NoneLeft(_) => "move or remove one that is on the grid",
            Self::NoShipAt(_) => "\"list\" shows where they are",
            Self::Incomplete(kinds) => &format!("place {}", ship_list(kinds)),
            Self::NoRoom(_) => "move or remove a ship, or clear the grid",
            Self::AlreadyFired(_)
            | Self::KnownEmpty(_)
            | Self::FoundEmpty(_)
            | Self::NothingInReach(_) => "choose another cell",
            Self::GunsOnly => "\"init 10 classic alternate arsenal\" starts a game that has",
            Self::NotCarried(_) | Self::WeaponLost(_) => "use another weapon, or a plain shot",
            Self::TooLittleCharge { .. } => {
                "each plain miss, and each hit that you take, earns one"
            }
            Self::Misfit(Attack::Torpedo(..)) => "name an edge cell, as in \"torpedo c1\"",
            Self::Misfit(_) => "aim further in",
            Self::Land(_) => "fire at water",
            Self::Repeated(_) => "name each cell once",
            Self::WrongVolley { due: 1, .. } => "name one cell",
            Self::WrongVolley { .. } => "name all the cells on one line, with spaces between",
            Self::Over => "\"new\" starts another",
            Self::OutOfTurn | Self::WrongCells | Self::Impossible(_) => return refusal_cause(self),
        };
        format!("{}: {way_on}", refusal_cause(self))
    }
}

impl Explain for RulesError {
    fn explain(&self) -> String {
        match self {
            Self::NoSize => "the rules need a size from 6 to 10, as in \"10 classic\"".to_owned(),
            Self::BadSize(word) => {
                format!("{} is not a grid size: choose from 6 to 10", quoted(word))
            }
            Self::UnknownWord(word) => format!(
                "{} is not a rule: choose from {}",
                quoted(word),
                join(Rules::words().chain(["fleet/4-3-2-1"]), "and")
            ),
            Self::Conflict(one, other) => {
                format!("{one} and {other} cannot both apply: choose one")
            }
            Self::NoShips => {
                "the fleet has no ships: give their lengths, as in fleet/4-3-2-1".to_owned()
            }
            Self::TooManyShips(ships) => {
                format!("a fleet has at most {MOST_SHIPS} ships, not {ships}")
            }
            Self::BadLength(word) => format!(
                "{} is not a ship's length: give each from 1 to {LONGEST_SHIP}, as in fleet/4-3-2-1",
                quoted(word)
            ),
            Self::Crowded(rules) => format!(
                "{} of {} cells in all would leave too little room to hide on {size} × {size}{}{}: take ships away, or choose a larger grid",
                count(rules.ships().len(), "ship"),
                rules.ships().cell_count(),
                if rules.map == Map::Islands { " with islands" } else { "" },
                if rules.spacing == Spacing::Apart { ", kept apart" } else { "" },
                size = rules.size(),
            ),
            Self::TooSmall { fleet, size } => {
                format!(
                    "the {} fleet needs a grid of at least {}, not {size}",
                    fleet.word(),
                    fleet.smallest_size()
                )
            }
        }
    }
}

impl Explain for LayoutError {
    fn explain(&self) -> String {
        match self {
            Self::Unreadable(word) => format!(
                "{} is not a ship: write its head, h or v, and length, as in a1h5",
                quoted(word)
            ),
            Self::Extra { ship, fleet } => format!(
                "{ship} is not a ship that this fleet has left: the fleet is {}",
                ship_list(fleet)
            ),
            Self::Illegal(refusal) => refusal.explain(),
        }
    }
}

impl Explain for NameError {
    fn explain(&self) -> String {
        match self {
            Self::TooLong(name) => {
                format!("{} is over {MAX_NAME} characters: shorten it", quoted(name))
            }
            Self::Unprintable(name) => {
                format!("{} is not a name: use 1 to {MAX_NAME} visible characters", quoted(name))
            }
            Self::NotATag(tag) => {
                format!("{} is not a tag: use letters and digits only", quoted(tag))
            }
        }
    }
}

fn how_to(Usage { syntax, example }: &Usage) -> String {
    match example {
        Some(example) => format!("use \"{syntax}\", as in \"{example}\""),
        None => format!("use \"{syntax}\""),
    }
}

const fn part_name(part: Part) -> &'static str {
    match part {
        Part::Action => "the action",
        Part::Cell => "the cell",
        Part::File => "the file's name",
        Part::Name => "the name",
        Part::Number => "the number",
        Part::Orientation => "the orientation",
        Part::Ship => "the ship's name",
        Part::Text => "the text",
        Part::Value => "the value",
    }
}

impl Explain for ParseError {
    fn explain(&self) -> String {
        match self {
            Self::TooLong => format!("the line is over {MAX_LINE} characters: shorten it"),
            Self::Unknown { word, nearest: Some(name) } => {
                format!("{} is not a command: did you mean \"{name}\"?", quoted(word))
            }
            Self::Unknown { word, nearest: None } => {
                format!("{} is not a command: \"help\" lists them", quoted(word))
            }
            Self::InitOrShot(number) => {
                format!(
                    "\"i {number}\" could be a new game or a shot: type \"init {number}\" or \"shoot i{number}\""
                )
            }
            Self::Missing(part, usage) => {
                format!("{} is missing: {}", part_name(*part), how_to(usage))
            }
            Self::Twice(part, usage) => {
                format!("{} is given twice: {}", part_name(*part), how_to(usage))
            }
            Self::Unexpected(text, usage) => {
                format!("{} does not belong here: {}", quoted(text), how_to(usage))
            }
            Self::NotANumber(text, usage) => {
                format!("{} is not a number from 1 up: {}", quoted(text), how_to(usage))
            }
            Self::NotACell { text, size } => {
                format!(
                    "{} is not a cell: write a row and a column, as in b4; {}",
                    quoted(text),
                    grid_range(*size)
                )
            }
            Self::NotLatin(text) => {
                format!(
                    "the letter in {} is not a Latin one: switch the keyboard layout, and type the row again",
                    quoted(text)
                )
            }
            Self::OffGrid { text, size } => {
                format!("{} is off the grid: {}", quoted(text), grid_range(*size))
            }
            Self::NotAShip { name, fleet } => {
                format!("{} is not a ship: this fleet has {}", quoted(name), ship_list(fleet))
            }
            Self::NotAnOrientation(word) => {
                format!("{} is not an orientation: use h or v", quoted(word))
            }
            Self::NotAHeading(word) => {
                format!("{} is not a heading: use n, e, s or w", quoted(word))
            }
            Self::TwoHeadings([one, other]) => {
                format!("from a corner a torpedo can run two ways: type \"{one}\" or \"{other}\"")
            }
            Self::WrongEnds { kind, ends: [one, other] } => {
                let length = count(kind.length().into(), "cell");
                format!(
                    "{one} and {other} cannot be the ends of the {kind}: it is {length} long, across or down"
                )
            }
            Self::NotAnOpponent(name) => format!(
                "{} is not an opponent: choose from {}, or play a person with \"versus NAME\"",
                quoted(name),
                join(Opponent::words(), "and")
            ),
            Self::NotASetting(name) => {
                let names =
                    join(Settings::default().each().map(Setting::name).chain(["relay"]), "and");
                format!("{} is not a setting: choose from {names}", quoted(name))
            }
            Self::BadValue { setting, value } => {
                let allowed = Setting::named(setting).map(allowed_values).unwrap_or_default();
                format!("{setting} cannot be {}: choose {allowed}", quoted(value))
            }
            Self::NotARelay(text) => format!(
                "{} is not a relay: choose default, off, or an address such as https://relay.example.org",
                quoted(text)
            ),
            Self::NotADate(text) => format!(
                "{} is not a date: write the year, month and day, as in 2026-12-01",
                quoted(text)
            ),
            Self::NotAPort(text) => {
                format!("{} is not a port: choose from 1 to 65535", quoted(text))
            }
            Self::Invitation(cause) => cause.explain(),
            Self::ChatTooLong => {
                format!("a line of chat has at most {MAX_CHAT} characters: shorten it")
            }
            Self::Unconfirmed => {
                "this would forget every finished game: type \"history clear confirm\" to do so"
                    .to_owned()
            }
            Self::Name(cause) => cause.explain(),
            Self::Rules(cause) => cause.explain(),
        }
    }
}
