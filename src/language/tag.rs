//! The languages that there are.

/// Each folder of `assets/languages`, English first: its tag, and the language's own name.
const LANGUAGES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the game's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag(usize);

impl Tag {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Such as `pt-BR`.
    pub const fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// In the language itself.
    pub const fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// The game's language for a locale such as `de-AT` or `pt_PT`, if it has one.
    pub fn nearest(locale: &str) -> Option<Self> {
        let locale = locale.to_lowercase().replace('_', "-");
        let language = |code: &str| code.split('-').next().map(str::to_owned);
        let same = Self::all().find(|tag| tag.code().eq_ignore_ascii_case(&locale));
        same.or_else(|| Self::all().find(|tag| language(tag.code()) == language(&locale)))
    }

    /// By a locale, or by the first word of its own name.
    pub fn typed(text: &str) -> Option<Self> {
        let first_word = |name: &str| name.split(' ').next().map(str::to_lowercase);
        Self::nearest(text)
            .or_else(|| Self::all().find(|it| first_word(it.name()) == first_word(text)))
    }
}
