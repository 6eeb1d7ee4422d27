//! The proof that the enemy's fleet stayed where it was put.

use rand::RngExt as _;
use sha2::{Digest as _, Sha256};

use super::seed::hex;
use super::{Layout, Rng};

/// The digest is shown when the battle begins, and the salt when it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal {
    pub digest: String,
    /// Without it, the layout could be found by hashing every candidate.
    pub salt: String,
}

impl Seal {
    pub fn new(layout: &Layout, rng: &mut Rng) -> Self {
        let salt = hex(&rng.random::<[u8; 16]>());
        let digest = digest(&plain_text(layout, &salt));
        Self { digest, salt }
    }

    /// The text that the digest was taken of, if `layout` is the one that was sealed.
    pub fn opened(&self, layout: &Layout) -> String {
        plain_text(layout, &self.salt)
    }

    pub fn holds_for(&self, layout: &Layout) -> bool {
        digest(&self.opened(layout)) == self.digest
    }
}

fn plain_text(layout: &Layout, salt: &str) -> String {
    format!("{layout} {salt}")
}

fn digest(text: &str) -> String {
    hex(&Sha256::digest(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Sea, Seed};

    #[test]
    fn a_moved_ship_breaks_the_seal() {
        let sea = Sea::open("6".parse().unwrap());
        let layout = |text| Layout::parse(text, sea).unwrap();
        let seal = Seal::new(&layout("a1h5 c1h3 e1v2"), &mut Seed::from_number(1).stream("", 0));
        assert!(seal.holds_for(&layout("a1h5 c1h3 e1v2")));
        assert!(!seal.holds_for(&layout("a1h5 c1h3 e2v2")));
    }
}
