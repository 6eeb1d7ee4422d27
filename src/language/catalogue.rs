//! The language in use, and English behind it.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::core::Choice as _;
use crate::language::Tag;
use crate::language::side::{Side, letters_side};

/// The text of each file of `assets/languages/en`.
pub const ENGLISH_FILES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/english.rs"));

pub struct Language {
    tag: Tag,
    messages: FluentBundle<FluentResource>,
}

thread_local! {
    // By thread, so that tests which run side by side can each have a language.
    static CHOSEN: RefCell<Option<Language>> = const { RefCell::new(None) };
    static ENGLISH: Language =
        Language::new(Tag::ENGLISH, ENGLISH_FILES.iter().map(|&file| file.to_owned()));
}

impl Language {
    /// A message that cannot be read is left out, and so appears in English.
    pub fn new(tag: Tag, files: impl IntoIterator<Item = String>) -> Self {
        let mut messages = FluentBundle::new(vec![tag.code().parse().unwrap_or_default()]);
        // egui would draw the marks that isolate a value, and `--text` would print them.
        messages.set_use_isolating(false);
        // A new bundle has no function of this name yet.
        let _ = messages.add_function("LETTERS", |_, _| letters_side().word().into());
        for file in files {
            let resource = FluentResource::try_new(file).unwrap_or_else(|(readable, _)| readable);
            messages.add_resource_overriding(resource);
        }
        Self { tag, messages }
    }

    /// English, which costs nothing until a message is worded.
    pub fn english() -> Self {
        Self::new(Tag::ENGLISH, [])
    }

    /// Words all later messages of this thread.
    pub fn choose(self) {
        CHOSEN.set(Some(self));
    }

    fn format(&self, id: &str, values: &FluentArgs<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.messages.get_message(id)?.value()?, Vec::new());
        let text = self.messages.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The language that this thread words its messages in.
pub fn chosen() -> Tag {
    CHOSEN.with_borrow(|language| language.as_ref().map_or(Tag::ENGLISH, |it| it.tag))
}

/// Where the chosen language has the grid's letters by custom.
pub fn customary_side() -> Side {
    Side::from_word(&constant("language-letters-run")).unwrap_or(Side::Rows)
}

/// `None` if neither the chosen language nor English has such a message.
pub(super) fn format(id: &str, values: &FluentArgs<'_>) -> Option<String> {
    let own = CHOSEN.with_borrow(|language| language.as_ref()?.format(id, values));
    own.or_else(|| ENGLISH.with(|english| english.format(id, values)))
}

/// A message of `language.ftl` that has no values.
pub(super) fn constant(id: &str) -> String {
    format(id, &FluentArgs::new()).unwrap_or_default()
}
