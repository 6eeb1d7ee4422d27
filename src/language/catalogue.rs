//! The languages that there are, and the one in use.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

/// Each folder of `assets/languages`: its tag, and the text of its files.
pub const LANGUAGES: &[(&str, &[&str])] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub struct Language(FluentBundle<FluentResource>);

thread_local! {
    // By thread, so that tests which run side by side can each have a language.
    static CHOSEN: RefCell<Option<Language>> = const { RefCell::new(None) };
    static ENGLISH: Option<Language> = Language::nearest("en");
}

impl Language {
    /// A message that cannot be read is left out, and so appears in English.
    pub fn new(tag: LanguageIdentifier, files: impl IntoIterator<Item = String>) -> Self {
        let mut bundle = FluentBundle::new(vec![tag]);
        // egui would draw the marks that isolate a value, and `--text` would print them.
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new(file).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// The game's own language for a locale such as `de-AT`, if it has one.
    pub fn nearest(locale: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = locale.parse().ok()?;
        LANGUAGES.iter().find_map(|(tag, files)| {
            let tag = tag.parse().ok().filter(|tag| wanted.matches(tag, true, true))?;
            Some(Self::new(tag, files.iter().map(|&file| file.to_owned())))
        })
    }

    /// Words all later messages of this thread.
    pub fn choose(self) {
        CHOSEN.set(Some(self));
    }

    fn format(&self, id: &str, values: &FluentArgs<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.0.get_message(id)?.value()?, Vec::new());
        let text = self.0.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// `None` if neither the chosen language nor English has such a message.
pub(super) fn format(id: &str, values: &FluentArgs<'_>) -> Option<String> {
    let format = |language: &Option<Language>| language.as_ref()?.format(id, values);
    CHOSEN.with_borrow(format).or_else(|| ENGLISH.with(format))
}
