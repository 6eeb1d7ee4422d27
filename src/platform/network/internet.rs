//! The real network.

use crate::net::{Network, Plan, Relay, Signal, Wire};
use crate::platform::network::iroh_calls::{Failure, host, join};
use crate::platform::network::relays::Relays;
use crate::platform::network::{Reach, Switchboard, Waker};
use crate::platform::{Runner, refusal, serve_locally};

pub struct Internet {
    reach: Reach,
    wake: Waker,
    runner: Runner,
}

impl Internet {
    pub fn new(reach: Reach, wake: Waker) -> Self {
        Self { reach, wake, runner: Runner::default() }
    }
}

impl Network for Internet {
    fn open(&mut self, plan: Plan) -> Box<dyn Wire> {
        let (board, wire) = Switchboard::new(self.reach, self.wake.clone());
        // A refusal is worded here, because the wire's own thread has no language.
        let refused = refusal(self.reach, &plan);
        self.runner.start(async move {
            let cause = match refused {
                Some(words) => Some(words.into()),
                None => serve(&board, plan).await.err().map(|cause| cause.to_string()),
            };
            if let Some(cause) = cause {
                board.signal(Signal::Failed(cause)).await;
            }
        });
        Box::new(wire)
    }

    fn has_relay(&self, setting: &Relay) -> bool {
        !Relays::new(self.reach, setting, None).first.is_empty()
    }
}

async fn serve(board: &Switchboard, plan: Plan) -> Result<(), Failure> {
    match plan {
        Plan::Host { own_key, relay, last_relay, port } => {
            host(board, own_key, &Relays::new(board.reach, &relay, last_relay), port).await
        }
        Plan::Join { own_key, relay, hosts } => join(board, own_key, &relay, &hosts).await,
        plan => Ok(serve_locally(board, plan).await?),
    }
}
