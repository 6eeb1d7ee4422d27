//! Why a file cannot be used.

use std::io;

use crate::core::notation::LayoutError;
use crate::core::{Cell, NameError, Refusal, RulesError, Verdict};

#[derive(Debug)]
pub struct Problem {
    /// Where the player can find it.
    pub file: String,
    pub cause: FileError,
}

#[derive(Debug)]
pub enum FileError {
    Unreadable(io::Error),
    TooLarge {
        most_bytes: usize,
    },
    UnmarkedUtf16,
    NotText,
    NotABackup,
    Malformed(serde_json::Error),
    OtherFormat {
        found: String,
        wanted: &'static str,
    },
    Newer(u64),
    Illegal {
        place: Place,
        cause: Damage,
    },
    /// It holds another version of what a file of the proper name holds.
    DifferingCopy,
}

/// A part of a file. Numbers count from 1.
#[derive(Debug)]
pub enum Place {
    Field(&'static str),
    Ship(usize),
    Move(usize, String),
    /// In the list of this name, in a backup.
    Entry(&'static str, usize),
}

#[derive(Debug)]
pub enum Damage {
    /// This text is not written as the format demands.
    Unreadable(String),
    Rules(RulesError),
    Layout(LayoutError),
    Name(NameError),
    Refused(Refusal),
    NotLand(Cell),
    /// The fleet does not bear out the seal or the answers.
    Audit(Verdict),
    Unfinished,
    /// It does not match the file's name.
    Misnamed,
    NoPrice,
    /// A file within this one is at fault.
    Within(Box<FileError>),
}

impl Damage {
    pub const fn at(self, place: Place) -> FileError {
        FileError::Illegal { place, cause: self }
    }

    pub const fn in_field(self, field: &'static str) -> FileError {
        self.at(Place::Field(field))
    }
}

impl From<io::Error> for FileError {
    fn from(cause: io::Error) -> Self {
        Self::Unreadable(cause)
    }
}

impl From<serde_json::Error> for FileError {
    fn from(cause: serde_json::Error) -> Self {
        Self::Malformed(cause)
    }
}
