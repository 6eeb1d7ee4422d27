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
    let entries = fs::read_dir(PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join(FOLDER))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    let list: String = files.iter().map(|file| format!("include_bytes!({file:?}),")).collect();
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
