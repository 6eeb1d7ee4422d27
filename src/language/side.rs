//! The side of the grid that has the letters.
//!
//! The rules know only letters for rows. To letter the columns, the window turns every grid about
//! its diagonal, so that a cell keeps its name.

use std::cell::Cell;

use crate::core::puzzle::Given;
use crate::core::{Direction, Orientation};

crate::core::choice! {
    pub enum Side {
        Rows = "rows",
        Columns = "columns",
    }
}

thread_local! {
    static SIDE: Cell<Side> = const { Cell::new(Side::Rows) };
}

impl Side {
    /// For all that this thread draws, words and reads from now on.
    pub fn choose(self) {
        SIDE.set(self);
    }
}

pub fn letters_side() -> Side {
    SIDE.get()
}

/// Something that changes when the grid is turned about its diagonal.
pub trait Transpose: Copy {
    #[must_use]
    fn transposed(self) -> Self;

    /// From the rules' terms to the screen's, or back.
    #[must_use]
    fn as_drawn(self) -> Self {
        if letters_side() == Side::Columns { self.transposed() } else { self }
    }
}

/// A row and a column, or a height and a width.
impl<T: Copy> Transpose for (T, T) {
    fn transposed(self) -> Self {
        (self.1, self.0)
    }
}

impl Transpose for Orientation {
    fn transposed(self) -> Self {
        self.turned()
    }
}

impl Transpose for Direction {
    fn transposed(self) -> Self {
        match self {
            Self::North => Self::West,
            Self::West => Self::North,
            Self::South => Self::East,
            Self::East => Self::South,
        }
    }
}

impl Transpose for Given {
    fn transposed(self) -> Self {
        match self {
            Self::Top => Self::Left,
            Self::Left => Self::Top,
            Self::Bottom => Self::Right,
            Self::Right => Self::Bottom,
            Self::Water | Self::Single | Self::Middle | Self::AnyPart => self,
        }
    }
}
