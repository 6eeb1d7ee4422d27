//! A battle: the seals, every turn so far, and whose turn it is. It holds no hidden ship.

use crate::core::battle::observation::check_distinct;
use crate::core::{
    Aid, Armoury, Attack, BySeat, Cell, Conditions, Digest, Event, FiredShot, Handicap, Need,
    Observation, Order, Position, Prices, Refusal, Report, RevealedFleet, Sea, Seat, ShipKind,
    Step, Tally, Turn, Turns,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat has yet to seal its fleet.
    Deploying(Seat),
    ToFire(Seat),
    Won {
        winner: Seat,
        by_surrender: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Deployment,
    Battle,
    Over,
}

/// How a battle was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    FleetSunk,
    Flagship(ShipKind),
    OutOfTurns,
}

impl Status {
    pub const fn phase(self) -> Phase {
        match self {
            Self::Deploying(_) => Phase::Deployment,
            Self::ToFire(_) => Phase::Battle,
            Self::Won { .. } => Phase::Over,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    conditions: Conditions,
    opener: Seat,
    status: Status,
    /// Whether each side has its fleet in place, or has none to place.
    is_ready: BySeat<bool>,
    seals: BySeat<Option<Digest>>,
    turns: Vec<Turn>,
    unanswered: Option<Order>,
    /// Whether the seat that is firing has already gone on by its handicap, in this turn.
    has_had_extra_shot: bool,
    position: Position,
    revealed_fleets: BySeat<Option<RevealedFleet>>,
}

impl Battle {
    pub fn new(sea: Sea, opener: Seat, prices: Prices) -> Self {
        Self::under(Conditions::default(), sea, opener, prices)
    }

    pub fn under(conditions: Conditions, sea: Sea, opener: Seat, prices: Prices) -> Self {
        let is_ready = BySeat::from_fn(|seat| !conditions.has_fleet(seat));
        Self {
            conditions,
            opener,
            status: opening_status(is_ready, opener),
            is_ready,
            seals: BySeat::default(),
            turns: Vec::new(),
            unanswered: None,
            has_had_extra_shot: false,
            position: Position::under(&conditions, sea, prices),
            revealed_fleets: BySeat::default(),
        }
    }

    pub fn awaiting(&self) -> Need {
        match self.status {
            Status::Deploying(seat) => Need::Seal(seat),
            Status::ToFire(seat) if self.unanswered.is_some() => Need::Answer(seat.other()),
            Status::ToFire(seat) => Need::Order(seat),
            Status::Won { .. } => {
                let is_owed = |&seat: &Seat| {
                    self.conditions.has_fleet(seat) && self.revealed_fleets[seat].is_none()
                };
                Seat::BOTH.into_iter().find(is_owed).map_or(Need::Nothing, Need::Reveal)
            }
        }
    }

    /// The only way in which a battle changes, once its terms are set. A refusal leaves it as it was.
    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        match (event, self.status) {
            (Event::Sealed(seat, digest), Status::Deploying(_)) => {
                self.take_fleet(seat, Some(digest))?
            }
            (Event::Ready(seat), Status::Deploying(_)) => self.take_fleet(seat, None)?,
            (Event::Ordered(seat, order), _) => {
                self.check_order(seat, &order)?;
                self.unanswered = Some(order);
            }
            (Event::Answered(report), Status::ToFire(seat)) => self.take_report(seat, report)?,
            (Event::Resigned(seat), Status::ToFire(_)) => {
                self.unanswered = None;
                self.status = Status::Won { winner: seat.other(), by_surrender: true };
            }
            (Event::Revealed(seat, revealed), Status::Won { .. })
                if self.revealed_fleets[seat].is_none() =>
            {
                self.revealed_fleets[seat] = Some(revealed);
            }
            (_, Status::Won { .. }) => return Err(Refusal::Over),
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    fn take_fleet(&mut self, seat: Seat, seal: Option<Digest>) -> Result<(), Refusal> {
        if self.is_ready[seat] || seal.is_some() != self.conditions.sides[seat].seals {
            return Err(Refusal::OutOfTurn);
        }
        (self.is_ready[seat], self.seals[seat]) = (true, seal);
        self.status = opening_status(self.is_ready, self.opener);
        Ok(())
    }

    pub fn check_order(&self, seat: Seat, order: &Order) -> Result<(), Refusal> {
        if self.awaiting() != Need::Order(seat) {
            return Err(if self.winner().is_some() { Refusal::Over } else { Refusal::OutOfTurn });
        }
        let cells = match order {
            Order::Volley(cells) => cells,
            &Order::Attack(attack) => {
                self.armoury(seat).check(attack.weapon())?;
                return self.seen_by(seat).check_aim(attack);
            }
        };
        // A cell that cannot be fired at is the plainer fault, so it is told first.
        cells.iter().try_for_each(|&cell| match self.seen_by(seat).check_target(cell) {
            // KDE's game does not mark the water round a wreck, and its player may fire there.
            Err(Refusal::KnownEmpty(_)) if !self.conditions.sides[seat].seals => Ok(()),
            checked => checked,
        })?;
        match (self.volley_size(seat), cells.len()) {
            (due, given) if due != given => Err(Refusal::WrongVolley { due, given }),
            _ => check_distinct(cells),
        }
    }

    fn take_report(&mut self, seat: Seat, report: Report) -> Result<(), Refusal> {
        let order = self.unanswered.clone().ok_or(Refusal::OutOfTurn)?;
        if !is_about(&report, &order, self.seen_by(seat)) {
            return Err(Refusal::WrongCells);
        }
        self.seen_by(seat).check_shots(&report.shots, order.attack().is_none())?;
        let turn = Turn { seat, order, report };
        let keeps_turn = self.earns_another(&turn);
        let has_extra_shot = self.conditions.sides[seat].handicap.has(Aid::Shot)
            && self.sea().rules.turns != Turns::Salvo;
        if !keeps_turn {
            self.has_had_extra_shot = has_extra_shot && !self.has_had_extra_shot;
        }
        let keeps_turn = keeps_turn || self.has_had_extra_shot;
        turn.steps(self.turns.len()).for_each(|step| self.position.take(step));
        self.turns.push(turn);
        self.unanswered = None;
        self.status = match self.loser() {
            Some((loser, _)) => Status::Won { winner: loser.other(), by_surrender: false },
            None if keeps_turn || self.conditions.is_one_sided() => Status::ToFire(seat),
            None => Status::ToFire(seat.other()),
        };
        Ok(())
    }

    /// Who has lost other than by surrender, and how.
    pub fn loser(&self) -> Option<(Seat, Defeat)> {
        let last_to_fire = self.turns.last()?.seat;
        let (seen, target) = (self.seen_by(last_to_fire), last_to_fire.other());
        let sunk_flagship =
            self.conditions.sides[target].flagship.filter(|&kind| seen.sunk().contains(&kind));
        match sunk_flagship {
            Some(kind) => Some((target, Defeat::Flagship(kind))),
            None if seen.afloat_count() == 0 => Some((target, Defeat::FleetSunk)),
            None => (self.turns_left(last_to_fire) == Some(0))
                .then_some((last_to_fire, Defeat::OutOfTurns)),
        }
    }

    /// Since the player took over.
    pub fn turns_by(&self, seat: Seat) -> usize {
        self.turns.iter().skip(self.conditions.joined_at).filter(|turn| turn.seat == seat).count()
    }

    /// `seat`'s figures, since the player took over.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.tally_of(seat, self.seen_by(seat))
    }

    /// The tally up to the point where `seat` had `seen` this much.
    pub fn tally_of(&self, seat: Seat, seen: &Observation) -> Tally {
        let earlier = self.turns.iter().take(self.conditions.joined_at);
        let earlier = earlier.filter(|turn| turn.seat == seat).map(|turn| turn.report.shots.len());
        let shots = seen.shots().get(earlier.sum::<usize>()..).unwrap_or_default();
        let hits = shots.iter().filter(|shot| shot.is_hit()).count();
        Tally { shots: shots.len(), hits, ..seen.tally() }
    }

    /// `None` without a limit.
    pub fn turns_left(&self, seat: Seat) -> Option<usize> {
        Some(self.conditions.sides[seat].turn_limit?.saturating_sub(self.turns_by(seat)))
    }

    /// On the same terms, with nothing sealed yet.
    pub fn unbegun(&self) -> Self {
        Self::under(self.conditions, self.sea(), self.opener, self.position.prices)
    }

    /// Possible only while the fleets are deployed.
    pub fn set_handicaps(&mut self, handicaps: BySeat<Handicap>) -> Result<(), Refusal> {
        if self.phase() != Phase::Deployment {
            return Err(Refusal::OutOfTurn);
        }
        Seat::BOTH.into_iter().for_each(|it| self.conditions.sides[it].handicap = handicaps[it]);
        self.position = self.position_after(0);
        Ok(())
    }

    pub fn handicaps(&self) -> BySeat<Handicap> {
        BySeat::from_fn(|seat| self.conditions.sides[seat].handicap)
    }

    /// Whether the seat that is to fire does so by its handicap, and not by a hit.
    pub fn is_extra_shot(&self) -> bool {
        self.has_had_extra_shot && self.turns.last().is_some_and(|turn| !self.earns_another(turn))
    }

    fn earns_another(&self, Turn { order, report, .. }: &Turn) -> bool {
        self.sea().rules.turns.hit_keeps_the_turn()
            && order.attack().is_none()
            && report.shots.iter().all(|shot| shot.is_hit())
    }

    /// Events that lead to this battle from a new one.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let seals = Seat::BOTH.map(|seat| match self.seals[seat].clone() {
            Some(digest) => Some(Event::Sealed(seat, digest)),
            None => (self.is_ready[seat] && self.conditions.has_fleet(seat))
                .then_some(Event::Ready(seat)),
        });
        let turns = self.turns.iter().cloned().flat_map(|Turn { seat, order, report }| {
            [Event::Ordered(seat, order), Event::Answered(report)]
        });
        let last = match self.status {
            Status::ToFire(seat) => {
                self.unanswered.clone().map(|order| Event::Ordered(seat, order))
            }
            Status::Won { winner, by_surrender: true } => Some(Event::Resigned(winner.other())),
            _ => None,
        };
        let revealed_fleets =
            Seat::BOTH.map(|seat| Some(Event::Revealed(seat, self.revealed_fleets[seat].clone()?)));
        seals
            .into_iter()
            .flatten()
            .chain(turns)
            .chain(last)
            .chain(revealed_fleets.into_iter().flatten())
    }

    /// As it stood after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut earlier = self.unbegun();
        let fleets = Seat::BOTH.into_iter().filter(|&seat| self.conditions.has_fleet(seat)).count();
        // An event for each fleet, and then two a turn. All were accepted once, so none is refused now.
        for event in self.events().take(fleets + 2 * turns.min(self.turns.len())) {
            let _ = earlier.apply(event);
        }
        earlier
    }

    /// The first seat's waters. The second's differ at most in their fleet.
    pub const fn sea(&self) -> Sea {
        self.position.seen.two.sea()
    }

    pub fn sea_of(&self, owner: Seat) -> Sea {
        self.conditions.sea_of(owner, self.sea())
    }

    pub const fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// Whether the second seat never fires.
    pub const fn is_one_sided(&self) -> bool {
        self.conditions.is_one_sided()
    }

    pub const fn opener(&self) -> Seat {
        self.opener
    }

    pub const fn status(&self) -> Status {
        self.status
    }

    pub const fn phase(&self) -> Phase {
        self.status.phase()
    }

    pub const fn winner(&self) -> Option<Seat> {
        match self.status {
            Status::Won { winner, .. } => Some(winner),
            _ => None,
        }
    }

    pub fn seal(&self, seat: Seat) -> Option<&Digest> {
        self.seals[seat].as_ref()
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.is_ready[seat]
    }

    pub fn revealed_fleet(&self, seat: Seat) -> Option<&RevealedFleet> {
        self.revealed_fleets[seat].as_ref()
    }

    pub const fn unanswered(&self) -> Option<&Order> {
        self.unanswered.as_ref()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.turns.iter().enumerate().flat_map(|(index, turn)| turn.steps(index))
    }

    /// Both seats' shots, in the order fired.
    pub fn shots(&self) -> impl Iterator<Item = FiredShot> {
        self.steps().filter_map(Step::shot)
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// As it stood after its first `steps` steps.
    pub fn position_after(&self, steps: usize) -> Position {
        let mut position = Position::under(&self.conditions, self.sea(), self.position.prices);
        self.steps().take(steps).for_each(|step| position.take(step));
        position
    }

    /// As it stood before the turn of this number.
    pub fn position_before(&self, turn: usize) -> Position {
        self.position_after(self.steps().take_while(|step| step.turn() < turn).count())
    }

    /// The cells that were fired at in the turn of this number.
    pub fn cells_of(&self, turn: usize) -> impl Iterator<Item = Cell> {
        self.turns.get(turn).into_iter().flat_map(|turn| &turn.report.shots).map(|shot| shot.cell)
    }

    pub fn armoury(&self, seat: Seat) -> Armoury {
        self.position.armoury(seat)
    }

    /// What `seat` knows of the other's waters.
    pub fn seen_by(&self, seat: Seat) -> &Observation {
        &self.position.seen[seat]
    }

    /// How many cells `seat` must name on its turn.
    pub fn volley_size(&self, seat: Seat) -> usize {
        let own_ships = self.seen_by(seat.other()).afloat_count();
        let (rules, handicap) = (self.sea().rules, self.conditions.sides[seat].handicap);
        let extra = usize::from(rules.turns == Turns::Salvo && handicap.has(Aid::Shot));
        (rules.shots(own_ships) + extra).min(self.seen_by(seat).targets().len())
    }
}

/// Whether `report` has the form of an answer to `order`.
fn is_about(report: &Report, order: &Order, seen: &Observation) -> bool {
    let cells = report.shots.iter().map(|shot| shot.cell);
    match *order {
        Order::Attack(Attack::Sonar(_)) => report.shots.is_empty(),
        _ if report.contact => false,
        Order::Attack(torpedo @ Attack::Torpedo(..)) => match report.shots[..] {
            [] => true,
            [shot] => shot.is_hit() && seen.reach(torpedo).contains(&shot.cell),
            _ => false,
        },
        Order::Attack(attack) => cells.eq(seen.reach(attack)),
        Order::Volley(ref volley) => cells.eq(volley.iter().copied()),
    }
}

fn opening_status(is_ready: BySeat<bool>, opener: Seat) -> Status {
    let unready = Seat::BOTH.into_iter().find(|&seat| !is_ready[seat]);
    unready.map_or(Status::ToFire(opener), Status::Deploying)
}
