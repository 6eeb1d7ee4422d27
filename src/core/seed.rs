//! Where chance comes from.

use std::fmt;

use data_encoding::HEXLOWER_PERMISSIVE;
use rand::SeedableRng as _;
use sha2::{Digest as _, Sha256};

pub type Rng = rand::rngs::ChaCha8Rng;

/// The root of a family of independent random streams.
///
/// Each use of chance has a stream of its own, so one never shifts another: the enemy's fleet
/// owes nothing to how the player deployed, and a resumed game goes on as it would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn from_number(number: u64) -> Self {
        Self([0; 32]).child("number", number)
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        HEXLOWER_PERMISSIVE.decode(text.as_bytes()).ok()?.try_into().ok().map(Self)
    }

    /// A seed that reveals neither this one nor its other children.
    pub fn child(self, purpose: &str, number: u64) -> Self {
        let hash = Sha256::new().chain_update(self.0).chain_update(purpose);
        Self(hash.chain_update(number.to_le_bytes()).finalize().into())
    }

    pub fn stream(self, purpose: &str, number: u64) -> Rng {
        Rng::from_seed(self.child(purpose, number).0)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex(&self.0))
    }
}

pub fn hex(bytes: &[u8]) -> String {
    HEXLOWER_PERMISSIVE.encode(bytes)
}
