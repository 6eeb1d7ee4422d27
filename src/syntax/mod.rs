//! How typed lines are read: words, cells, ships and fields. It knows no one command.

mod arguments;
mod error;
mod fields;
mod lines;
mod puzzle_id;
mod tokens;

pub use arguments::*;
pub use error::*;
pub use fields::*;
pub use lines::*;
pub use puzzle_id::*;
pub use tokens::*;
