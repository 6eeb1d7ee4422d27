//! KDE Naval Battle's protocol: small XML documents over plain TCP, with no seals and no resuming.

mod message;
mod options;
mod state;

pub use message::*;
pub use options::*;
pub use state::*;
