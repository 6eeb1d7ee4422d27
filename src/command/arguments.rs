//! Reads each command's arguments.

use super::fields::{self, Fields, tokens};
use super::parse::{first_word, is_space, unknown, words};
use super::{Command, ParseError, Spec};
use crate::core::ai::Opponent;
use crate::core::wording::spaced;
use crate::core::{Cell, Measure, Rules, Ship, TaggedShip, check_name};
use crate::settings::Setting;

type Parsed<T = Command> = Result<T, ParseError>;

/// What follows a command's word, trimmed.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub text: &'a str,
    pub spec: &'static Spec,
    pub rules: Rules,
}

impl Arguments<'_> {
    fn usage(self) -> String {
        let (usage, example) = (self.spec.usage(), self.spec.example);
        if example == self.spec.name {
            format!("\"{usage}\"")
        } else {
            format!("\"{usage}\", as in \"{example}\"")
        }
    }

    fn missing(self, what: &'static str) -> ParseError {
        ParseError::Missing { what, usage: self.usage() }
    }

    fn unexpected(self, text: &str) -> ParseError {
        ParseError::Unexpected { text: text.to_owned(), usage: self.usage() }
    }

    /// In lower case, with single spaces.
    fn normalised(self) -> String {
        spaced(words(self.text)).to_lowercase()
    }

    fn fields(self, letters: &str) -> Parsed<Fields> {
        let fields = Fields::split(self.text);
        match fields.named.iter().find(|(letter, _)| !letters.contains(*letter)) {
            Some((letter, value)) => Err(self.unexpected(&format!("{letter}/{value}"))),
            None => Ok(fields),
        }
    }

    fn exactly_one(
        self,
        what: &'static str,
        values: impl Iterator<Item = impl ToString>,
    ) -> Parsed<String> {
        let mut values = values.map(|value| value.to_string()).filter(|value| !value.is_empty());
        match (values.next(), values.next()) {
            (Some(value), None) => Ok(value),
            (Some(_), Some(_)) => Err(ParseError::Twice { what, usage: self.usage() }),
            (None, _) => Err(self.missing(what)),
        }
    }

    pub fn none(self, command: Command) -> Parsed {
        if self.text.is_empty() { Ok(command) } else { Err(self.unexpected(self.text)) }
    }

    fn cells(self) -> Parsed<Vec<Cell>> {
        let cell = |token: &String| {
            let bare = token.strip_prefix("c/").or(token.strip_prefix("C/"));
            fields::cell(bare.unwrap_or(token), self.rules.size())
        };
        tokens(self.text).iter().map(cell).collect()
    }

    pub fn one_cell(self) -> Parsed<Cell> {
        match self.cells()?[..] {
            [] => Err(self.missing("the cell")),
            [cell] => Ok(cell),
            [_, extra, ..] => Err(self.unexpected(&extra.to_string())),
        }
    }

    pub fn number(self) -> Parsed<usize> {
        match self.text.parse() {
            Ok(number @ 1..) => Ok(number),
            _ if self.text.is_empty() => Err(self.missing("the number")),
            _ => Err(ParseError::NotANumber { text: self.text.to_owned(), usage: self.usage() }),
        }
    }

    /// File managers copy a path with quotes round it.
    fn path(self) -> Parsed<String> {
        let within = |quote| self.text.strip_prefix(quote)?.strip_suffix(quote);
        let path = within('"').or_else(|| within('\'')).unwrap_or(self.text);
        self.exactly_one("the file's name", [path].into_iter())
    }
}

pub fn init(rest: Arguments<'_>) -> Parsed {
    Ok(Command::Init(rest.normalised().parse()?))
}

pub fn opponent(rest: Arguments<'_>) -> Parsed {
    if rest.text.is_empty() {
        return Ok(Command::Opponents);
    }
    let opponent = Opponent::from_name(rest.text);
    opponent.map(Command::Opponent).ok_or_else(|| ParseError::NotAnOpponent(rest.text.to_owned()))
}

pub fn begin(rest: Arguments<'_>) -> Parsed {
    if rest.normalised() == "game" { Ok(Command::Begin) } else { rest.none(Command::Begin) }
}

pub fn put(rest: Arguments<'_>) -> Parsed {
    let fields = rest.fields("ncrt")?;
    let (mut name, mut cells, mut ways) = (Vec::new(), Vec::new(), Vec::new());
    for token in tokens(&fields.plain) {
        if fields::is_coordinate(&token) {
            cells.push(token);
        } else if fields::orientation(&token).is_ok() || !(name.is_empty() || cells.is_empty()) {
            ways.push(token);
        } else {
            name.push(token);
        }
    }
    let name = spaced(name);
    let name = rest.exactly_one("the ship's name", fields.values('n').chain([name.as_str()]))?;
    let kind = fields::ship_kind(&name, rest.rules)?;
    let text = &rest.exactly_one("the cell", fields.values('c').map(String::from).chain(cells))?;
    let head = Arguments { text, ..rest }.one_cell()?;
    let ways = fields.values('r').map(String::from).chain(ways);
    let orientation = fields::orientation(&rest.exactly_one("the orientation", ways)?)?;
    Ok(Command::Put(TaggedShip { ship: Ship { kind, head, orientation }, tags: fields.tags()? }))
}

pub fn shift(rest: Arguments<'_>) -> Parsed {
    let cell = |token: &String| fields::cell(token, rest.rules.size());
    match &tokens(rest.text)[..] {
        [] | [_] => Err(rest.missing("a cell")),
        [_, _, _, extra, ..] => Err(rest.unexpected(extra)),
        [from, head, way @ ..] => Ok(Command::Move {
            from: cell(from)?,
            head: cell(head)?,
            orientation: way.first().map(|way| fields::orientation(way)).transpose()?,
        }),
    }
}

pub fn list(rest: Arguments<'_>) -> Parsed {
    let fields = rest.fields("nt")?;
    let plain = Some(fields.plain.as_str()).filter(|name| !name.is_empty());
    let kinds = fields.values('n').chain(plain).map(|name| fields::ship_kind(name, rest.rules));
    Ok(Command::List { kinds: kinds.collect::<Parsed<_>>()?, tags: fields.tags()? })
}

pub fn pattern(rest: Arguments<'_>) -> Parsed {
    // Only the `i/save p/NAME` form is split into fields: after a plain verb, `a/b` is a name.
    let fields = Fields::split(rest.text);
    let (verb, name) = if fields.plain.is_empty() && !fields.named.is_empty() {
        let verb = rest.exactly_one("the action", rest.fields("ip")?.values('i'))?;
        (verb, spaced(fields.values('p')))
    } else {
        let (verb, name) = first_word(rest.text);
        (verb.to_owned(), spaced(words(name)))
    };
    let command = match verb.to_lowercase().as_str() {
        "" | "list" => return Arguments { text: &name, ..rest }.none(Command::Patterns),
        "save" => Command::SavePattern,
        "load" => Command::LoadPattern,
        "delete" => Command::DeletePattern,
        _ => return Err(rest.unexpected(&verb)),
    };
    let name = rest.exactly_one("the pattern's name", [name].into_iter())?;
    check_name(&name)?;
    Ok(command(name))
}

pub fn shoot(rest: Arguments<'_>) -> Parsed {
    let cells = rest.cells()?;
    if cells.is_empty() { Err(rest.missing("the cell")) } else { Ok(Command::Shoot(cells)) }
}

pub fn odds(rest: Arguments<'_>) -> Parsed {
    match rest.normalised().as_str() {
        "off" => Ok(Command::HideOdds),
        "on" => Ok(Command::Odds),
        _ => rest.none(Command::Odds),
    }
}

pub fn review(rest: Arguments<'_>) -> Parsed {
    Ok(Command::Review((!rest.text.is_empty()).then(|| rest.number()).transpose()?))
}

pub fn stats(rest: Arguments<'_>) -> Parsed {
    match first_word(&rest.normalised()) {
        ("all", "") => Ok(Command::Career),
        ("highscore", "") => Ok(Command::HighScores(None)),
        ("highscore", by) => {
            let word = by.strip_prefix("t/").unwrap_or(by).trim_start();
            let measure = Measure::ALL.into_iter().find(|measure| measure.word() == word);
            Ok(Command::HighScores(Some(measure.ok_or_else(|| rest.unexpected(by))?)))
        }
        _ => rest.none(Command::Stats),
    }
}

pub fn history(rest: Arguments<'_>) -> Parsed {
    match rest.normalised().as_str() {
        "clear confirm" => Ok(Command::ClearHistory),
        "clear" => Err(ParseError::Unconfirmed),
        _ => rest.none(Command::History),
    }
}

pub fn export(rest: Arguments<'_>) -> Parsed {
    let (text, overwrite) = match rest.text.rsplit_once(is_space) {
        Some((path, last)) if last.eq_ignore_ascii_case("overwrite") => {
            (path.trim_matches(is_space), true)
        }
        _ => (rest.text, false),
    };
    Ok(Command::Export { path: Arguments { text, ..rest }.path()?, overwrite })
}

pub fn import(rest: Arguments<'_>) -> Parsed {
    rest.path().map(Command::Import)
}

pub fn set(rest: Arguments<'_>) -> Parsed {
    match first_word(&rest.normalised()) {
        ("", _) => Ok(Command::Settings),
        (name, value) => {
            let name = Setting::named(name)?.name;
            Ok(Command::Set { name, value: rest.exactly_one("the value", [value].into_iter())? })
        }
    }
}

pub fn help(rest: Arguments<'_>) -> Parsed {
    match first_word(rest.text).0 {
        "" => Ok(Command::Help(None)),
        word => Ok(Command::Help(Some(Spec::named(word).ok_or_else(|| unknown(word))?.name))),
    }
}
