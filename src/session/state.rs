//! The session's parts, and what commands share: the game in play, and a way to speak.

use crate::core::ai::Opponent;
use crate::core::puzzle::{Origin, Puzzle};
use crate::core::{Controller, Person, Rules};
use crate::net::Network;
use crate::platform::{Job, Queue};
use crate::session::activities::Activities;
use crate::session::activity::Activity;
use crate::session::library::Library;
use crate::session::maker::GameMaker;
use crate::session::matches::Match;
use crate::session::nearby::NearbySearch;
use crate::session::play::Play;
use crate::session::speech::Speech;
use crate::session::{Checked, Coach, Cue, Focus, Notice, Preferences, PuzzleError, SaveTrouble};
use crate::store::{FileError, Patterns, Problem};

/// More would bury the answer.
const MOST_WARNINGS: usize = 5;

/// Front ends can reach no record through the session, only a [`SeatView`](crate::core::SeatView).
pub struct Session {
    pub(super) activities: Activities,
    pub(super) library: Library,
    pub(super) coach: Coach,
    pub(super) preferences: Preferences,
    pub(super) maker: GameMaker,
    pub(super) speech: Speech,
    pub(super) nearby: NearbySearch,
    /// Who was chosen after the last game ended, for the next.
    pub(super) next_opponent: Option<Opponent>,
    /// A puzzle that is being made or checked, and then takes the place of the game on view.
    pub(super) coming_puzzle: Option<Job<Result<(Puzzle, Origin), PuzzleError>>>,
    /// What the window shows.
    pub(super) focus: Focus,
    pub(super) queue: Queue,
    pub(super) save_trouble: Option<SaveTrouble>,
    /// Whether the storage has yet to say how the last save went.
    pub(super) is_saving: bool,
    /// The network comes last, so that it is dropped after every wire and can wait for them.
    pub(super) network: Option<Box<dyn Network>>,
}

impl Session {
    pub const fn player(&self) -> &Person {
        self.library.player()
    }

    /// The rules of the next plain battle.
    pub fn next_rules(&self) -> Rules {
        let own = self.activities.own();
        let are_chosen = own.record().is_none_or(|record| record.setup.policy().has_own_rules);
        own.rules()
            .filter(|_| are_chosen)
            .unwrap_or_else(|| self.preferences.last_rules(self.player()))
    }

    /// The rules of a quick battle. Those of a network game may be the other side's choice.
    pub fn quick_rules(&self) -> Rules {
        let is_remote = self.activities.own().record().is_some_and(|it| it.setup.is_remote());
        if is_remote { self.preferences.last_rules(self.player()) } else { self.next_rules() }
    }

    /// Whether the player has neither fought nor chosen a plain battle, nor placed a ship for one.
    pub fn is_newcomer(&self) -> bool {
        !self.preferences.has_chosen_battle(self.player())
            && !self.has_ships_to_carry()
            && self.library.career().is_none_or(|career| career.score.games() == 0)
    }

    /// Who the next plain battle is against.
    pub fn next_rival(&self) -> Controller {
        let setup = self.activities.own().record().map(|record| &record.setup);
        let last = setup.filter(|it| it.policy().has_own_rules && !it.is_remote());
        let chosen = self.next_opponent.map(Controller::Computer);
        chosen
            .or(last.map(|setup| setup.controllers.two.clone()))
            .unwrap_or_else(|| Controller::Computer(self.preferences.last_opponent(self.player())))
    }

    /// The computer that a quick battle is against.
    pub fn quick_opponent(&self) -> Opponent {
        let last = || self.preferences.last_opponent(self.player());
        self.next_rival().computer().unwrap_or_else(last)
    }

    /// The battle on view.
    pub(super) fn current(&self) -> Checked<&Match> {
        self.activities.on_view().battle()
    }

    /// The battle on view, which is written with the next save.
    pub(super) fn current_mut(&mut self) -> Checked<&mut Match> {
        self.activities.on_view_mut().battle_mut()
    }

    /// The battle on view or, in practice, the one behind it.
    pub(super) fn own_battle(&self) -> Option<&Match> {
        self.activities.own().battle().ok()
    }

    /// For a move in the game on view.
    pub(super) fn play(&mut self) -> Play<'_> {
        let Self { activities, library, preferences, maker, speech, .. } = self;
        Play { game: activities.on_view_mut(), library, preferences, maker, speech }
    }

    /// For a move in a game that is not among the activities.
    pub(super) fn play_in<'a>(
        &'a mut self,
        game: &'a mut Activity,
        speech: &'a mut Speech,
    ) -> Play<'a> {
        let Self { library, preferences, maker, .. } = self;
        Play { game, library, preferences, maker, speech }
    }

    /// Hides the fleet that one of two people is deploying.
    pub(super) fn draw_curtain(&mut self) {
        let Self { activities, library, preferences, maker, speech, .. } = self;
        Play { game: activities.own_mut(), library, preferences, maker, speech }.draw_curtain();
    }

    /// Another copy of the program may have added to the progress, or the player may have travelled.
    pub(super) fn read_progress(&mut self) {
        self.library.read_progress(&mut Vec::new());
        let (today, zone) = (self.maker.clock.today(), self.maker.clock.hours_ahead());
        // Only the date line moves a clock on by half a day.
        let has_crossed =
            self.preferences.hunting_zone(self.player()).is_some_and(|it| zone - it >= 12);
        if has_crossed && let Ok(skipped) = today.yesterday() {
            self.library.skip_day(skipped);
        }
    }

    /// At one screen each person has their own patterns, as the other's might be the fleet just hidden.
    pub(super) fn own_patterns(&self) -> Patterns {
        let seated =
            self.own_battle().and_then(|it| it.record().setup.controllers[it.seat()].person());
        self.library.patterns_of(seated.unwrap_or(self.player()))
    }

    /// Seats `player` in every open game, and opens their career.
    pub(super) fn take_name(&mut self, player: Person) {
        for game in self.activities.open_mut().filter(|game| !game.is_practice()) {
            game.take_name(player.clone());
            game.checkpoint();
        }
        self.library.change_player(player);
    }

    /// The player has changed the game on view.
    pub(super) fn changed(&mut self, cue: Cue) {
        self.activities.on_view_mut().mark_changed();
        if !self.activities.on_view().is_practice() {
            self.coach.close_review();
        }
        self.cue(cue);
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.speech.cue(cue);
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.speech.say(self.activities.on_view_mut(), notice);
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

    /// Only a game that the player is looking at takes time.
    pub(super) fn run_clocks(&mut self, is_present: bool) {
        let now = self.maker.clock.elapsed();
        let is_reviewing =
            self.coach.reviewed().is_some() && !self.activities.on_view().is_practice();
        let is_running = is_present && matches!(self.focus, Focus::Game { .. }) && !is_reviewing;
        self.activities.behind_mut().for_each(|game| game.run_clock(now, false));
        self.activities.on_view_mut().run_clock(now, is_running);
    }
}
