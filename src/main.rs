// A double click must open no console. `battleship-console` is for those who want one.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    battleship::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    battleship::platform::run_page();
}
