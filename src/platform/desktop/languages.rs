//! The translations, which are in the program's file. One is read from there only when it is chosen.

use std::task::Poll;

use crate::language::{Language, Tag, Text};

/// Whether letters that no font of the game has are drawn by the platform, and not from a font.
pub const DRAWS_MISSING_LETTERS: bool = false;

/// Each language but English: its tag, and the text of its files.
const TRANSLATIONS: &[(&str, &[&str])] = &include!(concat!(env!("OUT_DIR"), "/translations.rs"));

pub fn built_in_language(tag: Tag) -> Language {
    let files = TRANSLATIONS.iter().filter(|it| it.0 == tag.code()).flat_map(|it| it.1);
    Language::new(tag, files.map(|&file| file.to_owned()))
}

/// Ready at once, so nothing has to be woken.
pub fn load_language(tag: Tag, _wake: impl FnOnce() + 'static) -> Poll<Result<Language, Text>> {
    Poll::Ready(Ok(built_in_language(tag)))
}
