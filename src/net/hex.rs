//! Keys, secrets and digests, which are written in hex.

use data_encoding::HEXLOWER_PERMISSIVE;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex<const BYTES: usize>(pub [u8; BYTES]);

/// Ed25519, public or private.
pub type Key = Hex<32>;

/// Shows that a caller was given the invitation.
pub type Secret = Hex<16>;

impl<const BYTES: usize> Hex<BYTES> {
    /// From the system, and never from `--seed`, which the other side might know.
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl<const BYTES: usize> Default for Hex<BYTES> {
    fn default() -> Self {
        Self([0; BYTES])
    }
}

impl Hex<32> {
    pub fn digest_of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl<const BYTES: usize> From<Hex<BYTES>> for String {
    fn from(hex: Hex<BYTES>) -> Self {
        HEXLOWER_PERMISSIVE.encode(&hex.0)
    }
}

impl<const BYTES: usize> TryFrom<String> for Hex<BYTES> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.as_bytes()).ok();
        let bytes = bytes.and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or_else(|| format!("expected {BYTES} bytes in hex"))
    }
}
