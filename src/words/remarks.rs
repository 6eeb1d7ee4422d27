//! What each opponent says.

use crate::core::{Remark, Seat, SeatView};
use crate::language::{Text, key, t};

/// One of two, by the seal, which is public and tells nothing of the fleet.
pub fn remark_words(remark: Remark, view: &SeatView) -> Option<Text> {
    let (rank, seal) = (key(view.rival().computer()?), view.battle.seal(Seat::Two)?.to_string());
    let pick = seal.as_bytes().get(remark as usize)? % 2;
    Some(match remark {
        Remark::Greeting => t!(remark_greeting, rank, pick),
        Remark::Setback => t!(remark_setback, rank, pick),
        Remark::Boast => t!(remark_boast, rank, pick),
        Remark::Winning => t!(remark_winning, rank, pick),
        Remark::Losing => t!(remark_losing, rank, pick),
    })
}

pub(super) fn remark_line(remark: Remark, view: &SeatView) -> Option<Text> {
    let rank = key(view.rival().computer()?);
    Some(t!(remark_in_log, rank, words = remark_words(remark, view)?))
}
