//! Why a voyage's command was refused.

use crate::core::voyage::{Awaited, VoyageCode, VoyageRefusal};
use crate::language::{Text, is_drawn_row, key, t};
use crate::session::VoyageError;
use crate::store::voyage_data;
use crate::words::{Explain, one_of, part_name, quoted};

impl Explain for VoyageRefusal {
    fn explain(&self) -> Text {
        match *self {
            Self::Rules(ref cause) => cause.explain(),
            Self::NotNow(Awaited::Sail) => t!(voyage_sail_first),
            Self::NotNow(Awaited::Hunt) => t!(voyage_hunt_first),
            Self::NotNow(Awaited::Take) => t!(voyage_take_first),
            Self::NotNow(Awaited::Over) => t!(voyage_is_over),
            Self::NoSuchStop(stops) => t!(voyage_no_such_stop, stops),
            Self::NoSuchReward(rewards) => t!(voyage_no_such_reward, rewards),
            Self::NoStore(store) => t!(voyage_no_store, store = key(store), weapon = key(store)),
            Self::NothingToCount(line) => {
                t!(voyage_nothing_to_count, row = is_drawn_row(line), line)
            }
            Self::Uncharted => t!(voyage_uncharted),
        }
    }
}

impl Explain for VoyageError {
    fn explain(&self) -> Text {
        match *self {
            Self::NoneOnView => t!(voyage_none_on_view),
            Self::OnView => t!(voyage_on_view),
            Self::Refused(ref cause) => cause.explain(),
            Self::Elsewhere => t!(voyage_elsewhere),
            Self::NoSuchDanger(danger) => {
                t!(voyage_no_such_danger, danger, most = voyage_data().dangers.len())
            }
            Self::DangerLocked { danger, open } => {
                t!(voyage_danger_locked, danger, below = danger - 1, open)
            }
            Self::FlagshipLocked { ref name, needs, stars } => {
                t!(voyage_flagship_locked, flagship = part_name(name), needs, stars)
            }
            Self::NothingToReview(hunts) => t!(voyage_nothing_to_review, hunts),
        }
    }
}

/// `text` followed `voyage`, and is neither a code nor a flagship.
pub fn not_a_voyage_code(text: &str) -> Text {
    let (input, length) = (quoted(&text.to_uppercase()), VoyageCode::LENGTH);
    if text.chars().filter(|it| it.is_alphanumeric()).count() == length {
        return t!(voyage_mistyped_code, input);
    }
    let flagships = one_of(voyage_data().flagships.iter().map(|it| it.name.as_str()));
    t!(voyage_not_a_code, input = quoted(text), length, flagships)
}
