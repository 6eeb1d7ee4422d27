//! The flags, and the choice between the window, the text mode, the arena and the puzzle tools.

use std::error::Error;
use std::io::{self, BufWriter, IsTerminal as _, Write as _};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};

use crate::arena;
use crate::core::Seed;
use crate::language::t;
use crate::launch::locale::follow_language;
use crate::launch::{run_window, supervise};
use crate::platform::{Folder, Internet, Reach, SystemClock, alert, can_print};
use crate::session::{Preferences, Reply, Session, Settings};
use crate::store::{Memory, Storage};
use crate::text::{Inputs, PuzzleOptions, TextMode, run_puzzles};
use crate::words::{narrate, printable};

/// Battleship, against the computer or another person, by mouse or by typed command.
#[derive(Parser)]
#[command(name = "battleship", version, args_conflicts_with_subcommands = true)]
struct Flags {
    /// Play on standard input and output, with no window
    #[arg(long)]
    text: bool,

    /// Make chance repeat: the same seed, commands and stored data give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Keep games and settings here, not in the usual folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Play network games only with other copies on this computer
    #[arg(long)]
    loopback: bool,
    /// An exported game to open and look at
    #[arg(conflicts_with = "text")]
    game_file: Option<String>,

    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Subcommand)]
enum Mode {
    /// Measure how many shots the opponents need to sink a fleet
    Arena(arena::Options),
    /// Make puzzles of Battleship solitaire, or solve a file of them
    Puzzles(PuzzleOptions),
}

/// The `battleship` program.
pub fn main() -> ExitCode {
    match Flags::try_parse() {
        Ok(flags) if !flags.text && flags.mode.is_none() => flags.run_in_window(),
        _ if !can_print() => {
            follow_language(Settings::default());
            alert(&t!(desktop_needs_console));
            ExitCode::FAILURE
        }
        Ok(flags) => flags.run_in_console().unwrap_or_else(complain),
        Err(usage) => refuse_flags(&usage),
    }
}

/// The `battleship-console` program. Nothing here leads to the window, so the window is not linked in.
pub fn console_main() -> ExitCode {
    Flags::try_parse().map_or_else(
        |usage| refuse_flags(&usage),
        |flags| flags.run_in_console().unwrap_or_else(complain),
    )
}

impl Flags {
    const fn reach(&self) -> Reach {
        if self.loopback { Reach::ThisComputer } else { Reach::Anywhere }
    }

    fn run_in_window(self) -> ExitCode {
        let reach = self.reach();
        let folder = self.data_dir.or_else(Folder::usual_path);
        supervise(folder.clone(), || {
            let storage = open_storage(folder);
            let preferences = Preferences::read(Arc::clone(&storage));
            run_window(&preferences, || open_session(storage, self.seed).0, reach, self.game_file)
        })
    }

    fn run_in_console(self) -> Result<ExitCode, Box<dyn Error>> {
        if let Some(mode) = &self.mode {
            match mode {
                Mode::Arena(options) => arena::run(options, &mut io::stdout().lock())?,
                Mode::Puzzles(options) => run_puzzles(options, &mut io::stdout().lock())?,
            }
            return Ok(ExitCode::SUCCESS);
        }
        if self.game_file.is_some() {
            return Err("only the window takes a game file: start without it, then import".into());
        }
        let (reach, inputs) = (self.reach(), Inputs::default());
        // A script must not touch the player's games unless it asks to.
        let is_script = !io::stdin().is_terminal();
        let folder = self.data_dir.or_else(|| Folder::usual_path().filter(|_| !is_script));
        let (mut session, opening) = open_session(open_storage(folder), self.seed);
        session.use_network(Box::new(Internet::new(reach, inputs.waker())));
        let console = TextMode::new(session, inputs, BufWriter::new(io::stdout()), io::stderr());
        if !is_script {
            console.run_terminal(&opening)?;
        } else if !console.run_script(&opening, io::stdin())? {
            return Ok(ExitCode::FAILURE);
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// clap repeats a bad argument as it was given, so it is given a printable one to repeat.
fn refuse_flags(usage: &clap::Error) -> ExitCode {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    Flags::try_parse_from(arguments).err().as_ref().unwrap_or(usage).exit()
}

fn complain(error: Box<dyn Error>) -> ExitCode {
    // With standard error closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "error: {}", printable(&error.to_string()));
    ExitCode::FAILURE
}

fn open_storage(folder: Option<PathBuf>) -> Arc<dyn Storage> {
    match folder {
        Some(path) => Arc::new(Folder::new(path)),
        None => Arc::new(Memory::default()),
    }
}

fn open_session(storage: Arc<dyn Storage>, seed: Option<u64>) -> (Session, Reply) {
    let seed = seed.map_or_else(|| Seed::from_bytes(rand::random()), Seed::from_number);
    Session::open(storage, seed, Box::new(SystemClock::default()), narrate)
}
