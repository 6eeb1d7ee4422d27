//! A line on each option.

use crate::core::ai::Opponent;
use crate::core::puzzle::Level;
use crate::core::{
    Aid, Armament, Fleet, Hits, Map, Misses, Opener, Preset, Rules, Spacing, Turns, Weapon,
};
use crate::language::{Text, key, t};
use crate::session::{Letters, Motion, Setting, Speed, Theme};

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
    Hits: about_hits,
    Misses: about_misses,
    Aid: about_aid,
    Preset: about_preset,
    Weapon: about_weapon,
    Level: about_level,
    Speed: about_speed,
    Theme: about_theme,
    Motion: about_motion,
    Letters: about_letters,
}

/// As [`Turns::about`], but also for a salvo of fixed size.
pub fn about_turns(rules: Rules) -> Text {
    rules.fixed_volley.map_or_else(|| rules.turns.about(), |shots| t!(about_fixed_salvo, shots))
}

/// What hits and misses tell, where that is not the usual.
pub fn about_answers(rules: Rules) -> impl Iterator<Item = Text> {
    let misses = (rules.misses != Misses::Blind).then(|| rules.misses.about());
    misses.into_iter().chain((rules.hits != Hits::Shown).then(|| rules.hits.about()))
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
