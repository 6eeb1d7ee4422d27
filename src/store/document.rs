//! What every stored file shares: JSON that begins with its format and version.

use std::io;
use std::io::Read as _;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::{FileError, MAX_FILE};

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    /// The version that is written. Every earlier one can be read.
    const VERSION: u64;

    /// Reads a file of this version or an earlier one.
    fn from_json(json: &str, _version: u64) -> Result<Self, FileError> {
        Ok(serde_json::from_str(json)?)
    }

    fn whole(&self) -> impl Serialize {
        Envelope { format: Self::FORMAT, version: Self::VERSION, body: self }
    }

    fn to_bytes(&self) -> Vec<u8> {
        // Plain structs of strings and numbers always serialise.
        let mut bytes = serde_json::to_vec_pretty(&self.whole()).unwrap_or_default();
        bytes.push(b'\n');
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_FILE {
            return Err(FileError::TooLarge { most_bytes: MAX_FILE });
        }
        if let [b'{', 0, ..] | [0, b'{', ..] = bytes {
            return Err(FileError::UnmarkedUtf16);
        }
        let text = decode(bytes).map_err(|_| FileError::NotText)?;
        let json = text.trim_start_matches('\u{feff}');
        let Header { format, version } = serde_json::from_str(json)?;
        if format != Self::FORMAT {
            Err(FileError::OtherFormat { found: format, wanted: Self::FORMAT })
        } else if version > Self::VERSION {
            Err(FileError::Newer(version))
        } else {
            Self::from_json(json, version)
        }
    }
}

pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let mut text = String::with_capacity(bytes.len());
    DecodeReaderBytesBuilder::new().build(bytes).read_to_string(&mut text)?;
    Ok(text)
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
