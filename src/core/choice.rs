//! A value that is chosen by a word, in a command or a file.

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// Part of the notation: it never changes, and is never translated.
    fn word(self) -> &'static str;

    /// In any letter case.
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.word().eq_ignore_ascii_case(word))
    }

    fn words() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|option| option.word())
    }
}

/// Defines an enum and its [`Choice`], with a row for each option.
macro_rules! choice {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$note:meta])* $option:ident = $word:expr),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$note])* $option),+
        }

        impl $crate::core::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$option),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$option => $word),+
                }
            }
        }
    };
}
pub(crate) use choice;

impl Choice for bool {
    const ALL: &'static [Self] = &[true, false];

    fn word(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}
