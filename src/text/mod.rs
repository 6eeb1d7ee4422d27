//! `--text`: the same commands on standard input and output.

mod terminal;

use std::io::{self, ErrorKind, Read, Write};

use terminal::Terminal;

use crate::platform::run_on_all_cores;
use crate::session::{Cue, Reply, Session};
use crate::store::Tone;
use crate::syntax::{Lines, is_blank_or_comment};
use crate::words::{grid_lines, wrap};

/// Clears a terminal, with all that has scrolled out of it.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

const GREETING: &str = "Battleship. Type \"quickStart\" to play at once, or \"help\".";

/// Prints a session's replies: refusals and warnings to `errors`, and the rest to `out`.
pub struct TextMode<Out, Errors> {
    session: Session,
    out: Out,
    errors: Errors,
    /// A person's, as opposed to a script's: it gets the grids after each move, and wrapped lines.
    is_terminal: bool,
    terminal_columns: Option<usize>,
    has_refused: bool,
    is_leaving: bool,
}

impl<Out: Write, Errors: Write> TextMode<Out, Errors> {
    pub const fn new(session: Session, out: Out, errors: Errors) -> Self {
        Self {
            session,
            out,
            errors,
            is_terminal: false,
            terminal_columns: None,
            has_refused: false,
            is_leaving: false,
        }
    }

    /// Runs piped input. Returns whether every command was accepted.
    pub fn run_script(mut self, opening: &Reply, input: impl Read) -> io::Result<bool> {
        let mut lines = Lines::new(input);
        let outcome = self.converse(opening, |_| lines.next().transpose());
        outcome.map(|()| !self.has_refused)
    }

    /// Runs with a prompt, line editing and history.
    pub fn run_terminal(mut self, opening: &Reply) -> io::Result<()> {
        let mut terminal = Terminal::open()?;
        (self.is_terminal, self.terminal_columns) = (true, terminal.columns());
        writeln!(self.out, "{GREETING}")?;
        self.converse(opening, |session| terminal.read_line(session))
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
        let parting = self.session.leave();
        match talked.and_then(|()| self.print(&parting)) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            outcome => outcome,
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let reply = self.session.submit(line);
        self.print(&reply)?;
        while self.session.is_working() {
            run_on_all_cores(self.session.queue());
            let reply = self.session.poll();
            self.print(&reply)?;
        }
        Ok(())
    }

    fn print(&mut self, reply: &Reply) -> io::Result<()> {
        self.has_refused |= reply.is_refusal();
        self.is_leaving |= reply.cues.contains(&Cue::Exit);
        let columns = self.terminal_columns.unwrap_or(usize::MAX).max(20);
        if self.is_terminal && reply.cues.contains(&Cue::Wipe) {
            write!(self.out, "{WIPE}")?;
        }
        for line in reply.lines.iter().filter(|line| line.tone != Tone::Echo) {
            let rows = wrap(&line.text, if line.stays_whole { usize::MAX } else { columns - 2 });
            // Indented, so that a name that falls at a break cannot pass for the start of a line.
            let text = rows.collect::<Vec<_>>().join("\n  ");
            if matches!(line.tone, Tone::Error | Tone::Warning) {
                self.out.flush()?;
                writeln!(self.errors, "{text}")?;
            } else {
                writeln!(self.out, "{text}")?;
            }
        }
        let is_move = |cue: &Cue| matches!(cue, Cue::OtherGame | Cue::FleetChanged | Cue::Played);
        if self.is_terminal && reply.cues.iter().any(is_move) {
            writeln!(self.out, "\n{}\n", grid_lines(&self.session.view()).join("\n"))?;
        }
        self.out.flush()
    }
}
