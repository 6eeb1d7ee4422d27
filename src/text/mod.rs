//! `--text`: the same commands on standard input and output.

mod input;
mod puzzles;
mod terminal;

use std::io::{self, ErrorKind, Read, Write};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rustyline::ExternalPrinter;

pub use self::input::Inputs;
use self::input::{Input, Request};
pub use self::puzzles::{PuzzleOptions, run_puzzles};
use self::terminal::Terminal;
use crate::language::Text;
use crate::platform::run_on_all_cores;
use crate::session::{CommandError, Cue, Reply, Session};
use crate::store::Tone;
use crate::syntax::{Lines, is_blank_or_comment};
use crate::words::{grid_lines, hunt_grid, puzzle_board, wrap};

/// Clears a terminal, with all that has scrolled out of it.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";

const GREETING: &str = "Battleship. Type \"quickStart\" to play at once, or \"help\".";

const LONGEST_WAIT: Duration = Duration::from_secs(60);
const GOODBYE: Duration = Duration::from_secs(2);

/// Prints a session's replies: refusals and warnings to `errors`, and the rest to `out`.
pub struct TextMode<Out, Errors> {
    session: Session,
    inputs: Inputs,
    out: Out,
    errors: Errors,
    /// A person's, as opposed to a script's: it gets the grids after each move, and wrapped lines.
    is_terminal: bool,
    terminal_columns: Option<usize>,
    /// Prints above a line that is being typed.
    printer: Option<Box<dyn ExternalPrinter>>,
    has_refused: bool,
    is_leaving: bool,
}

impl<Out: Write, Errors: Write> TextMode<Out, Errors> {
    pub const fn new(session: Session, inputs: Inputs, out: Out, errors: Errors) -> Self {
        Self {
            session,
            inputs,
            out,
            errors,
            is_terminal: false,
            terminal_columns: None,
            printer: None,
            has_refused: false,
            is_leaving: false,
        }
    }

    /// Runs piped input. Returns whether every command was accepted.
    pub fn run_script(
        mut self,
        opening: &Reply,
        input: impl Read + Send + 'static,
    ) -> io::Result<bool> {
        let mut lines = Lines::new(input);
        let reader = self.inputs.read_with(move |_| lines.next().transpose());
        self.converse(opening, &reader).map(|()| !self.has_refused)
    }

    /// Runs with a prompt, line editing and history.
    pub fn run_terminal(mut self, opening: &Reply) -> io::Result<()> {
        let mut terminal = Terminal::open()?;
        (self.is_terminal, self.terminal_columns, self.printer) =
            (true, terminal.columns(), terminal.printer());
        writeln!(self.out, "{GREETING}")?;
        let reader = self.inputs.read_with(move |request| terminal.read_line(&request));
        self.converse(opening, &reader)
    }

    fn converse(&mut self, opening: &Reply, reader: &Sender<Request>) -> io::Result<()> {
        let mut talk = || {
            self.print(opening)?;
            while !self.is_leaving
                && let Some(line) = self.next_line(reader)?
            {
                if self.is_terminal {
                    self.session.remember_typed(&line);
                }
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

    fn next_line(&mut self, reader: &Sender<Request>) -> io::Result<Option<String>> {
        let history =
            self.session.preferences().typed_lines().into_iter().map(String::from).collect();
        reader.send(Request { rules: self.session.rules(), history }).map_err(io::Error::other)?;
        loop {
            if let Input::Line(line) = self.inputs.arrivals.recv().map_err(io::Error::other)? {
                return line;
            }
            let reply = self.session.hear();
            let rows = self.rows(&reply);
            match &mut self.printer {
                Some(printer) if !rows.is_empty() => printer
                    .print(rows.into_iter().map(|row| row.1).collect())
                    .map_err(io::Error::other)?,
                _ => self.write(rows)?,
            }
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let reply = self.session.submit(line);
        self.print(&reply)?;
        self.finish_work()?;
        // The invitation is part of the answer to `host`.
        self.wait_while(|session| session.link().is_some_and(|it| it.standing.is_opening()))?;
        self.see_off()?;
        if reply.cues.contains(&Cue::Wait) {
            self.wait_while(Session::awaits_other_side)?;
            self.finish_work()?;
        }
        Ok(())
    }

    fn finish_work(&mut self) -> io::Result<()> {
        self.session.explain_ending();
        while self.session.is_working() {
            run_on_all_cores(self.session.queue());
            let reply = self.session.poll();
            self.print(&reply)?;
        }
        Ok(())
    }

    /// A script that ends at once after `leave` would otherwise try to deliver it again at each start.
    fn see_off(&mut self) -> io::Result<()> {
        let start = Instant::now();
        self.wait_while(|session| session.is_saying_goodbye() && start.elapsed() < GOODBYE)
    }

    fn wait_while(&mut self, must_wait: impl Fn(&Session) -> bool) -> io::Result<()> {
        let start = Instant::now();
        while must_wait(&self.session) {
            if start.elapsed() >= LONGEST_WAIT {
                let refusal = self.session.refuse(CommandError::WaitedLong(LONGEST_WAIT));
                return self.print(&refusal);
            }
            // No line has been asked for, so only the network can end this early.
            let _ = self.inputs.arrivals.recv_timeout(Duration::from_secs(1));
            let reply = self.session.hear();
            self.print(&reply)?;
        }
        Ok(())
    }

    fn print(&mut self, reply: &Reply) -> io::Result<()> {
        let rows = self.rows(reply);
        self.write(rows)
    }

    /// What there is to print, and whether each piece is for `errors`.
    fn rows(&mut self, reply: &Reply) -> Vec<(bool, String)> {
        self.has_refused |= reply.is_refusal();
        self.is_leaving |= reply.cues.contains(&Cue::Exit);
        let columns = self.terminal_columns.unwrap_or(usize::MAX).max(20);
        let wipes = self.is_terminal && reply.cues.contains(&Cue::Wipe);
        let mut pieces = Vec::from_iter(wipes.then(|| (false, WIPE.to_owned())));
        for line in reply.lines.iter().filter(|line| line.is_printed()) {
            let rows = wrap(&line.text, if line.stays_whole { usize::MAX } else { columns - 2 });
            // Indented, so that a name that falls at a break cannot pass for the start of a line.
            let text = rows.collect::<Vec<_>>().join("\n  ");
            pieces.push((matches!(line.tone, Tone::Error | Tone::Warning), text + "\n"));
        }
        if self.is_terminal && self.has_new_grids(reply) {
            let of_battle = self.session.battle().map(|view| grid_lines(&view));
            let of_voyage = || self.session.sailing()?.voyage().pursuit().map(hunt_grid);
            let of_puzzle = || self.session.puzzle().map(|it| puzzle_board(it.attempt()));
            let grids = of_battle.or_else(of_voyage).or_else(of_puzzle);
            pieces.extend(grids.map(|rows| (false, format!("\n{}\n\n", Text::joined(rows, "\n")))));
        }
        pieces
    }

    fn has_new_grids(&self, reply: &Reply) -> bool {
        // Over a network, a shot shows nothing until it is answered.
        let moved = if self.session.link().is_some() { Cue::Stepped } else { Cue::Played };
        reply.cues.iter().any(|&cue| {
            cue == moved
                || matches!(
                    cue,
                    Cue::OtherGame
                        | Cue::FleetChanged
                        | Cue::Marked { .. }
                        | Cue::Solved
                        | Cue::Sailed(_)
                )
        })
    }

    fn write(&mut self, pieces: Vec<(bool, String)>) -> io::Result<()> {
        for (is_error, text) in pieces {
            if is_error {
                self.out.flush()?;
                self.errors.write_all(text.as_bytes())?;
            } else {
                self.out.write_all(text.as_bytes())?;
            }
        }
        self.out.flush()
    }
}
