//! Runs commands: owns the game, turns what happens into words, and has it saved.
//!
//! Every change is flushed to the store before its [`Reply`] is returned, so nothing is
//! announced that a crash could lose.

mod advice;
mod battle;
mod board_text;
mod career;
mod career_text;
mod clock;
mod deploy;
mod error;
mod keeping;
mod patterns;
mod reply;
mod review_text;
mod setup;
mod study;
mod table;
mod trend;

use std::sync::Arc;
use std::time::Duration;

pub use board_text::{describe_rules, grids};
pub use career_text::date;
pub use clock::{Clock, SystemClock};
use error::Error;
pub use reply::{Cue, Reply, View};
pub use review_text::{describe_shot, fleet_verdicts};
pub use study::Study;
use table::Table;
pub use trend::Trend;

use crate::command::{self, Command, Situation, Spec};
use crate::core::{Phase, Record, Seed};
use crate::log::{Line, Log, Tone};
use crate::settings::Settings;
use crate::store::{Storage, Store};
use crate::work::Queue;

type Outcome<T = ()> = Result<T, Error>;

pub struct Session {
    store: Store,
    clock: Box<dyn Clock>,
    seed: Seed,
    games_made: u64,
    settings: Settings,
    live: Table,
    /// While there is one, it is the game on the table and the live game waits.
    practice: Option<Table>,
    study: Option<Study>,
    ledger: career::Ledger,
    trend: Option<Trend>,
    queue: Queue,
    /// The answer that is being put together.
    reply: Reply,
    save_trouble: Option<String>,
}

impl Session {
    /// Resumes the stored game, if there is one. The reply tells of that, and of damaged files.
    pub fn open(storage: Arc<dyn Storage>, seed: Seed, clock: Box<dyn Clock>) -> (Self, Reply) {
        let mut store = Store::new(storage);
        let problems = store.load_profile();
        let mut session = Self {
            settings: setup::stored_settings(&store),
            live: Table::new(setup::first_game(&store, seed, clock.as_ref())),
            store,
            clock,
            seed,
            games_made: 1,
            practice: None,
            study: None,
            ledger: career::Ledger::default(),
            trend: None,
            queue: Queue::default(),
            reply: Reply::default(),
            save_trouble: None,
        };
        session.resume(problems);
        let reply = session.conclude(Ok(()));
        (session, reply)
    }

    /// Runs a typed line.
    pub fn submit(&mut self, line: &str) -> Reply {
        let record = self.record();
        let situation =
            Situation { rules: record.rules(), in_battle: record.phase() == Phase::Battle };
        match command::parse(line, situation).transpose() {
            None => Reply::default(),
            Some(parsed) => self.answer(line.trim(), parsed.map_err(Error::from)),
        }
    }

    /// Runs what a click or a key stands for.
    pub fn run(&mut self, command: Command) -> Reply {
        self.answer(&command.to_string(), Ok(command))
    }

    /// Logs the refusal of something that never became a command.
    pub fn refuse(&mut self, cause: &str) -> Reply {
        self.conclude(Err(Error::Worded(cause.to_owned())))
    }

    fn answer(&mut self, echo: &str, command: Outcome<Command>) -> Reply {
        self.run_clocks(true);
        self.say(Tone::Echo, echo.chars().take(crate::lines::MAX_LINE).collect::<String>());
        let outcome = command.and_then(|command| self.dispatch(command));
        self.conclude(outcome)
    }

    fn dispatch(&mut self, command: Command) -> Outcome {
        match command {
            Command::Init(rules) => self.new_game(rules)?,
            Command::New => self.new_game(self.live.game.record.rules())?,
            Command::Opponents => self.list_opponents(),
            Command::Opponent(opponent) => self.choose_opponent(opponent)?,
            Command::Put(ship) => self.put(ship)?,
            Command::Move { from, head, orientation } => self.shift(from, head, orientation)?,
            Command::Rotate(cell) => self.rotate(cell)?,
            Command::Remove(cell) => self.remove(cell)?,
            Command::Random => self.random()?,
            Command::Clear => self.clear()?,
            Command::Undo => self.undo()?,
            Command::List { kinds, tags } => self.list_ships(&kinds, &tags),
            Command::ListTags => self.list_tags(),
            Command::Begin => self.begin()?,
            Command::QuickStart => self.quick_start()?,
            Command::Shoot(cells) => self.shoot(&cells)?,
            Command::Surrender => self.surrender()?,
            Command::Board => self.say_all(board_text::board(self.record())),
            Command::Stats => self.stats(),
            Command::Career => self.ask(career::Question::Career),
            Command::HighScores(measure) => self.ask(career::Question::HighScores(measure)),
            Command::History => self.ask(career::Question::History),
            Command::ClearHistory => self.clear_history(),
            Command::Patterns => self.list_patterns(),
            Command::SavePattern(name) => self.save_pattern(&name)?,
            Command::LoadPattern(name) => self.load_pattern(&name)?,
            Command::DeletePattern(name) => self.delete_pattern(&name)?,
            Command::Save => self.confirm_saved()?,
            Command::Export { path, overwrite } => self.export(&path, overwrite)?,
            Command::Import(path) => self.import(&path)?,
            Command::Hint => self.ask_hint()?,
            Command::Odds => self.ask_odds()?,
            Command::HideOdds => self.hide_odds(),
            Command::Review(number) => self.review(number)?,
            Command::Retry(shot) => self.retry(shot)?,
            Command::Back => self.back()?,
            Command::Settings => self.list_settings(),
            Command::Set { name, value } => self.set(name, &value)?,
            Command::Help(name) => self.help(name.and_then(Spec::named)),
            Command::Exit => self.cue(Cue::Exit),
        }
        Ok(())
    }

    fn help(&mut self, spec: Option<&Spec>) {
        match spec {
            Some(spec) => self.say_all(command::command_help(spec)),
            None => self.show(View::Help, command::full_help(self.record().rules())),
        }
    }

    /// Saves, and only then hands the reply over.
    fn conclude(&mut self, outcome: Outcome) -> Reply {
        if let Err(error) = outcome {
            self.say(Tone::Error, format!("error: {error}"));
            self.cue(Cue::Refused);
        }
        self.run_clocks(true);
        self.save();
        std::mem::take(&mut self.reply)
    }

    /// The slow work that commands have asked for. Run it, then call [`Self::poll`].
    pub const fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Takes in finished work, and answers the commands that were waiting for it.
    pub fn poll(&mut self) -> Reply {
        self.poll_advice();
        self.poll_ledger();
        self.poll_study();
        self.poll_trend();
        std::mem::take(&mut self.reply)
    }

    /// Whether some work has yet to be taken in by [`Self::poll`].
    pub fn is_working(&self) -> bool {
        self.table().advice.is_working()
            || self.ledger.is_working()
            || self.study.as_ref().is_some_and(Study::is_working)
            || self.trend.as_ref().is_some_and(Trend::is_working)
    }

    /// The game on the table.
    pub fn record(&self) -> &Record {
        &self.table().game.record
    }

    pub fn log(&self) -> &Log {
        &self.table().game.log
    }

    pub fn played(&self) -> Duration {
        self.table().played(self.clock.elapsed())
    }

    pub const fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    fn table(&self) -> &Table {
        self.practice.as_ref().unwrap_or(&self.live)
    }

    fn table_mut(&mut self) -> &mut Table {
        self.practice.as_mut().unwrap_or(&mut self.live)
    }

    /// Marks the game on the table for saving.
    fn changed(&mut self, cue: Cue) {
        self.table_mut().has_changed = true;
        if !self.is_practice() {
            // Playing on takes an earlier game off view.
            self.study = None;
        }
        self.cue(cue);
    }

    fn cue(&mut self, cue: Cue) {
        self.reply.cues.push(cue);
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        let shots = self.record().game().map_or(0, |game| game.events().len());
        self.say_after(shots, tone, &text.into());
    }

    fn say_after(&mut self, after_shots: usize, tone: Tone, text: &str) {
        // A name from outside must not be able to start a line of its own.
        let line = Line { after_shots, ..Line::new(tone, text.replace(char::is_control, " ")) };
        self.table_mut().game.log.push(line.clone());
        self.reply.lines.push(line);
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.say(Tone::Plain, line));
    }

    /// Lines that a window replaces with a view of its own, and that would swamp the log.
    fn list(&mut self, lines: impl IntoIterator<Item = String>) {
        let line = |text| Line::new(Tone::Plain, text);
        self.reply.lines.extend(lines.into_iter().map(line));
    }

    fn show(&mut self, view: View, lines: impl IntoIterator<Item = String>) {
        self.cue(Cue::Show(view));
        self.list(lines);
    }
}
