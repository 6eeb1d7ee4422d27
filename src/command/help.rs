//! The help, as lines of text.

use super::{Spec, Topic};
use crate::core::wording::join;
use crate::core::{Choice, Fleet, Map, Rules, ShipKind, Spacing, Turns};
use crate::settings::SETTINGS;

/// How to play on `rules`, a sentence or two to a point.
pub fn rules_in_brief(rules: Rules) -> Vec<String> {
    let land = if rules.map == Map::Islands { " Land takes no ship and no shot." } else { "" };
    vec![
        "Sink the enemy's whole fleet before it sinks yours.".to_owned(),
        format!("Each side hides {}.", ShipKind::list(rules.ships())),
        format!("Ships lie across or down. {}{land}", rules.spacing.explanation()),
        format!("You fire first. {}", rules.turns.explanation()),
        "The letter is the row and the number the column: a1 is top left.".to_owned(),
    ]
}

pub fn full_help(rules: Rules) -> Vec<String> {
    let mut lines = Vec::new();
    // The basics come last, where a terminal leaves them on screen.
    for topic in Topic::ALL.into_iter().rev() {
        lines.push(format!("{}:", topic.title()));
        for spec in topic.commands() {
            lines.extend([format!("  {}", spec.usage()), format!("      {}", spec.summary)]);
        }
        lines.push(String::new());
    }
    lines.extend(rules_in_brief(rules));
    lines
}

pub fn command_help(spec: &Spec) -> Vec<String> {
    let mut lines = vec![format!("Usage: {}", spec.usage()), format!("  {}", spec.summary)];
    match spec.name {
        "init" => {
            lines.push("  SIZE is 6 to 10. The first word of each group is the default.".into());
            let groups = [
                explained::<Fleet>(),
                explained::<Turns>(),
                explained::<Spacing>(),
                explained::<Map>(),
            ];
            lines.extend(groups.concat());
        }
        "set" => {
            lines.extend(SETTINGS.iter().map(|it| format!("  {:<9} {}", it.name, it.allowed())))
        }
        _ => {}
    }
    if spec.example != spec.name {
        lines.push(format!("  For example: {}", spec.example));
    }
    if !spec.aliases.is_empty() {
        lines.push(format!("  Also: {}", join(spec.aliases, "or")));
    }
    lines
}

fn explained<T: Choice>() -> Vec<String> {
    let line = |(place, (_, word, explanation)): (usize, &(T, &str, &str))| {
        format!("  {} {word:<10} {explanation}", if place == 0 { '*' } else { ' ' })
    };
    T::OPTIONS.iter().enumerate().map(line).collect()
}
