//! The real network.

use crate::net::{Network, Plan, Signal, Wire};
use crate::platform::network::iroh_calls::{Failure, host, join};
use crate::platform::network::relays::Relays;
use crate::platform::network::{Reach, Switchboard, Waker};
use crate::platform::{Runner, serve_locally};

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
        self.runner.start(async move {
            if let Err(cause) = serve(&board, plan).await {
                board.signal(Signal::Failed(cause.to_string())).await;
            }
        });
        Box::new(wire)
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
