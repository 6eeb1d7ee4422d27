//! Resuming, saving, and the battle's clock.

use super::board_text::{describe_game, state_of_play};
use super::{Error, Outcome, Reply, Session, Table};
use crate::core::Phase;
use crate::core::wording::count;
use crate::log::Tone;
use crate::store::Problem;

impl Session {
    pub(super) fn resume(&mut self, mut problems: Vec<Problem>) {
        let resumed = self.store.resume();
        problems.extend(resumed.problems);
        if let Some(game) = resumed.game {
            self.live = Table::new(game);
            self.live.is_kept = true;
            let record = self.record();
            let welcome =
                format!("Resumed your game: {}. {}", describe_game(record), state_of_play(record));
            self.say(Tone::Plain, welcome);
            // Only a file that was edited by hand can stop short of the player's turn.
            if let Err(error) = self.play_on() {
                self.say(Tone::Warning, format!("warning: {error}"));
            }
        }
        if resumed.other_battles > 0 {
            let others = count(resumed.other_battles, "more unfinished battle");
            self.say(Tone::Plain, format!("A later start will resume {others}."));
        }
        self.warn_of(problems);
    }

    pub(super) fn warn_of(&mut self, problems: Vec<Problem>) {
        const MOST: usize = 5;
        for problem in problems.iter().take(MOST) {
            self.say(Tone::Warning, format!("warning: {problem}. It has been left as it is."));
        }
        if problems.len() > MOST {
            let more = count(problems.len() - MOST, "more file");
            self.say(Tone::Warning, format!("warning: {more} could not be read either."));
        }
    }

    /// Only the battle on the table takes time.
    pub(super) fn run_clocks(&mut self, attended: bool) {
        let now = self.clock.elapsed();
        self.live.run_clock(now, false);
        let running = attended && self.record().phase() == Phase::Battle;
        self.table_mut().run_clock(now, running);
    }

    /// Saves the time played and the log, and tries failed writes again. Call it now and then,
    /// and before leaving. The clock then runs only if the player is `attending`.
    pub fn checkpoint(&mut self, attending: bool) -> Reply {
        self.run_clocks(attending);
        self.live.has_changed |= self.live.is_kept;
        self.save();
        std::mem::take(&mut self.reply)
    }

    pub(super) fn save(&mut self) {
        if std::mem::take(&mut self.live.has_changed) && self.live.game.record.ended.is_none() {
            self.live.is_kept = true;
            self.store.save_live(&self.live.game, self.clock.now());
        }
        let trouble = self.store.flush().err().map(|cause| {
            let place = self.store.location().unwrap_or_default();
            format!("cannot save in {place}: {cause}. Play goes on, and saving resumes when it can")
        });
        match (&self.save_trouble, &trouble) {
            (None, Some(trouble)) => self.say(Tone::Warning, format!("warning: {trouble}.")),
            (Some(_), None) => self.say(Tone::Good, "Saving works again, and all is saved."),
            _ => {}
        }
        self.save_trouble = trouble;
    }

    /// Why the last save failed, until one succeeds.
    pub fn save_trouble(&self) -> Option<&str> {
        self.save_trouble.as_deref()
    }

    pub(super) fn confirm_saved(&mut self) -> Outcome {
        self.live.has_changed = true;
        self.save();
        if let Some(trouble) = &self.save_trouble {
            return Err(Error::Worded(trouble.clone()));
        }
        self.say_all([match self.store.location() {
            Some(place) => format!("All is saved in {place}"),
            None => "This run keeps nothing: give it a --data-dir to save in.".to_owned(),
        }]);
        Ok(())
    }

    /// The lines typed in this and earlier runs, oldest first.
    pub fn typed_lines(&self) -> &[String] {
        &self.store.profile().commands
    }

    /// Written with the next save.
    pub fn remember_typed(&mut self, line: &str) {
        if !line.trim().is_empty() && line.len() <= crate::lines::MAX_LINE {
            self.store.remember_command(line.trim());
        }
    }

    /// Something that a front end stored, such as its window's size.
    pub fn recall(&self, name: &str) -> Option<&str> {
        self.store.profile().values.get(name).map(String::as_str)
    }

    /// Written with the next save.
    pub fn remember(&mut self, name: &str, value: String) {
        if self.recall(name) != Some(&value) {
            self.store.remember(name, value);
        }
    }
}
