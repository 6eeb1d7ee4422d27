//! The coach's view of the career: skill and mistakes over time, and where the player tends to
//! put ships and to look for them.

use std::collections::BTreeMap;

use crate::core::Sea;
use crate::core::ai::Habits;
use crate::core::coach::{Lesson, Mistake};

#[derive(Clone, Debug)]
pub struct Trend {
    /// By how many finished games ago it was: 0 is the latest.
    pub skill: BTreeMap<usize, f64>,
    pub lessons: BTreeMap<usize, Vec<Lesson>>,
    pub habits: Habits,
    /// The grid that `habits` is for.
    pub sea: Sea,
}

impl Trend {
    /// The kind of mistake that has cost most, and how often each game had it, oldest first.
    pub fn worst_habit(&self) -> Option<(Mistake, Vec<usize>)> {
        let all = self.lessons.values().flatten().copied();
        let mistake = Lesson::gather(all).first()?.mistake;
        let times = |game: &Vec<Lesson>| {
            game.iter().find(|it| it.mistake == mistake).map_or(0, |it| it.times)
        };
        Some((mistake, self.lessons.values().rev().map(times).collect()))
    }
}
