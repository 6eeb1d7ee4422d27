//! What came of restoring a backup.

use crate::language::{Punctuation, Text, t};
use crate::store::{Arrival, Restored};

pub(super) fn restored_lines(path: &str, added: &Restored, is_stored: bool) -> Vec<Text> {
    let Restored { games, battles, patterns, has_progress, is_cut_short, .. } = *added;
    let summary = if (games, battles, patterns, has_progress, is_cut_short) == Default::default() {
        t!(record_nothing_new, path)
    } else {
        t!(record_restored, is_stored, games, battles, patterns, has_progress, path)
    };
    let rest = is_cut_short.then(|| t!(record_cut_short));
    let people = |are_new: bool| {
        let names = Text::punctuated(
            added.people.iter().filter(|it| it.is_new == are_new).map(known_as),
            Punctuation::Semicolon,
        );
        (!names.is_empty()).then(|| t!(record_players, are_new, names))
    };
    [Some(summary), rest, people(true), people(false)].into_iter().flatten().collect()
}

fn known_as(Arrival { there, here, .. }: &Arrival) -> Text {
    if there.name == here.name {
        Text::verbatim(&here.name)
    } else {
        t!(record_known_as, there = &there.name, here = &here.name)
    }
}
