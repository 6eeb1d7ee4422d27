//! The habits that are plain enough to tell the player of.

use crate::core::Orientation;
use crate::core::ai::habits::gaps::{Gap, Gaps};
use crate::core::ai::habits::kind::HabitKind;
use crate::core::ai::habits::model::HabitModel;

/// A group that is this many times as likely as usual is favoured.
const FAVOURED: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    NeverTouch,
    SeldomTouch,
    SeldomSideBySide,
    Huddle,
    Edges,
    Middle,
    Lying(Orientation),
    /// A ninth of the grid, in reading order.
    Region(usize),
    SamePlaces,
}

impl Habit {
    pub(super) fn of_gaps(gaps: &Gaps) -> Option<Self> {
        let touching = [Gap::Side, Gap::Corner];
        if touching.iter().all(|&gap| gaps.was_never_seen(gap)) {
            gaps.is_shunned(Gap::Side).then_some(Self::NeverTouch)
        } else if touching.iter().all(|&gap| gaps.is_shunned(gap)) {
            Some(Self::SeldomTouch)
        } else if gaps.is_shunned(Gap::Side) {
            Some(Self::SeldomSideBySide)
        } else {
            (gaps.liking(Gap::Side) > FAVOURED).then_some(Self::Huddle)
        }
    }

    pub(super) fn of_kind(kind: HabitKind, model: &HabitModel) -> Option<Self> {
        let favourite = |groups: usize| {
            let most = (0..groups).max_by(|&a, &b| model.factor(a).total_cmp(&model.factor(b)));
            most.filter(|&group| model.factor(group) > FAVOURED)
        };
        match kind {
            _ if !model.is_habit() => None,
            HabitKind::Edge => match favourite(4)? {
                0 | 1 => Some(Self::Edges),
                _ => (model.factor(0) < 1.0).then_some(Self::Middle),
            },
            HabitKind::Orientation => Some(Self::Lying(Orientation::BOTH[favourite(2)?])),
            HabitKind::Region => favourite(9).map(Self::Region),
            HabitKind::Spot => Some(Self::SamePlaces),
        }
    }
}
