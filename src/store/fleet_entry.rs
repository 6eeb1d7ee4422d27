//! Rules, land and ships, as games and patterns both store them.

use serde::{Deserialize, Serialize};

use crate::core::notation::{read_cells, read_ship, spaced};
use crate::core::{CellSet, Deployment, Map, Marks, Rules, Sea, TaggedShip, check_name, check_tag};
use crate::store::{Damage, FileError, Place};

#[derive(Serialize, Deserialize)]
pub struct ShipEntry {
    /// Such as `cruiser at b5 horizontal`.
    ship: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
}

pub fn write_fleet(deployment: &Deployment) -> Vec<ShipEntry> {
    let entry = |it: &TaggedShip| ShipEntry { ship: it.ship.to_string(), tags: it.tags.clone() };
    deployment.placed().iter().map(entry).collect()
}

pub fn read_fleet(entries: &[ShipEntry], sea: Sea) -> Result<Deployment, FileError> {
    let mut deployment = Deployment::empty(sea);
    for (number, ShipEntry { ship: text, tags }) in (1..).zip(entries) {
        let mut put = || {
            let ship = read_ship(text).ok_or_else(|| Damage::Unreadable(text.clone()))?;
            tags.iter().try_for_each(|tag| check_tag(tag)).map_err(Damage::Name)?;
            deployment.put(TaggedShip { ship, tags: tags.clone() }).map_err(Damage::Refused)
        };
        put().map_err(|cause| cause.at(Place::Ship(number)))?;
    }
    Ok(deployment)
}

pub fn read_sea(rules: &str, land: &str) -> Result<Sea, FileError> {
    let rules: Rules = rules.parse().map_err(|cause| Damage::Rules(cause).in_field("rules"))?;
    let land: CellSet = read_field("land", land, read_cells)?.into_iter().collect();
    let allowed = if rules.map == Map::Open { CellSet::EMPTY } else { rules.size().cells() };
    match (land - allowed).first() {
        Some(cell) => Err(Damage::NotLand(cell).in_field("land")),
        None => Ok(Sea { rules, land }),
    }
}

pub fn read_field<'a, T>(
    field: &'static str,
    text: &'a str,
    read: impl FnOnce(&'a str) -> Option<T>,
) -> Result<T, FileError> {
    read(text).ok_or_else(|| Damage::Unreadable(text.to_owned()).in_field(field))
}

pub fn read_name(field: &'static str, name: &str) -> Result<String, FileError> {
    check_name(name).map(|_| name.to_owned()).map_err(|cause| Damage::Name(cause).in_field(field))
}

/// An id or a key, which becomes part of a file's name and so must never be a path.
pub fn read_key(text: &str) -> Option<String> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    (is_plain && (1..=64).contains(&text.len())).then(|| text.to_owned())
}

/// The error for a field that reads well alone, but does not fit the rest of its file.
pub(super) fn misfit(field: &'static str) -> FileError {
    Damage::Unreadable(String::new()).in_field(field)
}

/// The cells that are noted as water, and those noted as a ship.
pub fn write_notes(notes: Marks) -> [String; 2] {
    [notes.water, notes.ship].map(spaced)
}

pub fn read_notes([water, ship]: &[String; 2]) -> Result<Marks, FileError> {
    let noted = |text| read_field("notes", text, read_cells).map(CellSet::from_iter);
    Ok(Marks { water: noted(water)?, ship: noted(ship)? })
}
