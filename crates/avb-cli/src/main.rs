//! Ants versus Bees in the terminal.

fn main() -> std::process::ExitCode {
    avb_cli::run(avb_core::Roster::new())
}
