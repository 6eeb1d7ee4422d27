//! A battle: two fleets, whose turn it is, and every shot so far.

use super::{BySide, Cell, Layout, Observation, Refusal, Sea, Shot, Side, Target, Turns};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move<'a> {
    /// One cell, except in salvo.
    Volley(&'a [Cell]),
    Surrender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToFire(Side),
    Won { winner: Side, by_surrender: bool },
}

/// A shot, with its place in the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub side: Side,
    /// Counts both sides' volleys, from zero.
    pub volley: usize,
    pub shot: Shot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: BySide<Target>,
    events: Vec<Event>,
    status: Status,
}

impl Game {
    pub fn new(sea: Sea, layouts: BySide<Layout>) -> Self {
        Self {
            fleets: BySide {
                player: Target::new(layouts.player, sea),
                enemy: Target::new(layouts.enemy, sea),
            },
            events: Vec::new(),
            status: Status::ToFire(Side::Player),
        }
    }

    /// Makes a move for the side whose turn it is. This is the only way in which a game changes.
    pub fn play(&mut self, chosen: Move<'_>) -> Result<&[Event], Refusal> {
        let Status::ToFire(side) = self.status else {
            return Err(Refusal::Over);
        };
        let first = self.events.len();
        self.status = match chosen {
            Move::Volley(cells) => self.fire(side, cells)?,
            Move::Surrender => Status::Won { winner: side.other(), by_surrender: true },
        };
        Ok(&self.events[first..])
    }

    fn fire(&mut self, side: Side, cells: &[Cell]) -> Result<Status, Refusal> {
        let (due, given) = (self.volley_size(side), cells.len());
        if due != given {
            // A cell that cannot be fired at is the plainer fault.
            cells.iter().try_for_each(|&cell| self.seen_by(side).check_target(cell))?;
            return Err(Refusal::WrongVolley { due, given });
        }
        let (volley, turns) = (self.volleys_fired(), self.sea().rules.turns);
        let target = &mut self.fleets[side.other()];
        let shots = target.receive(cells)?;
        let fires_again = turns == Turns::Streak && shots.iter().all(|shot| shot.is_hit());
        self.events.extend(shots.iter().map(|&shot| Event { side, volley, shot }));
        Ok(if target.is_destroyed() {
            Status::Won { winner: side, by_surrender: false }
        } else if fires_again {
            Status::ToFire(side)
        } else {
            Status::ToFire(side.other())
        })
    }

    pub const fn sea(&self) -> Sea {
        self.fleets.player.seen().sea()
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    pub const fn winner(&self) -> Option<Side> {
        match self.status {
            Status::Won { winner, .. } => Some(winner),
            Status::ToFire(_) => None,
        }
    }

    /// Both sides' shots, in the order fired.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn volleys(&self) -> impl Iterator<Item = &[Event]> {
        self.events.chunk_by(|a, b| a.volley == b.volley)
    }

    pub fn volleys_fired(&self) -> usize {
        self.events.last().map_or(0, |event| event.volley + 1)
    }

    /// What `side` knows of the other's waters.
    pub fn seen_by(&self, side: Side) -> &Observation {
        self.fleets[side.other()].seen()
    }

    /// Hidden knowledge, for the enemy's side, until the battle is over.
    pub fn layout(&self, side: Side) -> &Layout {
        self.fleets[side].layout()
    }

    /// How many cells `side` must name on its turn.
    pub fn volley_size(&self, side: Side) -> usize {
        match self.sea().rules.turns {
            Turns::Streak | Turns::Alternate => 1,
            Turns::Salvo => {
                let own_ships = self.seen_by(side.other()).afloat_count();
                own_ships.min(self.seen_by(side).targets().len())
            }
        }
    }

    /// The game as it stood after its first `volleys` volleys.
    pub fn rewound(&self, volleys: usize) -> Result<Self, Refusal> {
        let layouts = BySide::from_fn(|side| self.layout(side).clone());
        let mut game = Self::new(self.sea(), layouts);
        for volley in self.volleys().take(volleys) {
            let cells: Vec<Cell> = volley.iter().map(|event| event.shot.cell).collect();
            game.play(Move::Volley(&cells))?;
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(rules: &str) -> Game {
        let sea = Sea::open(rules.parse().unwrap());
        Game::new(sea, BySide::from_fn(|_| Layout::parse("a1h5 c1h3 e1v2", sea).unwrap()))
    }

    fn fire(game: &mut Game, cells: &str) -> Result<Status, Refusal> {
        let cells: Vec<Cell> = cells.split(' ').map(|cell| Cell::parse(cell).unwrap()).collect();
        game.play(Move::Volley(&cells))?;
        Ok(game.status())
    }

    #[test]
    fn a_streak_lasts_through_a_sinking_until_a_miss() {
        let mut game = game("6");
        assert_eq!(fire(&mut game, "e1"), Ok(Status::ToFire(Side::Player)));
        assert_eq!(fire(&mut game, "f1"), Ok(Status::ToFire(Side::Player)));
        assert_eq!(fire(&mut game, "f6"), Ok(Status::ToFire(Side::Enemy)));
    }

    #[test]
    fn alternate_turns_pass_after_a_hit() {
        assert_eq!(fire(&mut game("6 alternate"), "a1"), Ok(Status::ToFire(Side::Enemy)));
    }

    #[test]
    fn a_salvo_shrinks_with_the_fleet_and_is_refused_whole() {
        let mut game = game("6 salvo");
        let before = game.clone();
        assert_eq!(fire(&mut game, "a1 a2 a1"), Err(Refusal::Repeated(Cell::A1)));
        assert_eq!(fire(&mut game, "a1"), Err(Refusal::WrongVolley { due: 3, given: 1 }));
        assert_eq!(game, before);
        fire(&mut game, "e1 f1 f6").unwrap();
        assert_eq!(game.volley_size(Side::Enemy), 2);
        assert_eq!(game.volley_size(Side::Player), 3);
    }

    #[test]
    fn water_round_a_wreck_is_refused_when_ships_lie_apart() {
        let mut game = game("6 apart");
        fire(&mut game, "e1").unwrap();
        fire(&mut game, "f1").unwrap();
        assert_eq!(game.seen_by(Side::Player).marked_empty().len(), 4);
        assert!(matches!(fire(&mut game, "d2"), Err(Refusal::KnownEmpty(_))));
    }
}
