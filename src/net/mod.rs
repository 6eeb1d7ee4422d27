//! Play over a network, with no socket in it: bytes go in and come out. `docs/reference/protocol.md`
//! describes our own protocol, and `platform/` carries it.
//!
//! At each end the player has the first seat, and the other side the second.

mod allowance;
mod draw;
mod exchange;
mod frame;
mod greeting;
mod heard;
mod hex;
mod inbox;
mod invitation;
pub mod kde;
mod line;
mod mailbox;
mod moves;
mod protocol;
mod replay;
mod saved_connection;
mod signer;
mod stage;
mod state;
mod wire;

pub use allowance::*;
pub use frame::*;
pub use heard::*;
pub use hex::*;
pub use invitation::*;
pub use moves::own_moves;
pub use protocol::*;
pub use saved_connection::*;
pub use stage::*;
pub use state::*;
pub use wire::*;
