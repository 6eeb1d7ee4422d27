//! A player for the tests, and a clock that they can turn.

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};

use battleship::core::notation::spaced;
use battleship::core::{
    Battle, BySeat, Cell, CellSet, Layout, Phase, Rules, Seat, SeatView, Seed, Status,
};
use battleship::platform::{Clock, Folder};
use battleship::session::{Reply, Session};
use battleship::store::{Claim, Memory, Storage, read_ended_game, read_live};
use battleship::view::{ModeView, Scene, mode_view};
use battleship::words::narrate;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;

/// The hunt's rules and the life of an invitation depend on the date, so tests have their own.
const TODAY: Date = date(2026, 12, 31);

/// Play takes no time unless a test says so. The day is `TODAY`, unless a test names another.
#[derive(Clone, Default)]
pub struct TestClock {
    passed: Arc<AtomicU64>,
    ahead: Arc<AtomicU64>,
    today: Arc<Mutex<Option<Date>>>,
    zone: Arc<Mutex<i32>>,
}

impl TestClock {
    pub fn pass(&self, seconds: u64) {
        self.passed.fetch_add(seconds, Ordering::Relaxed);
    }

    /// As midnight, a journey or a wrong clock would.
    pub fn set_today(&self, date: &str) {
        *self.today.lock().unwrap() = Some(date.parse().unwrap());
    }

    pub fn set_zone(&self, hours_ahead: i32) {
        *self.zone.lock().unwrap() = hours_ahead;
    }

    /// Makes its dates wrong.
    pub fn set_ahead(&self, seconds: u64) {
        self.ahead.store(seconds, Ordering::Relaxed);
    }
}

impl Clock for TestClock {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.passed.load(Ordering::Relaxed))
    }

    fn now(&self) -> Timestamp {
        // Stored games sort by their times, so the clock runs.
        static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
        let noon = TimeZone::UTC.to_timestamp(TODAY.at(12, 0, 0, 0)).unwrap();
        noon + STARTED.elapsed() + Duration::from_secs(self.ahead.load(Ordering::Relaxed))
    }

    fn hours_ahead(&self) -> i32 {
        *self.zone.lock().unwrap()
    }

    fn today(&self) -> Date {
        self.today.lock().unwrap().unwrap_or(TODAY)
    }
}

/// Looks where no front end can: at what the session stores, even if the write then fails.
pub struct Spy {
    storage: Arc<dyn Storage>,
    written: Memory,
}

impl Storage for Spy {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.storage.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.written.write(name, bytes).and(self.storage.write(name, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.storage.remove(name)
    }

    fn commit(&self) -> Poll<io::Result<()>> {
        self.storage.commit()
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.storage.list(folder)
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        self.storage.claim(name)
    }

    fn exclusively(&self, update: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        self.storage.exclusively(update)
    }

    fn sweep(&self) {
        self.storage.sweep();
    }

    fn location(&self, name: &str) -> Option<String> {
        self.storage.location(name)
    }
}

impl Spy {
    /// The battle in `view`, with the fleets that it hides.
    pub fn peek(&self, view: SeatView) -> Peeked {
        let stored = |folder| {
            let name = format!("{folder}/{}.json", view.id);
            self.written.read(&name).unwrap().or_else(|| self.storage.read(&name).unwrap())
        };
        let fleets = view.revealed.clone().unwrap_or_else(|| match stored("games") {
            Some(ended) => read_ended_game(&ended).unwrap().secrets.fleets,
            None => read_live(&stored("live").unwrap())
                .unwrap()
                .record()
                .unwrap()
                .secrets
                .fleets
                .clone(),
        });
        Peeked { battle: view.battle, layouts: BySeat::from_fn(|seat| fleets[seat].layout().ok()) }
    }
}

#[derive(Debug, PartialEq)]
pub struct Peeked {
    battle: Battle,
    /// A hunter has no fleet.
    layouts: BySeat<Option<Layout>>,
}

impl Peeked {
    pub fn layout(&self, seat: Seat) -> &Layout {
        self.layouts[seat].as_ref().unwrap()
    }

    /// The cells that can be fired at on this turn, and the ships' among them.
    fn targets(&self) -> (CellSet, CellSet) {
        let seat = if self.status() == Status::ToFire(Seat::Two) { Seat::Two } else { Seat::One };
        (self.seen_by(seat).targets(), self.layout(seat.other()).cells())
    }
}

impl Deref for Peeked {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

pub struct Player {
    pub spy: Arc<Spy>,
    pub session: Session,
    pub clock: TestClock,
    /// What the game said as it started.
    pub greeting: String,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self::with(Arc::new(Memory::default()), seed)
    }

    pub fn at(folder: &Path) -> Self {
        Self::with(Arc::new(Folder::new(folder)), 1)
    }

    pub fn with(storage: Arc<dyn Storage>, seed: u64) -> Self {
        Self::on(storage, seed, TestClock::default())
    }

    pub fn on(storage: Arc<dyn Storage>, seed: u64, clock: TestClock) -> Self {
        let spy = Arc::new(Spy { storage, written: Memory::default() });
        let (session, opening) =
            Session::open(spy.clone(), Seed::from_number(seed), Box::new(clock.clone()), narrate);
        Self { spy, session, clock, greeting: printed(&opening) }
    }

    /// The whole answer to `line`, with its slow work done.
    pub fn ask(&mut self, line: &str) -> String {
        let answer = printed(&self.session.submit(line));
        answer + &self.finish_work()
    }

    /// A program that has just been started on this player's data.
    pub fn restarted(self) -> Self {
        let (storage, clock) = (Arc::clone(&self.spy), self.clock.clone());
        drop(self);
        Self::on(storage, 1, clock)
    }

    pub fn finish_work(&mut self) -> String {
        self.session.queue().run_all();
        printed(&self.session.poll())
    }

    /// Commands with `;` between them, none of which may be refused. Returns their answers.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> String {
        let answers: String = script.split(';').map(|line| self.ask(line)).collect();
        assert!(!answers.contains("error: "), "{script}:\n{answers}");
        answers
    }

    /// Checks that `line` gets one error that mentions `cause`, and changes nothing.
    #[track_caller]
    pub fn is_refused(&mut self, line: &str, cause: &str) {
        let before = self.session.battle();
        let answer = self.ask(line);
        assert!(answer.starts_with("error: ") && answer.lines().count() == 1, "{line}: {answer}");
        assert!(answer.contains(cause), "{line}: {answer}");
        assert_eq!(self.session.battle(), before);
    }

    pub fn game(&self) -> Peeked {
        self.spy.peek(self.session.view())
    }

    /// Fires at the enemy's ships until it is beaten, by peeking.
    pub fn win(&mut self) -> String {
        let mut answers = String::new();
        while self.session.view().phase() != Phase::Over {
            let game = self.game();
            let cells = unhit_enemy_cells(&game).into_iter().chain(empty_enemy_cells(&game));
            answers += &self.run(&format!(
                "shoot {}",
                spaced(cells.take(game.volley_size(self.session.view().seat)))
            ));
        }
        answers
    }

    /// Wins each of these missions, in as many tries as the enemy's luck makes it take.
    pub fn win_missions(&mut self, numbers: impl IntoIterator<Item = usize>) -> String {
        let mut answers = String::new();
        for number in numbers {
            let is_won = (0..5).any(|_| {
                answers += &self.run(&format!("mission {number}"));
                if self.session.view().phase() == Phase::Deployment {
                    answers += &self.run("random; begin");
                }
                answers += &self.win();
                self.session.view().battle.winner() == Some(Seat::One)
            });
            assert!(is_won, "{answers}");
        }
        answers
    }

    /// A shot that is sure to miss, by peeking.
    pub fn miss(&mut self) -> String {
        let cell = empty_enemy_cells(&self.game())[0];
        self.run(&cell.to_string())
    }
}

/// A sample of the rule sets that `Rules::all` leaves out, with every one that the docs name.
pub fn further_rules() -> impl Iterator<Item = Rules> {
    [
        "10 classic alternate named",
        "10 classic alternate range",
        "10 classic alternate near",
        "10 classic hidden",
        "10 fleet/5-4-4-3-3-3-2-2-2-2 apart",
        "10 russian salvo/3 apart",
        "8 fleet/4-3-3-3-2-2-2 apart",
        "9 fleet/4-4-4-3-3-3-3-3 apart",
        "10x14 classic alternate arsenal",
        "15 fleet/5-4-4-3-3-3-2-2-2-2-1-1-1-1 salvo/3 apart",
        "15x6 classic alternate islands arsenal named range",
        "7x9 salvo apart islands hidden near",
        "6 fleet/3-3-3-3-3-3-3-3-3-3-3-3 salvo/9 hidden range",
        "12 fleet/5-5-4-4-4-3-3-3-3-2-2-2-2-2-1-1-1-1-1-1 salvo named near",
    ]
    .into_iter()
    .map(|words| words.parse().unwrap())
}

pub fn unhit_enemy_cells(game: &Peeked) -> Vec<Cell> {
    let (targets, ships) = game.targets();
    (targets & ships).iter().collect()
}

pub fn empty_enemy_cells(game: &Peeked) -> Vec<Cell> {
    let (targets, ships) = game.targets();
    (targets - ships).iter().collect()
}

pub fn printed(reply: &Reply) -> String {
    let lines = reply.lines.iter().filter(|line| line.is_printed());
    lines.map(|line| format!("{}\n", line.text)).collect()
}

pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The documents in `folder`, in the order of their names.
pub fn json_files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    files
}

/// Checks that the file at `path` holds `actual`. With `UPDATE=1`, writes it first.
#[track_caller]
pub fn assert_file_is(path: &Path, actual: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    let expected = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    for (number, (expected, actual)) in (1..).zip(expected.lines().zip(actual.lines())) {
        assert_eq!(
            actual,
            expected,
            "{}:{number}. If this is right, run with UPDATE=1",
            path.display()
        );
    }
    assert_eq!(actual, expected, "{}", path.display());
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

pub trait Viewed {
    /// The battle on view, where a test knows that there is one.
    fn view(&self) -> SeatView;
}

impl Viewed for Session {
    #[track_caller]
    fn view(&self) -> SeatView {
        self.battle().expect("no battle is on view")
    }
}

/// What a large window shows of the game on view, once every shot has landed.
pub fn settled_mode(session: &Session) -> ModeView {
    let (view, link) = (&session.view(), session.link());
    mode_view(&Scene {
        session,
        view,
        link: link.as_ref(),
        shown: &view.battle,
        status: view.battle.status(),
        landed: usize::MAX,
        is_behind: false,
        is_holding: false,
        is_small: false,
    })
}
