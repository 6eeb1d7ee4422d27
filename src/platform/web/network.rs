//! A page has no threads, no plain sockets and no local list.

use std::io;
use std::net::IpAddr;

use crate::net::Plan;
use crate::platform::Switchboard;

pub const HAS_LOCAL_NETWORK: bool = false;

#[derive(Default)]
pub struct Runner(());

impl Runner {
    pub fn start(&mut self, work: impl Future<Output = ()> + 'static) {
        wasm_bindgen_futures::spawn_local(work);
    }
}

pub async fn serve_locally(_: &Switchboard, _: Plan) -> io::Result<()> {
    Err(io::Error::other("a browser cannot make that kind of connection"))
}

pub const fn default_route_address() -> Option<IpAddr> {
    None
}
