//! Pieces of English, for what is not made of whole messages.

use std::fmt::Display;

use crate::core::coach::Lesson;
use crate::core::{Controller, Rules, Seat, SeatView};
use crate::words::{name_of, turn_key};

/// "a, b and c", or with another last `word`.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "1 shot" or "2 shots".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "the Captain" or "Sam".
pub fn called(controller: &Controller) -> String {
    format!("{}{}", if controller.computer().is_some() { "the " } else { "" }, name_of(controller))
}

/// "Your", "Enemy" or "Sam's".
pub fn whose(view: &SeatView, seat: Seat) -> String {
    match seat == view.seat {
        _ if view.setup.is_at_one_screen() => {
            format!("{}'s", name_of(&view.setup.controllers[seat]))
        }
        true => "Your".to_owned(),
        false => "Enemy".to_owned(),
    }
}

pub fn turn_noun(rules: Rules) -> &'static str {
    turn_key(rules)
}

/// A mistake that came only once is no habit.
pub const fn lesson_kind(lesson: Lesson) -> &'static str {
    if lesson.times == 1 { "mistake" } else { "habit" }
}
