//! What is allocated, counted on this thread alone.

use allocation_counter::measure;
use avb_core::bot::{Baseline, Bot, Greedy, Seat, simulate};
use avb_core::{Colony, Command, Dice, Level, Session};

use crate::support::{level, play_turns};

#[test]
fn after_warm_up_a_copy_and_a_whole_rollout_allocate_nothing() {
    let flood = avb_core::Roster::new().level("the-flood").unwrap();
    for level in [Level::standard(), flood] {
        let start = Colony::new(&level, 1);
        let (mut colony, mut bot, mut dice) = (start.clone(), Greedy::default(), Dice::new(1));
        let mut roll_out = |seed| {
            colony.clone_from(&start);
            start.board().fork_into(&mut colony, seed);
            while colony.board().outcome().is_none() {
                bot.play(&mut Seat::new(&mut colony, &mut dice));
                colony.apply_silently(Command::End).unwrap();
            }
        };
        assert!(measure(|| (0..10).for_each(&mut roll_out)).count_total > 0, "the counter works");
        assert_eq!(measure(|| (10..200).for_each(&mut roll_out)).count_total, 0);
    }
}

#[test]
fn a_turn_with_every_species_allocates_nothing() {
    let level = avb_core::Roster::new().level("wild-meadow").unwrap().with_food(200).unwrap();
    let start = Colony::new(&level, 1);
    let (mut colony, mut dice) = (start.clone(), Dice::new(1));
    // The first blow on an area makes the index that later ones reuse.
    let blast = Command::Place(level.find("exploding").unwrap().id(), "a1".parse().unwrap());
    colony.apply_silently(blast).unwrap();
    let mut play = |seed| {
        start.board().fork_into(&mut colony, seed);
        while colony.board().outcome().is_none() && colony.board().turn() < 99 {
            let drawn = dice.below(colony.board().legal_commands().count() as u32);
            let command = colony.board().legal_commands().nth(drawn as usize).unwrap();
            colony.apply_silently(command).unwrap();
        }
    };
    (0..20).for_each(&mut play);
    assert_eq!(measure(|| (20..40).for_each(&mut play)).count_total, 0);
}

#[test]
fn a_simulation_allocates_the_same_however_many_games() {
    let level = Level::classic();
    let bytes = |games| {
        measure(|| assert!(simulate(&level, &mut Baseline::default(), 0..games, 99).turns() > 0))
    };
    assert_eq!(bytes(1).bytes_total, bytes(1_000).bytes_total);
}

#[test]
fn history_grows_with_its_commands_and_not_with_turns_times_bees() {
    // 3,000 harmless bees stay on the board for ever, behind a wall.
    let siege = level(
        "food = 99\nbees = 3000\nwave = [1000, 1000]\nants = ['harvester']\nstats.bee.damage = 0",
    );
    let held = |turns| {
        let mut session = Session::new(&siege, 1);
        crate::support::type_in(&mut session, "h a1 a2 a3 a4 a5");
        let counted = measure(|| play_turns(&mut session, &mut avb_core::bot::Idle, turns));
        assert_eq!((session.board().turn(), session.board().bees().count()), (turns + 1, 3_000));
        counted.bytes_current
    };
    // A copy of the bees for each turn would be 72 MB.
    assert!(held(1_200) < 1_000_000, "{}", held(1_200));
}
