//! The window game with an ant and a bee of your own:
//! `cargo run -p avb-gui --example window_insects`.

#[path = "../../avb-core/examples/own_insects/roster.rs"]
mod roster;

fn main() -> Result<std::process::ExitCode, avb_core::RosterError> {
    Ok(avb_gui::run(roster::roster()?))
}
