//! Rank, and what a win has earned.

use jiff::civil::Date;

use crate::core::SeatView;
use crate::core::ai::Opponent;
use crate::core::campaign::{Honours, Progress, WINS_FOR_RANK};
use crate::language::{Punctuation, Text, key, t};
use crate::words::lines::row;
use crate::words::{
    all_of, day_sentence, rank_and_name, stars_in_all, streak_name, todays_puzzle, voyages_in_brief,
};

/// "2 more wins over the Captain".
pub fn way_to_next_rank(progress: &Progress) -> Text {
    match progress.next_rank() {
        Some(next) => t!(record_way_to_rank, wins = wins_needed(progress, next), rank = key(next)),
        None => t!(record_highest_rank),
    }
}

fn wins_needed(progress: &Progress, rank: Opponent) -> usize {
    WINS_FOR_RANK - progress.wins_toward(rank)
}

pub fn how_rank_comes() -> Text {
    t!(record_how_rank_comes)
}

pub(super) fn home_lines(progress: &Progress, today: Date) -> Vec<Text> {
    let rank = t!(record_rank, rank = key(progress.rank()));
    let next = progress.next_rank();
    let next =
        next.map(|it| t!(record_next_rank, wins = wins_needed(progress, it), rank = key(it)));
    let hunt = [day_sentence(progress, today), streak_name(progress.streak(today))];
    vec![
        Text::sentences([rank].into_iter().chain(next)),
        row("  new       ", t!(record_new_battle)),
        row("  campaign  ", stars_in_all(progress)),
        row("  daily     ", Text::punctuated(hunt, Punctuation::Stop)),
        row("  puzzles   ", todays_puzzle(progress, today)),
        row("  voyage    ", voyages_in_brief(&progress.voyages)),
    ]
}

/// The greatest first, each short enough for a ribbon.
pub fn honour_names(honours: &Honours, view: &SeatView) -> Vec<Text> {
    let (rank, name) = rank_and_name(view.rival());
    let measures = all_of(honours.records.iter().map(|&it| t!(record_measure, measure = key(it))));
    let promotion = honours.promotion.map(|now| t!(record_promoted, rank = key(now)));
    let first = honours.is_first_win.then(|| t!(record_first_win, rank, name));
    let records = (!measures.is_empty()).then(|| t!(record_new, measures));
    [promotion, first, records].into_iter().flatten().collect()
}

pub(super) fn honour_lines(
    honours: &Honours,
    offer: Option<Opponent>,
    view: &SeatView,
) -> Vec<Text> {
    let offer = offer
        .filter(|_| honours.promotion.is_some())
        .map(|next| t!(record_ready_for, rank = key(next)));
    let cheers = honour_names(honours, view).into_iter().map(|honour| t!(record_honour, honour));
    cheers.chain(offer).collect()
}
