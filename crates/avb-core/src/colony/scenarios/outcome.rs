use super::*;
use crate::Outcome;

#[test]
fn a_turn_goes_flight_launch_harvest_outcome() {
    let mut colony = Scenario::new(&level("wave = [1, 1]"), "harvester a1, bee a3");
    colony.hang_hive(0, 9);
    colony.board.counters.queens = 0b00100;
    let events = colony.end_with(&[AHEAD]);
    assert_eq!(events, ["2 killed queen 3", "3 launched to e2", "1 harvested 1", "QueensLost"]);
}

#[test]
fn losing_the_last_queen_to_the_last_bee_is_a_loss() {
    let mut colony = scene("bee a3");
    (colony.board.counters.queens, colony.board.counters.food) = (0b00100, 0);
    assert_eq!(colony.end_with(&[AHEAD]), ["1 killed queen 3", "QueensLost"]);
}

#[test]
fn outlasting_the_swarm_is_a_win_even_with_no_food_and_no_ant() {
    let mut colony = scene("bee a3");
    colony.board.counters.food = 0;
    assert_eq!(colony.end_with(&[AHEAD]), ["1 killed queen 3", "Won"]);
    assert_eq!(colony.board.queens_alive(), 4);
}

#[test]
fn an_empty_board_is_no_win_while_the_hive_holds_bees() {
    let mut colony = Scenario::new(&level("calm = 1"), "");
    colony.board.counters.bees_in_hive = 1;
    assert!(colony.end_with(&[]).is_empty());
    assert_eq!(colony.board.outcome(), None);
}

#[test]
fn starving_takes_both_no_food_and_no_ant() {
    let starved = Some(Outcome::Starved);
    for (insects, food, outcome) in
        [("bee d3", 0, starved), ("bee d3", 1, None), ("bee d3, nasty a1", 0, None)]
    {
        let mut colony = scene(insects);
        colony.board.counters.food = food;
        colony.end_with(&[AHEAD]);
        assert_eq!(colony.board.outcome(), outcome, "{insects} with {food} food");
    }
}

#[test]
fn a_game_that_has_ended_takes_no_command() {
    let mut colony = scene("");
    assert_eq!(colony.end_with(&[]), ["Won"]);
    assert_eq!(colony.apply(Command::End), Err(Refusal::GameOver));
    assert_eq!(colony.place("harvester", "a1"), Err(Refusal::GameOver));
    assert_eq!(colony.board.legal_commands().count(), 0);
}

#[test]
fn a_wall_of_harvesters_holds_for_ever() {
    let mut colony =
        scene("harvester b1, harvester b2, harvester b3, harvester b4, harvester b5, bee c3");
    for _ in 0..2_000 {
        colony.apply(Command::End).unwrap();
        (1..=5).for_each(|row| drop(colony.place("harvester", &format!("b{row}"))));
    }
    assert_eq!((colony.board.turn(), colony.board.outcome()), (2_001, None));
}
