//! All that there is to know about one game. Saving, history, export and review read this.

use std::time::Duration;

use jiff::Timestamp;
use rand::RngExt as _;

use crate::core::ai::{Habits, Search};
use crate::core::coach::GradedTurn;
use crate::core::{
    Battle, BySeat, Deployment, Event, Layout, Mode, Need, Opener, OwnFleet, Phase, Prices,
    Refusal, RevealedFleet, Rng, Rules, Sea, Seat, SeatView, Seed, Setup, Status, Verdict,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Owes nothing to the seed or the moves, so that two games played alike both count.
    pub id: String,
    pub setup: Setup,
    pub battle: Battle,
    pub secrets: Secrets,
    /// Time spent in the battle.
    pub played: Duration,
    /// Whether a hint or the odds were asked for.
    pub assisted: bool,
    /// Set once it is won, lost or abandoned.
    pub ended: Option<End>,
    /// What was found of a remote seat that the battle itself does not show.
    pub caught: Option<Verdict>,
}

/// What is not public while the battle lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secrets {
    pub seed: Seed,
    pub fleets: BySeat<Deployment>,
    /// For each fleet that is sealed.
    pub sealed: BySeat<Option<RevealedFleet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    /// By the computer's clock.
    pub at: Timestamp,
    /// The history is in this order. It is `at`, unless that would come before an earlier game.
    pub order: Timestamp,
}

/// The names of each seat's random streams. A seed must go on giving the same game, so they stay.
const FLEET_STREAM: BySeat<&str> = BySeat { one: "player's fleet", two: "enemy's fleet" };
const SALT_STREAM: BySeat<&str> = BySeat { one: "player's salt", two: "salt" };
const SHOT_STREAM: BySeat<&str> = BySeat { one: "player's shot", two: "enemy's shot" };

impl Record {
    /// Without an `opener`, the rules say who fires first.
    pub fn new(id: String, seed: Seed, rules: Rules, setup: Setup, opener: Option<Seat>) -> Self {
        let opener = opener.unwrap_or_else(|| match rules.opener {
            Opener::Toss if seed.stream("toss", 0).random() => Seat::One,
            Opener::First => Seat::One,
            Opener::Second | Opener::Toss => Seat::Two,
        });
        let sea = Sea::generate(rules, &mut seed.stream("map", 0));
        Self::of(id, seed, setup, Battle::new(sea, opener, Prices::CURRENT))
    }

    /// For a battle that has not begun.
    pub fn of(id: String, seed: Seed, setup: Setup, battle: Battle) -> Self {
        let fleets = BySeat::from_fn(|seat| Deployment::empty(battle.sea_of(seat)));
        Self {
            id,
            setup,
            battle,
            secrets: Secrets { seed, fleets, sealed: BySeat::default() },
            played: Duration::ZERO,
            assisted: false,
            ended: None,
            caught: None,
        }
    }

    pub const fn sea(&self) -> Sea {
        self.battle.sea()
    }

    pub const fn rules(&self) -> Rules {
        self.sea().rules
    }

    pub const fn phase(&self) -> Phase {
        self.battle.phase()
    }

    /// The chance for a seat's random placing of this number.
    pub fn fleet_stream(&self, seat: Seat, draw: u64) -> Rng {
        self.secrets.seed.stream(FLEET_STREAM[seat], draw)
    }

    /// Hides and seals a seat's fleet, evenly at random.
    pub fn deploy_at_random(&mut self, seat: Seat) -> Result<(), Refusal> {
        let rng = &mut self.fleet_stream(seat, 0);
        self.secrets.fleets[seat].fill(rng)?;
        self.seal(seat)
    }

    /// Fixes a seat's fleet as it stands, if it is whole.
    pub fn seal(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.seal_bound(seat, "")
    }

    /// Seals a fleet with a salt that starts with `binding`.
    pub fn seal_bound(&mut self, seat: Seat, binding: &str) -> Result<(), Refusal> {
        let mut rng = self.secrets.seed.stream(SALT_STREAM[seat], 0);
        let revealed =
            RevealedFleet::salted(self.secrets.fleets[seat].layout()?, &mut rng).bound_to(binding);
        self.seal_as(seat, revealed)
    }

    /// Fixes a seat's fleet as `revealed` has it. Ships that already lie so keep their tags.
    pub fn seal_as(&mut self, seat: Seat, revealed: RevealedFleet) -> Result<(), Refusal> {
        self.battle.apply(Event::Sealed(seat, revealed.digest()))?;
        if self.secrets.fleets[seat].layout().as_ref() != Ok(revealed.layout()) {
            let ships = revealed.layout().ships().to_vec();
            self.secrets.fleets[seat] = Deployment::of(self.battle.sea_of(seat), ships)?;
        }
        self.secrets.sealed[seat] = Some(revealed);
        Ok(())
    }

    /// Does all that needs no person: the computers' moves, and each fleet's answers and its
    /// reveal. `habits` is what a computer has learnt of the other seat.
    pub fn advance(&mut self, habits: &Habits) -> Result<(), Refusal> {
        loop {
            let computer = |seat| self.setup.controllers[seat].computer();
            let sealed = |seat| self.secrets.sealed[seat].clone().ok_or(Refusal::OutOfTurn);
            let event = match self.battle.awaiting() {
                Need::Answer(Seat::Two) | Need::Reveal(Seat::Two) if self.setup.is_remote() => {
                    return Ok(());
                }
                Need::Seal(seat) if let Some(opponent) = computer(seat) => {
                    let sea = self.battle.sea_of(seat);
                    let rng = &mut self.fleet_stream(seat, 0);
                    let layout = match self.battle.conditions().sides[seat].doctrine {
                        Some(doctrine) => Layout::under(doctrine, sea, rng)?,
                        None => opponent.deploy(sea, habits, rng)?,
                    };
                    self.secrets.fleets[seat] = Deployment::of(sea, layout.ships().to_vec())?;
                    self.setup.hides_on_purpose = habits.search().is_known();
                    self.seal(seat)?;
                    continue;
                }
                Need::Order(seat) if let Some(opponent) = computer(seat) => {
                    let steps = self.battle.steps().filter(|step| step.seat() == seat).count();
                    let mut rng = self.secrets.seed.stream(SHOT_STREAM[seat], steps as u64);
                    Event::Ordered(seat, opponent.order(&self.battle, seat, habits, &mut rng))
                }
                Need::Answer(seat) if let Some(order) = self.battle.unanswered() => {
                    let fleet = OwnFleet::new(sealed(seat)?.layout().clone());
                    Event::Answered(fleet.answer(self.battle.seen_by(seat.other()), order))
                }
                Need::Reveal(seat) => Event::Revealed(seat, sealed(seat)?),
                _ => return Ok(()),
            };
            self.battle.apply(event)?;
        }
    }

    /// In a mission, adds the player's moves from the turn of this number on to their skill.
    pub fn grade_from(&mut self, first: usize) {
        let Mode::Mission(attempt) = &mut self.setup.mode else { return };
        let turns = self.battle.turns().iter().enumerate().skip(first);
        for (index, _) in turns.filter(|(_, turn)| turn.seat == Seat::One) {
            GradedTurn::of(&self.battle, index)
                .iter()
                .flat_map(GradedTurn::merits)
                .for_each(|merit| attempt.add(merit));
        }
    }

    /// Puts another fleet in the place of a sealed one, for practice. It must give the same answers.
    pub fn replace_fleet(&mut self, seat: Seat, revealed: RevealedFleet) -> Result<(), Refusal> {
        let mut battle = self.battle.unbegun();
        for event in self.battle.events() {
            battle.apply(match event {
                Event::Sealed(owner, _) if owner == seat => Event::Sealed(seat, revealed.digest()),
                event => event,
            })?;
        }
        self.secrets.fleets[seat] =
            Deployment::of(battle.sea_of(seat), revealed.layout().ships().to_vec())?;
        (self.battle, self.secrets.sealed[seat]) = (battle, Some(revealed));
        Ok(())
    }

    /// Takes a remote seat's move. A fleet that it reveals is kept, to be shown and reviewed.
    pub fn take_remote(&mut self, event: Event) -> Result<(), Refusal> {
        self.battle.apply(event)?;
        if let Some(revealed) = self.battle.revealed_fleet(Seat::Two) {
            self.secrets.fleets.two =
                Deployment::of(self.sea(), revealed.layout().ships().to_vec())?;
        }
        Ok(())
    }

    /// Whether it has stopped where no person has anything to do, and yet has not ended.
    pub fn is_waiting_on_no_one(&self) -> bool {
        match self.battle.awaiting() {
            _ if self.setup.is_remote() => false,
            Need::Seal(seat) | Need::Order(seat) => self.setup.controllers[seat].person().is_none(),
            Need::Answer(_) | Need::Reveal(_) | Need::Nothing => self.ended.is_none(),
        }
    }

    /// What `seat` may know: the public facts and its own fleet, and both fleets after the end.
    pub fn view(&self, seat: Seat) -> SeatView {
        let own =
            Some(&self.secrets.fleets[seat]).filter(|_| self.battle.conditions().has_fleet(seat));
        SeatView { own_fleet: own.cloned(), ..self.public_view(seat) }
    }

    /// `seat`'s view without its own fleet, for a screen that the other seat can see too.
    pub fn public_view(&self, seat: Seat) -> SeatView {
        let has_ended = self.ended.is_some() || self.phase() == Phase::Over;
        SeatView {
            id: self.id.clone(),
            seat,
            setup: self.setup.clone(),
            battle: self.battle.clone(),
            own_fleet: None,
            revealed: has_ended.then(|| self.secrets.fleets.clone()),
            played: self.played,
            assisted: self.assisted,
            ended: self.ended.map(|end| end.at),
            caught: self.caught,
        }
    }
}

/// The first seat's layout in each of `games`.
pub fn layouts_in(games: &[Record]) -> Vec<(Sea, Layout)> {
    let layout = |game: &Record| Some((game.sea(), game.secrets.fleets.one.layout().ok()?));
    games.iter().filter_map(layout).collect()
}

/// How the first seat searched in `games`, for a fleet that is to be hidden on `sea`.
pub fn search_in(games: &[Record], sea: Sea) -> Search {
    // A surrender cuts a search short, and would make the rest of the grid look neglected.
    let is_fought_out =
        |game: &&Record| matches!(game.battle.status(), Status::Won { by_surrender: false, .. });
    Search::learn(
        sea,
        games.iter().filter(is_fought_out).map(|game| game.battle.seen_by(Seat::One)),
    )
}
