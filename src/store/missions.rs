//! The campaign: every file in `assets/missions`, in the order of their names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::core::ai::Opponent;
use crate::core::campaign::{Guidance, Mission};
use crate::core::notation::spaced;
use crate::core::{Cell, Choice as _, Prices, Seat};
use crate::store::document::Document;
use crate::store::fleet_entry::{read_field, read_sea};
use crate::store::mode_entry::{ConditionsEntry, read_goals};
use crate::store::{Damage, FileError};

/// `build/main.rs` lists them.
pub const MISSION_FILES: &[&[u8]] = &include!(concat!(env!("OUT_DIR"), "/missions.rs"));

#[derive(Serialize, Deserialize)]
struct MissionFile {
    chapter: usize,
    place: [f32; 2],
    rules: String,
    /// A row of the grid each, with `#` for land.
    #[serde(default)]
    map: Vec<String>,
    /// The prices that differ from the usual.
    #[serde(default)]
    prices: BTreeMap<String, u8>,
    #[serde(default)]
    conditions: ConditionsEntry,
    #[serde(default)]
    scouted: bool,
    opponent: String,
    briefer: String,
    goals: [String; 3],
    marks: Option<String>,
}

impl Document for MissionFile {
    const FORMAT: &'static str = "battleship mission";
    const VERSION: u64 = 1;
}

pub fn read_mission(number: usize, bytes: &[u8]) -> Result<Mission, FileError> {
    let file = MissionFile::from_bytes(bytes)?;
    let land = (0..).zip(&file.map).flat_map(|(row, marks)| {
        let columns = (0..).zip(marks.chars()).filter(|&(_, mark)| mark == '#');
        columns.filter_map(move |(column, _)| Cell::new(row, column))
    });
    let prices = Prices::new(|weapon| {
        Some(*file.prices.get(weapon.word()).unwrap_or(&Prices::CURRENT[weapon]))
    });
    let conditions = file.conditions.read()?;
    Ok(Mission {
        number,
        sea: conditions.sea_of(Seat::One, read_sea(&file.rules, &spaced(land))?),
        prices: prices.ok_or_else(|| Damage::NoPrice.in_field("prices"))?,
        conditions,
        is_scouted: file.scouted,
        opponent: read_field("opponent", &file.opponent, Opponent::from_word)?,
        briefer: read_field("briefer", &file.briefer, Opponent::from_word)?,
        goals: read_goals(&file.goals)?,
        marks: file
            .marks
            .map_or(Ok(Guidance::None), |word| read_field("marks", &word, Guidance::from_word))?,
        chapter: file.chapter,
        place: file.place,
    })
}

/// A test holds that every file can be read.
pub fn missions() -> &'static [Mission] {
    static ALL: LazyLock<Vec<Mission>> = LazyLock::new(|| {
        let files = (1..).zip(MISSION_FILES);
        files.map_while(|(number, bytes)| read_mission(number, bytes).ok()).collect()
    });
    &ALL
}

/// `None` for one that only a later release has.
pub fn mission(number: usize) -> Option<&'static Mission> {
    missions().get(number.checked_sub(1)?)
}
