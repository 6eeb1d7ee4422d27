//! A voyage under way, and one that has ended, as files hold them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::core::voyage::{Awaited, Charter, Deed, Sailed, Voyage, VoyageCode, VoyageData};
use crate::core::{Controller, Marks, Person};
use crate::store::FileError;
use crate::store::fleet_entry::{misfit, read_field, read_key, read_notes, write_notes};
use crate::store::game_file::SeatEntry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedVoyage {
    pub id: String,
    pub player: Person,
    pub voyage: Voyage,
    pub assisted: bool,
    /// Whether the player had sailed these seas when this voyage began.
    pub is_repeat: bool,
    /// Pencilled on the hunt under way.
    pub notes: Marks,
}

#[derive(Serialize, Deserialize)]
struct CharterEntry {
    code: String,
    danger: usize,
    flagship: SmolStr,
}

#[derive(Serialize, Deserialize)]
pub(super) struct VoyageEntry {
    id: String,
    player: SeatEntry,
    #[serde(flatten)]
    charter: CharterEntry,
    deeds: Vec<String>,
    assisted: bool,
    repeat: bool,
    notes: [String; 2],
    data: VoyageData,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SailedEntry {
    id: String,
    #[serde(flatten)]
    charter: CharterEntry,
    won: bool,
    stop: u8,
    hull: u8,
    assisted: bool,
    repeat: bool,
}

impl From<&Charter> for CharterEntry {
    fn from(Charter { code, danger, flagship }: &Charter) -> Self {
        Self { code: code.to_string(), danger: *danger, flagship: flagship.clone() }
    }
}

impl CharterEntry {
    fn read(self) -> Result<Charter, FileError> {
        let code = read_field("code", &self.code, VoyageCode::parse)?;
        Ok(Charter { code, danger: self.danger, flagship: self.flagship })
    }
}

impl From<&SavedVoyage> for VoyageEntry {
    fn from(SavedVoyage { id, player, voyage, assisted, is_repeat, notes }: &SavedVoyage) -> Self {
        Self {
            id: id.clone(),
            player: Controller::Person(player.clone()).into(),
            charter: voyage.charter().into(),
            deeds: voyage.deeds().iter().map(Deed::to_string).collect(),
            assisted: *assisted,
            repeat: *is_repeat,
            notes: write_notes(*notes),
            data: VoyageData::clone(voyage.data()),
        }
    }
}

impl VoyageEntry {
    pub fn read(self) -> Result<SavedVoyage, FileError> {
        let mut voyage =
            Voyage::new(Arc::new(self.data), self.charter.read()?).map_err(|_| misfit("data"))?;
        for text in &self.deeds {
            read_field("deeds", text, |text| voyage.apply(Deed::parse(text)?).ok())?;
        }
        // A voyage leaves this file with the deed that ends it.
        if voyage.awaited() == Awaited::Over {
            return Err(misfit("deeds"));
        }
        Ok(SavedVoyage {
            id: read_field("id", &self.id, read_key)?,
            player: self.player.read()?.person().cloned().ok_or_else(|| misfit("player"))?,
            voyage,
            assisted: self.assisted,
            is_repeat: self.repeat,
            notes: read_notes(&self.notes)?,
        })
    }
}

impl SailedEntry {
    pub fn new(id: &str, sailed: &Sailed) -> Self {
        Self {
            id: id.to_owned(),
            charter: (&sailed.charter).into(),
            won: sailed.is_won,
            stop: sailed.stop as u8,
            hull: sailed.hull,
            assisted: sailed.assisted,
            repeat: sailed.is_repeat,
        }
    }

    pub fn read(self) -> Result<(String, Sailed), FileError> {
        let sailed = Sailed {
            charter: self.charter.read()?,
            is_won: self.won,
            stop: self.stop.into(),
            hull: self.hull,
            assisted: self.assisted,
            is_repeat: self.repeat,
        };
        Ok((read_field("id", &self.id, read_key)?, sailed))
    }
}
