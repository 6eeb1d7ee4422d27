//! A game's review, which fills in as the findings arrive.

use std::collections::BTreeMap;

use crate::core::coach::task::{Answer, Question};
use crate::core::coach::{Finding, Grade, GradedAttack, GradedShot, GradedTurn, Lesson, Task};
use crate::core::{Battle, BySeat, Sea, Seat, SeatView};

/// Games that the Admiral plays against each side's fleet, and against evenly drawn ones.
const RUNS_ON_A_FLEET: usize = 16;
const RUNS_ON_ANY_FLEET: usize = 64;

const MOST_COSTLIEST: usize = 3;

/// Fewer shots than this say nothing of skill or luck.
pub const FEWEST_JUDGED: usize = 8;

/// Findings are kept by number, so neither their order nor a repeat changes anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    tasks: usize,
    turn_tasks: usize,
    turns: BTreeMap<usize, GradedTurn>,
    runs_on_fleet: BySeat<BTreeMap<usize, usize>>,
    runs_on_any_fleet: BTreeMap<usize, Option<usize>>,
    /// Whether the second seat's fleet was hidden where the first seat searches late.
    is_hidden_on_purpose: bool,
}

impl Review {
    /// An empty review, and the tasks that fill it, in the order worth showing.
    pub fn start(game: &SeatView) -> (Self, Vec<Task>) {
        let layout_of = |seat| {
            let fleet = game.fleet(seat)?;
            Some((seat, fleet.sea(), fleet.layout().ok()?))
        };
        let layouts = [game.seat.other(), game.seat].into_iter().filter_map(layout_of);
        let on_fleets = layouts.flat_map(|(fleet_of, sea, layout)| {
            (0..RUNS_ON_A_FLEET).map(move |run| Question::Admiral {
                run,
                sea,
                fleet: Some((fleet_of, layout.clone())),
            })
        });
        let turns = turn_questions(&game.battle, &Seat::BOTH);
        Self::asking_of(game, turns.chain(on_fleets).chain(runs_on_any_fleet(game.sea())))
    }

    /// Both seats' turns: all that a result's reason and grades need.
    pub fn start_for_result(game: &SeatView) -> (Self, Vec<Task>) {
        Self::asking_of(game, turn_questions(&game.battle, &Seat::BOTH))
    }

    /// Only the Admiral's mean, for a game whose par that is.
    pub fn start_for_par(game: &SeatView) -> Option<(Self, Vec<Task>)> {
        let setup = &game.setup;
        // Par is for a whole fleet that was placed by chance.
        let has_par = setup.policy().has_own_rules
            && !setup.hides_on_purpose
            && !setup.is_at_one_screen()
            && game.battle.seen_by(game.seat).afloat_count() == 0;
        has_par.then(|| Self::asking(runs_on_any_fleet(game.sea())))
    }

    /// Whether `seat` has fired enough for its skill and luck to mean anything.
    pub fn can_judge(battle: &Battle, seat: Seat) -> bool {
        battle.tally(seat).shots >= FEWEST_JUDGED
    }

    /// Only one seat's turns, which is all that its skill and luck need.
    pub fn start_for_skill(battle: &Battle, seat: Seat) -> (Self, Vec<Task>) {
        Self::asking(turn_questions(battle, &[seat]))
    }

    fn asking_of(game: &SeatView, questions: impl Iterator<Item = Question>) -> (Self, Vec<Task>) {
        let (review, tasks) = Self::asking(questions);
        (Self { is_hidden_on_purpose: game.setup.hides_on_purpose, ..review }, tasks)
    }

    fn asking(questions: impl Iterator<Item = Question>) -> (Self, Vec<Task>) {
        let questions: Vec<Question> = questions.collect();
        let turn_tasks = questions.iter().filter(|it| matches!(it, Question::Turn { .. })).count();
        let tasks: Vec<Task> = questions.into_iter().map(Task::new).collect();
        (Self { tasks: tasks.len(), turn_tasks, ..Self::default() }, tasks)
    }

    pub fn add(&mut self, finding: Finding) {
        match finding.answer {
            Answer::Turn { index, graded } => {
                self.turns.insert(index, *graded);
            }
            Answer::AdmiralOnFleet { run, fleet_of, shots } => {
                self.runs_on_fleet[fleet_of].insert(run, shots);
            }
            Answer::AdmiralOnAnyFleet { run, shots } => {
                self.runs_on_any_fleet.insert(run, shots);
            }
        }
    }

    /// The share of the review that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.is_complete() { 1.0 } else { self.findings() as f32 / self.tasks as f32 }
    }

    pub fn is_complete(&self) -> bool {
        self.findings() >= self.tasks
    }

    pub fn has_every_turn(&self) -> bool {
        self.turns.len() >= self.turn_tasks
    }

    fn findings(&self) -> usize {
        let BySeat { one, two } = &self.runs_on_fleet;
        self.turns.len() + one.len() + two.len() + self.runs_on_any_fleet.len()
    }

    /// The turn of this number, or `None` until it is analysed.
    pub fn turn(&self, index: usize) -> Option<&GradedTurn> {
        self.turns.get(&index)
    }

    /// The attacks analysed so far, in the order made.
    pub fn attacks(&self, seat: Seat) -> impl Iterator<Item = &GradedAttack> {
        self.turns.values().filter(move |turn| turn.seat == seat).flat_map(|turn| &turn.attack)
    }

    /// The plain shots analysed so far, in the order fired.
    pub fn shots(&self, seat: Seat) -> impl Iterator<Item = &GradedShot> {
        let turns = self.turns.values().filter(move |turn| turn.seat == seat);
        turns.flat_map(|turn| &turn.shots)
    }

    /// Of each shot and weapon analysed so far.
    pub fn grades(&self, seat: Seat) -> impl Iterator<Item = Grade> {
        self.shots(seat).map(|shot| shot.grade).chain(self.attacks(seat).map(|it| it.grade))
    }

    /// The skill, where enough shots have been analysed for it to mean anything.
    pub fn judged_skill(&self, seat: Seat) -> Option<f64> {
        let by_weapons: usize = self.attacks(seat).map(|attack| attack.shots).sum();
        self.skill(seat).filter(|_| self.shots(seat).count() + by_weapons >= FEWEST_JUDGED)
    }

    /// From 0 to 100: the chances of the shots analysed so far, against the hints'.
    ///
    /// Every shot or weapon counts the same. Weighed by chance, the few that follow a hit would drown out
    /// the search, where most shots go.
    pub fn skill(&self, seat: Seat) -> Option<f64> {
        let merits = self.shots(seat).map(GradedShot::merit);
        let merits: Vec<f64> = merits.chain(self.attacks(seat).map(GradedAttack::merit)).collect();
        (!merits.is_empty()).then(|| 100.0 * merits.iter().sum::<f64>() / merits.len() as f64)
    }

    /// Hits above or below what the shots analysed so far should have brought.
    ///
    /// `None` against a fleet that was hidden on purpose, where missing is no matter of chance.
    pub fn luck(&self, seat: Seat) -> Option<f64> {
        self.hits_over_odds(seat).filter(|_| !self.is_hidden_on_purpose || seat == Seat::Two)
    }

    pub(super) fn hits_over_odds(&self, seat: Seat) -> Option<f64> {
        let shots = self.shots(seat).map(|shot| f64::from(shot.fired.shot.is_hit()) - shot.chance);
        let attacks = self.attacks(seat).map(|attack| attack.hits as f64 - attack.expected_hits);
        shots.chain(attacks).reduce(|sum, luck| sum + luck)
    }

    /// A seat's mistakes that gave away most chance, worst first: three at most.
    pub fn costliest(&self, seat: Seat) -> Vec<&GradedShot> {
        let mistakes = self.shots(seat).filter(|shot| shot.grade.is_mistake());
        let mut mistakes: Vec<&GradedShot> = mistakes.collect();
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        mistakes.truncate(MOST_COSTLIEST);
        mistakes
    }

    /// A seat's mistakes by kind, costliest first.
    pub fn lessons(&self, seat: Seat) -> Vec<Lesson> {
        Lesson::gather(self.shots(seat).filter_map(GradedShot::lesson))
    }

    /// The Admiral's mean shots to sink the fleet of `fleet_of`, once all its runs are in.
    pub fn admiral_needs(&self, fleet_of: Seat) -> Option<f64> {
        let runs = &self.runs_on_fleet[fleet_of];
        let shots: usize = runs.values().sum();
        (runs.len() == RUNS_ON_A_FLEET).then(|| shots as f64 / RUNS_ON_A_FLEET as f64)
    }

    /// The Admiral's mean shots for evenly drawn layouts on this sea. A fleet that took fewer was
    /// easy to find.
    pub fn admiral_usually_needs(&self) -> Option<f64> {
        let runs = &self.runs_on_any_fleet;
        let shots = runs.values().copied().sum::<Option<usize>>()?;
        (runs.len() == RUNS_ON_ANY_FLEET).then(|| shots as f64 / RUNS_ON_ANY_FLEET as f64)
    }
}

fn runs_on_any_fleet(sea: Sea) -> impl Iterator<Item = Question> {
    (0..RUNS_ON_ANY_FLEET).map(move |run| Question::Admiral { run, sea, fleet: None })
}

/// Turns from before the player took over are not theirs to answer for.
fn turn_questions(battle: &Battle, seats: &[Seat]) -> impl Iterator<Item = Question> {
    let turns = battle
        .turns()
        .iter()
        .enumerate()
        .skip(battle.conditions().joined_at)
        .filter(|(_, turn)| seats.contains(&turn.seat));
    turns.map(|(index, turn)| Question::Turn {
        index,
        seat: turn.seat,
        before: battle.position_before(index).seen[turn.seat].clone().into(),
        steps: turn.steps(index).collect(),
    })
}
