//! The commands that place and list the player's ships.

use super::{Cue, Error, Outcome, Session};
use crate::core::wording::{count, join};
use crate::core::{
    Cell, CellSet, Deployment, Orientation, Phase, Refusal, Rng, Ship, ShipKind, Side, TaggedShip,
    folded,
};
use crate::log::Tone;

const MOST_UNDOS: usize = 100;

impl Session {
    pub(super) fn deploying(&self) -> Outcome<&Deployment> {
        match self.record().phase() {
            _ if self.is_practice() => Err(Error::Practising),
            Phase::Deployment => Ok(&self.record().deployment),
            Phase::Battle => Err(Error::NotDeploying),
            Phase::Over => Err(Refusal::Over.into()),
        }
    }

    /// Tries `change` on a copy, so that a refusal leaves no trace.
    pub(super) fn redeploy<T>(
        &mut self,
        change: impl FnOnce(&mut Deployment) -> Result<T, Refusal>,
    ) -> Outcome<T> {
        let mut deployment = self.deploying()?.clone();
        let result = change(&mut deployment)?;
        let game = &mut self.live.game;
        if deployment != game.record.deployment {
            game.undo.push(std::mem::replace(&mut game.record.deployment, deployment));
            game.undo.drain(..game.undo.len().saturating_sub(MOST_UNDOS));
        }
        self.changed(Cue::FleetChanged);
        Ok(result)
    }

    pub(super) fn put(&mut self, new: TaggedShip) -> Outcome {
        let ship = new.ship;
        self.redeploy(|fleet| fleet.put(new))?;
        let progress = match self.record().deployment.left_to_place().len() {
            0 => "The fleet is ready to begin.".to_owned(),
            left => format!("{} to go.", count(left, "ship")),
        };
        self.say(Tone::Plain, format!("Placed the {ship}. {progress}"));
        Ok(())
    }

    pub(super) fn shift(
        &mut self,
        from: Cell,
        head: Cell,
        orientation: Option<Orientation>,
    ) -> Outcome {
        let moved = |ship: Ship| Ship {
            head,
            orientation: orientation.unwrap_or(ship.orientation),
            ..ship
        };
        let ship = self.redeploy(|fleet| fleet.shift(from, moved))?;
        self.say(Tone::Plain, format!("Moved the {} to {head} {}.", ship.kind, ship.orientation));
        Ok(())
    }

    pub(super) fn rotate(&mut self, cell: Cell) -> Outcome {
        let size = self.record().rules().size();
        let ship = self.redeploy(|fleet| fleet.shift(cell, |ship| ship.rotated(size)))?;
        self.say(
            Tone::Plain,
            format!("Rotated the {} to {} {}.", ship.kind, ship.head, ship.orientation),
        );
        Ok(())
    }

    pub(super) fn remove(&mut self, cell: Cell) -> Outcome {
        let ship = self.redeploy(|fleet| fleet.remove(cell))?;
        self.say(Tone::Plain, format!("Returned the {} to the dock.", ship.kind));
        Ok(())
    }

    pub(super) fn random(&mut self) -> Outcome {
        let is_whole = self.deploying()?.left_to_place().is_empty();
        self.scatter(if is_whole { Deployment::reshuffle } else { Deployment::fill })
    }

    pub(super) fn quick_start(&mut self) -> Outcome {
        if !self.deploying()?.left_to_place().is_empty() {
            self.scatter(Deployment::fill)?;
        }
        self.begin()
    }

    fn scatter(
        &mut self,
        place: fn(&mut Deployment, &mut Rng) -> Result<Vec<Ship>, Refusal>,
    ) -> Outcome {
        let mut rng = self.record().seed.stream("player's fleet", self.live.game.draws);
        let ships = self.redeploy(|fleet| place(fleet, &mut rng))?;
        self.live.game.draws = self.live.game.draws.wrapping_add(1);
        self.say(Tone::Plain, format!("Placed {} at random.", count(ships.len(), "ship")));
        Ok(())
    }

    pub(super) fn clear(&mut self) -> Outcome {
        self.redeploy(|fleet| {
            *fleet = Deployment::empty(fleet.sea());
            Ok(())
        })?;
        self.say(Tone::Plain, "Every ship is back in the dock.");
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.table().game.undo.is_empty()
    }

    pub(super) fn undo(&mut self) -> Outcome {
        self.deploying()?;
        self.live.game.record.deployment = self.live.game.undo.pop().ok_or(Error::NothingToUndo)?;
        self.say(Tone::Plain, "Took back the last change.");
        self.changed(Cue::FleetChanged);
        Ok(())
    }

    pub(super) fn list_ships(&mut self, kinds: &[ShipKind], tags: &[String]) {
        let record = self.record();
        let hits = record.game().map_or(CellSet::EMPTY, |game| game.seen_by(Side::Enemy).hits());
        let is_wanted = |placed: &&TaggedShip| {
            (kinds.is_empty() || kinds.contains(&placed.ship.kind))
                && tags.iter().all(|tag| placed.has_tag(tag))
        };
        let line = |TaggedShip { ship, tags }: &TaggedShip| {
            let (whole, length) = ((ship.cells() - hits).len(), ship.kind.length());
            let line = format!(
                "{} ({whole}/{length}) at {} {} {}",
                ship.kind,
                ship.head,
                ship.orientation,
                bracketed(tags)
            );
            line.trim_end().to_owned()
        };
        let placed = record.deployment.placed();
        let lines: Vec<String> = placed.iter().filter(is_wanted).map(line).collect();
        match (placed.is_empty(), lines.is_empty()) {
            (true, _) => self.say(Tone::Plain, "No ship is placed yet."),
            (_, true) => self.say(Tone::Plain, "None of your ships matches."),
            _ => self.say_all(lines),
        }
    }

    pub(super) fn list_tags(&mut self) {
        let placed = self.record().deployment.placed();
        let mut tags: Vec<&String> = placed.iter().flat_map(|ship| &ship.tags).collect();
        tags.sort_by_cached_key(|tag| folded(tag));
        tags.dedup_by_key(|tag| folded(tag));
        let line = match tags[..] {
            [] => "No tag is in use.".to_owned(),
            _ => format!("Tags in use: {}", join(tags, "and")),
        };
        self.say(Tone::Plain, line);
    }
}

fn bracketed(tags: &[String]) -> String {
    tags.iter().map(|tag| format!("[{tag}]")).collect()
}
