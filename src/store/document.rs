//! What every stored file shares: JSON that begins with its format and version.

use std::io::{self, Read};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::core::wording::quoted;
use crate::encoding::Utf8Bytes;

/// The most bytes in a file.
pub const MAX_FILE: usize = 1 << 20;

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u64 = 1;

    fn to_bytes(&self) -> Vec<u8> {
        let whole = Envelope { format: Self::FORMAT, version: Self::VERSION, body: self };
        // Plain structs of strings and numbers always serialise.
        let mut bytes = serde_json::to_vec_pretty(&whole).unwrap_or_default();
        bytes.push(b'\n');
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_FILE {
            return Err(FileError::TooLarge);
        }
        if let [b'{', 0, ..] | [0, b'{', ..] = bytes {
            return Err(FileError::UnmarkedUtf16);
        }
        let recoded: Vec<u8>;
        let json = if bytes.first().is_some_and(u8::is_ascii) {
            bytes
        } else {
            recoded = Utf8Bytes::new(bytes).collect::<io::Result<_>>()?;
            &recoded
        };
        let Header { format, version } = serde_json::from_slice(json)?;
        if format != Self::FORMAT {
            Err(FileError::OtherFormat { found: format, wanted: Self::FORMAT })
        } else if version > Self::VERSION {
            Err(FileError::Newer(version))
        } else {
            Ok(serde_json::from_slice(json)?)
        }
    }
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// Why a file cannot be used. Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is over 1 MiB, which no game is")]
    TooLarge,
    #[error("is UTF-16 with no byte-order mark: save it as UTF-8")]
    UnmarkedUtf16,
    #[error("is damaged, or is not a Battleship file: {}", brief(.0))]
    Malformed(#[from] serde_json::Error),
    #[error("holds {}, not \"{wanted}\"", quoted(.found))]
    OtherFormat { found: String, wanted: &'static str },
    #[error("is from a newer Battleship (format version {0}): update the game to open it")]
    Newer(u64),
    #[error("is damaged at {place}: {cause}")]
    Illegal { place: String, cause: String },
}

impl FileError {
    pub fn at(place: impl ToString, cause: impl ToString) -> Self {
        Self::Illegal { place: place.to_string(), cause: cause.to_string() }
    }
}

/// The parser's message repeats the faulty value, which may be huge.
fn brief(error: &serde_json::Error) -> String {
    let message = error.to_string();
    if message.len() <= 200 {
        return message;
    }
    format!("unexpected value at line {} column {}", error.line(), error.column())
}

/// Reads enough of `file` to use it or to know that it is too large.
pub fn read_bounded(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    file.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
