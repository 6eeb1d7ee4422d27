//! The opponents, the rule sets and the patterns, as lists.

use crate::core::ai::Opponent;
use crate::core::notation::{short_ship, spaced};
use crate::core::{Choice as _, Preset};
use crate::session::RuleSet;
use crate::store::Pattern;
use crate::words::career::listing;
use crate::words::{About as _, preset_name};

pub fn opponent_list(current: Option<Opponent>) -> impl Iterator<Item = String> {
    let row = move |&opponent: &Opponent| {
        let mark = if Some(opponent) == current { '*' } else { ' ' };
        format!(
            "{mark} {:<11}{:>5.1}  {}",
            opponent.word(),
            opponent.mean_shots(),
            opponent.about()
        )
    };
    let heading = "Opponents, with the mean shots that each needs to sink the classic fleet:";
    std::iter::once(heading.to_owned()).chain(Opponent::ALL.iter().map(row))
}

pub fn rule_set_list(own: &[RuleSet]) -> Vec<String> {
    let presets = Preset::ALL.iter().map(|&it| format!("  {}: {}", preset_name(it), it.rules()));
    let own = listing(
        "Your rule sets:",
        "You have no rule set of your own yet: \"rules save NAME\" keeps this game's.",
        own.iter().map(|set| format!("  {}: {}", set.name, set.rules)),
    );
    std::iter::once("Presets:".to_owned()).chain(presets).chain(own).collect()
}

pub fn pattern_list(patterns: &[Pattern]) -> Vec<String> {
    let row = |Pattern { name, deployment }: &Pattern| {
        let layout = spaced(deployment.ships().into_iter().map(short_ship));
        format!("  {name}  (for {})  {layout}", deployment.sea().rules)
    };
    listing(
        "Patterns:",
        "No pattern is saved yet: \"pattern save NAME\" keeps your layout.",
        patterns.iter().map(row),
    )
}
