//! A game's review, which fills in as the findings arrive.

use std::collections::BTreeMap;

use super::task::{Answer, Question};
use super::{Finding, GradedShot, GradedVolley, Task};
use crate::core::{BySide, Game, Side};

/// Games that the Admiral plays against each side's fleet, and against evenly drawn ones.
const RUNS_ON_A_FLEET: usize = 16;
const RUNS_ON_ANY_FLEET: usize = 64;

const MOST_COSTLIEST: usize = 3;

/// Findings are kept by number, so neither their order nor a repeat changes anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    tasks: usize,
    volleys: BTreeMap<usize, GradedVolley>,
    runs_on_fleet: BySide<BTreeMap<usize, usize>>,
    runs_on_any_fleet: BTreeMap<usize, Option<usize>>,
}

impl Review {
    /// An empty review, and the tasks that fill it, in the order worth showing.
    pub fn start(game: &Game) -> (Self, Vec<Task>) {
        let sea = game.sea();
        let on_fleets = [Side::Enemy, Side::Player].into_iter().flat_map(|fleet_of| {
            (0..RUNS_ON_A_FLEET).map(move |run| {
                let layout = game.layout(fleet_of).clone();
                Question::AdmiralOnFleet { run, fleet_of, sea, layout }
            })
        });
        let on_any = (0..RUNS_ON_ANY_FLEET).map(|run| Question::AdmiralOnAnyFleet { run, sea });
        Self::asking(volley_questions(game, &Side::BOTH).chain(on_fleets).chain(on_any))
    }

    /// Only the player's volleys, which is all that the player's skill and luck need.
    pub fn start_for_skill(game: &Game) -> (Self, Vec<Task>) {
        Self::asking(volley_questions(game, &[Side::Player]))
    }

    fn asking(questions: impl Iterator<Item = Question>) -> (Self, Vec<Task>) {
        let tasks: Vec<Task> = questions.map(Task).collect();
        (Self { tasks: tasks.len(), ..Self::default() }, tasks)
    }

    pub fn add(&mut self, finding: Finding) {
        match finding.answer {
            Answer::Volley { index, graded } => {
                self.volleys.insert(index, *graded);
            }
            Answer::AdmiralOnFleet { run, fleet_of, shots } => {
                self.runs_on_fleet[fleet_of].insert(run, shots);
            }
            Answer::AdmiralOnAnyFleet { run, shots } => {
                self.runs_on_any_fleet.insert(run, shots);
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_complete() { 1.0 } else { self.findings() as f32 / self.tasks as f32 }
    }

    pub fn is_complete(&self) -> bool {
        self.findings() >= self.tasks
    }

    fn findings(&self) -> usize {
        let BySide { player, enemy } = &self.runs_on_fleet;
        self.volleys.len() + player.len() + enemy.len() + self.runs_on_any_fleet.len()
    }

    /// By [`Event::volley`](crate::core::Event::volley). `None` until it is analysed.
    pub fn volley(&self, index: usize) -> Option<&GradedVolley> {
        self.volleys.get(&index)
    }

    /// Those analysed so far, in the order fired.
    pub fn shots(&self, side: Side) -> impl Iterator<Item = &GradedShot> {
        let volleys = self.volleys.values().filter(move |volley| volley.side == side);
        volleys.flat_map(|volley| &volley.shots)
    }

    /// From 0 to 100: the chances of the shots analysed so far, against the hints'.
    ///
    /// Every shot counts the same. Weighed by chance, the few that follow a hit would drown out
    /// the search, where most shots go.
    pub fn skill(&self, side: Side) -> Option<f64> {
        Some(100.0 * self.total(side, GradedShot::merit)? / self.shots(side).count() as f64)
    }

    /// Hits above or below what the shots analysed so far should have brought.
    pub fn luck(&self, side: Side) -> Option<f64> {
        self.total(side, |shot| f64::from(shot.event.shot.is_hit()) - shot.chance)
    }

    fn total(&self, side: Side, figure: impl Fn(&GradedShot) -> f64) -> Option<f64> {
        self.shots(side).map(figure).reduce(|sum, figure| sum + figure)
    }

    /// The player's mistakes that gave away most chance, worst first: three at most.
    pub fn costliest(&self) -> Vec<&GradedShot> {
        let mistakes = self.shots(Side::Player).filter(|shot| shot.grade.is_mistake());
        let mut mistakes: Vec<&GradedShot> = mistakes.collect();
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes.truncate(MOST_COSTLIEST);
        mistakes
    }

    /// The Admiral's mean shots to sink that side's fleet, once all its runs are in.
    pub fn admiral_needs(&self, fleet_of: Side) -> Option<f64> {
        let runs = &self.runs_on_fleet[fleet_of];
        let shots: usize = runs.values().sum();
        (runs.len() == RUNS_ON_A_FLEET).then(|| shots as f64 / RUNS_ON_A_FLEET as f64)
    }

    /// The same for evenly drawn layouts on this sea. A fleet that took fewer was easy to find.
    pub fn admiral_usually_needs(&self) -> Option<f64> {
        let runs = &self.runs_on_any_fleet;
        let shots = runs.values().copied().sum::<Option<usize>>()?;
        (runs.len() == RUNS_ON_ANY_FLEET).then(|| shots as f64 / RUNS_ON_ANY_FLEET as f64)
    }
}

fn volley_questions(game: &Game, sides: &[Side]) -> impl Iterator<Item = Question> {
    let mut fired = BySide::<usize>::default();
    game.volleys().filter_map(move |events| {
        let first = events.first().filter(|event| sides.contains(&event.side))?;
        let (index, side) = (first.volley, first.side);
        let before = game.seen_by(side).after(fired[side]);
        fired[side] += events.len();
        Some(Question::Volley { index, side, before, events: events.to_vec() })
    })
}
