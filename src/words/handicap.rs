//! Who has a handicap, and what it gives.

use crate::core::{Handicap, Seat, SeatView};
use crate::language::{Text, key, t};
use crate::words::{all_of, name_of};

/// "an extra shot and ranges".
pub fn aid_list(handicap: Handicap) -> Text {
    all_of(handicap.aids().map(|aid| t!(name_of_aid, aid = key(aid))))
}

/// A sentence for each of the two who has a handicap.
pub fn handicap_sentences(view: &SeatView) -> impl Iterator<Item = Text> {
    let handicaps = view.battle.handicaps();
    Seat::BOTH.into_iter().filter(move |&seat| !handicaps[seat].is_none()).map(move |seat| {
        t!(
            state_handicap,
            name = name_of(&view.setup.controllers[seat]),
            aids = aid_list(handicaps[seat])
        )
    })
}
