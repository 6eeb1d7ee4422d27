//! How front ends drive the session: revealed it, running commands, polling and leaving.

use std::sync::Arc;

use crate::core::{Cell, Phase, Seed};
use crate::net::Network;
use crate::platform::{Clock, Queue};
use crate::session::commands::{
    Situation, close, draw_curtain, parse, resume, take_up_network_games, usual_game,
};
use crate::session::hearing::hear;
use crate::session::library::Library;
use crate::session::matches::Match;
use crate::session::{
    Checked, Coach, Command, CommandError, Cue, Focus, GameMaker, Notice, Preferences, Reply,
    Scope, Session, TrendWork, Voice,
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
        let mut maker = GameMaker { clock, seed, games_made: 0, practices: 0 };
        let mut session = Self {
            live: usual_game(&mut maker, &preferences, &player),
            practice: None,
            parked: None,
            closing: Vec::new(),
            library: Library::new(outbox, player),
            coach: Coach::default(),
            preferences,
            maker,
            next_opponent: None,
            focus: Focus::Game { with_odds: false },
            queue: Queue::default(),
            voice,
            reply: Reply::default(),
            save_trouble: None,
            is_saving: false,
            browsing: None,
            nearby: Vec::new(),
            network: None,
        };
        session.library.read_progress(&mut problems);
        resume(&mut session, problems);
        take_up_network_games(&mut session);
        let reply = session.conclude(Ok(()));
        (session, reply)
    }

    /// Until this is called, no game can be hosted or joined. A resumed one connects now.
    pub fn use_network(&mut self, network: Box<dyn Network>) {
        self.network = Some(network);
        self.connect();
    }

    /// Takes in what has come over the network, and how a save in the background went. Call it
    /// whenever the network or the storage wakes the front end.
    pub fn hear(&mut self) -> Reply {
        let is_connected = self.matches().chain(&self.closing).any(|game| game.link.is_some());
        if self.is_saving || self.browsing.is_some() || is_connected {
            hear(self);
            self.save();
        }
        std::mem::take(&mut self.reply)
    }

    /// The one test of whether a command is legal, for typed lines and buttons alike.
    pub fn check(&self, command: &dyn Command) -> Checked {
        if self.focus.hides_game() && command.scope() != Scope::Anywhere {
            return Err(CommandError::GameHidden);
        }
        // Only the curtain says whose fleet is behind it, so nothing lifts it unseen.
        if self.focus == Focus::Menu && self.live.is_curtained && command.scope() == Scope::OwnFleet
        {
            return Err(CommandError::CurtainHidden);
        }
        command.check(self)
    }

    /// Runs a typed line.
    pub fn submit(&mut self, line: &str) -> Reply {
        let situation = Situation {
            rules: self.current().record().rules(),
            in_battle: self.current().phase() == Phase::Battle,
        };
        match parse(line, situation).transpose() {
            None => Reply::default(),
            Some(parsed) => {
                self.answer(line.trim(), parsed.as_deref().map_err(|it| it.clone().into()))
            }
        }
    }

    /// Runs what a click or a key stands for.
    pub fn run(&mut self, command: &dyn Command) -> Reply {
        self.answer(&command.line(), Ok(command))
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

    fn answer(&mut self, echo: &str, command: Checked<&dyn Command>) -> Reply {
        self.run_clocks(true);
        self.meet_other_copies();
        self.library.read_ahead(&self.queue);
        self.say(Notice::Echo(echo.chars().take(MAX_LINE).collect()));
        let outcome = command.and_then(|command| {
            self.check(command)?;
            let lifts =
                command.scope() == Scope::OwnFleet && std::mem::take(&mut self.live.is_curtained);
            command.run(self).inspect_err(|_| self.live.is_curtained |= lifts)
        });
        if outcome.is_ok() {
            if self.is_practice() || self.reply.cues.iter().any(|cue| cue.leaves_game()) {
                draw_curtain(self);
            }
            hear(self);
        }
        self.conclude(outcome)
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
        std::mem::take(&mut self.reply)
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
        for notice in notices {
            match notice {
                Notice::Assisted
                    if self.is_practice() || self.view().rival().computer().is_none() =>
                {
                    continue;
                }
                Notice::Hint(_) => self.cue(Cue::Hinted),
                _ => {}
            }
            self.say(notice);
        }
        std::mem::take(&mut self.reply)
    }

    /// Says what is on the screen. Call it every frame: it starts the work that the screen needs,
    /// and stops the clock and the game's commands while the game is hidden.
    pub fn set_screen(&mut self, focus: Focus) {
        match focus {
            Focus::Game { with_odds } => {
                self.coach.reviewed.take_if(|_| self.practice.is_none());
                let game = self.practice.as_ref().map_or(&self.live, |practice| &practice.game);
                if with_odds
                    && game.record().assisted
                    && let Ok(battle) = game.fighting()
                {
                    self.coach.start_odds(&self.queue, battle.seen_by(game.seat()), false);
                }
                if game.phase() == Phase::Over && !game.is_at_one_screen() {
                    self.coach.start_result(&self.queue, || game.view());
                }
            }
            // The list comes first, as the newest job would otherwise keep it waiting.
            Focus::Career { with_trend } if with_trend && !self.library.is_working() => {
                self.coach
                    .trend
                    .get_or_insert_with(|| TrendWork::start(&self.library, &self.queue));
            }
            Focus::Career { .. } => {}
            Focus::Menu => drop(self.coach.reviewed.take_if(|_| self.practice.is_none())),
            Focus::Review => {
                self.coach.reviewed.iter_mut().for_each(|game| game.analyse(&self.queue, false))
            }
        }
        self.coach.trend.take_if(|_| !focus.hides_game());
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.run_clocks(true);
            self.connect();
        }
    }

    /// Reads the career and the progress again without a word, for games that another copy has added.
    pub fn refresh_career(&mut self) {
        self.meet_other_copies();
        self.library.read_career(&self.queue, None);
        self.read_waiting();
        self.read_progress();
        self.coach.trend = None;
    }

    /// Marks cells for a salvo, so that a restart keeps them.
    pub fn mark(&mut self, cells: Vec<Cell>) -> Reply {
        let game = self.current_mut();
        (game.game.marks, game.has_changed) = (cells, true);
        self.conclude(Ok(()))
    }

    /// For the history of typed lines. Call it before the line is submitted.
    pub fn remember_typed(&mut self, line: &str) {
        self.preferences.remember_typed(line, self.live.is_deploying_in_secret());
    }

    /// Saves the time played and the log, and tries failed writes again. Call it now and then.
    /// The clock then runs only if the player `is_present`.
    pub fn checkpoint(&mut self, is_present: bool) -> Reply {
        self.run_clocks(is_present);
        self.meet_other_copies();
        self.live.has_changed |= self.live.is_kept;
        self.save();
        std::mem::take(&mut self.reply)
    }

    /// The last checkpoint, which ends a network game in which nothing is owed. It warns if anything is about to be lost.
    pub fn leave(&mut self) -> Reply {
        let games = std::iter::once(&mut self.live).chain(&mut self.parked);
        let ending =
            games.filter(|game| game.is_settled() || game.linked().is_ok_and(|it| it.is_kde));
        let ending: Vec<_> = ending.map(Match::take_link).collect();
        ending.into_iter().for_each(|game| close(self, game));
        self.reply = self.checkpoint(false);
        self.library.outbox().storage.sweep();
        if let Some(trouble) = self.save_trouble.clone() {
            self.say(Notice::LeavingUnsaved(trouble));
        }
        std::mem::take(&mut self.reply)
    }
}
