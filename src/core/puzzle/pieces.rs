//! The pieces and the ships that marked cells make.

use crate::core::{CellSet, Orientation, Ship, ShipKind};

/// Each group of `cells` that are joined by their sides.
pub fn pieces(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let piece = cells.joined_to(cells.first()?);
        cells -= piece;
        Some(piece)
    })
}

/// The ship that covers exactly `piece`, if that is straight and not too long.
pub fn ship_on(piece: CellSet) -> Option<Ship> {
    let (head, kind) = (piece.first()?, ShipKind::of_length(piece.len().try_into().ok()?)?);
    let ships = Orientation::BOTH.map(|orientation| Ship { kind, head, orientation });
    ships.into_iter().find(|ship| ship.cells() == piece)
}

/// The ships that cover `cells`, longest first.
pub fn ships_on(cells: CellSet) -> Vec<Ship> {
    let mut ships: Vec<Ship> = pieces(cells).filter_map(ship_on).collect();
    ships.sort();
    ships
}
