//! The coach's view of the career: skill and mistakes over time, and where the player tends to
//! put ships and to look for them.

use std::collections::BTreeMap;

use crate::core::ai::Habits;
use crate::core::coach::{FEWEST_JUDGED, Lesson, Mistake};
use crate::core::{Sea, Tally};

#[derive(Clone, Debug)]
pub struct Trend {
    /// The skill in each game, by how many finished games ago that was: 0 is the latest.
    pub skill: BTreeMap<usize, f64>,
    pub lessons: BTreeMap<usize, Vec<Lesson>>,
    /// One for each game that the coach learns from, of whatever mode.
    pub tallies: Vec<Tally>,
    /// The mistake that the coach named last, which may have been on a voyage.
    pub named: Option<Mistake>,
    pub habits: Habits,
    /// The grid that `habits` is for.
    pub sea: Sea,
}

impl Trend {
    /// What the coach last named: in this run, or else in the latest game.
    pub fn latest_mistake(&self) -> Option<Mistake> {
        self.named.or_else(|| Some(self.lessons.get(&0)?.first()?.mistake))
    }

    /// The skill in each game that was long enough to judge, oldest first.
    pub fn skills(&self) -> impl Iterator<Item = f64> {
        let is_judged =
            |age: usize| self.tallies.get(age).is_some_and(|it| it.shots >= FEWEST_JUDGED);
        self.skill.iter().rev().filter(move |&(&age, _)| is_judged(age)).map(|(_, &skill)| skill)
    }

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
