//! Holds the source to the layers of `docs/reference/architecture.md`, with no circle of files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::project_path;

/// Lowest first. A module may use those before it, and its own.
const LAYERS: [&[&str]; 10] = [
    &["core"],
    &["language"],
    &["net"],
    &["store", "syntax"],
    &["platform"],
    &["session"],
    &["words"],
    &["view"],
    &["gui", "text", "arena"],
    &["launch"],
];

type Module = Vec<String>;

/// Each module's code, without its comments and its tests.
fn modules() -> BTreeMap<Module, String> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![project_path("src")]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let name = path.strip_prefix(project_path("src")).unwrap().with_extension("");
            let module = name
                .iter()
                .map(|part| part.to_str().unwrap().to_owned())
                .filter(|part| part != "mod");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|&line| line != "#[cfg(test)]");
            found.insert(
                module.collect(),
                code.filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
    }
    found.retain(|module: &Module, _| !["lib", "main", "bin"].contains(&module[0].as_str()));
    found
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether `code` has `word`, and not just as part of a longer name.
fn names(code: &str, word: &str) -> bool {
    code.match_indices(word).any(|(start, _)| {
        !code[..start].ends_with(is_name) && !code[start + word.len()..].starts_with(is_name)
    })
}

/// Reads `a::{b, c::{d, e}}` from the start of `text` into whole paths, and returns the rest.
fn read_paths<'a>(text: &'a str, mut path: Module, paths: &mut Vec<Module>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_paths(rest.trim_start(), path.clone(), paths);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) = text.split_at(text.find(|letter| !is_name(letter)).unwrap_or(text.len()));
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        _ => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

fn defines(code: &str, name: &str) -> bool {
    if !code.contains(name) {
        return false;
    }
    let words: Vec<&str> =
        code.split(|letter| !is_name(letter)).filter(|word| !word.is_empty()).collect();
    let kinds = ["struct", "enum", "trait", "type", "const", "macro_rules"];
    code.contains(&format!("mod {name} {{"))
        || words.windows(2).any(|pair| kinds.contains(&pair[0]) && pair[1] == name)
        || code.lines().any(|line| {
            !line.starts_with(' ')
                && [format!("fn {name}("), format!("fn {name}<")].iter().any(|it| line.contains(it))
        })
}

/// For each file, the files that define what it names. A re-export is followed to its source.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let sources = |path: &Module| -> Vec<Module> {
        let depth =
            (0..=path.len()).rev().find(|&depth| modules.contains_key(&path[..depth])).unwrap();
        let (module, Some(name)) = (&path[..depth], path.get(depth)) else {
            return vec![path.clone()];
        };
        let within =
            modules.iter().filter(|(file, code)| file.starts_with(module) && defines(code, name));
        let files: Vec<Module> = within.map(|(file, _)| file.clone()).collect();
        assert!(!files.is_empty(), "found no definition of {path:?}");
        files
    };
    let mut known = BTreeMap::new();
    let uses = |(module, code): (&Module, &String)| {
        let mut paths = Vec::new();
        for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
            // Neither `pub(in crate::…)` nor `$crate::…` is an import.
            if !code[..start].ends_with("(in ") && !code[..start].ends_with([':', '$']) {
                read_paths(&code[start..], module.clone(), &mut paths);
            }
        }
        // A folder's `mod.rs` names its own files directly.
        let is_child = |file: &&Module| {
            file.split_last().is_some_and(|(name, parent)| {
                parent == module
                    && code
                        .lines()
                        .any(|line| !line.starts_with("pub") && line.contains(&format!("{name}::")))
            })
        };
        let sources = |path| known.entry(path).or_insert_with_key(sources).clone();
        let files =
            paths.into_iter().flat_map(sources).chain(modules.keys().filter(is_child).cloned());
        (module.clone(), files.filter(|file| file != module).collect())
    };
    modules.iter().map(uses).collect()
}

#[test]
fn imports_run_down_the_layers_only() {
    let layer = |module: &Module| {
        LAYERS.iter().position(|layer| layer.contains(&module[0].as_str())).unwrap()
    };
    let imports = imports();
    assert!(imports.values().flatten().count() > 500, "the imports were not found");
    for (file, used) in &imports {
        for other in used {
            assert!(other[0] == file[0] || layer(other) < layer(file), "{file:?} uses {other:?}");
        }
    }
}

#[test]
fn no_file_depends_on_itself_through_others() {
    let mut left = imports();
    // Take away each file that uses none that is left, or that none uses. Only circles remain.
    loop {
        let before = left.clone();
        left.retain(|file, used| {
            used.iter().any(|it| before.contains_key(it))
                && before.values().any(|it| it.contains(file))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "in a circle: {:?}", left.keys());
}

#[test]
fn each_layer_is_without_what_it_must_not_know() {
    let outside = [
        "egui",
        "eframe",
        "rodio",
        "std::fs",
        "std::io",
        "std::thread",
        "Instant",
        "SystemTime",
        "now()",
        "rand::random",
    ];
    let secrets = ["Record", "Secrets", "LiveGame", "read_live", "read_ended_game"];
    for (module, code) in modules() {
        let banned: &[&str] = match module[0].as_str() {
            "core" => &outside,
            "session" | "store" | "syntax" => &outside[..3],
            "words" | "view" | "gui" | "text" => &secrets,
            _ => &[],
        };
        for word in banned {
            assert!(!names(&code, word), "{module:?} names {word}");
        }
    }
}

#[test]
fn the_window_reads_keys_in_one_place() {
    let raw = ["Key", "Modifiers", "modifiers", "keys_down", "Event::Text", "Event::Paste"];
    let mut window = modules();
    window.retain(|module, _| module.len() > 1 && module[0] == "gui");
    assert!(window.values().any(|code| names(code, "Key")), "the keys were not found");
    window.retain(|module, _| module[1] != "input");
    for (module, code) in window {
        for word in raw {
            assert!(!names(&code, word), "{module:?} names {word}, and should ask for an Intent");
        }
    }
}

#[test]
fn the_window_does_not_ask_which_mode_it_is_in() {
    let questions = ["Mode", "setup.mode", "policy", "is_at_one_screen", "is_remote", "drill()"];
    let (modules, asks) =
        (modules(), |code: &String| questions.into_iter().find(|it| names(code, it)));
    assert!(modules.iter().any(|(module, code)| module[0] == "view" && asks(code).is_some()));
    for (module, code) in modules.iter().filter(|(module, _)| module[0] == "gui") {
        assert_eq!(asks(code), None, "{module:?} should take that from a view");
    }
}
