//! What a first voyage teaches, and when.

use crate::core::voyage::deed::Awaited;
use crate::core::voyage::state::Voyage;

/// Tips end with the hunt of this number, but for the one about stores.
const HUNTS_TAUGHT: usize = 2;

crate::core::choice! {
    pub enum Tip {
        Harbour = "harbour",
        FirstShot = "first_shot",
        Ring = "ring",
        Crossing = "crossing",
        Wound = "wound",
        Search = "search",
        Reward = "reward",
        Route = "route",
        Stores = "stores",
    }
}

impl Tip {
    pub fn at(voyage: &Voyage) -> Option<Self> {
        let (hunts, mut moves) =
            (voyage.visits().len(), voyage.visits().iter().flat_map(|it| it.encounter.exchanges()));
        let Some(pursuit) = voyage.pursuit() else {
            return match (voyage.awaited(), hunts) {
                (Awaited::Sail, 0) => Some(Self::Harbour),
                (Awaited::Sail, 1) => Some(Self::Route),
                (Awaited::Take, 1) => Some(Self::Reward),
                _ => None,
            };
        };
        let seen = pursuit.seen();
        Some(match () {
            () if seen.shots().is_empty()
                && voyage.supplies().next().is_some()
                && moves.all(|it| it.aim.store().is_none()) =>
            {
                Self::Stores
            }
            () if hunts > HUNTS_TAUGHT => return None,
            () if !seen.open_hits().is_empty() => Self::Wound,
            () if !pursuit.crossings().is_empty() => Self::Crossing,
            () if seen.rings().next().is_some() => Self::Ring,
            () if seen.shots().is_empty() => Self::FirstShot,
            () => Self::Search,
        })
    }
}
