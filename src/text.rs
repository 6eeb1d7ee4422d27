//! `--text`: the same commands on standard input and output.

use std::io::{self, ErrorKind, Read, Write};

use rustyline::error::ReadlineError;

use crate::lines::{Lines, is_blank_or_comment};
use crate::log::Tone;
use crate::platform;
use crate::session::{Cue, Reply, Session};

const GREETING: &str =
    "Battleship. Type \"quickStart\" to play at once, \"board\" to see the grids, or \"help\".";

/// Prints a session's replies: refusals and warnings to `errors`, and the rest to `out`.
pub struct Console<Out, Errors> {
    session: Session,
    out: Out,
    errors: Errors,
    has_refused: bool,
    is_leaving: bool,
}

impl<Out: Write, Errors: Write> Console<Out, Errors> {
    pub const fn new(session: Session, out: Out, errors: Errors) -> Self {
        Self { session, out, errors, has_refused: false, is_leaving: false }
    }

    /// Runs piped input. Returns whether every command was accepted.
    pub fn run_script(mut self, opening: &Reply, input: impl Read) -> io::Result<bool> {
        let mut lines = Lines::new(input);
        let outcome = self.converse(opening, |_| lines.next().transpose());
        outcome.map(|()| !self.has_refused)
    }

    /// Runs with a prompt, line editing and history.
    pub fn run_terminal(mut self, opening: &Reply) -> io::Result<()> {
        let mut editor = rustyline::DefaultEditor::new().map_err(io::Error::other)?;
        for line in self.session.typed_lines() {
            editor.add_history_entry(line).map_err(io::Error::other)?;
        }
        writeln!(self.out, "{GREETING}")?;
        self.converse(opening, |session| match editor.readline("> ") {
            Ok(line) => {
                editor.add_history_entry(&line).map_err(io::Error::other)?;
                session.remember_typed(&line);
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(io::Error::other(error)),
        })
    }

    fn converse(
        &mut self,
        opening: &Reply,
        mut next_line: impl FnMut(&mut Session) -> io::Result<Option<String>>,
    ) -> io::Result<()> {
        let mut talk = || {
            self.print(opening)?;
            while !self.is_leaving
                && let Some(line) = next_line(&mut self.session)?
            {
                if !is_blank_or_comment(&line) {
                    self.answer(&line)?;
                }
            }
            Ok(())
        };
        let talked: io::Result<()> = talk();
        let parting = self.session.checkpoint(false);
        match talked.and_then(|()| self.print(&parting)) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            outcome => outcome,
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let reply = self.session.submit(line);
        self.print(&reply)?;
        while self.session.is_working() {
            platform::run_on_all_cores(self.session.queue());
            let reply = self.session.poll();
            self.print(&reply)?;
        }
        Ok(())
    }

    fn print(&mut self, reply: &Reply) -> io::Result<()> {
        self.has_refused |= reply.is_refusal();
        self.is_leaving |= reply.cues.contains(&Cue::Exit);
        for line in &reply.lines {
            match line.tone {
                Tone::Echo => {}
                Tone::Error | Tone::Warning => {
                    self.out.flush()?;
                    writeln!(self.errors, "{}", line.text)?;
                }
                Tone::Plain | Tone::Good | Tone::Bad => writeln!(self.out, "{}", line.text)?,
            }
        }
        self.out.flush()
    }
}
