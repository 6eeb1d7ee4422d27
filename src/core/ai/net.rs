//! Nets: the fewest shots that are sure to find a ship, wherever it lies.
//!
//! Firing at the likeliest cell each time leaves gaps that take many shots to close. Keeping to
//! a net where it costs little avoids them.

use crate::core::{Cell, CellMap, CellSet, Placements};

/// The cells of `room` that belong to some smallest net for a ship of two cells.
///
/// Such a net is a minimum vertex cover of the grid. The grid is bipartite, so a cell is in one
/// just if every maximum matching of neighbours uses it.
pub fn for_pairs(room: CellSet) -> CellSet {
    let mut matching = Matching { room, mates: CellMap::filled(None), matched: CellSet::EMPTY };
    for cell in room & DARK {
        matching.augment(cell, &mut CellSet::default());
    }
    room - matching.avoidable()
}

/// One colour of the checkerboard.
const DARK: CellSet = CellSet::diagonals(2, 1, 0);

/// Pairs of neighbouring cells.
struct Matching {
    room: CellSet,
    mates: CellMap<Option<Cell>>,
    matched: CellSet,
}

impl Matching {
    /// Finds `cell` a mate, moving others along if need be.
    fn augment(&mut self, cell: Cell, tried: &mut CellSet) -> bool {
        let neighbours = (CellSet::from(cell).with_sides() & self.room) - cell.into() - *tried;
        *tried |= neighbours;
        let mate = (neighbours - self.matched).first().or_else(|| {
            let can_move =
                |&other: &Cell| self.mates[other].is_some_and(|its| self.augment(its, tried));
            neighbours.iter().find(can_move)
        });
        if let Some(mate) = mate {
            (self.mates[cell], self.mates[mate]) = (Some(mate), Some(cell));
            self.matched |= CellSet::from_iter([cell, mate]);
        }
        mate.is_some()
    }

    /// The cells that some maximum matching leaves out: those left out of this one, and those
    /// whose mates they could take.
    fn avoidable(&self) -> CellSet {
        let mut found = self.room - self.matched;
        let mut newest = found;
        while !newest.is_empty() {
            let neighbours =
                ((newest & DARK).with_sides() - DARK) | ((newest - DARK).with_sides() & DARK);
            newest =
                neighbours.iter().filter_map(|cell| self.mates[cell]).collect::<CellSet>() - found;
            found |= newest;
        }
        found
    }
}

/// The cells of the diagonal lattices that find a ship of `length` in the fewest shots.
pub fn lattice(length: u8, room: CellSet) -> CellSet {
    let useful = Placements::within(length, room).cells();
    let nets =
        LATTICES[usize::from(length)][..2 * usize::from(length)].iter().map(|&net| net & useful);
    let fewest = nets.clone().map(CellSet::len).min();
    nets.filter(|net| Some(net.len()) == fewest).collect()
}

/// As [`lattice`], for each stretch of water that such a ship cannot leave.
pub fn lattices(length: u8, room: CellSet) -> CellSet {
    let (mut rest, mut net) = (Placements::within(length, room), CellSet::EMPTY);
    while let Some(first) = rest.iter().next() {
        let mut stretch = first.cells();
        loop {
            let wider = rest.meeting(stretch).cells();
            if wider == stretch {
                break;
            }
            stretch = wider;
        }
        (net, rest) = (net | lattice(length, stretch), rest.avoiding(stretch));
    }
    net
}

/// For each length, its lattices: every offset, slanting each way.
const LATTICES: [[CellSet; 10]; 6] = {
    let mut all = [[CellSet::EMPTY; 10]; 6];
    let mut gap = 1;
    while gap < all.len() {
        let mut offset = 0;
        while offset < gap {
            all[gap][2 * offset] = CellSet::diagonals(gap, 1, offset);
            all[gap][2 * offset + 1] = CellSet::diagonals(gap, gap - 1, offset);
            offset += 1;
        }
        gap += 1;
    }
    all
};

#[cfg(test)]
mod tests {
    use rand::RngExt as _;

    use super::*;
    use crate::core::Seed;

    fn is_net(net: CellSet, length: u8, room: CellSet) -> bool {
        Placements::within(length, room - net).is_empty()
    }

    #[test]
    fn the_matching_agrees_with_trying_every_net() {
        let mut rng = Seed::from_number(1).stream("", 0);
        for _ in 0..50 {
            let room: CellSet =
                CellSet::corner(4, 4).iter().filter(|_| rng.random_bool(0.7)).collect();
            let mut nets = vec![CellSet::EMPTY];
            for cell in room {
                nets = nets.iter().flat_map(|&net| [net, net | cell.into()]).collect();
            }
            nets.retain(|&net| is_net(net, 2, room));
            let fewest = nets.iter().map(|net| net.len()).min();
            nets.retain(|net| Some(net.len()) == fewest);
            assert_eq!(for_pairs(room), nets.into_iter().collect(), "{room:?}");
        }
    }

    #[test]
    fn every_lattice_is_a_net() {
        for length in 1..=5 {
            for &net in &LATTICES[usize::from(length)][..2 * usize::from(length)] {
                assert!(is_net(net, length, CellSet::corner(15, 15)), "{net:?}");
            }
        }
    }
}
