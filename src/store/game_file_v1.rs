//! A game as the first release stored it: one person against the computer, with no answers.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::core::ai::Opponent;
use crate::core::notation::read_cells;
use crate::core::{
    Battle, BySeat, Choice as _, Controller, Deployment, Digest, End, Event, Layout, Need, Order,
    OwnFleet, Person, Prices, Record, RevealedFleet, Seat, Secrets, Seed, Setup, Verdict,
};
use crate::store::fleet_entry::{ShipEntry, read_field, read_fleet, read_key, read_sea};
use crate::store::{Damage, FileError, Place};

const SEAT_NAMES: BySeat<&str> = BySeat { one: "player", two: "enemy" };

#[derive(Deserialize)]
pub struct GameFileV1 {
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

#[derive(Deserialize)]
struct BattleEntry {
    enemy_fleet: String,
    digest: String,
    salt: String,
    /// Such as `player b4`, `enemy c2 c3 d7` or `player surrender`.
    moves: Vec<SmolStr>,
}

impl GameFileV1 {
    pub fn replay(self) -> Result<Record, FileError> {
        let sea = read_sea(&self.rules, &self.land)?;
        let opponent = read_field("opponent", &self.opponent, Opponent::from_word)?;
        let mut record = Record {
            id: read_field("id", &self.id, read_key)?,
            setup: Setup::new(Controller::Person(Person::first()), Controller::Computer(opponent)),
            battle: Battle::new(sea, Seat::One, Prices::CURRENT),
            secrets: Secrets {
                seed: read_field("seed", &self.seed, Seed::parse)?,
                fleets: BySeat { one: read_fleet(&self.fleet, sea)?, two: Deployment::empty(sea) },
                sealed: BySeat::default(),
            },
            played: Duration::from_millis(self.milliseconds_played),
            assisted: self.assisted,
            caught: None,
            ended: self.ended.map(|at| End { at, order: at }),
        };
        if let Some(battle) = self.battle {
            battle.replay(&mut record)?;
        }
        Ok(record)
    }
}

impl BattleEntry {
    fn replay(self, record: &mut Record) -> Result<(), FileError> {
        let (sea, secrets, battle) = (record.sea(), &mut record.secrets, &mut record.battle);
        let in_fleet = |cause| Damage::Refused(cause).in_field("fleet");
        let enemy = Layout::parse(&self.enemy_fleet, sea)
            .map_err(|cause| Damage::Layout(cause).in_field("enemy_fleet"))?;
        secrets.fleets.two = Deployment::of(sea, enemy.ships().to_vec()).map_err(in_fleet)?;
        let layouts = BySeat { one: secrets.fleets.one.layout().map_err(in_fleet)?, two: enemy };
        // The player's fleet had no seal. It is no secret from its owner, so any salt will do.
        let revealed_fleets = BySeat::try_from_fn(|seat| {
            read_field("salt", &self.salt, |salt| RevealedFleet::new(layouts[seat].clone(), salt))
        })?;
        if Digest::parse(&self.digest) != Some(revealed_fleets.two.digest()) {
            return Err(Damage::Audit(Verdict::SealBroken).in_field("digest"));
        }
        for seat in Seat::BOTH {
            battle.apply(Event::Sealed(seat, revealed_fleets[seat].digest())).map_err(in_fleet)?;
            secrets.sealed[seat] = Some(revealed_fleets[seat].clone());
        }
        let fleets = BySeat::from_fn(|seat| OwnFleet::new(layouts[seat].clone()));
        for (number, text) in (1..).zip(&self.moves) {
            replay_move(battle, &fleets, text)
                .map_err(|cause| cause.at(Place::Move(number, text.to_string())))?;
        }
        while let Need::Reveal(seat) = battle.awaiting() {
            battle.apply(Event::Revealed(seat, revealed_fleets[seat].clone())).map_err(in_fleet)?;
        }
        Ok(())
    }
}

fn replay_move(battle: &mut Battle, fleets: &BySeat<OwnFleet>, text: &str) -> Result<(), Damage> {
    let unreadable = || Damage::Unreadable(text.to_owned());
    let (name, rest) = text.trim().split_once(' ').ok_or_else(unreadable)?;
    let seat =
        Seat::BOTH.into_iter().find(|&seat| SEAT_NAMES[seat] == name).ok_or_else(unreadable)?;
    if rest.trim() == "surrender" {
        return battle.apply(Event::Resigned(seat)).map_err(Damage::Refused);
    }
    let order = Order::Volley(read_cells(rest).ok_or_else(unreadable)?);
    let report = fleets[seat.other()].answer(battle.seen_by(seat), &order);
    [Event::Ordered(seat, order), Event::Answered(report)]
        .into_iter()
        .try_for_each(|event| battle.apply(event))
        .map_err(Damage::Refused)
}
