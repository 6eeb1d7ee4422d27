//! What is stored: the players, and each one's games, patterns and progress.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::core::ai::{Habits, Opponent};
use crate::core::campaign::{Honours, Progress};
use crate::core::puzzle::Solve;
use crate::core::voyage::Sailed;
use crate::core::{BySeat, Career, Controller, End, Measure, Person, Record, Seat, Summary};
use crate::platform::{Job, Queue};
use crate::session::{GameCard, Notice};
use crate::store::{
    Claim, History, LiveGame, LiveGames, Outbox, Patterns, Players, Problem, ProgressStore,
};

/// A few milliseconds of reading.
const GAMES_A_TASK: usize = 100;

pub struct Library {
    outbox: Arc<Outbox>,
    pub live: LiveGames,
    /// The player's unfinished games in the store, as they were when they were last read or put aside.
    stored: Vec<GameCard>,
    player: Person,
    /// Keeps other copies of the program from deleting the player.
    player_claim: Option<Claim>,
    /// Whether everyone has been given a file in this run.
    has_kept_players: bool,
    history: History,
    /// What is stored, and the wins of the history as far as it has been read.
    progress: Progress,
    /// The career as it was when it was last read.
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
        let mut library = Self {
            live: LiveGames::new(Arc::clone(&outbox)),
            history: History::of(Arc::clone(&outbox), player.clone()),
            outbox,
            player,
            player_claim: None,
            has_kept_players: false,
            stored: Vec::new(),
            progress: Progress::default(),
            career: None,
            reading: None,
            questions: Vec::new(),
            read_ahead: None,
        };
        library.claim_player();
        library
    }

    /// The player whose career is open.
    pub const fn player(&self) -> &Person {
        &self.player
    }

    pub fn change_player(&mut self, player: Person) {
        self.history = History::of(Arc::clone(&self.outbox), player.clone());
        (self.player, self.career, self.reading, self.read_ahead) = (player, None, None, None);
        self.questions.clear();
        (self.progress, self.player_claim) = Default::default();
        self.read_progress(&mut Vec::new());
        self.claim_player();
    }

    /// A first player cannot be deleted anyway.
    fn claim_player(&mut self) {
        if self.player_claim.is_none() && !self.player.is_first() {
            self.player_claim = self.players().claim(&self.player);
        }
    }

    /// Gives a file to each player who has none. Returns whether the current one had none.
    pub fn keep_players(&mut self) -> bool {
        self.claim_player();
        let is_new = !self.players().has_file(&self.player);
        if !std::mem::replace(&mut self.has_kept_players, true) || is_new {
            self.players().keep_all();
        }
        is_new
    }

    /// Who another copy of the program has made the first player, while this one's had no file.
    pub fn player_made_meanwhile(&self) -> Option<Person> {
        let players = self.players();
        let is_new =
            !self.has_kept_players && self.player.is_first() && !players.has_file(&self.player);
        let first = is_new.then(|| Players::choose(&self.outbox, None, &mut Vec::new()))?;
        players.has_file(&first).then_some(first)
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    fn progress_store(&self) -> ProgressStore {
        ProgressStore::of(Arc::clone(&self.outbox), &self.player)
    }

    /// Another copy of the program may have added to the progress.
    pub fn read_progress(&mut self, problems: &mut Vec<Problem>) {
        let stored = self.progress_store().load(problems);
        self.progress.merge(stored);
    }

    /// Reads all of the history that has not been read ahead, and counts its wins toward the rank.
    pub fn whole_career(&mut self, problems: &mut Vec<Problem>) -> Career {
        let mut games: Vec<Summary> =
            self.history.list(problems).into_iter().map(|it| it.summary).collect();
        games.iter_mut().for_each(|game| self.progress.demote(&mut game.mode, &game.id));
        let career = Career::of(games);
        self.progress.add_battles(&career.games);
        career
    }

    /// Adds a game that has been won or lost to the player's progress, and says what it earned.
    pub fn honour(&mut self, record: &Record) -> Honours {
        self.read_progress(&mut Vec::new());
        let (career, rank) = (self.whole_career(&mut Vec::new()), self.progress.rank());
        let ended = Record {
            ended: Some(End { at: Timestamp::MAX, order: Timestamp::MAX }),
            ..record.clone()
        };
        let Some(game) = Summary::of(&ended, &self.player) else { return Honours::default() };
        let is_like = |other: &&Summary| {
            other.is_rated() && other.rules == game.rules && other.tally.shots > 0
        };
        let has_beaten = |opponent| {
            career.by_opponent.get(&opponent).is_some_and(|it| it.wins > 0)
                || self.progress.wins.contains_key(&opponent)
        };
        let is_first_win = game.is_rated()
            && game.is_clean_win()
            && !game.rival.computer().is_some_and(has_beaten);
        self.progress.add_battles([&game]);
        self.progress.add_game(&record.view(Seat::One));
        self.keep_progress();
        Honours {
            records: career.records_broken_by(&game),
            is_first_win,
            promotion: Some(self.progress.rank()).filter(|&now| now > rank),
            previous_accuracy: career
                .games
                .iter()
                .find(is_like)
                .filter(|_| game.is_rated())
                .map(|it| it.tally.accuracy()),
        }
    }

    pub fn add_solve(&mut self, id: String, solve: Solve) {
        self.progress.puzzles.add(id, solve);
        self.keep_progress();
    }

    pub fn add_voyage(&mut self, id: String, sailed: Sailed) {
        self.progress.voyages.add(id, sailed);
        self.keep_progress();
    }

    /// A first try at a hunt is practice once another, as in a second copy, has given the day a result.
    pub fn settle_try(&mut self, record: &mut Record) {
        self.read_progress(&mut Vec::new());
        self.progress.demote(&mut record.setup.mode, &record.id);
    }

    /// Who the player is ready for, if `record` is a win over an opponent that they have outgrown.
    pub fn opponent_after(&self, record: &Record) -> Option<Opponent> {
        let is_won = record.battle.winner() == Some(Seat::One) && record.setup.policy().is_rated;
        self.progress.next_opponent(record.setup.controllers.two.computer().filter(|_| is_won)?)
    }

    /// The player's wins and `rival`'s, as the last game between them left the score.
    pub fn score_with(&self, rival: &Controller) -> BySeat<u32> {
        // Every friend who has given no name has this one.
        let is_known = *rival != Controller::Remote(Person::first().name);
        let is_theirs =
            |game: &Summary| is_known && game.is_finished() && game.rival.key() == rival.key();
        let Some(last) = self.history.latest(1, is_theirs).pop() else { return BySeat::default() };
        let own = last.setup.seat_of(&self.player);
        let wins = last.public_view(own).wins();
        BySeat { one: wins[own], two: wins[own.other()] }
    }

    /// Lists the unfinished games anew. Returns them, with those that are not yet or no longer one.
    pub fn read_unfinished(
        &mut self,
        now: Timestamp,
        problems: &mut Vec<Problem>,
    ) -> Vec<LiveGame> {
        let games = self.live.list(&self.player, now, problems);
        let unfinished = games.iter().filter(|game| game.is_begun() && !game.info.is_closing());
        self.stored = unfinished.map(GameCard::of_stored).collect();
        games
    }

    pub fn stored(&self) -> &[GameCard] {
        &self.stored
    }

    /// Takes a game out of the store to be played. `None` if another copy has it, or it is gone.
    pub fn claim(&mut self, file: &str) -> Result<Option<LiveGame>, Problem> {
        let game = self.live.claim(file)?;
        if game.is_some() {
            self.unlist(file);
        }
        Ok(game)
    }

    /// Leaves a game that has been saved for later, or for another copy of the program.
    pub fn put_aside(&mut self, file: &str, card: Option<GameCard>) {
        self.live.release(file);
        self.unlist(file);
        self.stored.extend(card.map(|card| GameCard { link: None, ..card }));
    }

    /// A game that is open is listed as it stands, and not as it is stored.
    pub fn unlist(&mut self, file: &str) {
        self.stored.retain(|card| card.file != file);
    }

    fn keep_progress(&self) {
        self.progress_store().add(&self.progress);
    }

    /// Lets the streaks pass over `date`, if a hunt or a puzzle was won on the day before and not on that day.
    pub fn skip_day(&mut self, date: Date) {
        let (hunts, puzzles) = (&self.progress.hunts, self.progress.puzzles.days());
        let would_break = |before| {
            (hunts.get(&before).is_some_and(|result| result.is_won) && !hunts.contains_key(&date))
                || (puzzles.contains_key(&before) && !puzzles.contains_key(&date))
        };
        if date.yesterday().is_ok_and(would_break) && self.progress.skipped_days.insert(date) {
            self.keep_progress();
        }
    }

    pub fn players(&self) -> Players {
        Players::new(Arc::clone(&self.outbox), self.player.clone())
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

    /// Brings a network game up to date in the history of its player, who may not be the current one.
    pub fn replace(&self, record: &Record) {
        if record.setup.has(&self.player) {
            self.history.replace(record);
        } else {
            self.live.histories(record).for_each(|history| history.replace(record));
        }
    }

    pub fn clear_history(&mut self, problems: &mut Vec<Problem>) -> usize {
        // Wins from before there were ranks are in the history alone.
        self.whole_career(&mut Vec::new());
        self.keep_progress();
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
        let career =
            self.whole_career(if self.questions.is_empty() { &mut unasked } else { problems });
        let career = self.career.insert(Arc::new(career));
        let answer = |question| match question {
            CareerQuestion::Figures => Notice::Career(Arc::clone(career)),
            CareerQuestion::HighScores(measure) => Notice::HighScores(Arc::clone(career), measure),
            CareerQuestion::History => Notice::History(Arc::clone(career)),
        };
        self.questions.drain(..).map(answer).collect()
    }
}
