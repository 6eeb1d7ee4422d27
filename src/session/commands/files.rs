//! The player's own files, outside the data folder.

use std::io::{self, Cursor, ErrorKind, Read, Seek, Write};

use jiff::Timestamp;

use crate::platform::{Picked, open_file, write_file};
use crate::session::commands::{game_on_view, put_on_view};
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Page, Session, Subject, shared,
};
use crate::store::{FileError, Problem, read_bounded, read_ended_game, write_game};
use crate::syntax::{Arguments, Parsed};

pub(super) trait Rereadable: Read + Seek {}

impl<T: Read + Seek> Rereadable for T {}

/// A file to be read.
#[derive(Debug)]
pub enum Incoming {
    Path(String),
    /// A page has no paths: it is handed a file's name and bytes.
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Incoming {
    /// `None` if no file was picked.
    pub fn picked(picked: Picked) -> Option<Self> {
        match picked {
            Picked::Path(path) => Some(Self::Path(path)),
            Picked::Bytes { name, bytes } => Some(Self::Bytes { name, bytes }),
            Picked::Cancelled => None,
        }
    }

    pub fn name(&self) -> &str {
        let (Self::Path(name) | Self::Bytes { name, .. }) = self;
        name
    }

    pub(super) fn read<T>(
        &self,
        read: impl FnOnce(&mut dyn Rereadable) -> Result<T, FileError>,
    ) -> Checked<T> {
        let outcome = match self {
            Self::Path(path) => {
                open_file(path).map_err(FileError::from).and_then(|mut file| read(&mut file))
            }
            Self::Bytes { bytes, .. } => read(&mut Cursor::new(bytes)),
        };
        Ok(outcome.map_err(|cause| Problem { file: self.name().to_owned(), cause })?)
    }
}

/// A file to be written.
#[derive(Debug)]
pub struct Outgoing {
    pub path: String,
    pub overwrite: bool,
}

impl Outgoing {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<Self> {
        let (rest, overwrite) = rest.less_last("overwrite");
        Ok(Self { path: rest.path()?, overwrite })
    }

    pub(super) fn line(&self, command: &str) -> String {
        format!("{command} {}{}", self.path, if self.overwrite { " overwrite" } else { "" })
    }

    pub(super) fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Checked {
        write_file(&self.path, self.overwrite, fill).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => CommandError::Exists(self.path.clone()),
            _ => CommandError::Unwritable { path: self.path.clone(), cause },
        })
    }
}

#[derive(Debug)]
pub struct Export(pub Outgoing);

impl Export {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(Self(Outgoing::read(rest)?)))
    }

    /// When the game that it would write ended, to name the file by.
    pub fn date(session: &Session) -> Checked<Timestamp> {
        Ok(game_on_view(session)?.0.ended.ok_or(CommandError::NoFinishedGame)?.at)
    }
}

impl Command for Export {
    fn line(&self) -> String {
        self.0.line("export")
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (record, subject) = game_on_view(session)?;
        self.0.write(|out| out.write_all(&write_game(&record)))?;
        session.say(Notice::Exported { subject, path: self.0.path.clone() });
        Ok(())
    }
}

#[derive(Debug)]
pub struct Import(pub Incoming);

impl Command for Import {
    fn line(&self) -> String {
        format!("import {}", self.0.name())
    }

    fn run(&self, session: &mut Session) -> Checked {
        let record = self.0.read(|file| read_ended_game(&read_bounded(file)?))?;
        let view = put_on_view(session, (record, Subject::Imported)).view.clone();
        session.cue(Cue::Open(Page::Review(view.battle.turns().len())));
        session.say(Notice::Imported { path: self.0.name().to_owned() });
        session.say(Notice::Moves(Box::new(view)));
        Ok(())
    }
}
