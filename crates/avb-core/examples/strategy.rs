//! A game played by a few lines of strategy: `cargo run --example strategy`.

use avb_core::text::{ending, narrate};
use avb_core::{Colony, Command, Level, Refusal};

const MAX_TURNS: u32 = 1_000;

fn main() -> Result<(), Refusal> {
    let level = Level::classic();
    let [harvester, thrower] = ["harvester", "thrower"].map(|key| level.find(key).unwrap().id());
    let mut colony = Colony::new(&level, 1);

    while colony.board().outcome().is_none() && colony.board().turn() <= MAX_TURNS {
        // Harvesters in the safest places until they feed the colony, then throwers in the others.
        let (board, threat) = (colony.board(), colony.board().threat());
        let mut places: Vec<_> = board.free_places().collect();
        places.sort_by(|&a, &b| threat.place(a).total_cmp(&threat.place(b)));
        let (ant, place) = match board.income() < 6 && board.turn() < 4 {
            true => (harvester, places.first()),
            false => (thrower, places.last()),
        };
        let placement = place.map(|&place| Command::Place(ant, place));
        let command = placement.filter(|&command| board.check(command).is_ok());

        let events = colony.apply(command.unwrap_or(Command::End))?;
        println!("{}", narrate(&events, &level).join(" "));
    }
    println!("{}", ending(colony.board()).unwrap_or_else(|| "Unfinished.".to_owned()));
    Ok(())
}

#[test]
fn plays_to_the_end() -> Result<(), Refusal> {
    main()
}
