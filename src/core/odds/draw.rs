//! Draws a fleet evenly from those that fit the shots so far.
//!
//! The guide's easier problem can be drawn from exactly. A draw in which ships collide is thrown
//! away whole, which leaves every true layout as likely as another.

use rand::seq::{IndexedRandom as _, SliceRandom as _};

use crate::core::odds::Puzzle;
use crate::core::{LONGEST_SHIP, Layout, Observation, Placement, RandomPlacer, Rng, Ship};

/// `None` where the fleets that fit are too rare to find by chance.
pub fn fitting_fleet(seen: &Observation, rng: &mut Rng) -> Option<Layout> {
    let puzzle = Puzzle::new(seen)?;
    let mut unhit: [Vec<Placement>; LONGEST_SHIP + 1] = Default::default();
    let is_unhit = |placement: &&Placement| !placement.cells().intersects(seen.hits());
    puzzle
        .placements
        .iter()
        .filter(is_unhit)
        .for_each(|&it| unhit[usize::from(it.length)].push(it));

    let mut places = (0..RandomPlacer::MOST_TRIES).find_map(|_| try_once(&puzzle, &unhit, rng))?;
    // Ships of one length may differ in kind, and any may have any of its places.
    places.shuffle(rng);
    places.sort_by_key(|placement| std::cmp::Reverse(placement.length));
    let ship = |(kind, Placement { head, orientation, .. })| Ship { kind, head, orientation };
    let afloat = seen.afloat().into_iter().zip(places).map(ship);
    Layout::new(afloat.chain(seen.sunk().iter().copied()).collect(), seen.sea()).ok()
}

fn try_once(puzzle: &Puzzle, unhit: &[Vec<Placement>], rng: &mut Rng) -> Option<Vec<Placement>> {
    let (guide, mut room, mut places) = (&puzzle.guide, puzzle.room, Vec::new());
    let mut node = guide.start();
    while !node.steps.is_empty() {
        let step = node.steps.choose_weighted(rng, |it| it.twins * guide.after(it).layouts).ok()?;
        let cells = Some(step.placement.cells()).filter(|&cells| room.contains_all(cells))?;
        room -= puzzle.spacing.claim(cells) | step.barred;
        places.push(step.placement);
        node = guide.after(step);
    }
    for &length in &node.ships {
        let placement =
            unhit[usize::from(length)].choose(rng).filter(|it| room.contains_all(it.cells()))?;
        room -= puzzle.spacing.claim(placement.cells());
        places.push(*placement);
    }
    (node.layouts > 0.0).then_some(places)
}
