//! The session's parts, what front ends may read of them, and how commands speak and save.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::core::ai::Opponent;
use crate::core::campaign::{Honours, Mission, Progress};
use crate::core::{
    Battle, Career, Cell, Controller, Mode, Notes, Person, Phase, Record, Rng, Rules, Seat,
    SeatView, Seed, Setup,
};
use crate::net::{Nearby, Network, Wire};
use crate::platform::{Clock, Queue};
use crate::session::library::Library;
use crate::session::link::LinkView;
use crate::session::matches::Match;
use crate::session::{
    Coach, Cue, Drill, Focus, Notice, Preferences, Reply, SaveTrouble, Settings, Subject, Voice,
};
use crate::store::{FileError, Line, LiveGame, Log, Pattern, Patterns, Problem, Wanted};

/// More would bury the answer.
const MOST_WARNINGS: usize = 5;

/// Front ends can reach no record through it, only a [`SeatView`].
pub struct Session {
    pub(super) live: Match,
    /// While there is one, it is the game in play and the live game waits.
    pub(super) practice: Option<Practice>,
    /// A network game that stays connected while another game is played.
    pub(super) parked: Option<Match>,
    /// Network games that have ended, until the other side has been told.
    pub(super) closing: Vec<Match>,
    pub(super) library: Library,
    pub(super) coach: Coach,
    pub(super) preferences: Preferences,
    pub(super) maker: GameMaker,
    /// Who was chosen after the last game ended, for the next.
    pub(super) next_opponent: Option<Opponent>,
    /// What the window shows.
    pub(super) focus: Focus,
    pub(super) queue: Queue,
    pub(super) voice: Voice,
    /// The answer that is being put together.
    pub(super) reply: Reply,
    pub(super) save_trouble: Option<SaveTrouble>,
    /// Whether the storage has yet to say how the last save went.
    pub(super) is_saving: bool,
    pub(super) browsing: Option<Box<dyn Wire>>,
    /// Games found on the local network.
    pub(super) nearby: Vec<Nearby>,
    /// It comes last, so that it is dropped after every wire and can wait for them.
    pub(super) network: Option<Box<dyn Network>>,
}

pub(super) struct Practice {
    pub game: Match,
    /// The game that it was taken from, and the turn.
    pub source: (Record, Subject),
    pub turn: usize,
    pub drill: Option<Drill>,
}

/// Gives each new game its id and its chance.
pub(super) struct GameMaker {
    pub clock: Box<dyn Clock>,
    pub seed: Seed,
    pub games_made: u64,
    pub practices: u64,
}

impl GameMaker {
    /// `previous` may come from an earlier run with the same `--seed`, and is not repeated.
    pub fn make(
        &mut self,
        rules: Rules,
        setup: Setup,
        opener: Option<Seat>,
        previous: Option<&Record>,
    ) -> Record {
        let seed = self.next_seed(previous);
        Record::new(self.new_id(), seed, rules, setup, opener)
    }

    pub fn next_seed(&mut self, previous: Option<&Record>) -> Seed {
        let seed_of = |made| self.seed.child("game", made);
        self.games_made +=
            u64::from(previous.is_some_and(|it| it.secrets.seed == seed_of(self.games_made)));
        self.games_made += 1;
        seed_of(self.games_made - 1)
    }

    /// Its seed is private. One from `--seed` would let the other side work out a random fleet.
    pub fn make_remote(&self, id: Option<String>, setup: Setup, battle: Battle) -> Record {
        Record::of(
            id.unwrap_or_else(|| self.new_id()),
            Seed::from_bytes(rand::random()),
            setup,
            battle,
        )
    }

    /// The chance for one more practice game.
    pub fn practice_stream(&mut self) -> Rng {
        self.practices += 1;
        self.seed.stream("practice", self.practices)
    }

    /// The time, and then chance that no `--seed` repeats.
    pub fn new_id(&self) -> String {
        format!("{}-{:08x}", self.clock.now().strftime("%Y%m%d-%H%M%S-%6f"), rand::random::<u32>())
    }
}

/// What front ends read.
impl Session {
    /// The game in play.
    pub fn view(&self) -> SeatView {
        self.current().view()
    }

    pub fn log(&self) -> &Log {
        &self.current().game.log
    }

    pub fn played(&self) -> Duration {
        self.current().played(self.maker.clock.elapsed())
    }

    /// The cells that are marked for a salvo.
    pub fn marks(&self) -> &[Cell] {
        &self.current().game.marks
    }

    /// What the person whose move it is has pencilled, on cells that can still be fired at.
    pub fn notes(&self) -> Notes {
        let (game, seat) = (self.current(), self.current().seat());
        game.game.notes[seat].within(game.record().battle.seen_by(seat).targets())
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.practice.as_ref()?.drill.as_ref()
    }

    pub fn has_seen_layout(&self) -> bool {
        self.current().has_seen_layout()
    }

    /// Whether the fleet that is being deployed is still as a rematch placed it.
    pub fn has_last_layout(&self) -> bool {
        let game = &self.live.game;
        game.undo.is_empty()
            && game.record.secrets.fleets[self.live.seat()].left_to_place().is_empty()
    }

    pub const fn is_practice(&self) -> bool {
        self.practice.is_some()
    }

    /// Whether the player's own battle is under way, in play or behind a practice game.
    pub fn has_battle_waiting(&self) -> bool {
        self.live.phase() == Phase::Battle
    }

    /// Whether a new battle would end that one.
    pub fn would_abandon(&self) -> bool {
        self.live.can_be_abandoned()
    }

    /// The player's other unfinished games, as of the last time that a menu was opened.
    pub fn waiting(&self) -> &[Mode] {
        &self.library.waiting
    }

    /// That of the game in play, if it is over a network.
    pub fn link(&self) -> Option<LinkView> {
        self.current().link_view()
    }

    /// The waiting game's connection.
    pub fn parked_link(&self) -> Option<LinkView> {
        self.parked.as_ref().and_then(Match::link_view)
    }

    /// Whether the other side of a game that has ended is there, and has yet to confirm that it knows.
    pub fn is_saying_goodbye(&self) -> bool {
        let is_connected = |game: &Match| game.linked().is_ok_and(|it| it.is_connected);
        self.save_trouble.is_none() && self.closing.iter().any(is_connected)
    }

    /// The games that have been found on the local network.
    pub fn nearby(&self) -> &[Nearby] {
        &self.nearby
    }

    pub fn stop_browsing(&mut self) {
        (self.browsing, self.nearby) = (None, Vec::new());
    }

    /// Who the next game is against.
    pub fn next_rival(&self) -> Controller {
        let rival = || match &self.live.record().setup.controllers.two {
            rival if !self.live.record().setup.is_remote() && self.live.mode() == Mode::Battle => {
                rival.clone()
            }
            _ => Controller::Computer(self.preferences.last_opponent(self.player())),
        };
        self.next_opponent.map_or_else(rival, Controller::Computer)
    }

    /// The rules of the next plain battle.
    pub fn next_rules(&self) -> Rules {
        match self.live.mode() {
            Mode::Battle => self.live.record().rules(),
            _ => self.preferences.last_rules(self.player()),
        }
    }

    /// What the game in play earned, once it is over.
    pub fn honours(&self) -> &Honours {
        &self.current().honours
    }

    /// As of the last time that it was asked for.
    pub const fn progress(&self) -> &Progress {
        self.library.progress()
    }

    /// Who the player is ready for, after the win that is on view.
    pub fn opponent_on_offer(&self) -> Option<Opponent> {
        let record = self.current().record();
        let is_won = record.battle.winner() == Some(Seat::One)
            && !self.is_practice()
            && record.setup.mode == Mode::Battle;
        self.progress().next_opponent(record.setup.controllers.two.computer().filter(|_| is_won)?)
    }

    /// That of the game in play.
    pub fn mission(&self) -> Option<&'static Mission> {
        self.current().mission()
    }

    pub fn now(&self) -> Timestamp {
        self.maker.clock.now()
    }

    pub fn today(&self) -> Date {
        self.maker.clock.today()
    }

    /// Whether there is a game that the player would want to go straight back to.
    pub fn is_under_way(&self) -> bool {
        let (live, record) = (&self.live, self.live.record());
        let is_bare = record.secrets.fleets.one.placed().is_empty()
            && record.setup.controllers.two.computer().is_some()
            && live.mode() == Mode::Battle;
        self.is_practice() || live.link.is_some() || (live.phase() != Phase::Over && !is_bare)
    }

    pub const fn player(&self) -> &Person {
        self.library.player()
    }

    /// Reads them from the store: not for every frame.
    pub fn players(&self) -> Vec<Person> {
        self.library.players().all(&mut Vec::new())
    }

    /// Those of the person whose fleet is on view. Reads them from the store: not for every frame.
    pub fn patterns(&self) -> Vec<Pattern> {
        let is_on_view = self.current().own_fleet().is_ok() && !self.current().is_curtained;
        if is_on_view { self.own_patterns().all(&mut Vec::new()) } else { Vec::new() }
    }

    /// As of the last time that it was asked for. `None` while it is first being read.
    pub fn career(&self) -> Option<&Career> {
        self.library.career()
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub const fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub const fn preferences_mut(&mut self) -> &mut Preferences {
        &mut self.preferences
    }

    pub const fn settings(&self) -> Settings {
        self.preferences.settings()
    }

    /// Why the last save failed, until one succeeds.
    pub const fn save_trouble(&self) -> Option<&SaveTrouble> {
        self.save_trouble.as_ref()
    }

    /// The slow work that commands have asked for. Run it, and then poll.
    pub const fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Whether some work has yet to be taken in by a poll.
    pub fn is_working(&self) -> bool {
        self.coach.is_working() || self.library.is_working()
    }
}

/// What commands use.
impl Session {
    pub(super) fn current(&self) -> &Match {
        self.practice.as_ref().map_or(&self.live, |practice| &practice.game)
    }

    pub(super) fn current_mut(&mut self) -> &mut Match {
        self.practice.as_mut().map_or(&mut self.live, |practice| &mut practice.game)
    }

    pub(super) fn read_waiting(&mut self) {
        let others = Wanted::Oldest { other_than: &self.live.game };
        self.library.waiting = self.library.live.modes(self.player(), others);
    }

    /// Claims one of the player's stored games.
    pub(super) fn claim_stored(&mut self, wanted: Wanted<'_>) -> Option<LiveGame> {
        let player = self.player().clone();
        self.library.live.resume(&player, wanted, self.maker.clock.now(), &mut Vec::new()).game
    }

    /// Another copy of the program may have added to it, or the player may have travelled.
    pub(super) fn read_progress(&mut self) {
        self.library.read_progress(&mut Vec::new());
        let (today, zone) = (self.today(), self.maker.clock.hours_ahead());
        // Only the date line moves a clock on by half a day.
        let has_crossed =
            self.preferences.hunting_zone(self.player()).is_some_and(|it| zone - it >= 12);
        if has_crossed && let Ok(skipped) = today.yesterday() {
            self.library.skip_day(skipped);
        }
    }

    /// The live game, and any that is parked.
    pub(super) fn matches(&self) -> impl Iterator<Item = &Match> {
        std::iter::once(&self.live).chain(&self.parked)
    }

    /// At one screen each person has their own, as the other's might be the fleet just hidden.
    pub(super) fn own_patterns(&self) -> Patterns {
        let controller = &self.live.record().setup.controllers[self.live.seat()];
        self.library.patterns_of(controller.person().unwrap_or(self.player()))
    }

    /// For the same player under another name.
    pub(super) fn take_name(&mut self, player: Person) {
        self.live.game.record.setup.controllers.one = Controller::Person(player.clone());
        self.live.has_changed |= self.live.is_kept;
        self.library.change_player(player);
    }

    /// Marks the game in play for saving.
    pub(super) fn changed(&mut self, cue: Cue) {
        self.current_mut().has_changed = true;
        self.coach.drop_advice();
        if !self.is_practice() {
            // Playing on takes an earlier game off view.
            self.coach.reviewed = None;
        }
        self.cue(cue);
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.reply.cues.push(cue);
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.say_after(self.current().record().battle.steps().count(), notice);
    }

    /// For a notice that the window must hold back only until it has shown this many steps.
    pub(super) fn say_after(&mut self, after_steps: usize, notice: Notice) {
        for line in (self.voice)(&notice, Some(&self.view())) {
            let line = Line { after_steps, ..line };
            if !notice.is_listing() {
                self.current_mut().game.log.push(line.clone());
            }
            self.reply.lines.push(line);
        }
    }

    pub(super) fn warn_of(&mut self, mut problems: Vec<Problem>) {
        // A copy is no fault of the player's, and will be there at every start.
        problems.retain(|Problem { file, cause }| {
            let name = format!("told of {file}");
            let is_copy = matches!(cause, FileError::DifferingCopy);
            let is_news = !is_copy || self.preferences.recall(&name).is_none();
            if is_copy {
                self.preferences.remember(&name, String::new());
            }
            is_news
        });
        let more = problems.split_off(problems.len().min(MOST_WARNINGS)).len();
        problems.into_iter().for_each(|problem| self.say(Notice::FileProblem(problem)));
        if more > 0 {
            self.say(Notice::MoreProblems(more));
        }
    }

    /// Only a battle that the player is looking at takes time.
    pub(super) fn run_clocks(&mut self, is_present: bool) {
        let now = self.maker.clock.elapsed();
        let is_reviewing = self.coach.reviewed.is_some() && !self.is_practice();
        let is_running = is_present && matches!(self.focus, Focus::Game { .. }) && !is_reviewing;
        self.live.run_clock(now, false);
        self.current_mut().run_clock(now, is_running);
    }
}
