//! Rule sets kept by name.

use crate::core::{Choice as _, Preset, Rules, Sea, folded};
use crate::session::commands::NewGame;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, MOST_RULE_SETS, Notice, RuleSet, Session, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, first_word, is_space, plain};

#[derive(Debug)]
pub enum UseRuleSet {
    List,
    /// Without rules, keeps the rules of the game in play.
    Save(String, Option<Rules>),
    Load(String),
    Delete(String),
}

impl UseRuleSet {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let (verb, text) = first_word(rest.text);
        let part = |text| Arguments { text: str::trim_matches(text, is_space), ..rest };
        Ok(shared(match (plain(verb).to_lowercase().as_str(), text.rsplit_once('=')) {
            ("" | "list", _) => part(text).none(Self::List)?,
            ("save", Some((name, rules))) => {
                let rules = part(rules).normalised().parse().map_err(ParseError::Rules)?;
                Self::Save(part(name).name()?, Some(rules))
            }
            ("save", None) => Self::Save(part(text).name()?, None),
            ("load", _) => Self::Load(part(text).name()?),
            ("delete", _) => Self::Delete(part(text).name()?),
            _ => return Err(rest.unexpected(verb)),
        }))
    }
}

impl Command for UseRuleSet {
    fn line(&self) -> String {
        match self {
            Self::List => "rules".to_owned(),
            Self::Save(name, None) => format!("rules save {name}"),
            Self::Save(name, Some(rules)) => format!("rules save {name} = {rules}"),
            Self::Load(name) => format!("rules load {name}"),
            Self::Delete(name) => format!("rules delete {name}"),
        }
    }

    fn check(&self, session: &Session) -> Checked {
        let is_full = || session.preferences.rule_sets(session.player()).len() >= MOST_RULE_SETS;
        match self {
            Self::Save(name, _) | Self::Delete(name)
                // A player's set may be older than the preset of its name.
                if let Some(preset) = Preset::from_word(&folded(name)) && find(session, name).is_err() =>
            {
                Err(CommandError::PresetName(preset))
            }
            Self::Save(name, _) if is_full() && find(session, name).is_err() => {
                Err(CommandError::TooManyRuleSets)
            }
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let player = session.player().clone();
        match self {
            Self::List => session.say(Notice::RuleSets(session.preferences.rule_sets(&player))),
            Self::Save(name, rules) => {
                let rules = rules.map_or(Ok(session.rules()), Sea::check_room)?;
                let set = RuleSet { name: name.clone(), rules };
                session.preferences.keep_rule_set(&player, &set);
                let is_stored = session.save();
                session.say(Notice::RuleSetSaved { set, is_stored });
            }
            Self::Load(name) => {
                let preset = Preset::from_word(&folded(name)).map(Preset::rules);
                let rules = find(session, name)
                    .map(|set| set.rules)
                    .or_else(|error| preset.ok_or(error))?;
                NewGame { rules: Some(rules), keeps_fleet: true }.run(session)?;
            }
            Self::Delete(name) => {
                let set = find(session, name)?;
                session.preferences.forget_rule_set(&player, name);
                let is_stored = session.save();
                session.say(Notice::RuleSetDeleted { set, is_stored });
            }
        }
        Ok(())
    }
}

fn find(session: &Session, name: &str) -> Checked<RuleSet> {
    let mut sets = session.preferences.rule_sets(session.player()).into_iter();
    sets.find(|set| folded(&set.name) == folded(name))
        .ok_or_else(|| CommandError::NoRuleSet(name.to_owned()))
}
