//! What each opponent says.

use crate::core::{Remark, SeatView};
use crate::language::{key, t};
use crate::store::{Line, Talker, Tone};

/// How many lines each officer has for each remark.
pub const REMARK_LINES: u32 = 6;

/// The lines come in turn, battle by battle, so the choice tells nothing of the fleet.
pub(super) fn remark_line(remark: Remark, battles: u32, view: &SeatView) -> Option<Line> {
    let (rank, pick) = (key(view.rival().computer()?), battles % REMARK_LINES);
    let words = match remark {
        Remark::Greeting => t!(remark_greeting, rank = rank.clone(), pick),
        Remark::Setback => t!(remark_setback, rank = rank.clone(), pick),
        Remark::Boast => t!(remark_boast, rank = rank.clone(), pick),
        Remark::Adrift => t!(remark_adrift, rank = rank.clone(), pick),
        Remark::LastShip => t!(remark_last_ship, rank = rank.clone(), pick),
        Remark::Winning => t!(remark_winning, rank = rank.clone(), pick),
        Remark::Losing => t!(remark_losing, rank = rank.clone(), pick),
    };
    let line = Line::new(Tone::Plain, t!(remark_in_log, rank, words));
    Some(Line { spoken_by: Some(Talker::Officer), ..line })
}
