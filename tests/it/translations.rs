//! Every language has every message, with the same values, all its plurals, and its commands in English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use battleship::language::Tag;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::support::project_path;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message or one of its attributes is made of.
#[derive(Clone, Default)]
struct Parts {
    file: String,
    /// The message's text, with a mark for each placeable.
    text: String,
    printed: BTreeSet<String>,
    /// Each value that it selects by, with the keys of that selection.
    selections: Vec<(String, BTreeSet<String>)>,
    references: BTreeSet<String>,
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => {
                    self.text.push('¤');
                    self.add_expression(expression);
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        use InlineExpression::*;
        match expression {
            Expression::Inline(VariableReference { id }) => {
                self.printed.insert(id.name.into());
            }
            Expression::Inline(MessageReference { id, attribute }) => {
                let form = attribute.as_ref().map(|it| format!(".{}", it.name)).unwrap_or_default();
                self.references.insert(format!("{}{form}", id.name));
            }
            Expression::Inline(TermReference { id, .. }) => {
                self.references.insert(format!("-{}", id.name));
            }
            Expression::Inline(Placeable { expression }) => self.add_expression(expression),
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                let name = match selector {
                    VariableReference { id } => id.name.to_owned(),
                    FunctionReference { id, .. } => format!("{}()", id.name),
                    _ => "a term".to_owned(),
                };
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.to_owned(),
                });
                self.selections.push((name, keys.collect()));
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn values(&self) -> BTreeSet<&String> {
        self.printed.iter().chain(self.selections.iter().map(|(name, _)| name)).collect()
    }

    /// Without the counts that only choose a plural, which a language may have no use for.
    fn needed_values(&self) -> BTreeSet<&String> {
        let tells_more = |keys: &BTreeSet<String>| keys.iter().any(|key| !is_plural(key));
        let selectors = self.selections.iter().filter(|(_, keys)| tells_more(keys));
        self.printed.iter().chain(selectors.map(|(name, _)| name)).collect()
    }

    fn keys(&self, value: &str) -> BTreeSet<&String> {
        self.selections
            .iter()
            .filter(|(name, _)| name == value)
            .flat_map(|(_, keys)| keys)
            .collect()
    }
}

fn is_plural(key: &str) -> bool {
    PLURALS.contains(&key)
}

struct Folder {
    messages: BTreeMap<String, Parts>,
    faults: Vec<String>,
}

impl Folder {
    fn read(path: &Path) -> Self {
        let mut folder = Self { messages: BTreeMap::new(), faults: Vec::new() };
        for file in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            if file.extension().is_some_and(|it| it == "ftl") {
                let name = file.file_name().unwrap().to_str().unwrap();
                folder.add_file(name, &fs::read_to_string(&file).unwrap());
            }
        }
        folder
    }

    fn add_file(&mut self, file: &str, source: &str) {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, errors)| {
            for error in errors {
                let line = source.as_bytes()[..error.pos.start].split(|&it| it == b'\n').count();
                self.faults.push(format!("{file}:{line}: {error}"));
            }
            readable
        });
        for entry in &resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value.as_ref(), &it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(&it.value), &it.attributes),
                _ => continue,
            };
            let forms = attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in value.map(|it| (id.clone(), it)).into_iter().chain(forms) {
                let mut parts = Parts { file: file.to_owned(), ..Parts::default() };
                parts.add_pattern(pattern);
                if id.starts_with('-') {
                    // A term sees only the values that it is called with.
                    (parts.printed, parts.selections) = Default::default();
                }
                if self.messages.insert(id.clone(), parts).is_some() {
                    self.faults.push(format!("{id} is there twice"));
                }
            }
        }
    }

    /// With the parts of every message that it refers to.
    fn whole(&self, id: &str, depth: usize) -> Result<Parts, String> {
        let mut parts = self.messages.get(id).ok_or(format!("{id} is missing"))?.clone();
        for other in parts.references.clone() {
            let other = self.whole(&other, depth.checked_sub(1).ok_or(format!("{id} loops"))?)?;
            parts.printed.extend(other.printed);
            parts.selections.extend(other.selections);
            parts.text += &other.text;
        }
        Ok(parts)
    }
}

/// The plural forms that whole numbers up to a thousand take.
fn plurals_of(tag: &str) -> BTreeSet<String> {
    let variants: String = PLURALS[..5].iter().map(|it| format!("\n [{it}] {it}")).collect();
    let source = format!("form = {{ $n ->{variants}\n *[other] other\n}}");
    let mut bundle = fluent_bundle::FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.add_resource(fluent_bundle::FluentResource::try_new(source).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |number: u32| {
        let values = [("n", number)].into_iter().collect();
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    };
    (0..1000).map(form).collect()
}

/// The words of the commands that `text` quotes, without cells, which a language may letter its own way.
fn quoted_commands(text: &str) -> impl Iterator<Item = &str> {
    let quotes = text.split('"').skip(1).step_by(2);
    let words = quotes.flat_map(|quote| quote.split([' ', '¤']));
    words.filter(|word| word.len() > 1 && word.chars().all(|it| it.is_ascii_lowercase()))
}

fn message_faults(
    id: &str,
    english: &Parts,
    own: &Parts,
    plurals: &BTreeSet<String>,
) -> Vec<String> {
    let mut faults = Vec::new();
    let mut fault = |what: String| faults.push(format!("{}: {id} {what}", english.file));
    if own.file != english.file {
        fault(format!("is in {}", own.file));
    }
    for value in english.needed_values().difference(&own.values()) {
        fault(format!("does not use {value}"));
    }
    for value in english.printed.difference(&own.printed).filter(|it| own.values().contains(it)) {
        fault(format!("does not print {value}"));
    }
    for value in own.values().difference(&english.values()).filter(|it| **it != "a term") {
        fault(format!("is not given {value}"));
    }
    for value in own.values().intersection(&english.values()) {
        let (wanted, keys) = (english.keys(value), own.keys(value));
        for key in wanted.difference(&keys).filter(|key| !is_plural(key)) {
            fault(format!("has no [{key}] for {value}"));
        }
    }
    for (value, keys) in &own.selections {
        let counts = keys.iter().any(|key| is_plural(key) && key != "other");
        let lacking: Vec<_> = plurals.difference(keys).collect();
        if counts && !lacking.is_empty() {
            fault(format!("lacks the plurals {lacking:?} of {value}"));
        }
    }
    for word in quoted_commands(&english.text).filter(|word| !own.text.contains(word)) {
        fault(format!("has lost the command word {word:?}"));
    }
    faults
}

fn faults(english: &Folder, own: &Folder, tag: &str) -> Vec<String> {
    let (mut faults, plurals) = (own.faults.clone(), plurals_of(tag));
    for id in english.messages.keys() {
        match own.whole(id, 9) {
            Ok(parts) => {
                faults.extend(message_faults(id, &english.whole(id, 9).unwrap(), &parts, &plurals));
            }
            Err(fault) => faults.push(format!("{}: {fault}", english.messages[id].file)),
        }
    }
    let is_used = |id| own.messages.values().any(|parts| parts.references.contains(id));
    for id in own.messages.keys().filter(|&id| !english.messages.contains_key(id)) {
        let is_terms_attribute = id.starts_with('-') && id.contains('.');
        if !is_used(id) && !is_terms_attribute {
            faults.push(format!("{id} is not English's, and nothing refers to it"));
        }
    }
    faults
}

fn folder(tag: Tag) -> Folder {
    Folder::read(&project_path("assets/languages").join(tag.code()))
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    let english = folder(Tag::ENGLISH);
    for tag in Tag::all() {
        let faults = faults(&english, &folder(tag), tag.code());
        assert!(faults.is_empty(), "{}:\n{}", tag.code(), faults.join("\n"));
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let of = |source: &str| {
        let mut folder = Folder { messages: BTreeMap::new(), faults: Vec::new() };
        folder.add_file("a.ftl", source);
        folder
    };
    let english = of("a = { $n ->\n [0] none\n *[other] { $n } \"undo\"\n}");
    for (source, fault) in [
        ("", "a is missing"),
        ("a = {", "a.ftl:1"),
        ("a = undo", "does not use n"),
        ("a = { $m }", "is not given m"),
        ("a = { $n } undo", "has no [0]"),
        ("a = { $n ->\n [one] x\n *[other] y\n}", "lacks the plurals [\"few\", \"many\"]"),
        ("a = { $n } cofnij", "lost the command word"),
        ("a = { a }", "loops"),
        ("b = x", "nothing refers to it"),
    ] {
        let found = faults(&english, &of(source), "pl");
        assert!(found.iter().any(|it| it.contains(fault)), "{source}: {found:?}");
    }
}

#[test]
fn every_language_has_fifteen_letters_six_initials_and_words_that_scripts_can_copy() {
    for tag in Tag::all() {
        let messages = folder(tag).messages;
        let distinct = |text: &str| {
            text.chars().filter(|it| it.is_alphabetic()).collect::<BTreeSet<_>>().len()
        };
        assert_eq!(distinct(&messages["language-letters"].text), 15, "{tag:?}");
        assert_eq!(distinct(&messages["ship_initial"].text), 6, "{tag:?}");
        assert!(["rows", "columns"].contains(&&*messages["language-letters-run"].text));
        for (id, parts) in messages.iter().filter(|(_, parts)| parts.file == "outside.ftl") {
            assert!(!parts.text.contains(['¤', '\n', '<']), "{}: {id}", tag.code());
        }
    }
}
