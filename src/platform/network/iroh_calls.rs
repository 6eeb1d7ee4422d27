//! Our own protocol's connections: encrypted, direct where routers allow, and relayed where not.

use std::error::Error;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use iroh::endpoint::{
    Builder, Connection, QuicTransportConfig, RecvStream, SendStream, VarInt, presets,
};
use iroh::{Endpoint, EndpointAddr, PublicKey, RelayMode, SecretKey, TransportAddr, Watcher as _};
use n0_future::task::JoinSet;
use n0_future::time::{sleep, timeout};

use crate::net::{Address, Hex, Key, Relay, Signal};
use crate::platform::network::{Reach, Switchboard};

pub type Failure = Box<dyn Error + Send + Sync>;

/// The version is in the first frame, so that two versions can tell each other of the mismatch.
const ALPN: &[u8] = b"battleship";

const HEARTBEAT: Duration = Duration::from_millis(1_500);
const SILENCE_MILLISECONDS: u32 = 5_000;
const RELAY_PATIENCE: Duration = Duration::from_secs(8);

/// A call that is not answered backs off, and a new one finds a restarted host sooner.
const CALL_PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_CALLS: Duration = Duration::from_millis(500);

/// For the last frames to arrive.
const GOODBYE: Duration = Duration::from_secs(1);

pub async fn host(
    board: &Switchboard,
    own_key: Key,
    relay: Relay,
    port: u16,
) -> Result<(), Failure> {
    let relay = within_reach(board, relay);
    let endpoint = bind_host(board, own_key, &relay, port).await?;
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
    board.while_held(async { tokio::join!(announce(board, &endpoint, &relay), answering) }).await;
    let _ = timeout(GOODBYE, async { while calls.join_next().await.is_some() {} }).await;
    let _ = timeout(GOODBYE, endpoint.close()).await;
    Ok(())
}

pub async fn join(
    board: &Switchboard,
    own_key: Key,
    relay: Relay,
    host: Address,
) -> Result<(), Failure> {
    let relay = within_reach(board, relay);
    let is_allowed = |way: &SocketAddr| board.reach == Reach::Anywhere || way.ip().is_loopback();
    let direct = host.direct.into_iter().filter(is_allowed).map(TransportAddr::Ip);
    let relayed =
        host.relay.filter(|_| relay != Relay::Off).map(|url| TransportAddr::Relay(url.into()));
    let host = EndpointAddr::from_parts(PublicKey::from_bytes(&host.key.0)?, direct.chain(relayed));
    let endpoint = builder(board, own_key, &relay, 0)?.bind().await?;
    let calling = async {
        for tries in 1_u64.. {
            let opening = async {
                let connection = endpoint.connect(host.clone(), ALPN).await.ok()?;
                Some((connection.open_bi().await.ok()?, connection))
            };
            match board.while_held(timeout(CALL_PATIENCE, opening)).await? {
                Ok(Some((streams, connection))) => carry(board, &connection, streams).await,
                _ if tries == 1 => drop(board.signal(Signal::Unanswered).await),
                _ => {}
            }
            board.while_held(sleep(BETWEEN_CALLS)).await?;
        }
        Some(())
    };
    tokio::join!(board.while_held(reach_relay(board, &endpoint, &relay)), calling);
    let _ = timeout(GOODBYE, endpoint.close()).await;
    Ok(())
}

fn within_reach(board: &Switchboard, relay: Relay) -> Relay {
    let is_here = matches!(&relay, Relay::At(url) if url.host_str() == Some("127.0.0.1"));
    if board.reach == Reach::Anywhere || is_here { relay } else { Relay::Off }
}

/// The port may still be closing after the last run. If it stays taken, any other has to do.
async fn bind_host(
    board: &Switchboard,
    own_key: Key,
    relay: &Relay,
    port: u16,
) -> Result<Endpoint, Failure> {
    for _ in 0..if port == 0 { 0 } else { 6 } {
        match builder(board, own_key, relay, port)?.alpns(vec![ALPN.to_vec()]).bind().await {
            Ok(endpoint) => return Ok(endpoint),
            Err(_) => sleep(BETWEEN_CALLS).await,
        }
    }
    Ok(builder(board, own_key, relay, 0)?.alpns(vec![ALPN.to_vec()]).bind().await?)
}

/// It publishes nothing to DNS: the invitation has all that is needed.
fn builder(
    board: &Switchboard,
    own_key: Key,
    relay: &Relay,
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
        .relay_mode(match relay {
            Relay::Default => RelayMode::Default,
            Relay::Off => RelayMode::Disabled,
            Relay::At(url) => RelayMode::custom([url.clone().into()]),
        });
    cfg_select! {
        target_arch = "wasm32" => {
            let _ = (board, port);
            Ok(builder)
        }
        _ => Ok(match board.reach {
            Reach::Anywhere => builder.bind_addr((Ipv4Addr::UNSPECIFIED, port))?,
            Reach::ThisComputer => builder.clear_ip_transports().bind_addr((Ipv4Addr::LOCALHOST, port))?,
        }),
    }
}

async fn reach_relay(board: &Switchboard, endpoint: &Endpoint, relay: &Relay) {
    if *relay != Relay::Off && timeout(RELAY_PATIENCE, endpoint.online()).await.is_err() {
        board.signal(Signal::NoRelay).await;
    }
}

async fn announce(board: &Switchboard, endpoint: &Endpoint, relay: &Relay) {
    reach_relay(board, endpoint, relay).await;
    let mut watcher = endpoint.watch_addr();
    let found = async { while watcher.get().is_empty() && watcher.updated().await.is_ok() {} };
    let _ = timeout(GOODBYE, found).await;

    let (found, port) = (endpoint.addr(), bound_port(endpoint));
    let mut direct: Vec<SocketAddr> = found.ip_addrs().copied().collect();
    if direct.is_empty() && port != 0 {
        direct.push((Ipv4Addr::LOCALHOST, port).into());
    }
    let relay = match relay {
        // It may yet come within reach.
        Relay::At(url) => Some(url.clone()),
        _ => found.relay_urls().next().map(|url| url.clone().into()),
    };
    let address = Address { key: Hex(*endpoint.id().as_bytes()), relay, direct };
    board
        .signal(match address {
            Address { relay: None, ref direct, .. } if direct.is_empty() => {
                Signal::Failed("a browser needs a relay".to_owned())
            }
            _ => Signal::Listening { address, port },
        })
        .await;
}

/// A browser has none.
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
