//! What to store when two tabs have changed one file, so that neither change is lost.

use serde_json::Value;

use crate::platform::web::storage::mirror::{Change, Texts};

/// The texts to store for `change`, given what the database holds under `name`.
pub fn reconcile(name: &str, change: &Change, stored: Option<String>) -> Texts {
    let Change { base, text } = change;
    let in_place = |text| (name.to_owned(), text);
    let Some(theirs) = stored.filter(|it| ![base, text].contains(&&Some(it.clone()))) else {
        return [in_place(text.clone())].into();
    };
    let Some(ours) = text else { return [in_place(Some(theirs))].into() };
    if let Some(merged) = merge_settings(name, base.as_deref(), ours, &theirs) {
        return [in_place(Some(merged))].into();
    }
    let copy = copy_name(name, &format!("{:08x}", rand::random::<u32>()));
    [in_place(text.clone()), (copy, Some(theirs))].into()
}

/// A name such as a sync service gives. The store keeps such a copy, and tells if it differs.
pub fn copy_name(name: &str, mark: &str) -> String {
    format!("{}-copy-{mark}.json", name.trim_end_matches(".json"))
}

/// `None` for any file but readable settings, which alone are edited by every tab.
pub fn merge_settings(name: &str, base: Option<&str>, ours: &str, theirs: &str) -> Option<String> {
    let parse = |text| serde_json::from_str::<Value>(text).ok();
    let (ours, theirs) = name.starts_with("settings").then(|| parse(ours).zip(parse(theirs)))??;
    let merged = merge(&base.and_then(parse).unwrap_or_default(), &ours, theirs);
    serde_json::to_string_pretty(&merged).ok()
}

/// Makes to `theirs` the edits that turn `base` into `ours`.
fn merge(base: &Value, ours: &Value, theirs: Value) -> Value {
    match (ours, theirs) {
        (_, theirs) if ours == base => theirs,
        (Value::Object(ours), Value::Object(mut merged)) => {
            merged.retain(|key, value| ours.contains_key(key) || base.get(key) != Some(value));
            for (key, value) in ours.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
                let theirs = merged.remove(key).unwrap_or_default();
                merged.insert(key.clone(), merge(&base[key], value, theirs));
            }
            merged.into()
        }
        (Value::Array(ours), Value::Array(mut merged)) => {
            let is_new = |item: &&Value| !base.as_array().is_some_and(|base| base.contains(item));
            merged.extend(ours.iter().filter(is_new).cloned());
            merged.into()
        }
        _ => ours.clone(),
    }
}
