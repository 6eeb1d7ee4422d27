//! Help while typing: completion, and a hint at the syntax.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::voyage::Store;
use crate::core::{Choice as _, Orientation, Rules, ShipKind};
use crate::session::commands::{Argument, COMMANDS, Spec};
use crate::session::{Allowed, Setting, Settings};
use crate::syntax::{first_word, is_space, split_words};

/// Every line that `line` could become by finishing its last word.
pub fn complete(line: &str, rules: Rules) -> Vec<String> {
    let is_boundary = |c| is_space(c) || c == '/';
    let partial = line.rsplit(is_boundary).next().unwrap_or_default();
    let before = &line[..line.len() - partial.len()];
    let mut options = next_words(before, rules);
    options.dedup();
    options.retain(|option| starts_with(option, partial));
    options.iter().map(|option| format!("{before}{option}")).collect()
}

/// Text to show faintly after `line`: the rest of the word, then the arguments still to come.
pub fn syntax_hint(line: &str, rules: Rules) -> String {
    let is_command = |word| Spec::named(word).is_ok_and(|spec| spec.name.len() == word.len());
    let completed = match complete(line, rules).into_iter().next() {
        _ if split_words(line).next().is_none() => return String::new(),
        Some(completed) if !is_command(line.trim_start()) => completed,
        _ => line.to_owned(),
    };
    let (word, arguments) = first_word(completed.trim_matches(is_space));
    let to_come = Spec::named(word).map(|spec| syntax_after(spec, arguments)).unwrap_or_default();
    let gap = if to_come.is_empty() || completed.ends_with(is_space) { "" } else { " " };
    format!("{}{gap}{to_come}", &completed[line.len()..])
}

fn starts_with(word: &str, start: &str) -> bool {
    word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

fn syntax_after(spec: &Spec, arguments: &str) -> String {
    if arguments.is_empty() {
        return spec.syntax.to_owned();
    }
    if spec.syntax.starts_with('[') {
        return String::new();
    }
    let (typed, verb) = (arguments.to_lowercase(), first_word(arguments).0.to_lowercase());
    let form =
        spec.syntax.split(" | ").find(|form| first_word(form).0.split('|').any(|it| it == verb));
    let parts = form.unwrap_or(spec.syntax).split(' ').take_while(|&part| part != "|");
    if spec.syntax.contains('/') && typed.contains('/') {
        return spaced(
            parts.filter(|part| part.get(..2).is_none_or(|field| !typed.contains(field))),
        );
    }
    // Without their letters, the fields that must be given come in order.
    let required = parts.filter(|part| !(part.starts_with('[') && part.contains('/')));
    let starts_a_ship = |word: &&str| {
        ShipKind::words().any(|name| name.split_once(' ').is_some_and(|it| it.0 == *word))
    };
    let given = split_words(&typed).filter(|word| !starts_a_ship(word)).count();
    spaced(required.map(|part| part.split_once('/').map_or(part, |field| field.1)).skip(given))
}

/// The words that may follow `before`.
fn next_words(before: &str, rules: Rules) -> Vec<&'static str> {
    let before = before.to_lowercase();
    let typed: Vec<&str> = split_words(&before).collect();
    let argument = match typed.split_first().map(|(first, rest)| (Spec::named(first), rest)) {
        None => Argument::Command,
        Some((Err(_), _)) => Argument::Any,
        Some((Ok(spec), [.., "n/"])) if spec.syntax.contains("n/") => Argument::Ship,
        Some((Ok(spec), [.., "r/"])) if spec.syntax.contains("r/") => {
            return Orientation::words().collect();
        }
        Some((Ok(spec), given)) => {
            let place =
                given.len() - usize::from(given.last().is_some_and(|last| last.ends_with('/')));
            let repeated = spec.arguments.last().filter(|last| matches!(last, Argument::RuleWord));
            spec.arguments.get(place).or(repeated).copied().unwrap_or(Argument::Any)
        }
    };
    match argument {
        Argument::Any => Vec::new(),
        Argument::OneOf(words) => words.to_vec(),
        Argument::RuleWord => Rules::words().collect(),
        Argument::Store => Store::words().collect(),
        Argument::Opponent => Opponent::words().collect(),
        Argument::Ship => {
            let short = rules.ships().contains(&ShipKind::Carrier).then_some("carrier");
            rules.ships().iter().map(|kind| kind.word()).chain(short).collect()
        }
        Argument::Setting => {
            Settings::default().each().map(Setting::name).chain(["relay"]).collect()
        }
        Argument::SettingValue if typed.last() == Some(&"relay") => vec!["default", "off"],
        Argument::SettingValue => {
            match typed.last().and_then(|name| Setting::named(name)).map(Setting::allowed) {
                Some(Allowed::Words(words)) => words,
                _ => Vec::new(),
            }
        }
        Argument::Command => COMMANDS.iter().map(|spec| spec.name).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_their_arguments_complete() {
        let complete = |line| complete(line, Rules::default());
        assert_eq!(complete("SH"), ["shoot", "share"]);
        assert_eq!(complete("li"), ["list", "listTags"]);
        assert_eq!(complete("put n/des"), ["put n/destroyer"]);
        assert_eq!(complete("set speed f"), ["set speed fast"]);
        assert!(complete("shoot é").is_empty());
    }

    #[test]
    fn the_hint_shows_what_is_still_to_come() {
        let hint = |line| syntax_hint(line, Rules::default());
        assert_eq!(hint("sh"), "oot CELL…");
        assert_eq!(hint("put n/des"), "troyer c/CELL r/h|v [t/TAG]…");
        assert_eq!(hint("put cruiser a1 "), "h|v");
        assert_eq!(hint("b4"), "");
    }
}
