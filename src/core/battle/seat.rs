//! The two seats of a battle. The rules treat them alike.

use std::ops::{Index, IndexMut};

crate::core::choice! {
    pub enum Seat {
        One = "1",
        Two = "2",
    }
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T> {
    pub one: T,
    pub two: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { one: value(Seat::One), two: value(Seat::Two) }
    }

    pub fn try_from_fn<E>(mut value: impl FnMut(Seat) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { one: value(Seat::One)?, two: value(Seat::Two)? })
    }
}

impl<T> From<[T; 2]> for BySeat<T> {
    fn from([one, two]: [T; 2]) -> Self {
        Self { one, two }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::One => &self.one,
            Seat::Two => &self.two,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::One => &mut self.one,
            Seat::Two => &mut self.two,
        }
    }
}
