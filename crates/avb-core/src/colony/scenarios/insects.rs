use super::*;
use crate::Stats;
use crate::double::Double;

#[test]
fn the_fixed_numbers_are_as_the_rules_give_them() {
    let stats = |key| Level::classic().find(key).unwrap().stats();
    assert_eq!(stats("harvester"), Stats::ant(1, 1, 0));
    assert_eq!(stats("thrower"), Stats::ant(2, 2, 2));
    assert_eq!(stats("bee"), Stats::bee(2, 1));
}

#[test]
fn a_harvester_blocks_does_not_answer_and_gathers_nothing_once_dead() {
    let mut colony = scene("harvester b3, bee c3");
    assert_eq!(colony.end_with(&[AHEAD]), ["2 stung 1 for 1", "1 died"]);
    assert_eq!((colony.board.food(), colony.board.count_bees_at(at("c3"))), (10, 1));
}

#[test]
fn a_thrower_strikes_only_the_bee_that_stung_it() {
    let events = scene("thrower b3, bee c3, bee c3").end_with(&[AHEAD, UP]);
    assert_eq!(events, ["2 stung 1 for 1", "1 struck 2 for 2", "2 died", "3 moved to b2"]);
}

#[test]
fn a_nasty_ant_lets_a_bee_in_and_strikes_it_once_on_entering() {
    let mut colony = scene("nasty b3, harvester a3, bee c3");
    assert_eq!(colony.end_with(&[AHEAD]), ["3 moved to b3", "1 struck 3 for 1", "2 harvested 1"]);
    // Held up there by the harvester, it is not struck again.
    assert_eq!(colony.end_with(&[AHEAD]), ["3 stung 2 for 1", "2 died"]);
    assert_eq!(colony.armors(), [1, 1]);
}

#[test]
fn a_schwarzenegger_answers_like_a_thrower_and_lasts() {
    let mut colony = scene("schwarzenegger b3, bee c3");
    assert_eq!(colony.end_with(&[AHEAD]), ["2 stung 1 for 1", "1 struck 2 for 1"]);
    assert_eq!(colony.end_with(&[AHEAD]), ["2 stung 1 for 1", "1 struck 2 for 1", "2 died", "Won"]);
    assert_eq!(colony.armors(), [8]);
}

#[test]
fn a_skunk_poisons_every_bee_within_two_rows_and_columns_and_no_ant() {
    let mut colony = scene("skunk b2, thrower a1, bee c2, bee d4, bee e2, bee b5");
    let events = colony.end_with(&[AHEAD, AHEAD, AHEAD, LOWER]);
    assert_eq!(events[..3], ["3 stung 1 for 1", "1 struck 3 for 1", "1 struck 4 for 1"]);
    assert_eq!(colony.armors(), [2, 1, 1, 1, 2, 2]);
}

#[test]
fn poison_finds_each_bee_where_it_is_at_that_moment() {
    // Between the two stings, bee 3 flies into reach and bee 4 out of it.
    let mut colony = scene("skunk b2, bee c2, bee e2, bee c4, bee c2");
    let events = colony.end_with(&[AHEAD, AHEAD, DOWN, AHEAD]);
    let struck: Vec<_> =
        events.iter().filter_map(|event| event.strip_prefix("1 struck ")).collect();
    assert_eq!(struck, ["2 for 1", "4 for 1", "5 for 1", "2 for 1", "3 for 1", "5 for 1"]);
}

#[test]
fn a_killer_flies_like_a_regular_bee() {
    let events = scene("killer c3, killer c1, killer a5").end_with(&[DOWN, UPPER, UPPER]);
    assert_eq!(events, ["1 moved to b4", "2 moved to b1", "3 killed queen 4"]);
}

/// As an ant it strikes a bee, and as a bee it stings an ant, whenever it dies.
const MINE: Double = Double {
    on_ant_death: |colony| {
        let bee = colony.board().bees().next().map(|bee| bee.id());
        bee.into_iter().for_each(|bee| colony.strike(bee));
    },
    on_bee_death: |colony| {
        let ant = colony.board().ants().next().map(|ant| ant.place());
        ant.into_iter().for_each(|place| colony.sting(place));
    },
    ..Double::new("mine", Stats::ant(1, 1, 1))
};

#[test]
fn hooks_that_set_each_other_off_stop_at_a_bounded_depth() {
    let roster =
        Roster::new().with_ant(MINE).unwrap().with_bee(Double { key: "bomb", ..MINE }).unwrap();
    let level = Level::from_toml("size = 26\nants = ['mine']\nswarm.bomb = 1", &roster).unwrap();
    let mines: String = (1..=26).map(|row| format!("mine a{row}, mine b{row}, ")).collect();
    // The oldest bee sets it off, and the others are too far away to sting on their own.
    let mut colony = Scenario::new(&level, &(mines + "bomb c9, " + &"bomb y9, ".repeat(51)));
    let events = colony.apply(Command::End).unwrap();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Died { .. })).count(), 33);
}

#[test]
fn an_insect_is_found_by_its_id_while_it_is_on_the_board() {
    let mut colony = scene("thrower b3, bee c3, bee c3");
    colony.end_with(&[AHEAD, UP]);
    let found =
        [1, 2, 3].map(|id| colony.board.insect(crate::InsectId(id)).map(|insect| insect.place));
    assert_eq!(found, [Some(at("b3")), None, Some(at("b2"))]);
}
