//! Text with no words of the game's own: outside text made safe, numbers, times and wrapping.

use jiff::Timestamp;

use crate::core::MAX_NAME;
use crate::language::{Meaning, Text, t};
use crate::platform::time_zone_at;

/// Makes outside text safe to print, as [`Text::printable`] does.
pub fn printable(text: &str) -> String {
    Text::verbatim(text).printable().into()
}

/// Somebody's input, short enough to repeat in a one-line message.
pub fn quoted(input: &str) -> Text {
    t!(quoted, words = printable(&shortened(input, MAX_NAME)))
}

pub fn shortened(text: &str, most_letters: usize) -> String {
    let cut = if text.chars().count() > most_letters { "…" } else { "" };
    text.chars().take(most_letters).chain(cut.chars()).collect()
}

/// "+1.2", "-0.4" or "0.0".
pub fn signed(number: f64) -> Text {
    let is_zero = (number * 10.0).round() == 0.0;
    let decimal = if is_zero { "0.0".to_owned() } else { format!("{number:+.1}") };
    Text::of(Meaning::Decimal { decimal }).unwrap_or_default()
}

/// In the player's time zone.
pub fn date(when: Timestamp) -> Text {
    let when = when.to_zoned(time_zone_at(when));
    let time = Text::verbatim(when.strftime("%H:%M").to_string());
    Text::joined([Text::of(when.date().into()).unwrap_or_default(), time], " ")
}

/// "4:07", or "1:04:07" from an hour on.
pub fn exact_time(time: std::time::Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Rows of at most `columns` characters, broken at spaces where there are any.
pub fn wrap(line: &str, columns: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let overflow = (text.len() > columns).then(|| text.char_indices().nth(columns)).flatten();
        let Some((limit, _)) = overflow else { return Some(text) };
        let (row, tail) = text.split_at(text[..limit].rfind(' ').map_or(limit, |space| space + 1));
        rest = Some(tail);
        Some(row)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_wrap_at_spaces_and_long_words_anywhere() {
        assert_eq!(wrap("ab cd éééééééé", 6).collect::<Vec<_>>(), ["ab cd ", "éééééé", "éé"]);
        assert_eq!(wrap("", 6).collect::<Vec<_>>(), [""]);
    }
}
