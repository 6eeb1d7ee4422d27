//! A line on each option.

use crate::core::ai::Opponent;
use crate::core::{Armament, Fleet, Map, Opener, Preset, Spacing, Turns, Weapon};
use crate::language::{Text, key, t};
use crate::session::{Motion, Setting, Speed, Theme};

/// An option that a line can explain.
pub trait About: Copy {
    fn about(self) -> Text;
}

macro_rules! about {
    ($($kind:ty: $id:ident),+ $(,)?) => {$(
        impl About for $kind {
            fn about(self) -> Text {
                t!($id, option = key(self))
            }
        }
    )+};
}

about! {
    Opponent: about_opponent,
    Fleet: about_fleet,
    Turns: about_turns,
    Spacing: about_spacing,
    Map: about_map,
    Opener: about_opener,
    Armament: about_armament,
    Preset: about_preset,
    Weapon: about_weapon,
    Speed: about_speed,
    Theme: about_theme,
    Motion: about_motion,
}

/// On and off explain themselves.
impl About for bool {
    fn about(self) -> Text {
        Text::default()
    }
}

impl About for Setting {
    fn about(self) -> Text {
        t!(about_setting, setting = self.name())
    }
}
