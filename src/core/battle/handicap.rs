//! What one of two people is given, so that a child can beat a parent.

use crate::core::Choice as _;

crate::core::choice! {
    pub enum Aid {
        /// One more shot each turn.
        Shot = "shot",
        /// Misses tell their range.
        Range = "range",
        /// The cells worth a shot are marked, as in the tutorial.
        Marks = "marks",
    }
}

/// A set of aids. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap([bool; Aid::ALL.len()]);

impl Handicap {
    pub const fn has(self, aid: Aid) -> bool {
        self.0[aid as usize]
    }

    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    pub fn aids(self) -> impl Iterator<Item = Aid> {
        Aid::ALL.iter().copied().filter(move |&aid| self.has(aid))
    }

    #[must_use]
    pub const fn toggled(mut self, aid: Aid) -> Self {
        self.0[aid as usize] ^= true;
        self
    }
}

impl FromIterator<Aid> for Handicap {
    fn from_iter<I: IntoIterator<Item = Aid>>(aids: I) -> Self {
        let mut handicap = Self::default();
        aids.into_iter().for_each(|aid| handicap.0[aid as usize] = true);
        handicap
    }
}
