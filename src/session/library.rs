//! What is stored: the players, and each one's games and patterns.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use crate::core::ai::Habits;
use crate::core::{Career, End, Measure, Person, Record, Summary};
use crate::platform::{Job, Queue};
use crate::session::Notice;
use crate::store::{History, LiveGames, Outbox, Patterns, Players, Problem};

/// A few milliseconds of reading.
const GAMES_A_TASK: usize = 100;

pub struct Library {
    outbox: Arc<Outbox>,
    pub live: LiveGames,
    player: Person,
    history: History,
    /// As it was when it was last read.
    career: Option<Arc<Career>>,
    reading: Option<Job<()>>,
    /// What is to be said once the career has been read.
    questions: Vec<CareerQuestion>,
    read_ahead: Option<Job<()>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CareerQuestion {
    Figures,
    HighScores(Option<Measure>),
    History,
}

impl Library {
    pub fn new(outbox: Arc<Outbox>, player: Person) -> Self {
        Self {
            live: LiveGames::new(Arc::clone(&outbox)),
            history: History::of(Arc::clone(&outbox), player.clone()),
            outbox,
            player,
            career: None,
            reading: None,
            questions: Vec::new(),
            read_ahead: None,
        }
    }

    /// Whose career it is.
    pub const fn player(&self) -> &Person {
        &self.player
    }

    pub fn change_player(&mut self, player: Person) {
        self.history = History::of(Arc::clone(&self.outbox), player.clone());
        (self.player, self.career, self.reading, self.read_ahead) = (player, None, None, None);
        self.questions.clear();
    }

    pub fn players(&self) -> Players {
        Players(Arc::clone(&self.outbox))
    }

    pub fn patterns_of(&self, person: &Person) -> Patterns {
        Patterns::of(Arc::clone(&self.outbox), person)
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub fn outbox(&self) -> &Arc<Outbox> {
        &self.outbox
    }

    /// Where the data is, or `None` if it does not outlast the run.
    pub fn location(&self) -> Option<String> {
        self.outbox.storage.location("")
    }

    /// The player's finished games against the computer, as many as the Admiral learns from.
    pub fn games_to_study(&self) -> Vec<Record> {
        self.history.latest(Habits::MEMORY, Summary::is_rated)
    }

    /// Ends `record` at `now`, after every game that its players have ended so far.
    pub fn archive(&mut self, record: &mut Record, now: Timestamp) {
        let others = self.live.histories(record).skip(1);
        let newest = std::iter::once(self.history.clone()).chain(others).filter_map(|history| {
            let order = history.list(&mut Vec::new()).first()?.summary.ended.order;
            order.checked_add(Duration::from_micros(1)).ok()
        });
        record.ended = Some(End { at: now, order: newest.fold(now, Timestamp::max) });
        self.live.archive(record);
        self.career = None;
    }

    pub fn clear_history(&mut self, problems: &mut Vec<Problem>) -> usize {
        (self.career, self.reading) = (Some(Arc::default()), None);
        self.questions.clear();
        self.history.clear(problems)
    }

    /// Once, in the background, so that a long history does not hold up the end of a battle.
    pub fn read_ahead(&mut self, queue: &Queue) {
        if self.read_ahead.is_none() {
            self.read_ahead = Some(self.start_reading(queue));
        }
    }

    fn start_reading(&self, queue: &Queue) -> Job<()> {
        queue.start(self.history.unread().chunks(GAMES_A_TASK).map(|files| {
            let (history, files) = (self.history.clone(), files.to_vec());
            move || history.read_ahead(&files)
        }))
    }

    /// Lists the history anew each time, because another copy may have added to it.
    pub fn read_career(&mut self, queue: &Queue, question: Option<CareerQuestion>) {
        self.reading = Some(self.start_reading(queue));
        self.questions.extend(question);
    }

    pub fn career(&self) -> Option<&Career> {
        self.career.as_deref()
    }

    pub const fn is_working(&self) -> bool {
        self.reading.is_some()
    }

    /// The answers to the questions, once the reading is done.
    pub fn poll(&mut self, problems: &mut Vec<Problem>) -> Vec<Notice> {
        self.reading.iter_mut().for_each(|job| drop(job.take_results()));
        if self.reading.take_if(|job| job.is_done()).is_none() {
            return Vec::new();
        }
        let mut unasked = Vec::new();
        let games =
            self.history.list(if self.questions.is_empty() { &mut unasked } else { problems });
        let career = Career::of(games.into_iter().map(|game| game.summary).collect());
        let career = self.career.insert(Arc::new(career));
        let answer = |question| match question {
            CareerQuestion::Figures => Notice::Career(Arc::clone(career)),
            CareerQuestion::HighScores(measure) => Notice::HighScores(Arc::clone(career), measure),
            CareerQuestion::History => Notice::History(Arc::clone(career)),
        };
        self.questions.drain(..).map(answer).collect()
    }
}
