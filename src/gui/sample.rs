//! A small picture of a sea that is not being played on.

use egui::{Rect, Ui};

use crate::core::{Observation, Sea, Seat, Ship};
use crate::gui::animation::Effects;
use crate::gui::board::{Board, Grid};
use crate::language::Text;

/// Returns the grid that was fitted to `rect`.
pub fn paint_sample(ui: &Ui, rect: Rect, sea: Sea, ships: Option<&[Ship]>) -> Grid {
    let (grid, seen) = (Grid::fit(ui, rect, sea.rules.size()), &Observation::new(sea));
    let board = Board { grid, owner: Seat::One, whose: ("you", Text::default()), seen, ships };
    board.paint_sea(ui.painter(), &Effects::default());
    board.paint_fleet(ui.painter(), &Effects::default());
    grid
}
