//! Rules, land and the player's ships, as games and patterns both store them.

use serde::{Deserialize, Serialize};

use super::FileError;
use crate::core::wording::{quoted, spaced};
use crate::core::{
    Cell, CellSet, Choice as _, Deployment, Map, Orientation, Rules, Sea, Ship, ShipKind,
    TaggedShip, check_tag,
};

#[derive(Serialize, Deserialize)]
pub struct ShipEntry {
    /// As the log names it: `cruiser at b5 horizontal`.
    ship: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
}

pub fn write_fleet(deployment: &Deployment) -> Vec<ShipEntry> {
    let entry = |it: &TaggedShip| ShipEntry { ship: it.ship.to_string(), tags: it.tags.clone() };
    deployment.placed().iter().map(entry).collect()
}

pub fn read_fleet(entries: Vec<ShipEntry>, sea: Sea) -> Result<Deployment, FileError> {
    let mut deployment = Deployment::empty(sea);
    for (number, ShipEntry { ship: text, tags }) in (1..).zip(entries) {
        let fault =
            |cause: &dyn ToString| FileError::at(format!("ship {number}"), cause.to_string());
        let ship = parse_ship(&text).ok_or_else(|| {
            fault(&format!("{} does not read like \"cruiser at b5 horizontal\"", quoted(&text)))
        })?;
        tags.iter().try_for_each(|tag| check_tag(tag)).map_err(|cause| fault(&cause))?;
        deployment.put(TaggedShip { ship, tags }).map_err(|cause| fault(&cause))?;
    }
    Ok(deployment)
}

fn parse_ship(text: &str) -> Option<Ship> {
    let (name, place) = text.split_once(" at ")?;
    let (head, way) = place.split_once(' ')?;
    Some(Ship {
        kind: ShipKind::ALL.into_iter().find(|kind| kind.name() == name)?,
        head: Cell::parse(head)?,
        orientation: Orientation::BOTH.into_iter().find(|it| it.word() == way)?,
    })
}

/// With the defaults spelled out, so that a later release may change them.
pub fn write_rules(rules: Rules) -> String {
    format!("{} {}", rules.size(), spaced(rules.all_words()))
}

pub fn read_sea(rules: &str, land: &str) -> Result<Sea, FileError> {
    let rules: Rules = rules.parse().map_err(|cause| FileError::at("rules", cause))?;
    let land: Result<CellSet, _> = land.split_whitespace().map(read_cell).collect();
    let land = land.map_err(|cause| FileError::at("land", cause))?;
    let allowed = if rules.map == Map::Islands { rules.size().cells() } else { CellSet::EMPTY };
    match (land - allowed).first() {
        Some(cell) => {
            let cause = format!(
                "{cell} cannot be land on an {} grid of {}",
                rules.map.word(),
                rules.size()
            );
            Err(FileError::at("land", cause))
        }
        None => Ok(Sea { rules, land }),
    }
}

pub fn read_cell(word: &str) -> Result<Cell, String> {
    Cell::parse(word).ok_or_else(|| format!("{} is not a cell", quoted(word)))
}
