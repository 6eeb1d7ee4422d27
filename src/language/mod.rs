//! Messages in the player's language. The Fluent files are in `assets/languages`.

mod catalogue;
mod letters;
mod side;
mod tag;
mod text;

pub use catalogue::*;
pub use letters::*;
pub use side::*;
pub use tag::*;
pub use text::*;

/// A struct for each message, written by `build/messages.rs`.
#[allow(non_camel_case_types)]
pub(crate) mod ids {
    include!(concat!(env!("OUT_DIR"), "/message_ids.rs"));
}

/// A message as [`Text`]: `t!(ships_left, count = 3)`, or `t!(ships_left, count)` for a variable of
/// that name. A wrong id, and a value too many or too few, do not compile.
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::language::ids::$id { $($name: ()),* };
        $crate::language::Text::message(
            stringify!($id),
            [$((stringify!($name), $crate::language::t!(@value $name $($value)?).into())),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;
