//! The help, as lines of text.

use crate::core::{
    Aid, Armament, Choice, Fleet, Hits, Map, Misses, Opener, Prices, Rules, SeatView, Spacing,
    Turns, Weapon,
};
use crate::language::{Text, notation, t};
use crate::session::Settings;
use crate::session::commands::{Spec, Topic};
use crate::words::lines::row;
use crate::words::{
    About, about_turns, aim_of, allowed_values, arsenal_in_brief, fleets_of, handicap_sentences,
    one_of, ship_list, who_and_name,
};

/// What a point of the rules is about, for the picture beside it.
#[derive(Clone, Copy)]
pub enum RuleTopic {
    Aim,
    Fleet,
    Cells,
    Turns,
    Hits(Hits),
    Misses(Misses),
    Charge,
    Weapon(Weapon),
}

/// How to play this game, a sentence or two to a point.
pub fn rules_in_brief(view: &SeatView) -> Vec<(RuleTopic, Text)> {
    let (battle, (who, name)) = (&view.battle, who_and_name(view, view.battle.opener()));
    let turns = if battle.is_one_sided() {
        t!(manual_no_return_fire)
    } else {
        Text::sentences([t!(manual_opener, who, name), about_turns(view.rules())])
    };
    let turns = Text::sentences([turns].into_iter().chain(handicap_sentences(view)));
    points([aim_of(battle), fleets_of(battle), turns], view.rules(), battle.position().prices)
}

/// How to play a game on `rules` that has no battle yet, as in a lobby.
pub fn bare_rules_in_brief(rules: Rules) -> Vec<(RuleTopic, Text)> {
    let aim = t!(objective_first, ship = "all");
    let fleets = t!(objective_same_fleets, ships = ship_list(&rules.ships()));
    let turns =
        Text::sentences([t!(manual_host_opens, opener = rules.opener.word()), about_turns(rules)]);
    points([aim, fleets, turns], rules, Prices::CURRENT)
}

fn points([aim, fleets, turns]: [Text; 3], rules: Rules, prices: Prices) -> Vec<(RuleTopic, Text)> {
    let land = (rules.map == Map::Islands).then(|| t!(manual_land));
    let lie = [fleets, t!(manual_lie), rules.spacing.about()].into_iter().chain(land);
    let mut points = vec![
        (RuleTopic::Aim, aim),
        (RuleTopic::Fleet, Text::sentences(lie)),
        (RuleTopic::Cells, t!(manual_cells)),
        (RuleTopic::Turns, turns),
        (RuleTopic::Hits(rules.hits), rules.hits.about()),
    ];
    if rules.misses != Misses::Blind {
        let words = Text::sentences([rules.misses.about(), t!(manual_rings)]);
        points.push((RuleTopic::Misses(rules.misses), words));
    }
    if rules.has_arsenal() {
        let ships = rules.ships();
        let topics =
            [RuleTopic::Charge].into_iter().chain(Weapon::aboard(&ships).map(RuleTopic::Weapon));
        points.extend(
            topics.zip(arsenal_in_brief(Weapon::aboard(&ships).map(|it| (it, prices[it])))),
        );
    }
    points
}

pub(super) fn full_help(view: Option<&SeatView>, rules: Rules) -> Vec<Text> {
    let mut lines = Vec::new();
    // The basics come last, where a terminal leaves them on screen.
    for topic in Topic::ALL.into_iter().rev() {
        lines.push(t!(manual_heading, topic = topic_title(topic)));
        for spec in topic.commands() {
            lines.push(Text::verbatim(format!("  {}", spec.in_full())));
            lines.push(row("      ", (spec.summary)()));
        }
        lines.push(Text::default());
    }
    let points = view.map_or_else(|| bare_rules_in_brief(rules), rules_in_brief);
    lines.extend(points.into_iter().map(|(_, words)| words));
    lines
}

pub(super) fn command_help(spec: &Spec, rules: Rules) -> Vec<Text> {
    let mut lines = vec![t!(manual_usage, syntax = spec.in_full()), row("  ", (spec.summary)())];
    match spec.name {
        "init" => {
            let groups = [
                vec![row("  ", t!(manual_init))],
                explained::<Fleet>(),
                vec![row("    fleet/4-3-2-1  ", t!(manual_own_fleet))],
                explained::<Turns>(),
                vec![row("    salvo/3    ", t!(manual_fixed_salvo))],
                explained::<Hits>(),
                explained::<Misses>(),
                explained::<Spacing>(),
                explained::<Map>(),
                explained::<Opener>(),
                explained::<Armament>(),
            ];
            lines.extend(groups.concat());
        }
        "handicap" => lines
            .extend(Aid::ALL.iter().map(|aid| row(format!("  {:<6} ", aid.word()), aid.about()))),
        "set" => lines.extend(
            Settings::default()
                .each()
                .map(|it| row(format!("  {:<9} ", it.name()), allowed_values(it))),
        ),
        _ => {}
    }
    lines.extend(
        spec.usage(rules)
            .example
            .map(|example| row("  ", t!(manual_example, example = notation(example)))),
    );
    if !spec.aliases.is_empty() {
        lines.push(row("  ", t!(manual_aliases, words = one_of(spec.aliases.iter().copied()))));
    }
    lines
}

fn explained<T: Choice + About>() -> Vec<Text> {
    let line = |(place, option): (usize, &T)| {
        let mark = if place == 0 { '*' } else { ' ' };
        row(format!("  {mark} {:<10} ", option.word()), option.about())
    };
    T::ALL.iter().enumerate().map(line).collect()
}

pub fn topic_title(topic: Topic) -> Text {
    match topic {
        Topic::Starting => t!(manual_starting),
        Topic::Progress => t!(manual_progress),
        Topic::Voyage => t!(manual_voyage),
        Topic::Puzzles => t!(manual_puzzles),
        Topic::People => t!(manual_people),
        Topic::Network => t!(manual_network),
        Topic::Deploying => t!(manual_deploying),
        Topic::Fighting => t!(manual_fighting),
        Topic::Weapons => t!(manual_weapons),
        Topic::Coaching => t!(manual_coaching),
        Topic::Records => t!(manual_records),
        Topic::Other => t!(manual_other),
    }
}
