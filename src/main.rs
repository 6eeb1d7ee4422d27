// A double click must open no console. `battleship-console` is for those who want one.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    battleship::launch::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    battleship::launch::run_page();
}
