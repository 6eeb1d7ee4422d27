//! A game as a file. Reading one replays it through the rules, and never calls an opponent or
//! a random generator, so the file outlives changes to both.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::FileError;
use super::document::Document;
use super::fleet_entry::{ShipEntry, read_cell, read_fleet, read_sea, write_fleet, write_rules};
use crate::core::ai::Opponent;
use crate::core::wording::{quoted, spaced};
use crate::core::{
    Battle, BySide, Cell, Deployment, Game, Layout, Move, Record, Refusal, Seal, Seed, Side, Status,
};

const SIDE_NAMES: BySide<&str> = BySide { player: "player", enemy: "enemy" };
const SURRENDER: &str = "surrender";

#[derive(Serialize, Deserialize)]
pub struct GameFile {
    id: String,
    rules: String,
    land: String,
    opponent: String,
    seed: String,
    assisted: bool,
    milliseconds_played: u64,
    ended: Option<Timestamp>,
    fleet: Vec<ShipEntry>,
    battle: Option<BattleEntry>,
}

#[derive(Serialize, Deserialize)]
struct BattleEntry {
    enemy_fleet: String,
    digest: String,
    salt: String,
    /// Such as `player b4`, `enemy c2 c3 d7` or `player surrender`. Short ones need no
    /// allocation, which counts when the career reads a million.
    moves: Vec<SmolStr>,
}

impl Document for GameFile {
    const FORMAT: &'static str = "battleship game";
}

impl From<&Record> for GameFile {
    fn from(record: &Record) -> Self {
        Self {
            id: record.id.clone(),
            rules: write_rules(record.rules()),
            land: spaced(record.sea().land),
            opponent: record.opponent.name().to_owned(),
            seed: record.seed.to_string(),
            assisted: record.assisted,
            milliseconds_played: record.played.as_millis().try_into().unwrap_or(u64::MAX),
            ended: record.ended,
            fleet: write_fleet(&record.deployment),
            battle: record.battle.as_ref().map(BattleEntry::from),
        }
    }
}

impl From<&Battle> for BattleEntry {
    fn from(Battle { game, seal }: &Battle) -> Self {
        let mut moves: Vec<SmolStr> = game
            .volleys()
            .map(|volley| {
                let cells = spaced(volley.iter().map(|event| event.shot.cell));
                format!("{} {cells}", SIDE_NAMES[volley[0].side]).into()
            })
            .collect();
        if let Status::Won { winner, by_surrender: true } = game.status() {
            moves.push(format!("{} {SURRENDER}", SIDE_NAMES[winner.other()]).into());
        }
        Self {
            enemy_fleet: game.layout(Side::Enemy).to_string(),
            digest: seal.digest.clone(),
            salt: seal.salt.clone(),
            moves,
        }
    }
}

impl GameFile {
    pub fn replay(self) -> Result<Record, FileError> {
        let deployment = read_fleet(self.fleet, read_sea(&self.rules, &self.land)?)?;
        let no_opponent =
            || FileError::at("opponent", format!("{} is unknown", quoted(&self.opponent)));
        Ok(Record {
            id: self.id,
            seed: Seed::parse(&self.seed)
                .ok_or_else(|| FileError::at("seed", "it is not 64 hex digits"))?,
            opponent: Opponent::from_name(&self.opponent).ok_or_else(no_opponent)?,
            battle: self.battle.map(|battle| battle.replay(&deployment)).transpose()?,
            deployment,
            played: Duration::from_millis(self.milliseconds_played),
            assisted: self.assisted,
            ended: self.ended,
        })
    }
}

impl BattleEntry {
    fn replay(self, deployment: &Deployment) -> Result<Battle, FileError> {
        let sea = deployment.sea();
        let player = deployment.layout().map_err(|cause| FileError::at("fleet", cause))?;
        let enemy = Layout::parse(&self.enemy_fleet, sea)
            .map_err(|cause| FileError::at("enemy_fleet", cause))?;
        let seal = Seal { digest: self.digest, salt: self.salt };
        if !seal.salt.bytes().all(|byte| byte.is_ascii_hexdigit()) || !seal.holds_for(&enemy) {
            return Err(FileError::at("digest", "the seal does not match the enemy's fleet"));
        }
        let mut game = Game::new(sea, BySide { player, enemy });
        let mut volley = Vec::new();
        for (number, text) in (1..).zip(&self.moves) {
            replay_move(&mut game, text, &mut volley).map_err(|cause| {
                FileError::at(format!("move {number}, {}", quoted(text)), cause)
            })?;
        }
        Ok(Battle { game, seal })
    }
}

/// `volley` is only room to work in.
fn replay_move(game: &mut Game, text: &str, volley: &mut Vec<Cell>) -> Result<(), String> {
    let mut words = text.split_ascii_whitespace();
    let name = words.next().unwrap_or_default();
    match game.status() {
        Status::Won { .. } => return Err("the battle was over".to_owned()),
        Status::ToFire(side) if SIDE_NAMES[side] != name => {
            return Err(format!("it was the {}'s turn", SIDE_NAMES[side]));
        }
        Status::ToFire(_) => {}
    }
    let played = if words.clone().eq([SURRENDER]) {
        game.play(Move::Surrender)
    } else {
        volley.clear();
        words.try_for_each(|word| read_cell(word).map(|cell| volley.push(cell)))?;
        game.play(Move::Volley(volley))
    };
    played.map(|_| ()).map_err(|refusal: Refusal| refusal.to_string())
}

/// A game that has ended, as in the history and in an export.
pub fn read_ended_game(bytes: &[u8]) -> Result<Record, FileError> {
    let record = GameFile::from_bytes(bytes)?.replay()?;
    if record.battle.is_none() || record.ended.is_none() {
        return Err(FileError::at("ended", "the game is not finished"));
    }
    Ok(record)
}

pub fn write_game(record: &Record) -> Vec<u8> {
    GameFile::from(record).to_bytes()
}
