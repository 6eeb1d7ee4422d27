//! Gives one of two people at this screen a head start.

use crate::core::notation::spaced;
use crate::core::{Aid, BySeat, Choice as _, Handicap, Phase, Record, Seat, folded};
use crate::session::{AnyCommand, Checked, Command, CommandError, Notice, Session, shared};
use crate::syntax::{Arguments, Parsed, Part, plain, split_words};

/// What follows `handicap`. Only the game can tell where a name such as "Ann Marks" ends.
#[derive(Debug)]
pub struct SetHandicap(Vec<String>);

impl SetHandicap {
    pub fn of(name: &str, handicap: Handicap) -> Self {
        let off = handicap.is_none().then_some(false.word());
        let words = handicap.aids().map(Aid::word).chain(off).map(String::from);
        Self([name.to_owned()].into_iter().chain(words).collect())
    }

    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let words: Vec<String> = split_words(rest.text).map(String::from).collect();
        if words.is_empty() { Err(rest.missing(Part::Name)) } else { Ok(shared(Self(words))) }
    }

    /// Both seats' handicaps, once this is done.
    fn resolve(&self, record: &Record) -> Checked<BySeat<Handicap>> {
        if read_aids(&self.0) == Ok(Handicap::default()) {
            return Ok(BySeat::default());
        }
        let names = BySeat::from_fn(|seat| {
            record.setup.controllers[seat].person().map(|it| it.name.clone()).unwrap_or_default()
        });
        let seat_named = |length: usize| {
            let typed = spaced(&self.0[..length]);
            let is_named = |&seat: &Seat| {
                [typed.as_str(), typed.trim_matches(['"', '\'', ','])]
                    .map(folded)
                    .contains(&folded(&names[seat]))
            };
            Some((Seat::BOTH.into_iter().find(is_named)?, &self.0[length..]))
        };
        let named = (1..=self.0.len()).rev().find_map(seat_named);
        let (seat, aids) = named.ok_or_else(|| CommandError::NotInGame(names.clone()))?;
        let mut handicaps = record.battle.handicaps();
        handicaps[seat] = read_aids(aids).map_err(CommandError::NotAnAid)?;
        Ok(handicaps)
    }
}

/// No words give every aid. The error is the word that is no aid.
fn read_aids(words: &[String]) -> Result<Handicap, String> {
    let text = plain(&spaced(words)).replace(',', " ");
    match split_words(&text).collect::<Vec<_>>()[..] {
        [] => Ok(Aid::ALL.iter().copied().collect()),
        [word] if bool::from_word(word) == Some(false) => Ok(Handicap::default()),
        ref words => words.iter().map(|&word| read_aid(word).ok_or(word.to_owned())).collect(),
    }
}

/// In the singular or the plural.
fn read_aid(word: &str) -> Option<Aid> {
    let stem = |word: &str| word.to_lowercase().trim_end_matches('s').to_owned();
    Aid::ALL.iter().copied().find(|aid| stem(aid.word()) == stem(word))
}

impl Command for SetHandicap {
    fn line(&self) -> String {
        format!("handicap {}", spaced(&self.0))
    }

    fn check(&self, session: &Session) -> Checked {
        let record = session.current()?.record();
        match record.phase() {
            _ if !record.setup.is_at_one_screen() => Err(CommandError::HandicapNeedsTwo),
            Phase::Deployment => self.resolve(record).map(drop),
            Phase::Battle | Phase::Over => Err(CommandError::HandicapFixed),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let record = session.current_mut()?.record_mut();
        record.battle.set_handicaps(self.resolve(record)?)?;
        session.say(Notice::Handicaps);
        Ok(())
    }
}
