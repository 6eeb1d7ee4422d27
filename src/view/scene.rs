//! What a mode's view is made from.

use crate::core::{Battle, Ending, Phase, SeatView, Status};
use crate::session::{LinkView, Session};

/// The battle on view, as far as the animation has got, so that nothing is told early.
pub struct Scene<'a> {
    pub session: &'a Session,
    pub view: &'a SeatView,
    pub link: Option<&'a LinkView>,
    /// The battle as of the last whole turn that has been shown.
    pub shown: &'a Battle,
    pub status: Status,
    /// How many steps have been shown.
    pub landed: usize,
    /// Whether there are shots still to show.
    pub is_behind: bool,
    /// Whether a ship is being dragged.
    pub is_holding: bool,
    pub is_small: bool,
}

impl Scene<'_> {
    pub(super) const fn phase(&self) -> Phase {
        self.status.phase()
    }

    pub(super) fn is_won(&self) -> bool {
        self.phase() == Phase::Over && self.view.ending() == Ending::Won
    }

    /// Whether every ship of the player's is on the grid.
    pub fn is_fleet_whole(&self) -> bool {
        let fleet = self.view.own_fleet.as_ref();
        !self.is_holding && fleet.is_some_and(|fleet| fleet.left_to_place().is_empty())
    }
}
