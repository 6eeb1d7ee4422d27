//! The prompt: line editing, history and completion.

use std::collections::VecDeque;
use std::io;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{Context, Editor, ExternalPrinter};

use crate::core::Rules;
use crate::net::Invitation;
use crate::session::commands::complete;
use crate::text::input::Request;
use crate::words::printable;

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

pub struct Terminal {
    editor: Editor<Completion, DefaultHistory>,
    /// A paste can bring several lines at once.
    waiting: VecDeque<String>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        Ok(Self { editor: Editor::new().map_err(io::Error::other)?, waiting: VecDeque::new() })
    }

    pub fn columns(&mut self) -> Option<usize> {
        self.editor.dimensions().map(|(columns, _)| columns.into())
    }

    /// `None` if the output is no terminal.
    pub fn printer(&mut self) -> Option<Box<dyn ExternalPrinter>> {
        Some(Box::new(self.editor.create_external_printer().ok()?))
    }

    /// `None` when the player ends the input.
    pub fn read_line(&mut self, request: &Request) -> io::Result<Option<String>> {
        if self.waiting.is_empty() {
            self.editor.set_helper(Some(Completion(request.rules)));
            // The session forgets what one of two people typed while deploying, and so must this.
            self.editor.clear_history().map_err(io::Error::other)?;
            for line in &request.history {
                self.editor.add_history_entry(printable(line)).map_err(io::Error::other)?;
            }
            match self.editor.readline("> ") {
                // An invitation that a messenger has broken over lines is still one.
                Ok(text)
                    if Invitation::find(&text).is_ok()
                        && text.lines().all(|line| Invitation::find(line).is_err()) =>
                {
                    self.waiting.push_back(text.replace(['\r', '\n'], " "));
                }
                Ok(text) => self.waiting.extend(text.split(['\r', '\n']).map(String::from)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(error) => return Err(io::Error::other(error)),
            }
        }
        Ok(Some(self.waiting.pop_front().unwrap_or_default()))
    }
}
