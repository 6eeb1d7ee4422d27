//! What the player may call things: tags on ships, and patterns.

use super::wording::quoted;

/// The most characters in a name or a tag.
const MAX_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{} is over {MAX_NAME} characters: shorten it", quoted(.0))]
    TooLong(String),
    #[error("{} is not a name: use 1 to {MAX_NAME} printable characters", quoted(.0))]
    Unprintable(String),
    #[error("{} is not a tag: use letters and digits only", quoted(.0))]
    NotATag(String),
}

pub fn check_name(name: &str) -> Result<(), NameError> {
    if name.chars().count() > MAX_NAME {
        Err(NameError::TooLong(name.to_owned()))
    } else if name.trim().is_empty() || name.contains(char::is_control) {
        Err(NameError::Unprintable(name.to_owned()))
    } else {
        Ok(())
    }
}

pub fn check_tag(tag: &str) -> Result<(), NameError> {
    // Many scripts spell with combining marks, which are not letters by themselves.
    let is_mark = |c: char| !c.is_ascii() && unicode_ident::is_xid_continue(c);
    if tag.is_empty() || !tag.chars().all(|c| c.is_alphanumeric() || is_mark(c)) {
        return Err(NameError::NotATag(tag.to_owned()));
    }
    check_name(tag)
}

/// Names match without case. Going through upper case also joins `ß` with `SS` and `ς` with `σ`.
pub fn folded(name: &str) -> String {
    name.to_uppercase().to_lowercase()
}
