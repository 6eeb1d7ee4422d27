//! A page has no threads, no plain sockets and no local list.

use std::io;
use std::net::IpAddr;

use crate::language::{Text, t};
use crate::net::{Plan, Relay};
use crate::platform::{Reach, Switchboard};

pub const HAS_LOCAL_NETWORK: bool = false;

#[derive(Default)]
pub struct Runner(());

impl Runner {
    pub fn start(&mut self, work: impl Future<Output = ()> + 'static) {
        wasm_bindgen_futures::spawn_local(work);
    }
}

/// Why `plan` is not worth trying, if it is not.
pub fn refusal(_: Reach, plan: &Plan) -> Option<Text> {
    matches!(plan, Plan::Host { relay: Relay::Off, .. }).then(|| t!(page_needs_relay))
}

pub async fn serve_locally(_: &Switchboard, _: Plan) -> io::Result<()> {
    Err(io::Error::other(t!(page_cannot_connect).as_str()))
}

pub const fn default_route_address() -> Option<IpAddr> {
    None
}
