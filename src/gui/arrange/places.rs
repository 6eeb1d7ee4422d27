//! The places of the game screen's parts. A part that is left out has a rectangle with no area.

use egui::{Pos2, Rect, Vec2};

use crate::core::Size;

/// What the game screen has to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    pub has_arsenal: bool,
    /// Whether there is only the other side's grid.
    pub is_one_sided: bool,
    pub has_chat: bool,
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
    pub caption: Rect,
    pub roster: Rect,
    /// For the dock, in its place.
    pub dock: Rect,
}

impl GridArea {
    pub fn labelled(&self) -> Rect {
        Rect::from_min_max(self.grid.min - Vec2::splat(self.gutter), self.grid.max)
    }

    /// For cells that leave some of the room unused, as each is a whole number of pixels wide.
    #[must_use]
    pub fn narrowed_to(self, cells: Rect) -> Self {
        let is_above = self.caption.is_positive() && self.caption.bottom() <= self.grid.top();
        let caption = self.caption.with_max_x(cells.right());
        Self { caption: if is_above { caption } else { self.caption }, ..self }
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
    /// Whether that has room for the figures too.
    pub panel_is_column: bool,
    /// Without it, the weapons are in the panel's column.
    pub arsenal: Option<Rect>,
    pub console: Rect,
}
