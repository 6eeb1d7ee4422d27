//! The coach during a battle: a hint, and the odds.

use super::board_text::rows;
use super::{Cue, Outcome, Session};
use crate::core::coach::{self, Hint};
use crate::core::odds::Odds;
use crate::core::wording::spaced;
use crate::core::{Cell, Observation, Side};
use crate::log::Tone;
use crate::work::Job;

/// Holds for one position. The next move replaces it, which also cancels its work.
#[derive(Default)]
pub struct Advice {
    hint: Option<Hint>,
    odds: Option<Odds>,
    hint_job: Option<Job<Hint>>,
    odds_job: Option<Job<Odds>>,
    odds_to_print: bool,
}

impl Advice {
    pub const fn is_working(&self) -> bool {
        self.hint_job.is_some() || self.odds_job.is_some()
    }
}

/// The one result of a job, which is then over.
fn take_answer<T>(job: &mut Option<Job<T>>) -> Option<T> {
    let answer = job.as_mut()?.take_results().pop()?;
    *job = None;
    Some(answer)
}

impl Session {
    pub fn hint(&self) -> Option<&Hint> {
        self.table().advice.hint.as_ref()
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.table().advice.odds.as_ref()
    }

    pub(super) fn ask_hint(&mut self) -> Outcome {
        let shots = self.fighting()?.volley_size(Side::Player);
        let seen = self.accept_help()?;
        self.table_mut().advice.hint_job =
            Some(self.queue.start([move || coach::hint(&seen, shots)]));
        Ok(())
    }

    pub(super) fn ask_odds(&mut self) -> Outcome {
        let seen = self.accept_help()?;
        self.start_odds(seen);
        self.table_mut().advice.odds_to_print = true;
        self.cue(Cue::Odds(true));
        Ok(())
    }

    pub(super) fn hide_odds(&mut self) {
        self.say(Tone::Plain, "The odds are hidden.");
        self.cue(Cue::Odds(false));
    }

    /// Keeps [`Self::odds`] up to date for a heat map, in a game that is assisted already.
    pub fn refresh_odds(&mut self) {
        let advice = &self.table().advice;
        if self.record().assisted
            && advice.odds.is_none()
            && advice.odds_job.is_none()
            && let Ok(game) = self.fighting()
        {
            self.start_odds(game.seen_by(Side::Player).clone());
        }
    }

    fn start_odds(&mut self, seen: Observation) {
        self.table_mut().advice.odds_job = Some(self.queue.start([move || Odds::of(&seen)]));
    }

    /// Marks the game as assisted, which is saved before any help is given.
    fn accept_help(&mut self) -> Outcome<Observation> {
        let seen = self.fighting()?.seen_by(Side::Player).clone();
        let table = self.table_mut();
        table.game.record.assisted = true;
        table.has_changed = true;
        Ok(seen)
    }

    pub(super) fn poll_advice(&mut self) {
        if let Some(hint) = take_answer(&mut self.table_mut().advice.hint_job) {
            self.note_assisted();
            self.say(Tone::Good, format!("Hint: {} - {}", spaced(&hint.cells), hint.reason));
            self.table_mut().advice.hint = Some(hint);
            self.cue(Cue::Hinted);
        }
        if let Some(odds) = take_answer(&mut self.table_mut().advice.odds_job) {
            if std::mem::take(&mut self.table_mut().advice.odds_to_print) {
                self.print_odds(&odds);
                self.note_assisted();
            }
            self.table_mut().advice.odds = Some(odds);
        }
    }

    fn print_odds(&mut self, odds: &Odds) {
        let figure = |&cell: &Cell| {
            odds.chance(cell).map_or("-".to_owned(), |chance| format!("{:.1}", 100.0 * chance))
        };
        let rows = rows(self.record().rules().size().cells()).into_iter();
        self.say_all(rows.map(|row| {
            format!("Odds {}: {}", row[0].row_letter(), spaced(row.iter().map(figure)))
        }));
        let precision = if odds.is_exact() { "exact" } else { "an estimate, good to 2 points" };
        self.say(
            Tone::Plain,
            format!("That is each cell's chance of holding a ship, per cent. It is {precision}."),
        );
    }

    fn note_assisted(&mut self) {
        if !self.is_practice() {
            self.say(
                Tone::Plain,
                "This game counts as assisted, so it stays out of the high scores.",
            );
        }
    }
}
