//! The help, as lines of text.

use crate::core::{Armament, Choice, Fleet, Map, Opener, Rules, SeatView, Spacing, Turns};
use crate::session::Settings;
use crate::session::commands::{Spec, Topic};
use crate::words::{About, aim_of, allowed_values, arsenal_in_brief, fleets_of, join, seat_names};

/// How to play this game, a sentence or two to a point.
pub fn rules_in_brief(view: &SeatView) -> Vec<String> {
    let (rules, opener) = (view.rules(), view.battle.opener());
    let opening = match opener == view.seat {
        _ if view.setup.is_at_one_screen() => {
            format!("The first shot is {}'s.", seat_names(view)[opener])
        }
        true => "You fire first.".to_owned(),
        false => "The enemy fires first.".to_owned(),
    };
    let land = if rules.map == Map::Islands { " Land takes no ship and no shot." } else { "" };
    let mut points = vec![
        aim_of(&view.battle),
        fleets_of(&view.battle),
        format!("Ships lie across or down. {}{land}", rules.spacing.about()),
        if view.battle.is_one_sided() {
            "Nobody fires back.".to_owned()
        } else {
            format!("{opening} {}", rules.turns.about())
        },
        "The letter is the row and the number the column: a1 is top left.".to_owned(),
    ];
    if rules.has_arsenal() {
        points.extend(arsenal_in_brief(view));
    }
    points
}

pub fn full_help(view: &SeatView) -> Vec<String> {
    let mut lines = Vec::new();
    // The basics come last, where a terminal leaves them on screen.
    for topic in Topic::ALL.into_iter().rev() {
        lines.push(format!("{}:", topic_title(topic)));
        for spec in topic.commands() {
            lines.extend([format!("  {}", spec.in_full()), format!("      {}", (spec.summary)())]);
        }
        lines.push(String::new());
    }
    lines.extend(rules_in_brief(view));
    lines
}

pub fn command_help(spec: &Spec, rules: Rules) -> Vec<String> {
    let mut lines = vec![format!("Usage: {}", spec.in_full()), format!("  {}", (spec.summary)())];
    match spec.name {
        "init" => {
            lines.push("  SIZE is 6 to 10. The first word of each group is the default.".into());
            let groups = [
                explained::<Fleet>(),
                vec![
                    "    fleet/4-3-2-1  Your own: up to 12 ships, each 1 to 5 cells long."
                        .to_owned(),
                ],
                explained::<Turns>(),
                explained::<Spacing>(),
                explained::<Map>(),
                explained::<Opener>(),
                explained::<Armament>(),
            ];
            lines.extend(groups.concat());
        }
        "set" => lines.extend(
            Settings::default()
                .each()
                .map(|it| format!("  {:<9} {}", it.name(), allowed_values(it))),
        ),
        _ => {}
    }
    lines.extend(spec.usage(rules).example.map(|example| format!("  For example: {example}")));
    if !spec.aliases.is_empty() {
        lines.push(format!("  Also: {}", join(spec.aliases, "or")));
    }
    lines
}

fn explained<T: Choice + About>() -> Vec<String> {
    let line = |(place, option): (usize, &T)| {
        format!("  {} {:<10} {}", if place == 0 { '*' } else { ' ' }, option.word(), option.about())
    };
    T::ALL.iter().enumerate().map(line).collect()
}

pub const fn topic_title(topic: Topic) -> &'static str {
    match topic {
        Topic::Starting => "Starting a game",
        Topic::Progress => "The campaign and the daily hunt",
        Topic::People => "People",
        Topic::Network => "Over a network",
        Topic::Deploying => "Deploying",
        Topic::Fighting => "In battle",
        Topic::Weapons => "Weapons, under arsenal",
        Topic::Coaching => "The coach",
        Topic::Records => "Records",
        Topic::Other => "Other",
    }
}
