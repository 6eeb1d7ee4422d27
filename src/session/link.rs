//! A game's tie to another computer: its protocol, and the wires that carry it.

use std::time::Duration;

use crate::core::{Battle, Need, Phase, Seat, Verdict};
use crate::net::{
    Allowance, Heard, Network, Plan, Presence, Protocol, Relay, Signal, Stage, Standing, Wire,
};

/// Well within what the other side puts up with.
pub const CHAT_BURST: u32 = 20;

/// How long a side that is connected has to show its fleet, before it is said not to have.
const REVEAL_PATIENCE: Duration = Duration::from_secs(10);

pub struct Link {
    pub protocol: Box<dyn Protocol>,
    /// The wire, and the plan that it was opened for.
    wire: Option<(Box<dyn Wire>, Plan)>,
    /// Shows the game on the local network, until a guest comes.
    listing: Option<Box<dyn Wire>>,
    pub chat: Allowance,
    /// The number of the log's last line when the chat pane was last on view.
    pub chat_read: u64,
    /// The verdict that the player has been given on the battle in play.
    verdict_told: Option<Verdict>,
    /// The clock's reading when that battle was first found to be over.
    over_since: Option<Duration>,
    /// Whether another copy of this side has taken the seat.
    pub is_replaced: bool,
}

/// What a network game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// The other side, which has not come or is away.
    Arrival,
    TheirMove,
    /// An answer to someone who has knocked.
    Admission,
    Deployment,
    Shot,
    /// An answer to the offer of a rematch.
    Rematch,
    Nothing,
}

impl Due {
    pub const fn needs_player(self) -> bool {
        !matches!(self, Self::Arrival | Self::TheirMove | Self::Nothing)
    }
}

/// What front ends may read of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkView {
    pub standing: Standing,
    pub due: Due,
}

impl Link {
    pub fn new(protocol: impl Protocol + 'static) -> Self {
        let chat = Allowance::new(CHAT_BURST, Duration::from_secs(1));
        Self {
            protocol: Box::new(protocol),
            wire: None,
            listing: None,
            chat,
            chat_read: 0,
            verdict_told: None,
            over_since: None,
            is_replaced: false,
        }
    }

    /// For a resumed game, whose verdict has been told already.
    pub fn judged(self, verdict_told: Option<Verdict>) -> Self {
        Self { verdict_told, ..self }
    }

    pub fn forget_verdict(&mut self) {
        (self.verdict_told, self.over_since) = (None, None);
    }

    /// Whether `verdict` on a battle that is over is news, and final enough. It then counts as told.
    pub fn is_time_to_tell(&mut self, verdict: Verdict, now: Duration) -> bool {
        let may_yet_reveal = verdict == Verdict::NotRevealed
            && self.protocol.standing().presence == Presence::Here
            && now.saturating_sub(*self.over_since.get_or_insert(now)) < REVEAL_PATIENCE;
        !may_yet_reveal && self.verdict_told.replace(verdict) != Some(verdict)
    }

    /// Opens the wires that are needed now, and closes the rest.
    pub fn connect(&mut self, network: &mut dyn Network, relay: Relay, listed_as: Option<&str>) {
        let (plan, standing) = (self.protocol.plan(relay), self.protocol.standing());
        // A new relay or address is taken up once the connection that there is has been lost.
        if self
            .wire
            .take_if(|(_, opened)| !standing.is_connected && !opened.serves(&plan))
            .is_some()
        {
            self.protocol.signal(Signal::Reopened, Duration::ZERO);
        }
        if self.wire.is_none() && !self.protocol.is_done() {
            self.wire = Some((network.open(plan.clone()), plan));
        }
        let is_open = standing.invitation.is_some() && standing.presence == Presence::Expected;
        let place =
            self.protocol.connection().and_then(|it| Some((it.address.as_ref()?.key, it.port)));
        self.listing = listed_as.zip(place).filter(|_| is_open).map(|(name, (host, port))| {
            self.listing
                .take()
                .unwrap_or_else(|| network.open(Plan::List { name: name.to_owned(), host, port }))
        });
    }

    /// The next thing that has come, within so many more `signals`.
    pub fn next(&mut self, stage: Stage<'_>, now: Duration, signals: &mut usize) -> Option<Heard> {
        while !self.is_replaced {
            if let Some(heard) = self.protocol.next(stage) {
                return Some(heard);
            }
            *signals = signals.checked_sub(1).filter(|_| !self.protocol.is_done())?;
            self.protocol.signal(self.wire.as_mut()?.0.poll()?, now);
        }
        None
    }

    pub fn send_waiting(&mut self) {
        if let Some((wire, _)) = &mut self.wire {
            self.protocol.take_output().into_iter().for_each(|output| wire.send(output));
        }
    }

    pub fn is_gone(&self) -> bool {
        self.protocol.standing().presence == Presence::Gone
    }

    /// `battle` is `None` in a lobby.
    pub fn view(&self, battle: Option<&Battle>) -> LinkView {
        let standing = self.protocol.standing();
        let (is_over, wants) =
            (battle.map(Battle::phase) == Some(Phase::Over), standing.wants_rematch);
        let due = match battle.map(Battle::awaiting) {
            _ if standing.knock.is_some() => Due::Admission,
            _ if standing.is_catching_up => Due::Arrival,
            _ if is_over && (wants.one || self.verdict_told.is_none()) => Due::TheirMove,
            _ if is_over && wants.two => Due::Rematch,
            _ if is_over => Due::Nothing,
            None => Due::Arrival,
            _ if standing.presence != Presence::Here => Due::Arrival,
            Some(Need::Seal(Seat::One)) => Due::Deployment,
            Some(Need::Order(Seat::One)) => Due::Shot,
            Some(_) => Due::TheirMove,
        };
        LinkView { standing, due }
    }
}
