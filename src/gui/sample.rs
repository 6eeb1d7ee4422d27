//! A small picture of a sea that is not being played on.

use egui::{Rect, Ui, Vec2};

use crate::core::{Observation, Sea, Seat, Ship};
use crate::gui::animation::Effects;
use crate::gui::arrange::shape_of;
use crate::gui::board::{Board, Grid};
use crate::language::Text;

/// Returns the grid that was fitted to the square at the top left of `rect`.
pub fn paint_sample(ui: &Ui, rect: Rect, sea: Sea, ships: Option<&[Ship]>) -> Grid {
    let size = sea.rules.size();
    let square = Vec2::splat(rect.size().min_elem());
    let room = Rect::from_center_size(rect.min + square / 2.0, shape_of(size) * square);
    let (grid, seen) = (Grid::fit(ui, room, size), &Observation::new(sea));
    let board = Board { grid, owner: Seat::One, whose: ("you", Text::default()), seen, ships };
    board.paint_sea(ui.painter(), &Effects::default());
    board.paint_fleet(ui.painter(), &Effects::default());
    grid
}
