//! The places of the game screen's parts. A part that is left out has a rectangle with no area.

use egui::{Pos2, Rect, Vec2};

use crate::core::Size;

/// What the game screen has to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub has_arsenal: bool,
    /// Whether there is only the other side's grid.
    pub is_one_sided: bool,
    pub has_result: bool,
    /// Whether a small window gives its room to the first grid.
    pub is_own_in_play: bool,
    pub size: Size,
}

pub const NOWHERE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::ZERO);

/// The places of one grid and what belongs to it.
#[derive(Clone, Copy, Debug)]
pub struct GridArea {
    /// The cells alone.
    pub grid: Rect,
    /// The room left of and above the cells, for their letters and numbers. A small map has none.
    pub gutter: f32,
    /// For the grid's owner.
    pub caption: Rect,
    pub roster: Rect,
    /// For what takes the grid's place: the dock, or the goals of a game with one grid.
    pub dock: Rect,
}

impl GridArea {
    pub fn labelled(&self) -> Rect {
        Rect::from_min_max(self.grid.min - Vec2::splat(self.gutter), self.grid.max)
    }

    /// For cells that leave some of the room unused, as each is a whole number of pixels wide.
    #[must_use]
    pub fn narrowed_to(self, cells: Rect) -> Self {
        let is_above = self.caption.x_range() == self.grid.x_range();
        let is_below = self.roster.x_range() == self.grid.x_range();
        let narrowed =
            |part: Rect, is_so| if is_so { part.with_max_x(cells.right()) } else { part };
        Self {
            caption: narrowed(self.caption, is_above),
            roster: narrowed(self.roster, is_below),
            ..self
        }
    }

    /// Whether it is too small to aim at.
    pub fn is_map(&self) -> bool {
        self.gutter == 0.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub banner: Rect,
    pub own: GridArea,
    /// The enemy's waters, or the dock.
    pub other: GridArea,
    /// The buttons, or the result.
    pub panel: Rect,
    pub panel_is_column: bool,
    pub arsenal: Option<Rect>,
    pub console: Rect,
}
