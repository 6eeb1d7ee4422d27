//! What the session has to say of voyages, and why it refuses their commands.

use smol_str::SmolStr;

use crate::core::voyage::{Advice, GradedAim, Logbook, Sailed, Tip, Voyage, VoyageRefusal};

#[derive(Debug)]
pub enum VoyageNotice {
    /// With the voyage as it then stands.
    About(VoyageReport, Box<Voyage>),
    Tip(Tip),
    Assisted,
    Figures(Logbook),
    Rules,
}

/// What there is to say of one voyage.
#[derive(Debug)]
pub enum VoyageReport {
    Begun {
        is_repeat: bool,
    },
    Resumed,
    /// The latest deed, before which the flagship had this hull.
    Done {
        hull_before: u8,
    },
    Ended(VoyageEnd),
    Board,
    Chart,
    Hint(Advice),
    /// Of the visit at this index.
    Review(usize, Vec<GradedAim>),
    Shared(Option<Sailed>),
}

/// A voyage that has ended, and what it earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoyageEnd {
    pub sailed: Sailed,
    /// Whether the voyage has beaten an earlier one of its flagship and danger, or is their first win.
    pub is_best: bool,
    pub opened_danger: Option<usize>,
}

#[derive(Debug)]
pub enum VoyageError {
    NoneOnView,
    /// The command belongs to a battle.
    OnView,
    Refused(VoyageRefusal),
    /// Another copy of the program has the voyage open.
    Elsewhere,
    NoSuchDanger(usize),
    /// Holds the highest danger that is open.
    DangerLocked {
        danger: usize,
        open: usize,
    },
    FlagshipLocked {
        name: SmolStr,
        needs: usize,
        stars: usize,
    },
    /// Only so many hunts are over.
    NothingToReview(usize),
}

impl VoyageNotice {
    /// As [`Notice::is_listing`](crate::session::Notice::is_listing).
    pub const fn is_listing(&self) -> bool {
        matches!(
            self,
            Self::About(VoyageReport::Chart | VoyageReport::Review(..), _)
                | Self::Figures(_)
                | Self::Rules
        )
    }
}
