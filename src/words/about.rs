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
        match self {
            Self::Sound(_) => t!(about_setting_sound),
            Self::Volume(_) => t!(about_setting_volume),
            Self::Sea(_) => t!(about_setting_sea),
            Self::Speed(_) => t!(about_setting_speed),
            Self::Theme(_) => t!(about_setting_theme),
            Self::Motion(_) => t!(about_setting_motion),
            Self::Zoom(_) => t!(about_setting_zoom),
            Self::Learning(_) => t!(about_setting_learning),
            Self::Remarks(_) => t!(about_setting_remarks),
            Self::Nearby(_) => t!(about_setting_nearby),
            Self::Shading(_) => t!(about_setting_shading),
        }
    }
}
