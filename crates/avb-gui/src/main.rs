//! The `avb-gui` program.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    avb_gui::run(avb_core::Roster::new())
}
