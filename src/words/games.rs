//! The list of unfinished games, in words.

use crate::language::Text;
use crate::session::{GamesError, GamesNotice};
use crate::store::Line;

pub(super) fn games_lines(notice: &GamesNotice) -> Vec<Line> {
    match *notice {}
}

pub(super) fn games_error(error: &GamesError) -> Text {
    match *error {}
}
