//! A game as a file. Reading one replays it through the rules, and never calls an opponent or
//! a random generator, so the file outlives changes to both.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::core::ai::Opponent;
use crate::core::notation::{read_event, spaced};
use crate::core::{
    Aid, Battle, BySeat, Choice as _, Controller, Digest, End, Event, Handicap, Person, Phase,
    Prices, Record, RevealedFleet, Seat, Secrets, Seed, Setup, Verdict, Weapon, audit,
};
use crate::store::document::Document;
use crate::store::fleet_entry::{
    ShipEntry, misfit, read_field, read_fleet, read_key, read_name, read_sea, write_fleet,
};
use crate::store::game_file_v1::GameFileV1;
use crate::store::mode_entry::{ConditionsEntry, ModeEntry};
use crate::store::{Damage, FileError, Place};

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    id: String,
    rules: String,
    land: String,
    seats: [SeatEntry; 2],
    opener: String,
    /// By weapon, under `arsenal`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    prices: BTreeMap<String, u8>,
    /// A mission or a hunt has `conditions` and `mode`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    conditions: Option<ConditionsEntry>,
    #[serde(rename = "occasion", default, skip_serializing_if = "Option::is_none")]
    mode: Option<ModeEntry>,
    /// Whether the second seat is KDE's, which seals no fleet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unsealed: bool,
    /// At one screen: each seat's aids, with spaces between.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    handicaps: Option<[String; 2]>,
    coaching: bool,
    earlier_wins: [u32; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hides_on_purpose: bool,
    assisted: bool,
    milliseconds_played: u64,
    ended: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<Timestamp>,
    /// About a remote seat: `seal`, `breach`, or the number of a shot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    caught: Option<String>,
    /// Short ones need no allocation, which counts when the career reads a million.
    events: Vec<SmolStr>,
    private: PrivateEntry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SeatEntry {
    Person { key: String, name: String },
    Computer(String),
    Remote(String),
}

#[derive(Serialize, Deserialize)]
struct PrivateEntry {
    seed: String,
    fleets: [Vec<ShipEntry>; 2],
    /// For each fleet that is sealed.
    salts: [Option<String>; 2],
}

impl From<&Record> for GameFile {
    fn from(record: &Record) -> Self {
        let Record { setup, secrets, .. } = record;
        let weapons = Weapon::ALL.iter().filter(|_| record.rules().has_arsenal());
        let prices = record.battle.position().prices;
        let (mode, handicaps) = (ModeEntry::of(setup.mode), record.battle.handicaps());
        Self {
            id: record.id.clone(),
            prices: weapons.map(|&weapon| (weapon.to_string(), prices[weapon])).collect(),
            rules: record.rules().to_string(),
            land: spaced(record.sea().land),
            seats: Seat::BOTH.map(|seat| setup.controllers[seat].clone().into()),
            opener: record.battle.opener().word().to_owned(),
            conditions: mode.is_some().then(|| record.battle.conditions().into()),
            mode,
            unsealed: !record.battle.conditions().sides.two.seals,
            handicaps: (handicaps != BySeat::default())
                .then(|| Seat::BOTH.map(|seat| spaced(handicaps[seat].aids().map(Aid::word)))),
            coaching: setup.coaching,
            earlier_wins: Seat::BOTH.map(|seat| setup.earlier_wins[seat]),
            hides_on_purpose: setup.hides_on_purpose,
            assisted: record.assisted,
            milliseconds_played: record.played.as_millis().try_into().unwrap_or(u64::MAX),
            ended: record.ended.map(|end| end.at),
            order: record.ended.filter(|end| end.order != end.at).map(|end| end.order),
            caught: record.caught.map(write_caught),
            events: record.battle.events().map(|event| event.to_string().into()).collect(),
            private: PrivateEntry {
                seed: secrets.seed.to_string(),
                fleets: Seat::BOTH.map(|seat| write_fleet(&secrets.fleets[seat])),
                salts: Seat::BOTH
                    .map(|seat| Some(secrets.sealed[seat].as_ref()?.salt().to_owned())),
            },
        }
    }
}

impl GameFile {
    pub fn replay(self) -> Result<Record, FileError> {
        let sea = read_sea(&self.rules, &self.land)?;
        let prices = match Prices::new(|weapon| self.prices.get(weapon.word()).copied()) {
            _ if !sea.rules.has_arsenal() => Prices::CURRENT,
            prices => prices.ok_or_else(|| Damage::NoPrice.in_field("prices"))?,
        };
        let seats = BySeat::from(self.seats);
        let BySeat { one, two } = BySeat::try_from_fn(|seat| seats[seat].read())?;
        if let Controller::Remote(name) = one {
            return Err(Damage::Unreadable(name).in_field("seats"));
        }
        if self.mode.is_some() && two.computer().is_none() {
            return Err(misfit("occasion"));
        }
        let plain = Setup::new(one, two);
        let setup = Setup {
            mode: self.mode.as_ref().map_or(Ok(plain.mode), ModeEntry::read)?,
            coaching: self.coaching,
            earlier_wins: self.earlier_wins.into(),
            hides_on_purpose: self.hides_on_purpose,
            ..plain
        };
        let mut conditions =
            self.conditions.filter(|_| self.mode.is_some()).unwrap_or_default().read()?;
        let has_blank_seal = self.events.iter().take(2).any(|it| it.ends_with(Digest::BLANK));
        conditions.sides.two.seals = !(setup.is_remote() && (self.unsealed || has_blank_seal));
        for (seat, aids) in Seat::BOTH.into_iter().zip(self.handicaps.iter().flatten()) {
            let read = |aids: &str| read_handicap(aids).filter(|_| setup.is_at_one_screen());
            conditions.sides[seat].handicap = read_field("handicaps", aids, read)?;
        }
        let opener = read_field("opener", &self.opener, Seat::from_word)?;
        let mut battle = Battle::under(conditions, sea, opener, prices);
        for (number, text) in (1..).zip(&self.events) {
            apply(&mut battle, text)
                .map_err(|cause| cause.at(Place::Move(number, text.to_string())))?;
        }
        let caught = self.caught.as_ref().map(|text| read_field("caught", text, read_caught));
        Ok(Record {
            id: read_field("id", &self.id, read_key)?,
            secrets: self.private.read(&battle, setup.is_remote())?,
            setup,
            caught: caught.transpose()?,
            battle,
            played: Duration::from_millis(self.milliseconds_played),
            assisted: self.assisted,
            ended: self.ended.map(|at| End { at, order: self.order.unwrap_or(at) }),
        })
    }
}

fn apply(battle: &mut Battle, text: &str) -> Result<(), Damage> {
    let conditions = *battle.conditions();
    match read_event(text, battle).ok_or_else(|| Damage::Unreadable(text.to_owned()))? {
        // Before version 4, a hunter sealed a fleet that nobody fired at, and KDE had a blank seal.
        Event::Sealed(seat, _) | Event::Revealed(seat, _) if !conditions.has_fleet(seat) => Ok(()),
        Event::Sealed(seat, _) if !conditions.sides[seat].seals => battle.apply(Event::Ready(seat)),
        event => battle.apply(event),
    }
    .map_err(Damage::Refused)
}

fn read_handicap(aids: &str) -> Option<Handicap> {
    aids.split_ascii_whitespace().map(Aid::from_word).collect()
}

fn write_caught(verdict: Verdict) -> String {
    match verdict {
        Verdict::Impossible { shot } => shot.to_string(),
        Verdict::SealBroken => "seal".to_owned(),
        _ => "breach".to_owned(),
    }
}

fn read_caught(text: &str) -> Option<Verdict> {
    match text {
        "seal" => Some(Verdict::SealBroken),
        "breach" => Some(Verdict::NotRevealed),
        _ => Some(Verdict::Impossible { shot: text.parse().ok()? }),
    }
}

impl From<Controller> for SeatEntry {
    fn from(controller: Controller) -> Self {
        match controller {
            Controller::Person(Person { key, name }) => Self::Person { key, name },
            Controller::Computer(opponent) => Self::Computer(opponent.word().to_owned()),
            Controller::Remote(name) => Self::Remote(name),
        }
    }
}

impl SeatEntry {
    pub fn read(&self) -> Result<Controller, FileError> {
        Ok(match self {
            Self::Computer(word) => {
                Controller::Computer(read_field("seats", word, Opponent::from_word)?)
            }
            Self::Remote(name) => Controller::Remote(read_name("seats", name)?),
            Self::Person { key, name } => {
                let name = read_name("seats", name)?;
                Controller::Person(Person { key: read_field("seats", key, read_key)?, name })
            }
        })
    }
}

impl PrivateEntry {
    /// Each sealed fleet must bear out its seal, its answers and its reveal. A remote one need
    /// not: that is what its verdict is about.
    fn read(self, battle: &Battle, is_remote: bool) -> Result<Secrets, FileError> {
        let (entries, salts) = (BySeat::from(self.fleets), BySeat::from(self.salts));
        let fleets = BySeat::try_from_fn(|seat| {
            let has_fleet = battle.conditions().has_fleet(seat);
            read_fleet(if has_fleet { &entries[seat] } else { &[] }, battle.sea_of(seat))
        })?;
        let sealed = BySeat::try_from_fn(|seat| {
            if battle.seal(seat).is_none() || (is_remote && seat == Seat::Two) {
                return Ok(None);
            }
            let layout =
                fleets[seat].layout().map_err(|cause| Damage::Refused(cause).in_field("fleets"))?;
            let doctrine = battle.conditions().sides[seat].doctrine;
            if doctrine.is_some_and(|it| !it.holds(battle.sea_of(seat), layout.ships())) {
                return Err(misfit("doctrine"));
            }
            let salt = salts[seat].as_deref().unwrap_or_default();
            let revealed = read_field("salts", salt, |salt| RevealedFleet::new(layout, salt))?;
            let told = battle.revealed_fleet(seat).unwrap_or(&revealed);
            match audit(battle, seat, told) {
                Verdict::Verified if *told == revealed => Ok(Some(revealed)),
                Verdict::Verified => Err(Damage::Audit(Verdict::SealBroken).in_field("fleets")),
                verdict => Err(Damage::Audit(verdict).in_field("fleets")),
            }
        })?;
        Ok(Secrets { seed: read_field("seed", &self.seed, Seed::parse)?, fleets, sealed })
    }
}

/// A game in whichever version it was stored.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum AnyGameFile {
    Current(Box<GameFile>),
    #[serde(skip)]
    V1(Box<GameFileV1>),
}

impl AnyGameFile {
    pub fn replay(self) -> Result<Record, FileError> {
        match self {
            Self::Current(file) => file.replay(),
            Self::V1(file) => file.replay(),
        }
    }
}

impl Document for AnyGameFile {
    const FORMAT: &'static str = "battleship game";
    const VERSION: u64 = 4;

    fn from_json(json: &str, version: u64) -> Result<Self, FileError> {
        Ok(match version {
            ..=1 => Self::V1(serde_json::from_str(json)?),
            _ => Self::Current(serde_json::from_str(json)?),
        })
    }
}

/// A game that has ended, as in the history and in an export.
pub fn read_ended_game(bytes: &[u8]) -> Result<Record, FileError> {
    let record = AnyGameFile::from_bytes(bytes)?.replay()?;
    if record.phase() == Phase::Deployment || record.ended.is_none() {
        return Err(Damage::Unfinished.in_field("ended"));
    }
    Ok(record)
}

pub fn write_game(record: &Record) -> Vec<u8> {
    AnyGameFile::Current(Box::new(record.into())).to_bytes()
}

/// A game with no spaces between its parts, which take a third of a game's file.
pub(super) fn write_game_tightly(record: &Record) -> Vec<u8> {
    serde_json::to_vec(&AnyGameFile::Current(Box::new(record.into())).whole()).unwrap_or_default()
}
