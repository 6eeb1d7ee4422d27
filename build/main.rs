//! Lists the missions, the drawings and the messages, and gives the Windows programs their icon and version data.

mod messages;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

const MISSIONS: &str = "assets/missions";
const DRAWINGS: &str = "assets/sprites/drawings";

fn main() -> Result<(), Box<dyn Error>> {
    add_windows_resources();
    println!("cargo::rerun-if-changed={MISSIONS}");
    println!("cargo::rerun-if-changed={DRAWINGS}");
    println!("cargo::rerun-if-changed={}", messages::FOLDER);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("missions.rs"), missions()?)?;
    fs::write(out.join("drawings.rs"), drawings()?)?;
    fs::write(out.join("languages.rs"), messages::names()?)?;
    fs::write(out.join("english.rs"), messages::files(messages::ENGLISH)?)?;
    fs::write(out.join("translations.rs"), messages::translations()?)?;
    Ok(fs::write(out.join("message_ids.rs"), messages::types()?)?)
}

fn missions() -> io::Result<String> {
    let include = |name: &String| format!("include_bytes!({}),", source_path(MISSIONS, name));
    Ok(format!("[{}]", names_in(MISSIONS, ".json")?.iter().map(include).collect::<String>()))
}

/// Each as the two parts of its name, `KIND-NAME.png`, and its bytes.
fn drawings() -> io::Result<String> {
    let include = |file: &String| {
        let (kind, name) = file.trim_end_matches(".png").split_once('-').unwrap_or_default();
        format!("({kind:?}, {name:?}, include_bytes!({})),", source_path(DRAWINGS, file))
    };
    Ok(format!("[{}]", names_in(DRAWINGS, ".png")?.iter().map(include).collect::<String>()))
}

/// In order, without hidden files.
fn names_in(folder: &str, ending: &str) -> io::Result<Vec<String>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = entries.collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name.ends_with(ending) && !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// Code for a file's path. The compiler fills in the root, as the lists outlive a move of the project.
fn source_path(folder: &str, name: &str) -> String {
    format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/", {name:?})"#)
}

fn add_windows_resources() {
    const ICON: &str = "packaging/windows/battleship.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Battleship")
        .set("FileDescription", "Battleship")
        .set("LegalCopyright", "Copyright The Battleship contributors")
        .compile();
    // The game plays as well without them, so a missing resource compiler stops no build.
    if let Err(error) = compiled {
        println!("cargo::warning=the program will have no icon or version data: {error}");
    }
}
