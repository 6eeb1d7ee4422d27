//! Notices, refusals and reasons as sentences. Only a widget's labels and the command table's
//! summaries are written elsewhere.

mod arsenal;
mod battle;
mod board;
mod career;
mod english;
mod errors;
mod files;
mod fixed;
mod help;
mod hint;
mod lessons;
mod names;
mod network;
mod notices;
mod practice;
mod review;

pub use arsenal::*;
pub use battle::*;
pub use board::*;
pub use english::*;
pub use errors::*;
pub use help::*;
pub use hint::*;
pub use lessons::*;
pub use names::*;
pub use network::*;
pub use notices::*;
pub use practice::*;
pub use review::*;
