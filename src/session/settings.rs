//! The settings. One table drives `set`, its completion and the stored file.

use std::ops::RangeInclusive;

use crate::core::Choice;
use crate::language::{Side, Tag};

/// What a setting may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Words(Vec<&'static str>),
    Range(RangeInclusive<u8>),
}

trait Value: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(self) -> String;
    fn allowed() -> Allowed;
}

impl<T: Choice> Value for T {
    fn read(text: &str) -> Option<Self> {
        Self::from_word(text)
    }

    fn write(self) -> String {
        self.word().to_owned()
    }

    fn allowed() -> Allowed {
        Allowed::Words(Self::words().collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub const RANGE: RangeInclusive<u8> = LEAST..=MOST;

    /// The nearest that is allowed.
    pub fn near(percent: u8) -> Self {
        Self(percent.clamp(LEAST, MOST))
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl<const LEAST: u8, const MOST: u8> Value for Percent<LEAST, MOST> {
    fn read(text: &str) -> Option<Self> {
        let number = text.trim_end_matches('%').trim_end().parse().ok()?;
        Self::RANGE.contains(&number).then_some(Self(number))
    }

    fn write(self) -> String {
        self.0.to_string()
    }

    fn allowed() -> Allowed {
        Allowed::Range(Self::RANGE)
    }
}

crate::core::choice! {
    pub enum Speed {
        Relaxed = "relaxed",
        Normal = "normal",
        Fast = "fast",
        Instant = "instant",
    }
}

crate::core::choice! {
    pub enum Theme {
        System = "system",
        Dark = "dark",
        Light = "light",
        Contrast = "contrast",
    }
}

crate::core::choice! {
    pub enum Motion {
        Full = "full",
        Reduced = "reduced",
    }
}

crate::core::choice! {
    pub enum LogPane {
        /// Closed, until a command is typed.
        Auto = "auto",
        Open = "open",
        Closed = "closed",
    }
}

/// `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WantedLanguage(pub Option<Tag>);

impl WantedLanguage {
    const SYSTEM: &str = "system";

    /// The languages to try, best first, where the system has these.
    pub fn candidates(self, system: &[Tag]) -> impl Iterator<Item = Tag> + use<> {
        self.0.into_iter().chain(system.to_vec())
    }
}

impl Value for WantedLanguage {
    fn read(text: &str) -> Option<Self> {
        let tag = Tag::typed(text);
        (tag.is_some() || text.eq_ignore_ascii_case(Self::SYSTEM)).then_some(Self(tag))
    }

    fn write(self) -> String {
        self.0.map_or(Self::SYSTEM, Tag::code).to_owned()
    }

    fn allowed() -> Allowed {
        Allowed::Words([Self::SYSTEM].into_iter().chain(Tag::all().map(Tag::code)).collect())
    }
}

crate::core::choice! {
    /// Where the grid's letters run.
    pub enum Letters {
        Language = "language",
        Rows = "rows",
        Columns = "columns",
    }
}

impl Letters {
    /// `None` leaves it to the language.
    pub fn side(self) -> Option<Side> {
        Side::from_word(self.word())
    }
}

macro_rules! settings {
    ($($setting:ident($field:ident): $kind:ty = $default:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $(pub $field: $kind),+
        }

        /// One setting, with a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($setting($kind)),+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl Settings {
            pub fn each(self) -> impl Iterator<Item = Setting> {
                [$(Setting::$setting(self.$field)),+].into_iter()
            }

            pub const fn change(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$setting(value) => self.$field = value),+
                }
            }
        }

        impl Setting {
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$setting(_) => stringify!($field)),+
                }
            }

            /// As it is typed and stored.
            pub fn value(self) -> String {
                match self {
                    $(Self::$setting(value) => value.write()),+
                }
            }

            /// The same setting with the value that `text` gives, if that is allowed.
            pub fn with_value(self, text: &str) -> Option<Self> {
                match self {
                    $(Self::$setting(_) => Value::read(text).map(Self::$setting)),+
                }
            }

            pub fn allowed(self) -> Allowed {
                match self {
                    $(Self::$setting(_) => <$kind>::allowed()),+
                }
            }
        }
    };
}

settings! {
    Sound(sound): bool = true,
    Volume(volume): Percent<0, 100> = Percent(80),
    Sea(sea): Percent<0, 100> = Percent(50),
    Speed(speed): Speed = Speed::Normal,
    Theme(theme): Theme = Theme::System,
    Motion(motion): Motion = Motion::Full,
    Zoom(zoom): Percent<75, 200> = Percent(100),
    Learning(learning): bool = true,
    Shading(shading): bool = false,
    Nearby(nearby): bool = true,
    Remarks(remarks): bool = true,
    Log(log): LogPane = LogPane::Auto,
    Language(language): WantedLanguage = WantedLanguage(None),
    Letters(letters): Letters = Letters::Language,
}

impl Setting {
    /// With its default value.
    pub fn named(name: &str) -> Option<Self> {
        Settings::default().each().find(|setting| setting.name().eq_ignore_ascii_case(name))
    }
}
