//! Help while typing: completion, and a hint at the syntax.

use super::parse::{first_word, is_space, words};
use super::{COMMANDS, Spec};
use crate::core::Rules;
use crate::core::ai::Opponent;
use crate::settings::{SETTINGS, Setting};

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
    let is_command = |word| Spec::named(word).is_some_and(|spec| spec.name.len() == word.len());
    let completed = match complete(line, rules).into_iter().next() {
        _ if words(line).next().is_none() => return String::new(),
        Some(completed) if !is_command(line.trim_start()) => completed,
        _ => line.to_owned(),
    };
    let (word, arguments) = first_word(completed.trim_matches(is_space));
    let to_come = Spec::named(word).map(|spec| syntax_after(spec, arguments)).unwrap_or_default();
    let gap = if to_come.is_empty() || completed.ends_with(is_space) { "" } else { " " };
    format!("{}{gap}{to_come}", &completed[line.len()..])
}

fn syntax_after(spec: &Spec, arguments: &str) -> String {
    if arguments.is_empty() {
        return spec.syntax.to_owned();
    }
    let parts = spec.syntax.split(' ');
    let to_come: Vec<&str> = match spec.name {
        "put" if arguments.contains('/') => {
            let typed = arguments.to_lowercase();
            parts.filter(|part| part.get(..2).is_none_or(|field| !typed.contains(field))).collect()
        }
        "put" => {
            let is_name_part = |word: &&str| ["aircraft", "patrol"].contains(word);
            let given = words(arguments).filter(|word| !is_name_part(word)).count();
            ["NAME", "CELL", "h|v"].into_iter().skip(given).collect()
        }
        "pattern" if words(arguments).count() == 1 && arguments != "list" => vec!["NAME"],
        "init" | "move" | "export" => parts.skip(words(arguments).count()).collect(),
        _ => Vec::new(),
    };
    to_come.join(" ")
}

fn starts_with(word: &str, start: &str) -> bool {
    word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

/// The words that may follow `before`.
fn next_words(before: &str, rules: Rules) -> Vec<&'static str> {
    let names = || COMMANDS.iter().map(|spec| spec.name).collect();
    let before = before.to_lowercase();
    let typed: Vec<&str> = words(&before).collect();
    let Some((first, arguments)) = typed.split_first() else {
        return names();
    };
    match (Spec::named(first).map_or("", |spec| spec.name), arguments) {
        ("init", [_, ..]) => Rules::words().collect(),
        ("opponent", []) => Opponent::ALL.map(Opponent::name).to_vec(),
        ("put", [] | [.., "n/"]) | ("list", [.., "n/"]) => {
            let names = rules.ships().iter().map(|kind| kind.name());
            names
                .chain(["carrier"].into_iter().filter(|_| rules.ships()[0].length() == 5))
                .collect()
        }
        ("put", [.., "r/"]) => vec!["horizontal", "vertical"],
        ("pattern", [] | ["i/"]) => vec!["save", "load", "delete", "list"],
        ("stats", []) => vec!["all", "highscore"],
        ("stats", ["highscore", "t/"]) => vec!["time", "accuracy", "shots"],
        ("history", []) => vec!["clear"],
        ("odds", []) => vec!["off"],
        ("set", []) => SETTINGS.iter().map(|setting| setting.name).collect(),
        ("set", [name]) => Setting::named(name).map(Setting::words).unwrap_or_default(),
        ("help", []) => names(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_their_arguments_complete() {
        let complete = |line| complete(line, Rules::default());
        assert_eq!(complete("SH"), ["shoot"]);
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
