//! The word that names a voyage's seas.

use std::fmt;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use rand::RngExt as _;

use crate::core::{Rng, Seed};

/// A prime, so that one wrong character, or two that are swapped, never makes another code.
const CHECK: u64 = 1021;
const NUMBERS: u32 = 1 << 30;

/// Crockford's base 32, which reads look-alike letters as the digits.
static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    letters.translate.from.push_str("OIL");
    letters.translate.to.push_str("011");
    letters.ignore.push_str("- ");
    letters.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VoyageCode(u32);

impl VoyageCode {
    pub const LENGTH: usize = 8;

    pub fn random(rng: &mut Rng) -> Self {
        Self(rng.random_range(0..NUMBERS))
    }

    /// In any letter case, and with any hyphens and spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; 5] =
            LETTERS.decode(text.to_uppercase().as_bytes()).ok()?.try_into().ok()?;
        let value = bytes.into_iter().fold(0, |value, byte| value << 8 | u64::from(byte));
        let number = u32::try_from(value / CHECK).ok().filter(|&number| number < NUMBERS)?;
        (value % CHECK == 1).then_some(Self(number))
    }

    /// Whether `text` is written as a code is shown, and as no word or list of cells is.
    pub fn is_shape_of(text: &str) -> bool {
        let has_letters = |pair: &[u8]| pair.iter().all(u8::is_ascii_uppercase);
        text.len() == Self::LENGTH
            && text.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
            && text.bytes().any(|it| it.is_ascii_digit())
            && text.as_bytes().windows(2).any(has_letters)
    }

    pub fn seed(self) -> Seed {
        Seed::from_number(self.0.into()).child("voyage", 0)
    }
}

impl fmt::Display for VoyageCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = u64::from(self.0) * CHECK + 1;
        f.write_str(&LETTERS.encode(&value.to_be_bytes()[3..]))
    }
}
