//! What went wrong with a file.

use std::io;
use std::io::ErrorKind;

use crate::core::{FULL_CHARGE, Verdict};
use crate::language::{Text, t};
use crate::session::SaveTrouble;
use crate::store::{Damage, FileError, Place, Problem};
use crate::words::{Explain, quoted, refusal_cause};

impl Explain for io::Error {
    fn explain(&self) -> Text {
        let is_from_system = self.raw_os_error().is_some();
        match self.kind() {
            ErrorKind::NotFound => t!(fault_not_found),
            ErrorKind::PermissionDenied if is_from_system => t!(fault_no_permission),
            ErrorKind::StorageFull if is_from_system => t!(fault_disk_full),
            ErrorKind::ReadOnlyFilesystem => t!(fault_read_only),
            ErrorKind::IsADirectory => t!(fault_is_a_folder),
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => t!(fault_in_the_way),
            _ => Text::verbatim(self.to_string()),
        }
    }
}

impl Explain for Problem {
    fn explain(&self) -> Text {
        explain_file(Text::verbatim(&self.file), &self.cause)
    }
}

fn explain_file(file: Text, cause: &FileError) -> Text {
    match cause {
        FileError::Unreadable(cause) => t!(fault_unreadable, cause = cause.explain(), file),
        FileError::TooLarge { most_bytes } => t!(fault_too_large, most = most_bytes >> 20, file),
        FileError::UnmarkedUtf16 => t!(fault_utf16, file),
        FileError::NotText => t!(fault_not_text, file),
        FileError::NotABackup => t!(fault_not_a_backup, file),
        FileError::Malformed(cause) => t!(fault_malformed, cause = brief(cause), file),
        FileError::OtherFormat { found, wanted } => {
            t!(fault_other_format, found = quoted(found), wanted = *wanted, file)
        }
        FileError::Newer(version) => t!(fault_newer, version = version.to_string(), file),
        FileError::Illegal { place, cause } => {
            t!(fault_illegal, place = place_name(place), cause = cause.explain(), file)
        }
        FileError::DifferingCopy => t!(fault_differing_copy, file),
    }
}

/// The parser's message repeats the faulty value, which may be huge.
fn brief(error: &serde_json::Error) -> Text {
    match error.to_string() {
        message if message.len() <= 200 => Text::verbatim(message),
        _ => t!(fault_unexpected_value, line = error.line(), column = error.column()),
    }
}

fn place_name(place: &Place) -> Text {
    match place {
        Place::Field(name) => Text::verbatim(*name),
        Place::Ship(number) => t!(fault_place_ship, number),
        Place::Move(number, text) => t!(fault_place_move, text = quoted(text), number),
        Place::Entry(list, number) => t!(fault_place_entry, list = *list, number),
    }
}

impl Explain for Damage {
    fn explain(&self) -> Text {
        match self {
            Self::Unreadable(text) => t!(fault_misspelt, text = quoted(text)),
            Self::Rules(cause) => cause.explain(),
            Self::Layout(cause) => cause.explain(),
            Self::Name(cause) => cause.explain(),
            Self::Refused(cause) => refusal_cause(cause),
            &Self::NotLand(cell) => t!(fault_not_land, cell),
            Self::Audit(Verdict::Lied { shot }) => t!(fault_lied, shot),
            Self::Audit(_) => t!(fault_seal),
            Self::Unfinished => t!(fault_unfinished),
            Self::Within(cause) => explain_file(t!(fault_inner_file), cause),
            Self::NoPrice => t!(fault_no_price, most = FULL_CHARGE),
            Self::Misnamed => t!(fault_misnamed),
        }
    }
}

impl Explain for SaveTrouble {
    fn explain(&self) -> Text {
        t!(fault_cannot_save, place = &self.place, cause = self.cause.explain())
    }
}
