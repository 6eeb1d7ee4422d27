//! What a side entrusts to the other, so that it can take it back after losing a save.

use data_encoding::HEXLOWER;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use ring::signature::{ED25519, Ed25519KeyPair, KeyPair as _, UnparsedPublicKey};

use crate::core::Digest;
use crate::net::{Hex, Key, Proof};

/// The length of a fleet's text would tell how many of its ships lie in the last column.
const PADDED_BYTES: usize = 256;

/// A side's private key, at work.
#[derive(Clone, Copy)]
pub struct Signer(pub Key);

impl Signer {
    fn pair(self) -> Option<Ed25519KeyPair> {
        Ed25519KeyPair::from_seed_unchecked(&self.0.0).ok()
    }

    /// The proof for the first `count` messages, whose digest is given.
    pub fn prove(self, count: u64, digest: Hex<32>) -> Option<Proof> {
        let signature = self.pair()?.sign(statement(count, digest).as_bytes());
        Some(Proof { digest, signature: Hex(signature.as_ref().try_into().ok()?) })
    }

    pub fn has_signed(self, count: u64, proof: &Proof) -> bool {
        self.pair().is_some_and(|pair| {
            UnparsedPublicKey::new(&ED25519, pair.public_key())
                .verify(statement(count, proof.digest).as_bytes(), &proof.signature.0)
                .is_ok()
        })
    }

    /// Bytes that nobody else can foresee, and that are the same after a lost save.
    pub fn secret_for(self, purpose: &str) -> Hex<32> {
        Hex::digest_of([&self.0.0, purpose.as_bytes()].concat())
    }

    /// A seal has one text, so each key encrypts one text, and the nonce can be fixed.
    fn cipher(self, seal: &Digest) -> Option<(LessSafeKey, Nonce)> {
        let key = UnboundKey::new(&CHACHA20_POLY1305, &self.secret_for(&format!("fleet {seal}")).0);
        Some((LessSafeKey::new(key.ok()?), Nonce::assume_unique_for_key([0; 12])))
    }

    /// Encrypts the text that has this `seal`.
    pub fn lock_fleet(self, seal: &Digest, text: &str) -> Option<String> {
        let (key, nonce) = self.cipher(seal)?;
        let mut bytes = format!("{text:PADDED_BYTES$}").into_bytes();
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut bytes).ok()?;
        Some(HEXLOWER.encode(&bytes))
    }

    pub fn unlock_fleet(self, seal: &Digest, locked: &str) -> Option<String> {
        let ((key, nonce), mut bytes) =
            (self.cipher(seal)?, HEXLOWER.decode(locked.as_bytes()).ok()?);
        let text = key.open_in_place(nonce, Aad::empty(), &mut bytes).ok()?;
        Some(str::from_utf8(text).ok()?.trim_end().to_owned())
    }
}

/// The first words keep a signature from serving the transport, which uses the same key.
fn statement(count: u64, digest: Hex<32>) -> String {
    format!("battleship messages {count} {}", String::from(digest))
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: Signer = Signer(Hex([1; 32]));
    const OTHER: Signer = Signer(Hex([2; 32]));

    #[test]
    fn a_proof_holds_for_its_own_signer_count_and_digest_only() {
        let proof = OWN.prove(3, Hex([7; 32])).unwrap();
        assert!(OWN.has_signed(3, &proof));
        assert!(!OWN.has_signed(4, &proof) && !OTHER.has_signed(3, &proof));
        assert!(!OWN.has_signed(3, &Proof { digest: Hex([8; 32]), ..proof }));
    }

    #[test]
    fn a_locked_fleet_opens_for_its_owner_only_and_its_length_tells_nothing() {
        let seal = Digest::parse(Digest::BLANK).unwrap();
        let [short, long] = ["a1h5 00", "a10v5 00"].map(|it| OWN.lock_fleet(&seal, it).unwrap());
        assert_eq!(short.len(), long.len());
        assert_eq!(OWN.unlock_fleet(&seal, &long).as_deref(), Some("a10v5 00"));
        assert_eq!(OTHER.unlock_fleet(&seal, &long), None);
    }
}
