//! `glue MODULE FOLDER` writes the module, and the JavaScript that loads it, into the folder.
//!
//! This is the part of the `wasm-bindgen` tool that the game needs. It must be the same release
//! as the `wasm-bindgen` crate, which sharing `Cargo.lock` with the game sees to.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: glue MODULE FOLDER".into()) };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
