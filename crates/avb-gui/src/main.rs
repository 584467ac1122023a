//! The `avb-gui` program.

fn main() -> std::process::ExitCode {
    avb_gui::run(avb_core::Roster::new())
}
