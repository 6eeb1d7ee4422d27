//! What kind of mistake a poor shot was.

use crate::core::deduction::wounds;
use crate::core::{Cell, CellSet, Choice as _, Direction, Observation};

crate::core::choice! {
    pub enum Mistake {
        /// No shot of the turn was beside an open hit, and the best cell was.
        LeftWounded = "left-wounded",
        /// Beside hits that can only be a sunk ship's, and beside no other.
        ChasedWreck = "chased-wreck",
        /// Alongside two open hits in a row, whose line could still be followed.
        BesideLine = "beside-line",
        NothingFits = "nothing-fits",
        /// Beside an open hit, as the best cell was too.
        WrongSide = "wrong-side",
        /// Outside every sonar contact, while the best cell was inside one.
        LeftContact = "left-contact",
        /// On no ring, while the best cell was on one.
        LeftRing = "left-ring",
        /// On a ring, while the best cell was where more of them cross.
        MissedCrossing = "missed-crossing",
        /// On a ring, as the best cell was too.
        WrongPartOfRing = "wrong-part-of-ring",
        NextToMiss = "next-to-miss",
        /// Next to a wreck, land or water that is marked as empty.
        Cramped = "cramped",
        OnTheEdge = "on-the-edge",
        Unlikely = "unlikely",
    }
}

impl Mistake {
    /// Whether only a hit gives the chance to make this mistake.
    pub const fn follows_a_hit(self) -> bool {
        matches!(self, Self::LeftWounded | Self::ChasedWreck | Self::BesideLine | Self::WrongSide)
    }

    /// The first kind that is true of `cell`, which had this `chance` and was part of `volley`.
    pub(in crate::core) fn of(
        cell: Cell,
        chance: f64,
        best: Cell,
        volley: &[Cell],
        seen: &Observation,
    ) -> Self {
        let (sides, size) = (CellSet::from(cell).with_sides(), seen.rules().size());
        let hits = wounds(seen);
        let follows_up = |cell: &Cell| hits.with_sides().contains(*cell);
        let rings = |cell| seen.rings_at(cell).count();
        let contacts: CellSet = seen.contact_areas().collect();
        let is_search = !follows_up(&cell);
        let is_true = |kind: &Self| match kind {
            Self::LeftWounded => follows_up(&best) && !volley.iter().any(follows_up),
            Self::ChasedWreck => is_search && sides.intersects(seen.open_hits() - hits),
            Self::BesideLine => {
                Direction::ALL.iter().any(|&way| is_beside_line(cell, way, hits, seen))
            }
            Self::NothingFits => chance == 0.0,
            Self::WrongSide => !is_search && follows_up(&best),
            Self::LeftContact => contacts.contains(best) && !contacts.contains(cell),
            // A better search must have been on offer.
            _ if !is_search || follows_up(&best) => false,
            Self::LeftRing => rings(cell) == 0 && rings(best) > 0,
            Self::MissedCrossing => rings(best) > rings(cell),
            Self::WrongPartOfRing => rings(best) > 0,
            Self::NextToMiss => sides.intersects(seen.misses()),
            Self::Cramped => {
                sides.intersects(seen.wrecks() | seen.sea().land | seen.marked_empty())
            }
            Self::OnTheEdge => (sides & size.cells()).len() < 5,
            Self::Unlikely => true,
        };
        Self::ALL.iter().copied().find(is_true).unwrap_or(Self::Unlikely)
    }
}

/// Whether the neighbour of `cell` that lies `way` is in a line of hits that runs across that way.
fn is_beside_line(cell: Cell, way: Direction, hits: CellSet, seen: &Observation) -> bool {
    let Some(hit) = cell.step(way).filter(|&next| hits.contains(next)) else { return false };
    let ends = || {
        let across = Direction::ALL.iter().filter(move |&&it| it != way && it != way.opposite());
        across.map(|&along| {
            let line = std::iter::successors(hit.step(along), move |cell| cell.step(along));
            (
                line.clone().take_while(|&it| hits.contains(it)).count(),
                line.clone().find(|&it| !hits.contains(it)),
            )
        })
    };
    ends().any(|(hits, _)| hits > 0)
        && ends().filter_map(|(_, end)| end).any(|end| seen.targets().contains(end))
}

/// All of a game's mistakes of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub mistake: Mistake,
    pub times: usize,
    /// The hits that these mistakes gave away, on average.
    pub cost: f64,
}

impl Lesson {
    /// Sums up the lessons of each kind, costliest first. One that came only once is no habit, and
    /// goes last.
    pub fn gather(lessons: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut sums: Vec<Self> =
            Mistake::ALL.iter().map(|&mistake| Self { mistake, times: 0, cost: 0.0 }).collect();
        for lesson in lessons {
            let sum = &mut sums[lesson.mistake as usize];
            (sum.times, sum.cost) =
                (sum.times.saturating_add(lesson.times), sum.cost + lesson.cost);
        }
        sums.retain(|sum| sum.times > 0);
        sums.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        sums.sort_by_key(|sum| sum.times == 1);
        sums
    }
}
