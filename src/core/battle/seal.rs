//! The proof that a fleet stayed where it was put.

use std::fmt;

use rand::RngExt as _;
use sha2::{Digest as _, Sha256};

use crate::core::{Layout, Rng, hex};

/// The SHA-256 of an [`RevealedFleet`], in hex. It is made public when the battle begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest(String);

impl Digest {
    /// What files before version 4 have for a fleet with no seal. No fleet has this digest.
    pub const BLANK: &str = "0000000000000000000000000000000000000000000000000000000000000000";

    pub fn parse(text: &str) -> Option<Self> {
        (text.len() == 64 && is_hex(text)).then(|| Self(text.to_owned()))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What was sealed. It is made public when the battle ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealedFleet {
    layout: Layout,
    /// Without it, the layout could be found by hashing every candidate.
    salt: String,
}

impl RevealedFleet {
    /// `None` unless the salt is in hex.
    pub fn new(layout: Layout, salt: &str) -> Option<Self> {
        (!salt.is_empty() && is_hex(salt)).then(|| Self { layout, salt: salt.to_owned() })
    }

    pub fn salted(layout: Layout, rng: &mut Rng) -> Self {
        Self { layout, salt: hex(&rng.random::<[u8; 16]>()) }
    }

    /// Puts `binding`, in hex, at the start of the salt.
    pub fn bound_to(self, binding: &str) -> Self {
        Self { salt: format!("{binding}{}", self.salt), ..self }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn salt(&self) -> &str {
        &self.salt
    }

    /// The text that the digest is taken of.
    pub fn text(&self) -> String {
        format!("{} {}", self.layout, self.salt)
    }

    pub fn digest(&self) -> Digest {
        Digest(hex(&Sha256::digest(self.text())))
    }
}

fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
