//! The named rules: what follows from a position with no supposing.
//!
//! More marks never make a rule conclude less. So what a level can solve does not depend on the
//! order of its steps. The daily puzzles are made with these rules, so what they conclude must not
//! change. Their order and their words may.

use crate::core::puzzle::level::Level;
use crate::core::puzzle::position::Position;
use crate::core::{CellSet, Choice as _, MOST_SHIPS, Mark, Marks, Orientation, cells_of_lines};

crate::core::choice! {
    /// Simplest first.
    pub enum Rule {
        LineFull = "line full",
        LineNeedsAll = "line needs all",
        GivenGoesOn = "given goes on",
        GivenWater = "given water",
        Corners = "corners",
        MiddleGoesOn = "middle goes on",
        Ends = "ends",
        OnlyPlace = "only place",
        MustGrow = "must grow",
        NoRoom = "no room",
        Shared = "shared",
        RuledOut = "ruled out",
    }
}

impl Rule {
    pub const fn level(self) -> Level {
        match self {
            Self::OnlyPlace | Self::NoRoom | Self::MustGrow => Level::Normal,
            Self::Shared | Self::RuledOut => Level::Hard,
            _ => Level::Easy,
        }
    }

    pub const fn mark(self) -> Mark {
        match self {
            Self::LineFull
            | Self::GivenWater
            | Self::Corners
            | Self::Ends
            | Self::NoRoom
            | Self::RuledOut => Mark::Water,
            _ => Mark::Ship,
        }
    }
}

impl Position<'_> {
    /// All that the rules of exactly this `level` conclude, in one round.
    #[inline(always)]
    pub fn round(&self, level: Level) -> Marks {
        let mut all = Marks::default();
        for &rule in Rule::ALL {
            if rule.level() == level {
                all = all | Marks::of(rule.mark(), self.concludes(rule));
            }
        }
        all
    }

    /// The open cells that `rule` gives its mark to.
    #[inline(always)]
    pub fn concludes(&self, rule: Rule) -> CellSet {
        let (ship, implied) = (self.marks.ship, self.clues.prepared.implied);
        let cells = match rule {
            Rule::LineFull => {
                either_way(|way| cells_of_lines(way, self.tallies[way as usize].full))
            }
            Rule::LineNeedsAll => {
                either_way(|way| cells_of_lines(way, self.tallies[way as usize].needs_all))
            }
            Rule::GivenGoesOn => implied.ship,
            Rule::GivenWater => implied.water,
            Rule::Corners => ship.corners(),
            Rule::MiddleGoesOn => self.beside_middles(),
            Rule::Ends => either_way(|way| {
                let (longest, step) = (self.clues.longest(), way.index_step());
                ship.run_starts(longest, step).runs(longest, step).next_to(step)
            }),
            Rule::OnlyPlace => self.only_places(),
            Rule::NoRoom => self.open - self.remaining().reach(),
            Rule::MustGrow => either_way(|way| self.growth(way)),
            Rule::Shared | Rule::RuledOut => self
                .remaining()
                .lengths()
                .map(|(length, left)| self.common(rule, length, left))
                .collect(),
        };
        cells & self.open
    }

    /// A middle runs one way if it has a ship cell on that side, or no room the other way.
    fn beside_middles(&self) -> CellSet {
        let middles = self.clues.prepared.middles;
        if middles.is_empty() {
            return middles;
        }
        let blocked = self.blocked_middles();
        either_way(|way| {
            let step = way.index_step();
            ((middles & self.marks.ship.next_to(step)) | blocked[way.turned() as usize])
                .next_to(step)
        })
    }

    /// The places of the longest ships that are left, if there are no more places than ships.
    fn only_places(&self) -> CellSet {
        let remaining = self.remaining();
        let longest =
            remaining.lengths().next().map(|(length, left)| (remaining.places(length), left));
        longest
            .filter(|(places, left)| places.len() == *left)
            .map(|it| it.0.cells())
            .unwrap_or_default()
    }

    /// The cells that every place which covers a neighbouring ship cell also covers.
    #[inline]
    pub fn growth(&self, way: Orientation) -> CellSet {
        let (remaining, step) = (self.remaining(), way.index_step());
        let lying_so = self.marks.ship - remaining.found - remaining.covered[way.turned() as usize];
        let lying_so = lying_so & remaining.covered[way as usize];
        (lying_so - remaining.ends[way as usize]).after(step)
            | (lying_so - remaining.starts[way as usize]).before(step)
    }

    /// The open cells that the `left` ships of `length` cannot all keep off, for [`Rule::Shared`],
    /// or all keep from touching, for [`Rule::RuledOut`].
    pub fn common(&self, rule: Rule, length: u8, left: usize) -> CellSet {
        // The cells that more than 0, 1, 2 … of the places do without.
        let mut spared = [CellSet::EMPTY; MOST_SHIPS];
        for cells in self.remaining().places(length).iter().map(|place| place.cells()) {
            let rest = self.open
                - if rule == Rule::Shared { cells } else { cells.with_surround() - cells };
            for count in (0..left).rev() {
                spared[count] |= if count == 0 { rest } else { rest & spared[count - 1] };
            }
            if spared[left - 1] == self.open {
                break;
            }
        }
        self.open - spared[left - 1]
    }
}

#[inline(always)]
fn either_way(cells: impl Fn(Orientation) -> CellSet) -> CellSet {
    cells(Orientation::Horizontal) | cells(Orientation::Vertical)
}
