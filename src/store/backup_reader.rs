//! Reads a backup of any version, and hands over each checked part as it comes.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::core::campaign::Progress;
use crate::core::{Person, Record};
use crate::language::t;
use crate::store::backup::{BACKUP_FORMAT, BACKUP_VERSION};
use crate::store::document::Document as _;
use crate::store::fleet_entry::{read_field, read_key, read_name};
use crate::store::{
    Damage, FileError, LiveGame, MAX_BACKUP, MAX_FILE, Pattern, Place, Profile, read_ended_game,
    read_live, read_pattern, read_progress,
};

/// A stored file may take several times its size once it is escaped.
const MOST_BYTES_A_PART: usize = 8 * MAX_FILE;

/// A player's belongings come before the player, who is the next to be named.
pub(super) enum Part {
    Settings(Profile),
    Game(Box<Record>),
    Pattern(Pattern),
    Progress(Progress),
    Player { person: Person, id: Option<String> },
    Live(Box<LiveGame>),
}

/// Stops at the first part that is damaged, or that `take` refuses.
pub(super) fn read_backup(
    mut file: impl Read + Seek,
    take: &mut dyn FnMut(Part) -> Result<(), FileError>,
) -> Result<(), FileError> {
    if file.seek(SeekFrom::End(0))? > MAX_BACKUP as u64 {
        return Err(FileError::TooLarge { most_bytes: MAX_BACKUP });
    }
    file.rewind()?;
    let allowance = Cell::new(MOST_BYTES_A_PART);
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    let rationed = Rationed { text, allowance: &allowance };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(rationed));
    let mut reading = Reading { take, allowance: &allowance, is_backup: false, fault: None };
    let read = Value { reading: &mut reading, kind: Kind::Backup }.deserialize(&mut json);
    match (reading.fault, read.and_then(|()| json.end())) {
        (Some(fault), _) => Err(fault),
        (None, Err(cause)) if cause.is_io() && allowance.get() > 0 => {
            Err(io::Error::from(cause).into())
        }
        _ if !reading.is_backup => Err(FileError::NotABackup),
        (None, read) => Ok(read?),
    }
}

/// Keeps one endless part from filling the memory.
struct Rationed<'a, R> {
    text: R,
    allowance: &'a Cell<usize>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        if self.allowance.get() == 0 {
            return Err(io::Error::other(t!(fault_part_too_large).to_string()));
        }
        let count = self.text.read(bytes)?;
        self.allowance.update(|left| left.saturating_sub(count));
        Ok(count)
    }
}

struct Reading<'a> {
    take: &'a mut dyn FnMut(Part) -> Result<(), FileError>,
    allowance: &'a Cell<usize>,
    is_backup: bool,
    /// The true cause, where the parser can only be told to stop.
    fault: Option<FileError>,
}

impl Reading<'_> {
    fn fail<E: de::Error>(&mut self, fault: FileError) -> E {
        self.fault = Some(fault);
        E::custom("")
    }

    fn hand_over<E: de::Error>(&mut self, part: Result<Part, FileError>) -> Result<(), E> {
        self.allowance.set(MOST_BYTES_A_PART);
        part.and_then(&mut self.take).map_err(|fault| self.fail(fault))
    }
}

type ReadPart = fn(&[u8]) -> Result<Part, FileError>;

#[derive(Clone, Copy)]
enum Kind {
    Backup,
    Players,
    Player,
    /// The texts of stored files, in the list of this name, from the one of this number on.
    Files(&'static str, ReadPart, usize),
}

struct Value<'a, 'b> {
    reading: &'a mut Reading<'b>,
    kind: Kind,
}

impl<'b> Value<'_, 'b> {
    fn within(&mut self, kind: Kind) -> Value<'_, 'b> {
        Value { reading: self.reading, kind }
    }

    fn read_backup<'de, A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let mut missing = vec!["version", "settings", "players", "live"];
        while let Some(name) = map.next_key::<String>()? {
            missing.retain(|it| *it != name);
            match name.as_str() {
                "format" => match map.next_value::<String>()? {
                    found if found == BACKUP_FORMAT => self.reading.is_backup = true,
                    found => {
                        let fault = FileError::OtherFormat { found, wanted: BACKUP_FORMAT };
                        return Err(self.reading.fail(fault));
                    }
                },
                "version" => match map.next_value()? {
                    version if version > BACKUP_VERSION && self.reading.is_backup => {
                        return Err(self.reading.fail(FileError::Newer(version)));
                    }
                    _ => {}
                },
                "settings" => {
                    let profile: Profile = map.next_value()?;
                    self.reading
                        .hand_over(Profile::from_bytes(&profile.to_bytes()).map(Part::Settings))?;
                }
                "players" => map.next_value_seed(self.within(Kind::Players))?,
                "live" => map.next_value_seed(self.within(Kind::Files("live", live_part, 1)))?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        missing.first().map_or(Ok(()), |name| Err(de::Error::missing_field(name)))
    }

    fn read_player<'de, A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let (mut key, mut name, mut id) = (String::new(), String::new(), None);
        while let Some(field) = map.next_key::<String>()? {
            let mut files =
                |list, read: ReadPart| map.next_value_seed(self.within(Kind::Files(list, read, 1)));
            match field.as_str() {
                "games" => files("games", |it| Ok(Part::Game(Box::new(read_ended_game(it)?))))?,
                "patterns" => files("patterns", |it| read_pattern(it).map(Part::Pattern))?,
                "progress" => files("progress", |it| read_progress(it).map(Part::Progress))?,
                "key" => key = map.next_value()?,
                "name" => name = map.next_value()?,
                "id" => id = map.next_value()?,
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        self.reading.hand_over(player_part(&key, &name, id))
    }
}

fn live_part(bytes: &[u8]) -> Result<Part, FileError> {
    read_live(bytes).map(|game| Part::Live(Box::new(game)))
}

fn player_part(key: &str, name: &str, id: Option<String>) -> Result<Part, FileError> {
    let name = read_name("players", name)?;
    Ok(Part::Player {
        person: Person { key: read_field("players", key, read_key)?, name },
        id: id.map(|id| read_field("players", &id, read_key)).transpose()?,
    })
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            Kind::Backup => "a backup",
            Kind::Players | Kind::Player => "players",
            Kind::Files(list, ..) => list,
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<(), A::Error> {
        match self.kind {
            Kind::Backup => self.read_backup(map),
            Kind::Player => self.read_player(map),
            _ => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        for number in 1.. {
            let kind = match self.kind {
                Kind::Players => Kind::Player,
                Kind::Files(list, read, _) => Kind::Files(list, read, number),
                _ => return Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
            };
            if items.next_element_seed(self.within(kind))?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Version 3 has a player's progress as one text, and not as a list.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let Kind::Files(list, read, number) = self.kind else {
            return Err(E::invalid_type(de::Unexpected::Other("text"), &self));
        };
        let within = |cause| Damage::Within(Box::new(cause)).at(Place::Entry(list, number));
        self.reading.hand_over(read(text.as_bytes()).map_err(within))
    }
}
