//! Follows the system's language.

use crate::language::Language;

/// For this thread, chooses the first of the system's languages that the game has.
pub fn follow_system_language() {
    if let Some(language) = sys_locale::get_locales().find_map(|tag| Language::nearest(&tag)) {
        language.choose();
    }
}
