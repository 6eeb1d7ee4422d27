//! Regenerates every sprite, picture and sound under `assets/`. With `sprites`, only those.

mod png_files;
mod sounds;
mod sprites;
mod synth;
mod title;
mod voices;
mod weapon_sounds;

use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    sprites::write_all(&assets.join("source"), &assets.join("sprites"))?;
    if std::env::args().any(|word| word == "sprites") {
        return Ok(());
    }
    title::write_all(&assets)?;
    sounds::write_all(&assets.join("sounds"))
}
