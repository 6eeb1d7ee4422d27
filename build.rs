//! Gives the Windows programs their icon and version data.

fn main() {
    const ICON: &str = "packaging/windows/battleship.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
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
