//! A whole game: who plays it, its battle and its secrets, and what one seat may see of it.

mod attempt;
mod career;
mod mode;
mod record;
mod remark;
mod seat_view;
mod setup;

pub use attempt::*;
pub use career::*;
pub use mode::*;
pub use record::*;
pub use remark::*;
pub use seat_view::*;
pub use setup::*;
