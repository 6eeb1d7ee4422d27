//! What is wrong with a typed line, a rule, a layout or a name.

use crate::core::ai::Opponent;
use crate::core::notation::LayoutError;
use crate::core::voyage::Store;
use crate::core::{
    Choice as _, LONGEST_SHIP, MAX_NAME, MOST_SHIPS, Map, NameError, Rules, RulesError, Size,
    Spacing,
};
use crate::language::{Text, key, notation, t};
use crate::net::MAX_CHAT;
use crate::session::{Setting, Settings};
use crate::syntax::{MAX_LINE, ParseError, Usage};
use crate::words::refusals::grid_range;
use crate::words::{
    Explain, all_of, allowed_values, not_a_voyage_code, one_of, quoted, ship_list, with_remedy,
};

impl Explain for RulesError {
    fn explain(&self) -> Text {
        match self {
            Self::NoSize => t!(typing_no_size),
            Self::BadSize(word) => t!(typing_bad_size, input = quoted(word)),
            Self::UnknownWord(word) => {
                let words = all_of(Rules::words().chain(["salvo/3", "fleet/4-3-2-1"]));
                t!(typing_unknown_rule, input = quoted(word), words)
            }
            Self::Conflict(one, other) => {
                t!(typing_conflict, one = one.to_string(), other = other.to_string())
            }
            Self::NoShips => t!(typing_no_ships),
            Self::TooManyShips(ships) => t!(typing_too_many_ships, most = MOST_SHIPS, ships),
            Self::BadLength(word) => {
                t!(typing_bad_length, input = quoted(word), most = LONGEST_SHIP)
            }
            Self::Crowded(rules) => {
                let (ships, cells) = (rules.ships().len(), rules.ships().cell_count());
                let (islands, apart) = (rules.map == Map::Islands, rules.spacing == Spacing::Apart);
                let cause = t!(typing_crowded, ships, cells, size = rules.size(), islands, apart);
                with_remedy(cause, t!(typing_crowded_remedy))
            }
            &Self::TooSmall { fleet, size } => {
                t!(typing_too_small, option = key(fleet), least = fleet.least_side(), size)
            }
            &Self::TooLarge(size) => t!(typing_too_large, size),
            Self::BadVolley(word) => t!(typing_bad_volley, input = quoted(word)),
        }
    }
}

impl Explain for LayoutError {
    fn explain(&self) -> Text {
        match self {
            Self::Unreadable(word) => t!(typing_unreadable_ship, input = quoted(word)),
            Self::Extra { ship, fleet } => {
                t!(typing_extra_ship, input = ship.to_string(), ships = ship_list(fleet))
            }
            Self::Illegal(refusal) => refusal.explain(),
        }
    }
}

impl Explain for NameError {
    fn explain(&self) -> Text {
        match self {
            Self::TooLong(name) => t!(typing_long_name, input = quoted(name), most = MAX_NAME),
            Self::Unprintable(name) => t!(typing_not_a_name, input = quoted(name), most = MAX_NAME),
            Self::NotATag(tag) => t!(typing_not_a_tag, input = quoted(tag)),
        }
    }
}

fn with_usage(cause: Text, Usage { syntax, example }: &Usage) -> Text {
    let syntax = syntax.to_string();
    let remedy = match example {
        Some(example) => t!(typing_use_as_in, syntax, example = notation(example)),
        None => t!(typing_use, syntax),
    };
    with_remedy(cause, remedy)
}

impl Explain for ParseError {
    fn explain(&self) -> Text {
        match self {
            Self::TooLong => t!(typing_long_line, most = MAX_LINE),
            Self::Unknown { word, nearest: Some(name) } => {
                t!(typing_near_command, input = quoted(word), name = *name)
            }
            Self::Unknown { word, nearest: None } => t!(typing_not_a_command, input = quoted(word)),
            Self::InitOrShot(number) => t!(typing_init_or_shot, number = number.to_string()),
            Self::Missing(part, usage) => with_usage(t!(typing_missing, part = key(*part)), usage),
            Self::Twice(part, usage) => with_usage(t!(typing_twice, part = key(*part)), usage),
            Self::Unexpected(text, usage) => {
                with_usage(t!(typing_unexpected, input = quoted(text)), usage)
            }
            Self::NotANumber(text, usage) => {
                with_usage(t!(typing_not_a_number, input = quoted(text)), usage)
            }
            Self::NotACell { text, size } => {
                t!(typing_not_a_cell, input = quoted(text), range = grid_range(*size))
            }
            Self::NotLatin(text) => t!(typing_not_latin, input = quoted(text)),
            Self::OffGrid { text, size } => {
                with_remedy(t!(typing_off_grid, input = quoted(text)), grid_range(*size))
            }
            Self::NotAShip { name, fleet } => {
                t!(typing_not_a_ship, input = quoted(name), ships = ship_list(fleet))
            }
            Self::NotAnOrientation(word) => t!(typing_not_an_orientation, input = quoted(word)),
            Self::NotAHeading(word) => t!(typing_not_a_heading, input = quoted(word)),
            Self::TwoHeadings([one, other]) => {
                t!(typing_two_headings, one = notation(one), other = notation(other))
            }
            &Self::WrongEnds { kind, ends: [one, other] } => {
                t!(typing_wrong_ends, ship = key(kind), length = kind.length(), one, other)
            }
            Self::NotAnOpponent(name) => {
                t!(typing_not_an_opponent, input = quoted(name), words = all_of(Opponent::words()))
            }
            Self::NotASetting(name) => {
                let words = all_of(Settings::default().each().map(Setting::name).chain(["relay"]));
                t!(typing_not_a_setting, input = quoted(name), words)
            }
            Self::BadValue { setting, value } => {
                let allowed = Setting::named(setting).map(allowed_values).unwrap_or_default();
                t!(typing_bad_value, setting = setting.to_string(), input = quoted(value), allowed)
            }
            Self::NotARelay(text) => t!(typing_not_a_relay, input = quoted(text)),
            Self::NotADate(text) => t!(typing_not_a_date, input = quoted(text)),
            Self::NotAPort(text) => t!(typing_not_a_port, input = quoted(text)),
            Self::NotAPuzzleSize(text) => {
                let (least, most) = Size::SIDES.into_inner();
                t!(puzzle_bad_size, input = quoted(text), least, most)
            }
            Self::NotALine { text, size } => {
                let letter = notation(size.last_cell().row_letter());
                t!(puzzle_not_a_line, input = quoted(text), letter, number = size.columns())
            }
            &Self::NotInLine([one, other]) => t!(puzzle_not_in_line, one, other),
            Self::NotAVoyageCode(text) => not_a_voyage_code(text),
            Self::NotAStore(text) => {
                t!(voyage_not_a_store, input = quoted(text), stores = one_of(Store::words()))
            }
            Self::PuzzleId(cause) => cause.explain(),
            Self::Invitation(cause) => cause.explain(),
            Self::ChatTooLong => t!(typing_long_chat, most = MAX_CHAT),
            Self::Unconfirmed => t!(typing_unconfirmed),
            Self::Name(cause) => cause.explain(),
            Self::Rules(cause) => cause.explain(),
        }
    }
}
