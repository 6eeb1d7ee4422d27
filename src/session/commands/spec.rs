//! A row of the command table.

use crate::core::{Choice as _, Rules};
use crate::language::Text;
use crate::session::AnyCommand;
use crate::syntax::{Arguments, Parsed, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Starting,
    Progress,
    Puzzles,
    Voyage,
    People,
    Network,
    Deploying,
    Fighting,
    Weapons,
    Coaching,
    Records,
    Other,
}

impl Topic {
    pub const ALL: [Self; 12] = [
        Self::Starting,
        Self::Progress,
        Self::Puzzles,
        Self::Voyage,
        Self::People,
        Self::Network,
        Self::Deploying,
        Self::Fighting,
        Self::Weapons,
        Self::Coaching,
        Self::Records,
        Self::Other,
    ];
}

/// What an argument may be, as far as completion can help with it.
#[derive(Clone, Copy, Debug)]
pub enum Argument {
    Any,
    OneOf(&'static [&'static str]),
    /// A rule word may be repeated.
    RuleWord,
    Opponent,
    Ship,
    Store,
    Setting,
    /// A value of the setting that the argument before it names.
    SettingValue,
    Command,
}

pub(super) type Reader = fn(Arguments<'_>) -> Parsed<AnyCommand>;

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub syntax: &'static str,
    pub arguments: &'static [Argument],
    pub summary: fn() -> Text,
    pub topic: Topic,
    /// `SHIP` stands for one that the fleet has.
    example: &'static str,
    pub(super) read: Reader,
    /// For a word that means something else while a puzzle is on view.
    pub(super) read_in_puzzle: Option<Reader>,
}

impl Spec {
    pub(super) const fn new(
        topic: Topic,
        name: &'static str,
        summary: fn() -> Text,
        read: Reader,
    ) -> Self {
        Self {
            name,
            aliases: &[],
            syntax: "",
            arguments: &[],
            example: name,
            summary,
            topic,
            read,
            read_in_puzzle: None,
        }
    }

    pub(super) const fn takes(self, syntax: &'static str, example: &'static str) -> Self {
        Self { syntax, example, ..self }
    }

    pub(super) const fn completes(self, arguments: &'static [Argument]) -> Self {
        Self { arguments, ..self }
    }

    pub(super) const fn also(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn in_puzzle(self, read: Reader) -> Self {
        Self { read_in_puzzle: Some(read), ..self }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    /// The command's name, and what it takes.
    pub fn in_full(&self) -> String {
        format!("{} {}", self.name, self.syntax).trim_end().to_owned()
    }

    /// The syntax, with an example that fits `rules`.
    pub fn usage(&self, rules: Rules) -> Usage {
        let ship = rules.ships()[0].word().trim_start_matches("aircraft ");
        let example = (self.example != self.name).then(|| self.example.replace("SHIP", ship));
        Usage { syntax: self.in_full(), example }
    }
}
