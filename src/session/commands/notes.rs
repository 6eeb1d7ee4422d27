//! Pencilling on the enemy's waters.

use crate::core::{Cell, Choice as _, Mark, Rules};
use crate::language::{Text, notation};
use crate::session::{AnyCommand, Checked, Command, Cue, Notice, Scope, Session, shared};
use crate::syntax::{Arguments, Parsed, tokens};

#[derive(Debug)]
pub enum Pencil {
    List,
    Next(Cell),
    Set(Cell, Option<Mark>),
}

impl Pencil {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        for note in Mark::ALL.iter().copied().map(Some).chain([None]) {
            if let (cell, true) = rest.less_last(Mark::word_or_off(note)) {
                return Ok(shared(Self::Set(cell.one_cell()?, note)));
            }
        }
        match tokens(rest.text).as_slice() {
            [] => Ok(shared(Self::List)),
            [_, extra, ..] => Err(rest.unexpected(extra)),
            _ => Ok(shared(Self::Next(rest.one_cell()?))),
        }
    }
}

/// What one more press makes of `note`.
const fn next(note: Option<Mark>) -> Option<Mark> {
    match note {
        None => Some(Mark::Water),
        Some(Mark::Water) => Some(Mark::Ship),
        Some(Mark::Ship) => None,
    }
}

impl Command for Pencil {
    fn echo(&self, _: Rules) -> Text {
        notation(self.line())
    }

    fn line(&self) -> String {
        match *self {
            Self::List => "note".to_owned(),
            Self::Next(cell) => format!("note {cell}"),
            Self::Set(cell, note) => format!("note {cell} {}", Mark::word_or_off(note)),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Waters
    }

    fn check(&self, session: &Session) -> Checked {
        let seen = session.waters()?;
        match *self {
            Self::List => Ok(()),
            Self::Next(cell) | Self::Set(cell, _) => Ok(seen.check_target(cell)?),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (cell, note) = match *self {
            Self::List => {
                session.say(Notice::Notes(session.notes()));
                return Ok(());
            }
            Self::Next(cell) => (cell, next(session.notes().at(cell))),
            Self::Set(cell, note) => (cell, note),
        };
        session.activities.on_view_mut().note(cell, note)?;
        session.say(Notice::Noted(cell, note));
        session.cue(Cue::Noted);
        Ok(())
    }
}
