use super::*;

#[test]
fn the_player_places_as_many_ants_as_the_food_pays_for() {
    let mut colony = scene("");
    assert_eq!(colony.place("schwarzenegger", "a1").unwrap(), ["1 placed at a1"]);
    assert_eq!(colony.place("thrower", "b2").unwrap(), ["2 placed at b2"]);
    assert_eq!(colony.place("harvester", "e1").unwrap(), ["3 placed at e1"]);
    let refusal = colony.place("thrower", "c3").unwrap_err();
    assert_eq!(refusal.to_string(), "a thrower costs 2 food, and you have 1");
    assert!(colony.place("harvester", "c3").is_ok());
    assert_eq!(colony.board.food(), 0);
}

#[test]
fn a_place_refuses_an_ant_and_nothing_changes() {
    let mut colony = scene("thrower b3, nasty b4, bee c3");
    let before = colony.clone();
    for (key, place, reason) in [
        ("harvester", "b3", "b3 already holds a thrower"),
        ("harvester", "b4", "b4 already holds a nasty"),
        ("nasty", "c3", "c3 holds a bee"),
        ("harvester", "e3", "e3 is the hive"),
        ("harvester", "e2", "e2 is an exit of the hive, and stays open"),
        ("harvester", "e4", "e4 is an exit of the hive, and stays open"),
        ("harvester", "f1", "f1 is off the board, which runs from a1 to e5"),
        ("harvester", "a6", "a6 is off the board, which runs from a1 to e5"),
        ("bee", "a1", "that is not one of this level's ants"),
    ] {
        assert_eq!(colony.place(key, place).unwrap_err().to_string(), reason);
    }
    assert_eq!(colony, before);
}

#[test]
fn a_place_takes_an_ant_again_once_its_bee_has_left() {
    let mut colony = scene("bee c3");
    colony.end_with(&[UP]);
    assert!(colony.place("thrower", "c3").is_ok());
}

#[test]
fn ants_never_move() {
    let mut colony = scene("schwarzenegger b3, nasty a1, bee c3");
    colony.end_with(&[AHEAD]);
    assert_eq!(colony.board.ants().map(|ant| ant.place).collect::<Vec<_>>(), [at("a1"), at("b3")]);
}

#[test]
fn a_harvester_adds_food_in_the_turn_that_it_was_placed() {
    let mut colony = scene("bee d3");
    colony.place("harvester", "a1").unwrap();
    assert_eq!(colony.board.income(), 1);
    assert_eq!(colony.end_with(&[AHEAD]), ["1 moved to c3", "2 harvested 1"]);
    assert_eq!((colony.board.food(), colony.board.turn()), (10, 2));
}

#[test]
fn food_stops_at_the_largest_number_rather_than_overflow() {
    let mut colony = scene("harvester a1, harvester a2");
    colony.board.counters.food = u32::MAX - 1;
    colony.end_with(&[]);
    assert_eq!(colony.board.food(), u32::MAX);
}
