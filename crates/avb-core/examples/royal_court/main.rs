//! A queen ant who must live, a lure, a mason and a scout: `cargo run -p avb-core --example royal_court`.
//! Odds, narration, saves and the bots follow with no more code.

mod roster;

use avb_core::bot::{Greedy, simulate};
use avb_core::scenario::{Scenario, at};
use avb_core::{Command, conformance, text};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let roster = roster::roster()?;
    let level = roster.default_level();
    conformance::check(&roster, &level, 0..2)?;

    let mut scene = Scenario::new(&level, "queen c4, lure c3, bee d4");
    let chance = scene.board().threat().place(at("c3"));
    println!("The bee at d4 comes at the lure with a chance of {chance}.");
    println!("{}", text::narrate(&scene.apply(Command::End)?, &level).join(" "));
    println!("{}", scene.apply(Command::Dismiss(at("c4"))).expect_err("she stays"));

    let tally = simulate(&level, &mut Greedy::default(), 0..100, 1_000);
    println!("The greedy bot won {} of {} games.", tally.won(), tally.games());
    Ok(())
}
