//! The system's languages, and the language that a run starts in.

use crate::language::Tag;

/// The system's languages that the game has, best first.
pub fn system_languages() -> Vec<Tag> {
    sys_locale::get_locales().filter_map(|locale| Tag::nearest(&locale)).collect()
}

/// Has this thread speak as `settings` ask. The window sees later whether it has a font for that.
#[cfg(not(target_arch = "wasm32"))]
pub fn follow_language(settings: crate::session::Settings) {
    let wanted = settings.language.candidates(&system_languages()).next();
    wanted.into_iter().for_each(|tag| crate::platform::built_in_language(tag).choose());
}
