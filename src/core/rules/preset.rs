//! The rule sets that have a name.

use crate::core::{Armament, Choice as _, Fleet, Rules, Spacing, Turns};

crate::core::choice! {
    pub enum Preset {
        Original = "original",
        Classic = "classic",
        Arsenal = "arsenal",
        Salvo = "salvo",
        SeaBattle = "sea battle",
    }
}

impl Preset {
    pub const fn rules(self) -> Rules {
        let (fleet, turns, spacing) = match self {
            Self::Original => return Rules::ORIGINAL,
            Self::Classic | Self::Arsenal => (Fleet::Classic, Turns::Alternate, Spacing::Touch),
            Self::Salvo => (Fleet::Classic, Turns::Salvo, Spacing::Touch),
            Self::SeaBattle => (Fleet::Russian, Turns::Streak, Spacing::Apart),
        };
        let mut rules = Rules::on_largest(fleet);
        (rules.turns, rules.spacing) = (turns, spacing);
        if matches!(self, Self::Arsenal) {
            rules.armament = Armament::Arsenal;
        }
        rules
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules)
    }
}
