//! The opponents, players, rule sets, patterns and settings, as lists.

use std::iter::once;

use crate::core::ai::Opponent;
use crate::core::notation::{short_ship, spaced};
use crate::core::{Choice as _, Person, Preset};
use crate::language::{Text, t};
use crate::net::Relay;
use crate::session::{RuleSet, Settings};
use crate::store::Pattern;
use crate::words::lines::{listing, row};
use crate::words::{About as _, allowed_values, preset_name};

const fn mark(is_current: bool) -> char {
    if is_current { '*' } else { ' ' }
}

pub fn opponent_list(current: Option<Opponent>) -> impl Iterator<Item = Text> {
    let rows = Opponent::ALL.iter().map(move |&it| {
        let mark = mark(Some(it) == current);
        row(format!("{mark} {:<11}{:>5.1}  ", it.word(), it.mean_shots()), it.about())
    });
    once(t!(manual_opponents)).chain(rows)
}

pub fn player_list(all: &[Person], current: &Person) -> impl Iterator<Item = Text> {
    let rows =
        all.iter().map(|it| Text::verbatim(format!("{} {}", mark(it.key == current.key), it.name)));
    once(t!(manual_players)).chain(rows)
}

pub fn rule_set_list(own: &[RuleSet]) -> Vec<Text> {
    let line = |name: Text, rules: String| row("  ", t!(manual_rule_set, name, rules));
    let presets = Preset::ALL.iter().map(|&it| line(preset_name(it), it.rules().to_string()));
    let own = listing(
        t!(manual_rule_sets),
        t!(manual_no_rule_set),
        own.iter().map(|set| line(Text::verbatim(&set.name), set.rules.to_string())),
    );
    once(t!(manual_presets)).chain(presets).chain(own).collect()
}

pub fn pattern_list(patterns: &[Pattern]) -> Vec<Text> {
    let rows = patterns.iter().map(|Pattern { name, deployment }| {
        let layout = spaced(deployment.ships().into_iter().map(short_ship));
        row("  ", t!(manual_pattern, rules = deployment.sea().rules.to_string(), name, layout))
    });
    listing(t!(manual_patterns), t!(manual_no_pattern), rows)
}

pub fn setting_list(settings: &Settings, relay: &Relay) -> impl Iterator<Item = Text> {
    let rows = settings.each().map(|it| {
        let about = t!(manual_setting, about = it.about(), allowed = allowed_values(it));
        row(format!("  {:<9}{:<9}", it.name(), it.value()), about)
    });
    rows.chain([row(format!("  relay    {:<8} ", relay.to_string()), t!(manual_relay))])
}
