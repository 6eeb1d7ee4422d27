//! The game without its window. A Windows program has a console always or never, so there the
//! text mode and the arena need a program of their own.

fn main() -> std::process::ExitCode {
    battleship::launch::console_main()
}
