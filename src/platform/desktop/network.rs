//! The network's threads, and what only a desktop can do: plain TCP, and the local list.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mdns_sd::{ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use crate::core::check_new_name;
use crate::language::{Text, t};
use crate::net::{Address, Key, Nearby, Plan, Signal};
use crate::platform::{Reach, Switchboard};

pub const HAS_LOCAL_NETWORK: bool = true;

const SERVICE: &str = "_battleship._udp.local.";
const MOST_NEARBY: usize = 20;
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
const PROBE: Duration = Duration::from_secs(2);

/// A thread for each wire. Dropping the runner waits for the wires' last frames.
#[derive(Default)]
pub struct Runner(Vec<JoinHandle<io::Result<()>>>);

impl Runner {
    pub fn start(&mut self, work: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|thread| !thread.is_finished());
        self.0.push(thread::spawn(|| {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(work);
            // A lookup of a name cannot be cut short, and is not worth waiting for.
            runtime.shutdown_background();
            Ok(())
        }));
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// Why `plan` must not be tried, if it must not.
pub fn refusal(reach: Reach, plan: &Plan) -> Option<Text> {
    let Plan::JoinKde { host, .. } = plan else { return None };
    let is_local = host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    (reach == Reach::ThisComputer && !is_local).then(|| t!(desktop_loopback_only))
}

pub async fn serve_locally(board: &Switchboard, plan: Plan) -> io::Result<()> {
    let stream = match plan {
        Plan::HostKde { port } => board.while_held(accept(board, port)).await,
        Plan::JoinKde { host, port } => board.while_held(connect(&host, port)).await,
        Plan::List { .. } | Plan::Browse if board.reach == Reach::Anywhere => {
            return use_local_list(board, plan).await.map_err(io::Error::other);
        }
        _ => None,
    };
    if let Some(mut stream) = stream.transpose()? {
        stream.set_nodelay(true)?;
        notice_silence(&stream)?;
        let (reader, writer) = stream.split();
        let carrying = board.carry(None, reader, writer);
        // A caller that has stopped reading must not keep the program from ending.
        let giving_up = async {
            board.while_held(std::future::pending::<()>()).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        };
        tokio::select! {
            _ = carrying => {}
            () = giving_up => {}
        }
    }
    Ok(())
}

/// KDE has no heartbeat, so the system must find a link that is cut.
fn notice_silence(stream: &TcpStream) -> io::Result<()> {
    let (socket, probes) = (SockRef::from(stream), 4);
    socket.set_tcp_keepalive(
        &TcpKeepalive::new().with_time(PROBE).with_interval(PROBE).with_retries(probes),
    )?;
    // Probes wait while a move is on its way.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(PROBE * (probes + 1)))?;
    Ok(())
}

/// This computer's address on its default route, or else its first on any network.
pub fn default_route_address() -> Option<IpAddr> {
    let mut interfaces = netdev::get_interfaces();
    interfaces.sort_by_key(|interface| !interface.default);
    let mut addresses = interfaces.iter().flat_map(netdev::Interface::ipv4_addrs);
    addresses.find(|address| !address.is_loopback()).map(IpAddr::V4)
}

async fn accept(board: &Switchboard, port: u16) -> io::Result<TcpStream> {
    let is_open = board.reach == Reach::Anywhere;
    let listener = TcpListener::bind((
        if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST },
        port,
    ))
    .await?;
    let own = default_route_address().filter(|_| is_open);
    let place =
        SocketAddr::new(own.unwrap_or(Ipv4Addr::LOCALHOST.into()), listener.local_addr()?.port());
    board.signal(Signal::ListeningForKde(place.to_string())).await;
    Ok(listener.accept().await?.0)
}

async fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    timeout(CONNECT_PATIENCE, TcpStream::connect((host, port))).await?
}

async fn use_local_list(board: &Switchboard, plan: Plan) -> mdns_sd::Result<()> {
    let daemon = ServiceDaemon::new()?;
    let outcome = board.while_held(async {
        match plan {
            Plan::List { name, host, port } => list(&daemon, &name, host, port).await,
            _ => browse(&daemon, board).await,
        }
    });
    let outcome = outcome.await;
    // Shutting down also takes the game off the other computers' lists.
    let _ = timeout(Duration::from_secs(1), daemon.shutdown()?.recv_async()).await;
    outcome.unwrap_or(Ok(()))
}

async fn list(daemon: &ServiceDaemon, name: &str, host: Key, port: u16) -> mdns_sd::Result<()> {
    let key = String::from(host);
    let (id, facts) = (&key[..16], [("name", name), ("key", &key)]);
    let service = ServiceInfo::new(SERVICE, id, &format!("{id}.local."), (), port, &facts[..])?;
    daemon.register(service.enable_addr_auto())?;
    std::future::pending().await
}

async fn browse(daemon: &ServiceDaemon, board: &Switchboard) -> mdns_sd::Result<()> {
    let (events, mut found) = (daemon.browse(SERVICE)?, BTreeMap::new());
    while let Ok(event) = events.recv_async().await {
        match event {
            ServiceEvent::ServiceResolved(service) if found.len() < MOST_NEARBY => {
                found.extend(nearby(&service).map(|game| (service.fullname, game)));
            }
            ServiceEvent::ServiceRemoved(_, name) => drop(found.remove(&name)),
            _ => continue,
        }
        board.signal(Signal::Nearby(found.values().cloned().collect())).await;
    }
    Ok(())
}

fn nearby(service: &ResolvedService) -> Option<Nearby> {
    let name = service.get_property_val_str("name").filter(|name| check_new_name(name).is_ok())?;
    let key = service.get_property_val_str("key")?.to_owned().try_into().ok()?;
    let mut direct: Vec<SocketAddr> =
        service.get_addresses_v4().into_iter().map(|ip| (ip, service.port).into()).collect();
    direct.sort();
    (!direct.is_empty())
        .then(|| Nearby { name: name.to_owned(), address: Address { key, relay: None, direct } })
}
