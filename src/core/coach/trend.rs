//! The coach's view of the career: skill and mistakes over time, and where the player tends to
//! put ships and to look for them.

use std::collections::BTreeMap;

use crate::core::ai::Habits;
use crate::core::coach::{Lesson, Mistake};
use crate::core::{Sea, Tally};

#[derive(Clone, Debug)]
pub struct Trend {
    /// The skill in each game, by how many finished games ago that was: 0 is the latest.
    pub skill: BTreeMap<usize, f64>,
    pub lessons: BTreeMap<usize, Vec<Lesson>>,
    pub tallies: Vec<Tally>,
    pub habits: Habits,
    /// The grid that `habits` is for.
    pub sea: Sea,
}

impl Trend {
    /// The kind of mistake that has cost most. With it, for each game that gave the chance, oldest
    /// first: how often it came, and in how many hits or shots.
    pub fn worst_habit(&self) -> Option<(Mistake, Vec<(usize, usize)>)> {
        let mistake = Lesson::gather(self.lessons.values().flatten().copied()).first()?.mistake;
        let games = self.lessons.iter().rev().filter_map(|(&age, lessons)| {
            let times = lessons.iter().find(|it| it.mistake == mistake).map_or(0, |it| it.times);
            let tally = self.tallies.get(age)?;
            let chances = if mistake.follows_a_hit() { tally.hits } else { tally.shots };
            (chances > 0).then_some((times, chances))
        });
        Some((mistake, games.collect()))
    }
}
