//! New games, the choice of opponent, and settings.

use super::board_text::{describe_rules, state_of_play};
use super::{Clock, Cue, Error, Outcome, Session, Table, View};
use crate::core::ai::Opponent;
use crate::core::{Phase, Record, Rules, Seed};
use crate::log::{Line, Tone};
use crate::settings::{SETTINGS, Setting, Settings};
use crate::store::Store;

const RULES: &str = "rules";
const OPPONENT: &str = "opponent";

pub(super) fn stored_settings(store: &Store) -> Settings {
    let mut settings = Settings::default();
    for setting in SETTINGS {
        if let Some(value) = store.profile().values.get(setting.name) {
            // A value that only a later release knows leaves the default in force.
            let _ = setting.change(&mut settings, value);
        }
    }
    settings
}

fn stored_opponent(store: &Store) -> Option<Opponent> {
    Opponent::from_name(store.profile().values.get(OPPONENT)?)
}

pub(super) fn first_game(store: &Store, seed: Seed, clock: &dyn Clock) -> Record {
    let rules = store.profile().values.get(RULES).and_then(|rules| rules.parse().ok());
    let opponent = stored_opponent(store).unwrap_or_default();
    Record::new(new_id(clock), seed.child("game", 0), rules.unwrap_or_default(), opponent)
}

/// The time, so that ids sort by age, and then chance that no `--seed` repeats.
fn new_id(clock: &dyn Clock) -> String {
    format!("{}-{:08x}", clock.now().strftime("%Y%m%d-%H%M%S-%6f"), rand::random::<u32>())
}

impl Session {
    pub(super) fn new_game(&mut self, rules: Rules) -> Outcome {
        if self.is_practice() && self.has_battle_waiting() {
            return Err(Error::Practising);
        }
        self.practice = None;
        let record =
            Record::new(new_id(self.clock.as_ref()), self.next_seed(), rules, self.next_opponent());
        let mut old = std::mem::replace(&mut self.live, Table::new(record)).game.record;
        // The command's echo belongs to the new game's log.
        self.reply
            .lines
            .iter()
            .for_each(|line| self.live.game.log.push(Line::new(line.tone, line.text.clone())));
        match old.phase() {
            Phase::Deployment => self.store.discard(&old),
            Phase::Battle => {
                old.ended = Some(self.clock.now());
                self.store.archive(&old);
                self.ledger.forget();
                self.say(Tone::Plain, "The battle is kept as abandoned: neither won nor lost.");
            }
            Phase::Over => {}
        }
        self.remember(RULES, rules.to_string());
        let record = self.record();
        self.say(
            Tone::Plain,
            format!("New game: {}. {}", describe_rules(record.rules()), state_of_play(record)),
        );
        self.changed(Cue::NewTable);
        Ok(())
    }

    /// Whether the player's own battle is under way, on the table or behind a practice game.
    pub fn has_battle_waiting(&self) -> bool {
        self.live.game.record.phase() == Phase::Battle
    }

    fn next_seed(&mut self) -> Seed {
        // A resumed game may come from an earlier run with the same `--seed`.
        if self.seed.child("game", self.games_made) == self.live.game.record.seed {
            self.games_made += 1;
        }
        self.games_made += 1;
        self.seed.child("game", self.games_made - 1)
    }

    /// Who the next game is against.
    pub fn next_opponent(&self) -> Opponent {
        let live = &self.live.game.record;
        let chosen_since = stored_opponent(&self.store).filter(|_| live.phase() == Phase::Over);
        chosen_since.unwrap_or(live.opponent)
    }

    pub(super) fn list_opponents(&mut self) {
        let current = self.next_opponent();
        self.say(
            Tone::Plain,
            "Opponents, with the mean shots that each needs to sink the classic fleet:",
        );
        self.say_all(Opponent::ALL.map(|opponent| {
            let mark = if opponent == current { '*' } else { ' ' };
            let (name, shots) = (opponent.name(), opponent.mean_shots());
            format!("{mark} {name:<11}{shots:>5.1}  {}", opponent.description())
        }));
    }

    pub(super) fn choose_opponent(&mut self, opponent: Opponent) -> Outcome {
        if self.is_practice() {
            return Err(Error::Practising);
        }
        match self.record().phase() {
            Phase::Battle => return Err(Error::OpponentFixed),
            Phase::Over => {}
            Phase::Deployment => {
                self.live.game.record.opponent = opponent;
                self.live.has_changed = true;
            }
        }
        self.remember(OPPONENT, opponent.name().to_owned());
        self.say(
            Tone::Plain,
            format!("Your next battle is against the {opponent}. {}", opponent.description()),
        );
        Ok(())
    }

    pub const fn settings(&self) -> Settings {
        self.settings
    }

    pub(super) fn list_settings(&mut self) {
        let settings = self.settings;
        let line = |it: &Setting| {
            format!("  {:<9}{:<9}{} ({})", it.name, it.value(settings), it.about, it.allowed())
        };
        self.show(View::Settings, SETTINGS.iter().map(line));
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Outcome {
        let setting = Setting::named(name)?;
        setting.change(&mut self.settings, value)?;
        let value = setting.value(self.settings);
        self.say(Tone::Plain, format!("Set {name} to {value}."));
        self.store.remember(name, value);
        Ok(())
    }
}
