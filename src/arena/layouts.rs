//! Reads the file of `--layouts`.

use std::fs::File;
use std::path::Path;

use crate::arena::{ArenaError, MOST_LAYOUTS};
use crate::core::{Layout, Sea};
use crate::syntax::{Lines, MAX_LINE, is_blank_or_comment};

/// The whole file is checked before any game is played.
pub fn read(path: &Path, sea: Sea) -> Result<Vec<Layout>, ArenaError> {
    let unreadable = |cause| ArenaError::Unreadable { path: path.into(), cause };
    let mut layouts = Vec::new();
    for (line, text) in (1..).zip(Lines::new(File::open(path).map_err(unreadable)?)) {
        let text = text.map_err(unreadable)?;
        if text.chars().count() > MAX_LINE {
            return Err(ArenaError::LongLine { path: path.into(), line });
        }
        if is_blank_or_comment(&text) {
            continue;
        }
        if layouts.len() == MOST_LAYOUTS {
            return Err(ArenaError::TooManyLayouts(path.into()));
        }
        let bad = |cause| ArenaError::BadLayout { path: path.into(), line, cause };
        layouts.push(Layout::parse(&text, sea).map_err(bad)?);
    }
    if layouts.is_empty() { Err(ArenaError::NoLayouts(path.into())) } else { Ok(layouts) }
}
