// A double click must open no console. `battleship-console` is for those who want one.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    battleship::cli::main()
}
