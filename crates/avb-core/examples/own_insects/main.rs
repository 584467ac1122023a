//! New species, held to the engine's promises and then played by a bot that has never met them:
//! `cargo run -p avb-core --example own_insects`.

mod roster;

use avb_core::bot::{Greedy, simulate};
use avb_core::conformance;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let roster = roster::roster()?;
    let level = roster.default_level();

    conformance::check(&roster, &level, 0..10)?;
    println!("Snappers and zigzag bees survive cloning, saving, loading and undo.");

    let tally = simulate(&level, &mut Greedy::default(), 0..200, 1_000);
    println!("The greedy bot won {} of {} games with them.", tally.won(), tally.games());
    Ok(())
}

#[test]
fn conforms() -> Result<(), Box<dyn std::error::Error>> {
    main()
}
