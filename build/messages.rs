//! Lists the languages, and gives each English message a type, so that `t!` is checked.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write as _;
use std::{fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{names_in, source_path};

pub const FOLDER: &str = "assets/languages";
pub const ENGLISH: &str = "en";

/// What a message needs in order to be worded.
#[derive(Default)]
struct Needs {
    file: String,
    values: BTreeSet<String>,
    messages: BTreeSet<String>,
}

/// English first.
fn tags() -> io::Result<Vec<String>> {
    let mut tags = names_in(FOLDER, "")?;
    tags.sort_by_key(|tag| tag != ENGLISH);
    Ok(tags)
}

/// Each language's tag and its own name, so that a list of them loads none.
pub fn names() -> Result<String, Box<dyn Error>> {
    let mut list = String::new();
    for tag in tags()? {
        let about = fs::read_to_string(format!("{FOLDER}/{tag}/language.ftl")).unwrap_or_default();
        let name = about.lines().find_map(|line| line.strip_prefix("language-name = "));
        write!(list, "({tag:?}, {:?}),", name.unwrap_or(&tag).trim())?;
    }
    Ok(format!("[{list}]"))
}

/// The text of each file of a language.
pub fn files(tag: &str) -> io::Result<String> {
    let folder = format!("{FOLDER}/{tag}");
    let include = |name: &String| format!("include_str!({}),", source_path(&folder, name));
    Ok(format!("[{}]", names_in(&folder, ".ftl")?.iter().map(include).collect::<String>()))
}

/// The tag and the files of each language but English.
pub fn translations() -> Result<String, Box<dyn Error>> {
    let mut list = String::new();
    for tag in tags()?.iter().skip(1) {
        write!(list, "({tag:?}, &{}),", files(tag)?)?;
    }
    Ok(format!("[{list}]"))
}

/// A struct for each message, with a field for each of its values. One that nothing uses is dead code.
pub fn types() -> Result<String, Box<dyn Error>> {
    let (messages, mut code) = (read_english()?, String::new());
    // An id with a hyphen is named by a data file, such as a mission's.
    for (id, needs) in messages.iter().filter(|(id, _)| !id.contains('-')) {
        if messages.values().any(|other| other.messages.contains(id)) {
            code += "#[allow(dead_code)]";
        }
        code += match needs.file.as_str() {
            "page.ftl" => r#"#[cfg(target_arch = "wasm32")]"#,
            "desktop.ftl" => r#"#[cfg(not(target_arch = "wasm32"))]"#,
            _ => "",
        };
        let field = |name| format!("#[allow(dead_code)] pub {name}: (),");
        let fields: String = all_values(id, &messages)?.into_iter().map(field).collect();
        writeln!(code, "pub struct {id} {{ {fields} }}")?;
    }
    Ok(code)
}

fn read_english() -> Result<BTreeMap<String, Needs>, Box<dyn Error>> {
    let (folder, mut messages) = (format!("{FOLDER}/{ENGLISH}"), BTreeMap::new());
    for file in names_in(&folder, ".ftl")? {
        let source = fs::read_to_string(format!("{folder}/{file}"))?;
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{folder}/{file}:{line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut needs = Needs { file: file.clone(), ..Needs::default() };
            message.value.iter().for_each(|pattern| needs.add_pattern(pattern));
            if let Some(twin) = messages.insert(message.id.name.to_owned(), needs) {
                return Err(format!("{} is in {} and {file}", message.id.name, twin.file).into());
            }
        }
    }
    Ok(messages)
}

/// A message shares its values with the messages that it refers to.
fn all_values(id: &str, messages: &BTreeMap<String, Needs>) -> Result<BTreeSet<String>, String> {
    let needs = messages.get(id).ok_or(format!("no message is called {id}"))?;
    let mut values = needs.values.clone();
    for other in &needs.messages {
        values.extend(all_values(other, messages)?);
    }
    Ok(values)
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(self.values.insert(id.name.into())),
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        }
    }
}
