//! The rule sets that have a name.

use crate::core::{
    Armament, Choice as _, Fleet, FleetSpec, Hits, Misses, Rules, ShipKind, Size, Spacing, Turns,
};

crate::core::choice! {
    pub enum Preset {
        Original = "original",
        Classic = "classic",
        BoardGame = "board game",
        Ranging = "ranging",
        Arsenal = "arsenal",
        Salvo = "salvo",
        SeaBattle = "sea battle",
        German = "schiffe versenken",
        LargeSea = "large sea",
    }
}

impl Preset {
    pub fn rules(self) -> Rules {
        use ShipKind::{Battleship as B, Carrier as A, Cruiser as C, Destroyer as D};

        let mut rules = Rules::on_usual_grid(Fleet::Classic);
        rules.turns = Turns::Alternate;
        match self {
            Self::Original => rules = Rules::ORIGINAL,
            Self::Classic => {}
            Self::BoardGame => rules.hits = Hits::Named,
            Self::Ranging => rules.misses = Misses::Range,
            Self::Arsenal => rules.armament = Armament::Arsenal,
            Self::Salvo => rules.turns = Turns::Salvo,
            Self::SeaBattle => {
                rules = Rules::on_usual_grid(Fleet::Russian);
                rules.spacing = Spacing::Apart;
            }
            Self::German => {
                let ships = FleetSpec::listed([A, B, B, D, D, D, C, C, C, C]);
                rules = Rules::ORIGINAL.with_own_fleet(Size::USUAL, ships);
                rules.spacing = Spacing::Apart;
            }
            Self::LargeSea => {
                rules = Size::new(10, 14).and_then(|it| rules.with_size(it).ok()).unwrap_or(rules);
                rules.armament = Armament::Arsenal;
            }
        }
        rules
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules)
    }
}
