//! The voyage in the session. Its commands are in `commands/voyage/`.

mod flow;
mod notice;
mod sailing;

pub use notice::*;
pub use sailing::*;
