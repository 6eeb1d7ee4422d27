//! What follows a command's word, and the ways to read it.

use jiff::civil::Date;

use crate::core::notation::spaced;
use crate::core::{Cell, Line, Orientation, Rules, Size, check_new_name};
use crate::language::{Transpose as _, in_latin};
use crate::syntax::{
    Fields, ParseError, Part, Usage, is_space, plain, read_cell, split_words, tokens,
};

pub type Parsed<T> = Result<T, ParseError>;

#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    /// Trimmed.
    pub text: &'a str,
    pub usage: &'a Usage,
    pub rules: Rules,
    /// Of the grid on view, which need not be a battle's.
    pub size: Size,
}

impl Arguments<'_> {
    pub fn missing(self, part: Part) -> ParseError {
        ParseError::Missing(part, self.usage.clone())
    }

    pub fn unexpected(self, text: &str) -> ParseError {
        ParseError::Unexpected(text.to_owned(), self.usage.clone())
    }

    /// In plain lower case, with single spaces.
    pub fn normalised(self) -> String {
        spaced(split_words(&plain(self.text))).to_lowercase()
    }

    /// `letters` are those that may come before a `/`.
    pub fn fields(self, letters: &str) -> Parsed<Fields> {
        let fields = Fields::split(self.text);
        match fields.named.iter().find(|(letter, _)| !letters.contains(*letter)) {
            Some((letter, value)) => Err(self.unexpected(&format!("{letter}/{value}"))),
            None => Ok(fields),
        }
    }

    pub fn exactly_one(
        self,
        part: Part,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Parsed<String> {
        let values = values.into_iter().map(|value| value.to_string());
        let mut values = values.filter(|value| !value.is_empty());
        match (values.next(), values.next()) {
            (Some(value), None) => Ok(value),
            (Some(_), Some(_)) => Err(ParseError::Twice(part, self.usage.clone())),
            (None, _) => Err(self.missing(part)),
        }
    }

    /// Gives `value` if there are no arguments.
    pub fn none<T>(self, value: T) -> Parsed<T> {
        if self.text.is_empty() { Ok(value) } else { Err(self.unexpected(self.text)) }
    }

    /// At least one.
    pub fn cells(self) -> Parsed<Vec<Cell>> {
        let cell = |token: &String| {
            let bare = token.strip_prefix("c/").or(token.strip_prefix("C/"));
            read_cell(bare.unwrap_or(token), self.size)
        };
        let cells: Vec<Cell> = tokens(self.text).iter().map(cell).collect::<Parsed<_>>()?;
        if cells.is_empty() { Err(self.missing(Part::Cell)) } else { Ok(cells) }
    }

    pub fn one_cell(self) -> Parsed<Cell> {
        match self.cells()?[..] {
            [] => Err(self.missing(Part::Cell)),
            [cell] => Ok(cell),
            [_, extra, ..] => Err(self.unexpected(&extra.to_string())),
        }
    }

    /// A line by its letter or its number.
    pub fn line(self) -> Parsed<Line> {
        let text = self.normalised();
        let name = ["row", "column", "col"]
            .iter()
            .find_map(|it| text.strip_prefix(it))
            .unwrap_or(&text)
            .trim();
        if name.is_empty() {
            return Err(self.missing(Part::Line));
        }
        let name = in_latin(name);
        let line =
            Line::all(self.size).find(|line| line.to_string() == name.trim_start_matches('0'));
        // `row 4` may mean row d or column 4.
        let line = line.filter(|line| match line.way.as_drawn() {
            Orientation::Horizontal => !text.starts_with("col"),
            Orientation::Vertical => !text.starts_with("row"),
        });
        line.ok_or_else(|| ParseError::NotALine { text: self.text.to_owned(), size: self.size })
    }

    pub fn number(self) -> Parsed<usize> {
        match plain(self.text).parse() {
            Ok(number @ 1..) => Ok(number),
            _ if self.text.is_empty() => Err(self.missing(Part::Number)),
            _ => Err(ParseError::NotANumber(self.text.to_owned(), self.usage.clone())),
        }
    }

    /// Year first, as a day first would be ambiguous. `None` for no argument, or `today`.
    pub fn date(self) -> Parsed<Option<Date>> {
        let text = self.normalised();
        let read = || match text.split(['-', '/', '.', ' ']).collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
            }
            _ => None,
        };
        match text.as_str() {
            "" | "today" => Ok(None),
            _ => read().map(Some).ok_or_else(|| ParseError::NotADate(self.text.to_owned())),
        }
    }

    /// A person's name, with single spaces and without quotes round it.
    pub fn name(self) -> Parsed<String> {
        let name = self.exactly_one(Part::Name, [spaced(split_words(unquoted(self.text)))])?;
        check_new_name(&name).map_err(ParseError::Name)?;
        Ok(name)
    }

    pub fn path(self) -> Parsed<String> {
        self.exactly_one(Part::File, [unquoted(self.text)])
    }

    /// The arguments before a last `word`, and whether that was there.
    pub fn less_last(self, word: &str) -> (Self, bool) {
        match self.text.rsplit_once(is_space) {
            Some((text, last)) if last.eq_ignore_ascii_case(word) => {
                (Self { text: text.trim_matches(is_space), ..self }, true)
            }
            _ => (self, false),
        }
    }
}

/// File managers copy a path with quotes round it.
fn unquoted(text: &str) -> &str {
    let within = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\'')).unwrap_or(text)
}
