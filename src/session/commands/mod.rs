//! Every command, with how it is read, checked and run. `table.rs` lists them.

mod advice;
mod backup;
mod battle;
mod completion;
mod deploy;
mod files;
mod list;
mod new_game;
mod parse;
mod patterns;
mod players;
mod program;
mod records;
mod review;
mod rule_sets;
mod spec;
mod table;
mod weapons;

pub use advice::*;
pub use backup::*;
pub use battle::*;
pub use completion::*;
pub use deploy::*;
pub use files::*;
pub use list::*;
pub use new_game::*;
pub use parse::*;
pub use patterns::*;
pub use players::*;
pub use program::*;
pub use records::*;
pub use review::*;
pub use rule_sets::*;
pub use spec::*;
pub use table::*;
pub use weapons::*;
