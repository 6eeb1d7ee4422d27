//! Notices, refusals and reasons as sentences. Only a widget's labels and the command table's
//! summaries are written elsewhere.

mod arsenal;
mod backup;
mod battle;
mod board;
mod campaign;
mod career;
mod daily;
mod english;
mod errors;
mod files;
mod fixed;
mod games;
mod help;
mod hint;
mod lessons;
mod lists;
mod names;
mod network;
mod notices;
mod practice;
mod ranks;
mod review;
mod series;
mod summary;

pub use arsenal::*;
pub use battle::*;
pub use board::*;
pub use campaign::*;
pub use daily::*;
pub use english::*;
pub use errors::*;
pub use help::*;
pub use hint::*;
pub use lessons::*;
pub use names::*;
pub use network::*;
pub use notices::*;
pub use practice::*;
pub use ranks::*;
pub use review::*;
pub use series::*;
pub use summary::*;
