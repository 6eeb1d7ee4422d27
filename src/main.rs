fn main() -> std::process::ExitCode {
    battleship::cli::main()
}
