//! Our own protocol's connections: encrypted, direct where routers allow, and relayed where not.

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use iroh::endpoint::{
    Builder, Connection, QuicTransportConfig, RecvStream, SendStream, VarInt, presets,
};
use iroh::{Endpoint, EndpointAddr, PublicKey, SecretKey, TransportAddr, Watcher as _};
use n0_future::task::JoinSet;
use n0_future::time::{Instant, sleep, timeout};

use crate::net::{Address, Hex, Key, Relay, Signal};
use crate::platform::default_route_address;
use crate::platform::network::relays::Relays;
use crate::platform::network::{Reach, Switchboard};

pub type Failure = Box<dyn Error + Send + Sync>;

/// The version is in the first frame, so that two versions can tell each other of the mismatch.
const ALPN: &[u8] = b"battleship";

const HEARTBEAT: Duration = Duration::from_millis(1_500);
const SILENCE_MILLISECONDS: u32 = 5_000;

/// A call that is not answered backs off, and a new one finds a restarted host sooner.
const CALL_PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_CALLS: Duration = Duration::from_millis(500);

/// A host that has been silent for so long is away, and the guest rests after each round of calls.
const AWAY: Duration = Duration::from_secs(60);
const REST: Duration = Duration::from_secs(20);

/// How long the last frames have to arrive.
const GOODBYE: Duration = Duration::from_secs(1);

pub async fn host(
    board: &Switchboard,
    own_key: Key,
    relays: &Relays,
    port: u16,
) -> Result<(), Failure> {
    let endpoint = bind_host(board, own_key, relays, port).await?;
    let mut calls = JoinSet::new();
    let answering = async {
        loop {
            tokio::select! {
                Some(incoming) = endpoint.accept() => {
                    let board = board.clone();
                    calls.spawn(async move {
                        let opening = async {
                            let connection = incoming.await.ok()?;
                            Some((connection.accept_bi().await.ok()?, connection))
                        };
                        if let Ok(Some((streams, connection))) = timeout(2 * CALL_PATIENCE, opening).await {
                            carry(&board, &connection, streams).await;
                        }
                    });
                }
                Some(_) = calls.join_next() => {}
                else => break,
            }
        }
    };
    let watching = async {
        relays.reach(board, &endpoint).await;
        tokio::join!(announce(board, &endpoint, relays), relays.watch(board, &endpoint))
    };
    board.while_held(async { tokio::join!(watching, answering) }).await;
    let _ = timeout(GOODBYE, async { while calls.join_next().await.is_some() {} }).await;
    let _ = timeout(GOODBYE, endpoint.close()).await;
    Ok(())
}

pub async fn join(
    board: &Switchboard,
    own_key: Key,
    setting: &Relay,
    hosts: &[Address],
) -> Result<(), Failure> {
    let relays = Relays::new(board.reach, setting, hosts.iter().filter_map(|it| it.relay.clone()));
    let endpoint = builder(board, own_key, &relays, 0)?.bind().await?;
    let calling = async {
        let (mut failures, mut last_heard) = (0, Instant::now());
        for host in hosts.iter().cycle() {
            // The host may have moved to the same relay as this side's setting.
            let ways = ways_to(host, board.reach, setting, failures >= hosts.len());
            let opening = async {
                let connection = endpoint.connect(ways?, ALPN).await.ok()?;
                Some((connection.open_bi().await.ok()?, connection))
            };
            if let Ok(Some((streams, connection))) =
                board.while_held(timeout(CALL_PATIENCE, opening)).await?
            {
                carry(board, &connection, streams).await;
                (failures, last_heard) = (0, Instant::now());
            } else {
                failures += 1;
                if failures == hosts.len() {
                    board.signal(Signal::Unanswered).await;
                }
            }
            let rests = failures.is_multiple_of(hosts.len()) && last_heard.elapsed() > AWAY;
            board.while_held(sleep(if rests { REST } else { BETWEEN_CALLS })).await?;
        }
        Some(())
    };
    let watching = async {
        relays.reach(board, &endpoint).await;
        relays.watch(board, &endpoint).await
    };
    tokio::join!(board.while_held(watching), calling);
    let _ = timeout(GOODBYE, endpoint.close()).await;
    Ok(())
}

/// `None` for a key that nobody can have.
fn ways_to(
    host: &Address,
    reach: Reach,
    setting: &Relay,
    with_spare: bool,
) -> Option<EndpointAddr> {
    let is_allowed = |way: &SocketAddr| reach == Reach::Anywhere || way.ip().is_loopback();
    let direct = host.direct.iter().copied().filter(is_allowed).map(TransportAddr::Ip);
    let Relays { first, spare } = Relays::new(reach, setting, host.relay.clone());
    let relays = first.into_iter().chain(spare.into_iter().filter(|_| with_spare));
    let ways = direct.chain(relays.map(TransportAddr::Relay));
    Some(EndpointAddr::from_parts(PublicKey::from_bytes(&host.key.0).ok()?, ways))
}

/// The port may still be closing after the last run. If it stays taken, any other has to do.
async fn bind_host(
    board: &Switchboard,
    own_key: Key,
    relays: &Relays,
    port: u16,
) -> Result<Endpoint, Failure> {
    for _ in 0..if port == 0 { 0 } else { 6 } {
        match builder(board, own_key, relays, port)?.alpns(vec![ALPN.to_vec()]).bind().await {
            Ok(endpoint) => return Ok(endpoint),
            Err(_) => sleep(BETWEEN_CALLS).await,
        }
    }
    Ok(builder(board, own_key, relays, 0)?.alpns(vec![ALPN.to_vec()]).bind().await?)
}

/// The endpoint publishes nothing to DNS: the invitation has all that is needed.
fn builder(
    board: &Switchboard,
    own_key: Key,
    relays: &Relays,
    port: u16,
) -> Result<Builder, Failure> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(HEARTBEAT)
        .default_path_keep_alive_interval(HEARTBEAT)
        .max_idle_timeout(Some(VarInt::from_u32(SILENCE_MILLISECONDS).into()))
        .max_concurrent_bidi_streams(VarInt::from_u32(1))
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .stream_receive_window(VarInt::from_u32(64 << 10));
    let builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&own_key.0))
        .transport_config(transport.build())
        .relay_mode(relays.mode());
    cfg_select! {
        target_arch = "wasm32" => {
            let _ = (board, port);
            Ok(builder)
        }
        _ => Ok(match board.reach {
            Reach::Anywhere => builder.proxy_from_env().bind_addr((Ipv4Addr::UNSPECIFIED, port))?,
            Reach::ThisComputer => builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, port))?,
        }),
    }
}

/// Tells the host's address, and again each time that it changes.
async fn announce(board: &Switchboard, endpoint: &Endpoint, relays: &Relays) -> Option<()> {
    let (mut watcher, mut told, port) = (endpoint.watch_addr(), None, bound_port(endpoint));
    let found = async { while watcher.get().is_empty() && watcher.updated().await.is_ok() {} };
    let _ = timeout(GOODBYE, found).await;
    // A relay that was chosen by name may yet come within reach.
    let chosen = relays.first.first().filter(|_| relays.first.len() == 1);
    loop {
        let found = watcher.get();
        let relay = found.relay_urls().next().or(chosen.filter(|_| told.is_none()));
        let mut direct: Vec<SocketAddr> = found.ip_addrs().copied().collect();
        if direct.is_empty() && port != 0 {
            direct.push((Ipv4Addr::LOCALHOST, port).into());
        }
        // An invitation has room for few, and bridges for containers lead nowhere.
        let main = default_route_address();
        direct.sort_by_key(|way| {
            (Some(way.ip()) != main, matches!(way, SocketAddr::V4(it) if it.ip().is_private()))
        });
        let address = Address {
            key: Hex(*endpoint.id().as_bytes()),
            relay: relay.cloned().map(Into::into),
            direct,
        };
        let can_be_reached = address.relay.is_some() || !address.direct.is_empty();
        if can_be_reached && told.replace(address.clone()).as_ref() != Some(&address) {
            board.signal(Signal::Listening { address, port }).await;
        }
        watcher.updated().await.ok()?;
    }
}

/// The endpoint's UDP port, or 0 in a browser.
fn bound_port(endpoint: &Endpoint) -> u16 {
    cfg_select! {
        target_arch = "wasm32" => {
            let _ = endpoint;
            0
        }
        _ => endpoint.bound_sockets().iter().find(|it| it.is_ipv4()).map_or(0, SocketAddr::port),
    }
}

async fn carry(
    board: &Switchboard,
    connection: &Connection,
    (writer, reader): (SendStream, RecvStream),
) {
    if board.carry(Some(Hex(*connection.remote_id().as_bytes())), reader, writer).await {
        // The other side closes once it has read to the end.
        let _ = timeout(GOODBYE, connection.closed()).await;
    }
    connection.close(VarInt::from_u32(0), b"");
}
