//! The two forms of an error.

use crate::language::{Text, t};

pub trait Explain {
    /// As it follows `error: `. It names the cause and the way on.
    fn explain(&self) -> Text;

    /// As a sentence of its own, for the window.
    fn sentence(&self) -> Text {
        as_sentence(self.explain())
    }
}

/// An error's words, with a capital and a full stop.
pub fn as_sentence(error: Text) -> Text {
    if error.ends_with(['?', '？']) { error } else { t!(error_sentence, error) }.raised()
}

pub(super) fn with_remedy(cause: Text, remedy: Text) -> Text {
    t!(error_with_remedy, cause, remedy)
}
