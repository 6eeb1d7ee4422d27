//! From a typed line to a command.

use crate::core::voyage::{Awaited, VoyageCode};
use crate::core::{Choice as _, Mark, Rules, Size};
use crate::net::kde;
use crate::session::commands::{Join, Spec, StartPuzzle};
use crate::session::{AnyCommand, shared};
use crate::syntax::{
    Arguments, MAX_LINE, ParseError, Parsed, first_word, is_coordinate, is_space, plain,
    starts_like_a_cell, tokens,
};

/// The little that parsing must know of the game: to word its errors, and to spot `i 8`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub rules: Rules,
    pub in_battle: bool,
    /// The size of the puzzle, if one is on view.
    pub puzzle: Option<Size>,
    /// What the voyage is waiting for, if one is on view.
    pub voyage: Option<Awaited>,
}

fn is_invitation(line: &str) -> bool {
    ["battleship-", kde::SCHEME].iter().any(|start| line.to_ascii_lowercase().contains(start))
}

/// `None` for a blank line.
pub fn parse(line: &str, situation: Situation) -> Parsed<Option<AnyCommand>> {
    if line.chars().nth(MAX_LINE).is_some() {
        return Err(ParseError::TooLong);
    }
    // Whatever words a messenger has put round an invitation, only chat means to pass it on.
    let is_chat =
        Spec::named(first_word(line.trim_matches(is_space)).0).is_ok_and(|it| it.name == "say");
    if !is_chat && let Ok(join) = Join::find(line) {
        return Ok(Some(shared(join)));
    }
    let line = line.trim_matches(is_space);
    if line.is_empty() {
        return Ok(None);
    }
    let (word, rest) = first_word(line);
    // Row i is also a short name for `init`.
    let is_i = plain(word).eq_ignore_ascii_case("i");
    let may_be_a_row = situation.in_battle && is_i;
    if may_be_a_row && let Ok(number) = plain(rest).parse() {
        return Err(ParseError::InitOrShot(number));
    }
    let is_volley = may_be_a_row && tokens(line).iter().all(|token| is_coordinate(token));
    let has_mark = || tokens(line).iter().any(|token| Mark::from_word(token).is_some());
    let is_choice = |list| situation.voyage == Some(list) && plain(line).parse::<u8>().is_ok();
    let (spec, text) = match Spec::named(word) {
        Ok(_) if is_i && situation.puzzle.is_some() && has_mark() => (Spec::named("mark")?, line),
        Ok(spec) if !is_volley => (spec, rest),
        // `join` tells what is wrong with the invitation.
        Err(_) if is_invitation(line) => (Spec::named("join")?, line),
        Err(_) if StartPuzzle::find(line).is_some() => (Spec::named("puzzle")?, line),
        Err(_) if VoyageCode::parse(&plain(word)).is_some() => (Spec::named("voyage")?, line),
        Err(_) if is_choice(Awaited::Sail) => (Spec::named("sail")?, line),
        Err(_) if is_choice(Awaited::Take) => (Spec::named("take")?, line),
        Err(_) if situation.puzzle.is_some() && (starts_like_a_cell(line) || has_mark()) => {
            (Spec::named("mark")?, line)
        }
        // `voyage` tells what is wrong with the code.
        Err(_) if VoyageCode::is_shape_of(line.trim()) => (Spec::named("voyage")?, line),
        Err(unknown) if !starts_like_a_cell(line) => return Err(unknown),
        _ => (Spec::named("shoot")?, line),
    };
    let rules = situation.rules;
    let size = situation.puzzle.unwrap_or(rules.size());
    let read = spec.read_in_puzzle.filter(|_| situation.puzzle.is_some()).unwrap_or(spec.read);
    read(Arguments { text, usage: &spec.usage(rules), rules, size }).map(Some)
}
