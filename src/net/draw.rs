//! The toss and the islands, drawn so that neither side can choose them.

use serde::{Deserialize, Serialize};

use crate::core::{
    BySeat, Choice as _, Conditions, Opener, Prices, Rules, Sea, Seat, Seed, Weapon,
};
use crate::net::{Breach, Deal, Hex, Terms};

/// A draw under way. It is saved, so that hanging up does not draw again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub terms: Terms,
    pub own_bytes: Hex<32>,
}

impl Draw {
    /// The host's draw, for a game on these terms.
    pub fn offer((rules, prices): (Rules, Prices), own_bytes: Hex<32>) -> Self {
        let terms = Terms {
            rules: rules.to_string(),
            prices: Weapon::ALL.iter().map(|&it| (it.to_string(), prices[it])).collect(),
            commitment: Hex::digest_of(own_bytes.0),
        };
        Self { terms, own_bytes }
    }

    /// The guest's draw.
    pub fn accept(terms: Terms, own_bytes: Hex<32>) -> Result<Self, Breach> {
        let draw = Self { terms, own_bytes };
        Sea::check_room(draw.read_terms()?.0).map_err(|_| Breach::Rules)?;
        Ok(draw)
    }

    fn read_terms(&self) -> Result<(Rules, Prices), Breach> {
        let prices = Prices::new(|weapon| self.terms.prices.get(weapon.word()).copied());
        self.terms.rules.parse().ok().zip(prices).ok_or(Breach::Rules)
    }

    /// The game that both sides' bytes give, and what each seat's salt must start with.
    pub fn settle(
        &self,
        host: Seat,
        their_bytes: Hex<32>,
    ) -> Result<(Deal, BySeat<String>), Breach> {
        let bytes = BySeat { one: self.own_bytes.0, two: their_bytes.0 };
        if Hex::digest_of(bytes[host]) != self.terms.commitment {
            return Err(Breach::Draw);
        }
        let (id, (rules, prices)) =
            (Hex::digest_of([bytes[host], bytes[host.other()]].concat()), self.read_terms()?);
        let opener = match rules.opener {
            Opener::Toss if id.0[0].is_multiple_of(2) => host,
            Opener::First => host,
            Opener::Second | Opener::Toss => host.other(),
        };
        let sea = Sea::generate(rules, &mut Seed::from_bytes(id.0).stream("map", 0));
        // Without the seat, a guest could return the host's seal as its own.
        let binding = |seat| {
            let role = if seat == host { "host" } else { "guest" };
            let text = format!("{} {} {role}", String::from(id), self.terms.rules);
            String::from(Hex::digest_of(text))[..32].to_owned()
        };
        Ok((
            Deal { conditions: Conditions::default(), sea, opener, prices },
            BySeat::from_fn(binding),
        ))
    }
}
