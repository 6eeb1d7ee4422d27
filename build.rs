//! Lists the missions, and gives the Windows programs their icon and version data.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    add_windows_resources();
    list_missions()
}

fn list_missions() -> Result<(), Box<dyn Error>> {
    const FOLDER: &str = "assets/missions";
    println!("cargo::rerun-if-changed={FOLDER}");
    let entries = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let mut names = entries.collect::<std::io::Result<Vec<_>>>()?;
    names.retain(|name| name.ends_with(".json"));
    names.sort();
    // The compiler fills in the root, as this list outlives a move of the project's folder.
    let root = r#"env!("CARGO_MANIFEST_DIR")"#;
    let include = |name| format!(r#"include_bytes!(concat!({root}, "/{FOLDER}/", {name:?})),"#);
    let list: String = names.iter().map(include).collect();
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("missions.rs"), format!("[{list}]"))?)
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
