fn main() -> std::process::ExitCode {
    tictactoe::run()
}
