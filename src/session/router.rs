//! How front ends drive the session: opening it, running commands, polling and leaving.

use std::sync::Arc;

use crate::core::{Cell, Controller, Phase, Seed, Setup};
use crate::language::Text;
use crate::net::{Network, Relay};
use crate::platform::{Clock, Queue};
use crate::session::activities::Activities;
use crate::session::activity::Activity;
use crate::session::commands::{Situation, parse};
use crate::session::library::Library;
use crate::session::maker::GameMaker;
use crate::session::matches::Match;
use crate::session::nearby::NearbySearch;
use crate::session::speech::Speech;
use crate::session::{
    AnyCommand, Checked, Coach, Command, CommandError, Cue, Focus, Notice, Preferences,
    PuzzleNotice, Reply, Scope, Session, Voice, VoyageNotice,
};
use crate::store::{Outbox, Players, ProfileStore, Storage};
use crate::syntax::MAX_LINE;

impl Session {
    /// Resumes the stored game, if there is one. The reply tells of that, and of damaged files.
    pub fn open(
        storage: Arc<dyn Storage>,
        seed: Seed,
        clock: Box<dyn Clock>,
        voice: Voice,
    ) -> (Self, Reply) {
        let (outbox, mut problems) = (Arc::new(Outbox::new(storage)), Vec::new());
        let preferences = Preferences::new(ProfileStore::open(Arc::clone(&outbox), &mut problems));
        let player = Players::choose(&outbox, preferences.last_player(), &mut problems);
        let mut maker = GameMaker::new(clock, seed);
        let rival = Controller::Computer(preferences.last_opponent(&player));
        let setup = Setup::new(Controller::Person(player.clone()), rival);
        let first = Match::new(maker.make(preferences.last_rules(&player), setup, None, None));
        let mut session = Self {
            activities: Activities::new(Activity::new(first, maker.clock.now())),
            library: Library::new(outbox, player),
            coach: Coach::default(),
            preferences,
            maker,
            speech: Speech::new(voice),
            nearby: NearbySearch::default(),
            next_opponent: None,
            coming_puzzle: None,
            focus: Focus::Game { with_odds: false },
            queue: Queue::default(),
            save_trouble: None,
            is_saving: false,
            network: None,
        };
        session.library.read_progress(&mut problems);
        session.take_up_stored(problems);
        let reply = session.conclude(Ok(()));
        (session, reply)
    }

    /// Until this is called, no game can be hosted or joined. The games that wait connect now.
    pub fn use_network(&mut self, network: Box<dyn Network>) {
        self.network = Some(network);
        self.connect();
    }

    /// The setting's relay, or `Off` if the network may not call it, as under `--loopback`.
    pub fn relay_in_use(&self) -> Relay {
        let setting = self.preferences.relay();
        let is_used = self.network.as_ref().is_some_and(|it| it.has_relay(&setting));
        if is_used { setting } else { Relay::Off }
    }

    /// Takes in what has come over the network, and how a save in the background went. Call it
    /// whenever the network or the storage wakes the front end.
    pub fn hear(&mut self) -> Reply {
        let mut games = self.activities.open().chain(self.activities.closing());
        let is_connected = games.any(|game| game.link().is_some());
        drop(games);
        if self.is_saving || self.nearby.is_running() || is_connected {
            self.hear_all();
            if self.speech.cues().contains(&Cue::Changed) {
                self.run_clocks(true);
            }
            self.save();
        }
        self.take_reply()
    }

    /// The one test of whether a command is legal, for typed lines and buttons alike.
    pub fn check(&self, command: &dyn Command) -> Checked {
        let stand_in = self.stand_in(command)?;
        let command = stand_in.as_deref().unwrap_or(command);
        if self.focus.hides_game() && command.scope() != Scope::Anywhere {
            return Err(CommandError::GameHidden);
        }
        // Only the curtain says whose fleet is behind it, so nothing lifts it unseen.
        if self.focus == Focus::Menu && self.would_lift_curtain(command) {
            return Err(CommandError::CurtainHidden);
        }
        match command.scope() {
            Scope::Anywhere => {}
            Scope::Waters if self.sailing().is_some() => {}
            Scope::Voyage => self.activities.on_view().sailing().map(drop)?,
            Scope::Game | Scope::OwnFleet | Scope::Waters => self.current().map(drop)?,
            Scope::Puzzle => self.activities.on_view().puzzle().map(drop)?,
        }
        command.check(self)
    }

    /// The voyage's own command for `command`. On another screen, words such as `back` keep their sense.
    fn stand_in(&self, command: &dyn Command) -> Checked<Option<AnyCommand>> {
        let is_meant =
            command.scope() != Scope::Anywhere || matches!(self.focus, Focus::Game { .. });
        if is_meant && self.sailing().is_some() { command.in_voyage() } else { Ok(None) }
    }

    fn would_lift_curtain(&self, command: &dyn Command) -> bool {
        command.scope() == Scope::OwnFleet && self.current().is_ok_and(Match::is_curtained)
    }

    /// Runs a typed line.
    pub fn submit(&mut self, line: &str) -> Reply {
        let voyage = self.sailing().map(|it| it.voyage());
        let situation = Situation {
            rules: voyage.and_then(|it| it.stop()).map_or_else(|| self.rules(), |it| it.sea.rules),
            in_battle: self.waters().is_ok(),
            puzzle: self.puzzle().map(|it| it.clues().size()),
            voyage: voyage.map(|it| it.awaited()),
        };
        match parse(line, situation).transpose() {
            None => Reply::default(),
            Some(parsed) => {
                let echo = Text::verbatim(line.trim().chars().take(MAX_LINE).collect::<String>());
                self.answer(echo, parsed.as_deref().map_err(|it| it.clone().into()))
            }
        }
    }

    /// Runs what a click or a key stands for.
    pub fn run(&mut self, command: &dyn Command) -> Reply {
        self.answer(command.echo(self.rules()), Ok(command))
    }

    /// Logs something that only the host can know.
    pub fn tell(&mut self, notice: Notice) -> Reply {
        self.say(notice);
        self.conclude(Ok(()))
    }

    /// Logs the refusal of something that never became a command.
    pub fn refuse(&mut self, cause: CommandError) -> Reply {
        self.conclude(Err(cause))
    }

    fn answer(&mut self, echo: Text, command: Checked<&dyn Command>) -> Reply {
        self.run_clocks(true);
        self.meet_other_copies();
        self.library.read_ahead(&self.queue);
        self.say(Notice::Echo(echo));
        let outcome = command.and_then(|command| self.carry_out(command));
        if outcome.is_ok() {
            let leaves_game = self.speech.cues().iter().any(|cue| cue.leaves_game());
            if leaves_game || self.activities.on_view().is_practice() {
                self.draw_curtain();
            }
            self.hear_all();
        }
        self.conclude(outcome)
    }

    fn carry_out(&mut self, command: &dyn Command) -> Checked {
        let stand_in = self.stand_in(command)?;
        let command = stand_in.as_deref().unwrap_or(command);
        command.prepare(self);
        self.check(command)?;
        if !self.would_lift_curtain(command) {
            return command.run(self);
        }
        self.current_mut()?.set_curtain(false);
        let outcome = command.run(self);
        if outcome.is_err() {
            self.current_mut()?.set_curtain(true);
        }
        outcome
    }

    /// Two copies that start on an empty store must not make a first player each.
    fn meet_other_copies(&mut self) {
        self.library.player_made_meanwhile().into_iter().for_each(|player| self.take_name(player));
    }

    /// Saves, and only then hands the reply over.
    fn conclude(&mut self, outcome: Checked) -> Reply {
        if let Err(error) = outcome {
            self.say(Notice::Refused(error));
            self.cue(Cue::Refused);
        }
        self.run_clocks(true);
        self.save();
        self.take_reply()
    }

    fn take_reply(&mut self) -> Reply {
        let reply = self.speech.take_reply();
        if reply
            .cues
            .iter()
            .any(|cue| matches!(cue, Cue::Changed | Cue::OtherGame | Cue::FleetChanged))
        {
            self.coach.drop_advice();
        }
        reply
    }

    /// Takes in finished work, and answers the commands that were waiting for it.
    pub fn poll(&mut self) -> Reply {
        let mut problems = Vec::new();
        let mut notices = self.library.poll(&mut problems);
        self.warn_of(problems);
        let was_grading = !self.coach.is_trend_complete();
        notices.extend(self.coach.poll(self.library.history()));
        if was_grading && self.coach.is_trend_complete() {
            // The grades took a while, and are worth keeping.
            self.save();
        }
        let help_counts = self.current().is_ok_and(|game| game.policy().earns_honours);
        for notice in
            notices.into_iter().filter(|it| help_counts || !matches!(it, Notice::Assisted))
        {
            if matches!(notice, Notice::Hint(_)) {
                self.cue(Cue::Hinted);
            }
            let is_career = matches!(notice, Notice::Career(_));
            self.say(notice);
            if is_career {
                self.say_of_puzzle(PuzzleNotice::Figures(Box::new(self.progress().clone())));
                self.say(Notice::Voyage(VoyageNotice::Figures(self.progress().voyages.clone())));
            }
        }
        self.poll_puzzles();
        self.poll_voyage();
        self.take_reply()
    }

    /// Says what is on the screen. Call it every frame: it starts the work that the screen needs,
    /// and stops the clock and the game's commands while the game is hidden.
    pub fn set_screen(&mut self, focus: Focus) {
        match (focus, self.activities.on_view().battle()) {
            (Focus::Game { with_odds }, Ok(game)) => {
                if with_odds
                    && game.record().assisted
                    && let Ok(battle) = game.fighting()
                {
                    self.coach.start_odds(&self.queue, battle.seen_by(game.seat()), false);
                }
                if game.phase() == Phase::Over {
                    self.coach.start_debrief(&self.queue, || game.view(), true);
                }
            }
            (Focus::Game { with_odds: true }, _) => {
                let assisted =
                    self.activities.on_view().sailing().ok().filter(|it| it.saved().assisted);
                if let Some(pursuit) = assisted.and_then(|it| it.voyage().pursuit()) {
                    self.coach.start_odds(&self.queue, pursuit.seen(), false);
                }
            }
            // The list comes first, as the newest job would otherwise keep it waiting.
            (Focus::Career { with_trend: true }, _) if !self.library.is_working() => {
                self.coach.start_trend(&self.library, &self.preferences, &self.queue, false)
            }
            (Focus::Review, _) => self.coach.grade_review(&self.queue),
            _ => {}
        }
        if !focus.hides_game() {
            self.coach.drop_trend();
            if !self.activities.on_view().is_practice() {
                self.coach.close_review();
            }
        }
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.run_clocks(true);
            self.connect();
        }
    }

    /// Words every open game's log again, after the language or the lettering has changed.
    pub fn reword_logs(&mut self) {
        self.activities.all_mut().for_each(|activity| activity.log_mut().reword());
    }

    pub fn mark_chat_read(&mut self) {
        let last = self.log().lines().next_back().map_or(0, |line| line.number);
        if self.unread_chat() > 0
            && let Some(link) = self.activities.on_view_mut().link_mut()
        {
            link.chat_read = last;
        }
    }

    /// For a front end with no result screen: works out why the game on view ended as it did, if it has.
    pub fn explain_ending(&mut self) {
        if let Ok(game) = self.activities.on_view().battle()
            && game.phase() == Phase::Over
        {
            self.coach.start_debrief(&self.queue, || game.view(), false);
        }
    }

    pub fn stop_browsing(&mut self) {
        self.nearby = NearbySearch::default();
    }

    /// Reads the career and the progress again without a word, for games that another copy has added.
    pub fn refresh_career(&mut self) {
        self.meet_other_copies();
        self.library.read_career(&self.queue, None);
        self.read_games(&mut Vec::new());
        self.read_progress();
        self.coach.drop_trend();
    }

    /// Marks cells for a salvo, so that a restart keeps them.
    pub fn mark(&mut self, cells: Vec<Cell>) -> Reply {
        let outcome = self.current_mut().map(|game| game.mark(cells));
        self.conclude(outcome)
    }

    /// Adds to the history of typed lines. Call this before the line is submitted.
    pub fn remember_typed(&mut self, line: &str) {
        let is_secret = self.own_battle().is_some_and(Match::is_deploying_in_secret);
        self.preferences.remember_typed(line, is_secret);
    }

    /// Saves the time played and the log, and tries failed writes again. Call it now and then.
    /// The clock then runs only if the player `is_present`.
    pub fn checkpoint(&mut self, is_present: bool) -> Reply {
        self.take_over_freed();
        self.save_progress(is_present);
        self.take_reply()
    }

    fn save_progress(&mut self, is_present: bool) {
        self.run_clocks(is_present);
        self.meet_other_copies();
        self.activities.own_mut().checkpoint();
        self.save();
    }

    /// The last checkpoint. It ends a network game in play in which nothing is owed; one that ended
    /// out of sight waits to be looked at. It warns if anything is about to be lost.
    pub fn leave(&mut self) -> Reply {
        let own = self.activities.own().file();
        let ends = |game: &&mut Activity| {
            (game.is_settled() && game.file() == own) || game.standing().is_ok_and(|it| it.is_kde)
        };
        let ending: Vec<_> =
            self.activities.open_mut().filter(ends).filter_map(Activity::take_link).collect();
        ending.into_iter().for_each(|game| self.close(game));
        self.save_progress(false);
        self.library.outbox().storage.sweep();
        if let Some(trouble) = self.save_trouble.clone() {
            self.say(Notice::LeavingUnsaved(trouble));
        }
        self.take_reply()
    }
}
