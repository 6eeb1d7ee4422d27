//! What came of restoring a backup.

use crate::store::{Arrival, Restored};
use crate::words::count;

pub(super) fn restored_lines(path: &str, added: &Restored, is_stored: bool) -> Vec<String> {
    let Restored { games, battles, patterns, has_progress, .. } = *added;
    let summary =
        if (games, battles, patterns, has_progress, added.is_cut_short) == Default::default() {
            format!("You have every game and pattern in {path} already.")
        } else {
            format!(
                "{} {}, {} and {}{} from {path}{}",
                if is_stored { "Restored" } else { "Read" },
                count(games, "game"),
                count(battles, "unfinished battle"),
                count(patterns, "pattern"),
                if has_progress { ", with stars, hunts or rank," } else { "" },
                if is_stored { "" } else { ", but they cannot be saved yet." }
            )
        };
    let rest = added
        .is_cut_short
        .then(|| "That is not all of it: restore it again for the rest.".to_owned());
    let people = |heading: &str, is_new: bool| {
        let names: Vec<String> =
            added.people.iter().filter(|it| it.is_new == is_new).map(known_as).collect();
        (!names.is_empty()).then(|| format!("{heading}: {}.", names.join("; ")))
    };
    let lines =
        [Some(summary), rest, people("Players added", true), people("Players matched", false)];
    lines.into_iter().flatten().collect()
}

fn known_as(Arrival { there, here, .. }: &Arrival) -> String {
    if there.name == here.name {
        here.name.clone()
    } else {
        format!("{} as {}", there.name, here.name)
    }
}
