//! What the shots so far leave open.

use crate::core::odds::guide::Guide;
use crate::core::{CellSet, Observation, Placement, Placements, Spacing, by_length};

/// Cells that can be fired at but where no ship afloat can fit. Quick enough for every frame.
///
/// Each ship is looked at alone, so the [`Odds`] may rule out more.
pub fn dead_water(seen: &Observation) -> CellSet {
    seen.targets() - fitting_placements(seen).into_iter().map(Placement::cells).collect()
}

/// False proves that no fleet could give the answers so far. True proves nothing.
pub fn is_possible(seen: &Observation) -> bool {
    let placements = fitting_placements(seen);
    let covered: CellSet = placements.iter().map(|placement| placement.cells()).collect();
    let afloat = seen.afloat();
    afloat.iter().all(|kind| placements.iter().any(|placement| placement.length == kind.length()))
        && afloat.iter().map(|kind| usize::from(kind.length())).sum::<usize>() <= covered.len()
        && covered.contains_all(seen.open_hits())
        && seen.contact_areas().all(|area| area.intersects(covered))
}

/// The cells that a ship afloat could cover, by the marks on the grid alone.
fn room(seen: &Observation) -> CellSet {
    seen.targets() | seen.open_hits()
}

/// Where a ship afloat could lie, if the others are left out of account.
fn fitting_placements(seen: &Observation) -> Vec<Placement> {
    let (room, hits, spacing) = (room(seen), seen.open_hits(), seen.rules().spacing);
    let fits = |placement: &Placement| {
        let cells = placement.cells();
        let would_have_sunk = hits.contains_all(cells);
        let touches_another = hits.intersects(spacing.claim(cells) - cells);
        !would_have_sunk && !touches_another
    };
    let on_room = |(length, _)| Placements::within(length, room).iter();
    by_length(&seen.afloat()).flat_map(on_room).filter(fits).collect()
}

/// The question that the shots so far pose: where can the ships afloat be?
#[derive(Debug)]
pub struct Puzzle {
    pub(super) spacing: Spacing,
    pub(super) room: CellSet,
    pub(super) placements: Vec<Placement>,
    pub(super) guide: Guide,
    pub(super) has_contacts: bool,
}

impl Puzzle {
    /// `None` if the open hits are too tangled to map.
    pub fn new(seen: &Observation) -> Option<Self> {
        let placements = fitting_placements(seen);
        let lengths = seen.afloat().into_iter().map(|kind| kind.length()).collect();
        let mut contacts: Vec<CellSet> = seen.contact_areas().collect();
        // The smallest contact has the fewest explanations, and may settle a larger one too.
        contacts.sort_by_key(|area| area.len());
        let guide = Guide::new(&placements, seen.open_hits(), &contacts, lengths)?;
        let (spacing, has_contacts) = (seen.rules().spacing, !contacts.is_empty());
        Some(Self { spacing, room: room(seen), placements, guide, has_contacts })
    }
}
