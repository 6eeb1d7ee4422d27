//! The one word that a host passes on.

use std::fmt;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::net::wire::{MOST_ADDRESSES, relay_url};
use crate::net::{Address, Hex, Secret, VERSION};

const PREFIX: &str = "battleship";

/// Base 32 writes five bytes as eight letters.
const BLOCK: usize = 5;
const LETTERS_A_BLOCK: usize = 8;

/// Each that is dead costs a call.
const MOST_INVITATIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub address: Address,
    pub secret: Secret,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    Absent,
    CutShort,
    Damaged,
    OtherVersion,
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { key, relay, direct } = &self.address;
        let direct = direct.iter().take(MOST_ADDRESSES).map(ToString::to_string);
        let ways: Vec<String> = relay.iter().map(ToString::to_string).chain(direct).collect();
        let mut body = [&key.0[..], &self.secret.0, ways.join(" ").as_bytes()].concat();
        body.resize(body.len().next_multiple_of(BLOCK), b' ');
        let head = [&[VERSION, (body.len() / BLOCK) as u8][..], &checksum(&body)].concat();
        write!(f, "{PREFIX}-{}", BASE32_NOPAD.encode(&[head, body].concat()).to_ascii_lowercase())
    }
}

fn checksum(body: &[u8]) -> [u8; 3] {
    let [first, second, third, ..] = Hex::digest_of(body).0;
    [first, second, third]
}

impl Invitation {
    /// Finds those in a message, however that was wrapped, quoted or capitalised. There is at least
    /// one, and the last comes first, as it is likely to be the newest.
    pub fn find(text: &str) -> Result<Vec<Self>, InvitationError> {
        let letters = text.replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
        let (letters, prefix) = (letters.to_ascii_uppercase(), PREFIX.to_ascii_uppercase());
        let (mut found, mut fault) = (Vec::new(), None);
        // The word may also come earlier in the message, as the name of the game.
        for (place, _) in letters.rmatch_indices(&prefix) {
            match Self::read(&letters.as_bytes()[place + prefix.len()..]) {
                Ok(it) if found.len() < MOST_INVITATIONS && !found.contains(&it) => found.push(it),
                Ok(_) => {}
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        if found.is_empty() { Err(fault.unwrap_or(InvitationError::Absent)) } else { Ok(found) }
    }

    fn read(letters: &[u8]) -> Result<Self, InvitationError> {
        let blocks = |from: usize, count: usize| {
            let letters = letters.get(from * LETTERS_A_BLOCK..(from + count) * LETTERS_A_BLOCK);
            let letters = letters.ok_or(InvitationError::CutShort)?;
            BASE32_NOPAD.decode(letters).map_err(|_| InvitationError::Damaged)
        };
        let [version, count, ref check @ ..] = blocks(0, 1)?[..] else {
            return Err(InvitationError::Damaged);
        };
        let body = blocks(1, count.into())?;
        match version {
            _ if check != checksum(&body) => Err(InvitationError::Damaged),
            VERSION => Self::from_body(&body).ok_or(InvitationError::Damaged),
            _ => Err(InvitationError::OtherVersion),
        }
    }

    fn from_body(body: &[u8]) -> Option<Self> {
        let (key, rest) = body.split_first_chunk()?;
        let (secret, ways) = rest.split_first_chunk()?;
        let ways = str::from_utf8(ways).ok()?.split(' ');
        let address = Address {
            key: Hex(*key),
            relay: ways.clone().find_map(relay_url),
            direct: ways.filter_map(|way| way.parse().ok()).take(MOST_ADDRESSES).collect(),
        };
        Some(Self { address, secret: Hex(*secret) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Invitation {
        let direct =
            ["192.0.2.7:40000", "[2001:db8::1]:7"].map(|way| way.parse().unwrap()).to_vec();
        let address =
            Address { key: Hex([7; 32]), relay: relay_url("https://relay.example/"), direct };
        Invitation { address, secret: Hex([9; 16]) }
    }

    #[test]
    fn it_survives_what_messengers_do_to_it() {
        let word = sample().to_string();
        let (start, end) = word.split_at(70);
        for text in [
            format!("“{word}”"),
            format!("Battleship? Invitation: <{word}>. See you at 8!"),
            format!("> {start}\r\n> {end}"),
            format!("{start}\u{ad}\u{200b} {end}"),
            word.to_uppercase(),
        ] {
            assert_eq!(Invitation::find(&text), Ok(vec![sample()]), "{text}");
        }
    }

    #[test]
    fn a_cut_a_changed_letter_and_another_version_are_told_apart() {
        let word = sample().to_string();
        assert_eq!(Invitation::find(&word[..word.len() - 1]), Err(InvitationError::CutShort));
        assert_eq!(Invitation::find(&word.replacen("qo", "qp", 1)), Err(InvitationError::Damaged));
        assert_eq!(
            Invitation::find(&word.replacen("-ae", "-ai", 1)),
            Err(InvitationError::OtherVersion)
        );
        assert_eq!(Invitation::find("hello"), Err(InvitationError::Absent));
    }
}
