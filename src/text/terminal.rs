//! The prompt: line editing, history and completion.

use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Editor};

use crate::command::complete;
use crate::core::Rules;
use crate::session::Session;

struct Completion(Rules);

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, complete(&line[..cursor], self.0)))
    }
}

impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::Helper for Completion {}

pub struct Terminal(Editor<Completion, DefaultHistory>);

impl Terminal {
    pub fn open(session: &Session) -> io::Result<Self> {
        let mut editor = Editor::new().map_err(io::Error::other)?;
        for line in session.typed_lines() {
            editor.add_history_entry(line).map_err(io::Error::other)?;
        }
        Ok(Self(editor))
    }

    pub fn columns(&mut self) -> Option<usize> {
        self.0.dimensions().map(|(columns, _)| columns.into())
    }

    /// `None` when the player ends the input.
    pub fn read_line(&mut self, session: &mut Session) -> io::Result<Option<String>> {
        self.0.set_helper(Some(Completion(session.record().rules())));
        match self.0.readline("> ") {
            Ok(line) => {
                self.0.add_history_entry(&line).map_err(io::Error::other)?;
                session.remember_typed(&line);
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
