//! What players may call things: themselves, patterns, and tags on ships.

use unicode_normalization::UnicodeNormalization as _;

/// The most characters in a name or a tag.
pub const MAX_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    TooLong(String),
    Unprintable(String),
    NotATag(String),
}

/// Whether a character could end a line, command a terminal or reverse the text round it.
pub fn is_unsafe_to_print(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, joiners and fillers, which show nothing by themselves.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || unicode_normalization::char::is_combining_mark(letter)
        || matches!(
            letter,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
                | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
                | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}'
        )
}

/// For a name that is being given now.
pub fn check_new_name(name: &str) -> Result<(), NameError> {
    check_name(name)?;
    if name.contains(is_unsafe_to_print) || name.chars().all(is_invisible) {
        return Err(NameError::Unprintable(name.to_owned()));
    }
    Ok(())
}

/// For a stored name. It is less strict, because all that any release has stored must open.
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

/// Going through upper case also joins `ß` with `SS` and `ς` with `σ`.
pub fn without_case(name: &str) -> String {
    name.to_uppercase().to_lowercase()
}

/// Names match without case, and however their accents and widths were typed.
pub fn folded(name: &str) -> String {
    without_case(&name.nfkc().collect::<String>()).nfkc().collect()
}
