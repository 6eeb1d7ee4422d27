//! The screen of a puzzle: its grid, its fleet, the Lieutenant's card and the tools.

mod board;
mod card;
mod card_body;
mod card_words;
mod cells;
mod facts;
pub(super) mod lessons;
mod lights;
mod pause;
mod pen;
mod result;
mod talk;
mod tools;

use egui::{Id, Rect, Ui};

pub use cells::paint_small_puzzle;

use crate::core::puzzle::Picture;
use crate::core::{Direction, Marks, Seat, Ship};
use crate::gui::animation::Animator;
use crate::gui::arrange::PuzzlePlaces;
use crate::gui::board::{Board, Grid};
use crate::gui::context::ViewContext;
use crate::gui::input::Intent;
use crate::gui::screens::puzzle::board::PuzzleBoard;
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::screens::puzzle::pen::Pen;
use crate::gui::screens::puzzle::talk::{Reading, Talk};
use crate::platform::can_copy;
use crate::session::{Cue, Motion, Solving};

const RISING_SECONDS: f64 = 0.7;
const CHEER_SECONDS: f64 = 3.0;

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct PuzzleScreen {
    pen: Pen,
    reading: Reading,
    /// The whole ships, each with the time at which it came up. `None` before the first frame.
    risen: Option<Vec<(Ship, f64)>>,
    solved_at: Option<f64>,
    has_copied: bool,
    /// Whether the puzzle is covered, and its clock stopped.
    pub is_paused: bool,
}

impl PuzzleScreen {
    /// A puzzle's grid is the player's own, so that keys treat it as they do any grid.
    pub fn grid_id() -> Id {
        Board::id(Seat::One)
    }

    pub fn follow(&mut self, cue: Cue, now: f64) {
        self.reading.follow(cue);
        self.is_paused &=
            !matches!(cue, Cue::Marked { .. } | Cue::Hinted | Cue::Checked { .. } | Cue::Solved);
        match cue {
            Cue::Solved => self.solved_at = Some(now),
            Cue::Shared => self.has_copied = self.solved_at.is_some() && can_copy(),
            _ => {}
        }
    }

    /// Goes on to a what-if's next stage. Returns whether there was one.
    pub fn next_stage(&mut self, solving: &Solving) -> bool {
        let has_next =
            solving.hint().is_some_and(|hint| self.reading.stage + 1 < hint.stages().len());
        self.reading.stage += usize::from(has_next);
        has_next
    }

    /// `has_arrows`: the command box has the keys, and no use for Left and Right just now.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        solving: &Solving,
        animator: &Animator,
        has_arrows: bool,
    ) {
        if self.is_paused {
            self.is_paused = !pause::show(ui, cx, solving);
            return;
        }
        let (attempt, clues) = (solving.attempt(), solving.clues());
        let places = PuzzlePlaces::new(ui.max_rect(), clues.size());
        let grid = Grid::fit(ui, places.grid, clues.size());
        let stages = solving.hint().map_or(0, |hint| hint.stages().len());
        let [back, on] = [Direction::West, Direction::East].map(Intent::Move);
        for (intent, step) in
            [(back, -1), (on, 1), (Intent::First, isize::MIN), (Intent::Last, isize::MAX)]
        {
            if has_arrows && stages > 0 && intent.take(ui) {
                self.reading.stage = self.reading.stage.saturating_add_signed(step).min(stages - 1);
            }
        }

        let marks = match attempt.is_solved() {
            true => Marks { water: clues.size().cells() - attempt.marks().ship, ..attempt.marks() },
            false => attempt.marks(),
        };
        let picture = Picture::new(clues, marks);
        let pointed = self.pen.interact(ui, cx, Self::grid_id(), grid, &picture, attempt);
        let talk = Talk::of(solving, &self.reading);
        let lights = Lights::of(solving, &talk);
        let shown =
            self.pen.preview(attempt).or(lights.supposing).map(|marks| Picture::new(clues, marks));
        let is_moving = cx.session.settings().motion == Motion::Full;
        let rising = self.rising(&picture, cx.now, is_moving);
        let cheer = self
            .solved_at
            .map(|at| ((cx.now - at) / CHEER_SECONDS) as f32)
            .filter(|&age| is_moving && age < 1.0);
        if !rising.is_empty() || cheer.is_some() {
            ui.ctx().request_repaint();
        }
        let board = PuzzleBoard {
            grid,
            gutter: places.gutter,
            picture: shown.as_ref().unwrap_or(&picture),
            rising: &rising,
        };
        board.paint(ui.painter(), &lights, pointed, animator.effects.swell);

        // The clock ticks in seconds only while the window is drawing anyway.
        self.is_paused = facts::show_heading(ui, cx, &places, solving, animator.is_sea_moving());
        let has_card = places.fleet_by_card.is_none() || !matches!(talk, Talk::Idle);
        let fleet = match places.fleet_by_card {
            Some(_) if solving.outcome().is_some() => Rect::NOTHING,
            Some(strip) if has_card => strip,
            _ => places.fleet,
        };
        if fleet.is_positive() {
            facts::show_fleet(ui, fleet, board.picture, lights.length());
        }
        facts::show_rules(ui, places.rules);
        if let Some(outcome) = solving.outcome() {
            return result::show(ui, cx, &places, outcome, cheer, self.has_copied);
        }
        if has_card {
            card::show(ui, cx, &places, solving, &talk, &lights, &mut self.reading);
        }
        self.is_paused |= tools::show(ui, cx, &places, &mut self.pen.tool);
    }

    /// The ships that are on their way up, each with how far it has come, up to 1.
    fn rising(&mut self, picture: &Picture<'_>, now: f64, is_moving: bool) -> Vec<(Ship, f32)> {
        let mut next = if self.risen.is_some() && is_moving { now } else { f64::NEG_INFINITY };
        let risen = self.risen.get_or_insert_default();
        risen.retain(|(ship, _)| picture.ships.contains(ship));
        for &ship in &picture.ships {
            if risen.iter().all(|(other, _)| *other != ship) {
                risen.push((ship, next));
                // Several come up one after another.
                next += 0.12;
            }
        }
        let ages =
            risen.iter().map(|&(ship, at)| (ship, ((now - at) / RISING_SECONDS).max(0.0) as f32));
        ages.filter(|&(_, age)| age < 1.0).collect()
    }
}
