//! What is said of a turn.

use avb_core::text::narrate;
use avb_core::{Command, Session};

use crate::support::{game, level};

fn first_turn(start: &str) -> Vec<String> {
    let keys = "stats.wasp = { armor = 5, damage = 1 }\nstats.wood = { damage = 9, reach = 4 }";
    let waves = "waves = [{ turn = 1, bees = { bee = 2 } }]";
    let map = "map = '''\n. . . . . @\n. . . . . .\n. . . . . .\n'''";
    let level = level(&format!("{map}\n{waves}\n{keys}\nstart = [{start}]"));
    narrate(&Session::new(&level, 1).apply(Command::End).unwrap(), &level)
}

#[test]
fn it_counts_bees_and_not_blows() {
    // Each sting has the skunk poison both.
    let told = first_turn("'skunk b1 b2', 'wasp c1 c2'");
    assert_eq!([&told[0], &told[2]], ["2 bees stung your ants.", "Your ants wounded 2 bees."]);
}

#[test]
fn it_tells_things_in_their_order() {
    assert_eq!(
        first_turn("'harvester a1', 'wood a2', 'wasp a3 e2'"),
        [
            "A wasp killed the queen of row 3.",
            "1 bee flew closer.",
            "The hive launched 2 bees at f2.",
            "Your ants gathered 1 food.",
            "Your ants killed a wasp.",
        ]
    );
}

#[test]
fn a_bee_that_pushes_itself_on_has_charged() {
    let level = level("calm = 9\nstart = ['hornet d1', 'harvester c2']");
    let mut session = game(&level, 1, "end; end");
    let told = narrate(&session.apply(Command::End).unwrap(), &level).join(" ");
    assert_eq!(told, "1 bee stung your ants. You lost a harvester at c2. A giant hornet charged.");
}
