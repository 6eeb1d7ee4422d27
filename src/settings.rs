//! The player's preferences. One table drives `set`, its completion and the stored file.

use std::ops::RangeInclusive;

use crate::core::Choice;
use crate::core::wording::{join, quoted};

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const ZOOMS: RangeInclusive<u8> = 75..=200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub sound: bool,
    pub volume: u8,
    pub speed: Speed,
    pub theme: Theme,
    pub motion: Motion,
    pub zoom: u8,
    pub learning: bool,
    pub shading: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            volume: 80,
            speed: Speed::default(),
            theme: Theme::default(),
            motion: Motion::default(),
            zoom: 100,
            learning: true,
            shading: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Relaxed,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
    Contrast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Choice for Speed {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Relaxed, "relaxed", "Time to watch every shell."),
        (Self::Normal, "normal", "Shots play one by one."),
        (Self::Fast, "fast", "Shots follow each other closely."),
        (Self::Instant, "instant", "Results show at once."),
    ];
}

impl Choice for Theme {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::System, "system", "Dark or light, as your system is."),
        (Self::Dark, "dark", "A night at sea."),
        (Self::Light, "light", "A day at sea."),
        (Self::Contrast, "contrast", "High contrast: white and yellow on black."),
    ];
}

impl Choice for Motion {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Full, "full", "Shells, spray, smoke and jolts."),
        (Self::Reduced, "reduced", "Nothing flies or shakes."),
    ];
}

impl Choice for bool {
    const OPTIONS: &'static [(Self, &'static str, &'static str)] =
        &[(true, "on", ""), (false, "off", "")];
}

/// One row of the table.
#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub about: &'static str,
    field: fn(&mut Settings) -> Field<'_>,
}

enum Field<'a> {
    Word(&'a mut dyn Worded),
    Percent(&'a mut u8, RangeInclusive<u8>),
}

/// [`Choice`], as a trait object.
trait Worded {
    fn current(&self) -> &'static str;
    fn options(&self) -> Vec<&'static str>;
    fn choose(&mut self, word: &str) -> Option<()>;
}

impl<T: Choice> Worded for T {
    fn current(&self) -> &'static str {
        self.word()
    }

    fn options(&self) -> Vec<&'static str> {
        T::words().collect()
    }

    fn choose(&mut self, word: &str) -> Option<()> {
        T::from_word(word).map(|option| *self = option)
    }
}

pub const SETTINGS: &[Setting] = &[
    Setting { name: "sound", about: "Whether sounds play", field: |s| Field::Word(&mut s.sound) },
    Setting {
        name: "volume",
        about: "Loudness, per cent",
        field: |s| Field::Percent(&mut s.volume, VOLUMES),
    },
    Setting { name: "speed", about: "How fast shots play", field: |s| Field::Word(&mut s.speed) },
    Setting { name: "theme", about: "The window's colours", field: |s| Field::Word(&mut s.theme) },
    Setting {
        name: "motion",
        about: "How much moves on screen",
        field: |s| Field::Word(&mut s.motion),
    },
    Setting {
        name: "zoom",
        about: "The size of text and controls, per cent",
        field: |s| Field::Percent(&mut s.zoom, ZOOMS),
    },
    Setting {
        name: "learning",
        about: "The Admiral learns from your finished games",
        field: |s| Field::Word(&mut s.learning),
    },
    Setting {
        name: "shading",
        about: "Shade the cells where no ship afloat can fit",
        field: |s| Field::Word(&mut s.shading),
    },
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error("{} is not a setting: choose from {}", quoted(.0), join(SETTINGS.iter().map(|setting| setting.name), "and"))]
    Unknown(String),
    #[error("{name} cannot be {}: choose {allowed}", quoted(.value))]
    BadValue { name: &'static str, value: String, allowed: String },
}

impl Setting {
    pub fn named(name: &str) -> Result<&'static Self, SettingError> {
        let found = SETTINGS.iter().find(|setting| setting.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| SettingError::Unknown(name.to_owned()))
    }

    pub fn value(&self, mut settings: Settings) -> String {
        match (self.field)(&mut settings) {
            Field::Word(word) => word.current().to_owned(),
            Field::Percent(number, _) => number.to_string(),
        }
    }

    /// Empty for a number.
    pub fn words(&self) -> Vec<&'static str> {
        match (self.field)(&mut Settings::default()) {
            Field::Word(word) => word.options(),
            Field::Percent(..) => Vec::new(),
        }
    }

    /// "on or off", or "0 to 100".
    pub fn allowed(&self) -> String {
        match (self.field)(&mut Settings::default()) {
            Field::Word(word) => join(word.options(), "or"),
            Field::Percent(_, range) => format!("{} to {}", range.start(), range.end()),
        }
    }

    pub fn change(&self, settings: &mut Settings, value: &str) -> Result<(), SettingError> {
        let changed = match (self.field)(settings) {
            Field::Word(word) => word.choose(value),
            Field::Percent(number, range) => {
                let given = value.trim_end_matches('%').trim_end().parse().ok();
                given.filter(|given| range.contains(given)).map(|given| *number = given)
            }
        };
        changed.ok_or_else(|| SettingError::BadValue {
            name: self.name,
            value: value.to_owned(),
            allowed: self.allowed(),
        })
    }
}
