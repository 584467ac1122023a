use super::*;

#[test]
fn a_bee_moves_one_column_left_into_the_row_above_its_own_or_the_one_below() {
    for (roll, event) in [(UP, "1 moved to b2"), (AHEAD, "1 moved to b3"), (DOWN, "1 moved to b4")]
    {
        assert_eq!(scene("bee c3").end_with(&[roll]), [event]);
    }
}

#[test]
fn an_edge_row_leaves_two_ways() {
    let events = scene("bee c1, bee c1, bee c5, bee c5").end_with(&[UPPER, LOWER, UPPER, LOWER]);
    assert_eq!(events, ["1 moved to b1", "2 moved to b2", "3 moved to b4", "4 moved to b5"]);
}

#[test]
fn bees_act_once_each_and_oldest_first_wherever_they_are() {
    let events = scene("bee d4, bee b2, bee c3").end_with(&[AHEAD; 3]);
    assert_eq!(events, ["1 moved to c4", "2 moved to a2", "3 moved to b3"]);
}

#[test]
fn bees_in_one_place_draw_independently_and_a_place_holds_any_number() {
    let mut colony = scene("bee c3, bee c3, bee c3");
    assert_eq!(
        colony.end_with(&[UP, DOWN, UP]),
        ["1 moved to b2", "2 moved to b4", "3 moved to b2"]
    );
    assert_eq!(colony.board.count_bees_at(at("b2")), 2);
}

#[test]
fn from_column_0_a_bee_kills_the_queen_that_it_draws_and_leaves_either_way() {
    let mut colony = scene("bee a3, bee a2, bee d3");
    let events = colony.end_with(&[UP, AHEAD, AHEAD]);
    assert_eq!(events, ["1 killed queen 2", "2 passed queen 2", "3 moved to c3"]);
    assert_eq!((0..5).filter(|&row| !colony.board.is_queen_alive(row)).collect::<Vec<_>>(), [1]);
    assert_eq!(colony.board.bees().count(), 1);
}

#[test]
fn a_blocked_bee_stays_where_it_is_and_stings() {
    let mut colony = scene("schwarzenegger b3, killer c3");
    assert_eq!(colony.end_with(&[AHEAD]), ["2 stung 1 for 2", "1 struck 2 for 1"]);
    assert_eq!((colony.board.count_bees_at(at("c3")), colony.armors()), (1, vec![8, 3]));
}

#[test]
fn an_ant_answers_the_sting_that_kills_it() {
    let mut colony = scene("thrower b3, killer c3");
    assert_eq!(colony.end_with(&[AHEAD]), ["2 stung 1 for 2", "1 died", "1 struck 2 for 2"]);
    assert_eq!(colony.board.count_bees_at(at("c3")), 1);
}

#[test]
fn a_later_bee_enters_the_emptied_place_in_the_same_turn() {
    let events = scene("harvester b3, bee c3, bee c2").end_with(&[AHEAD, DOWN]);
    assert_eq!(events, ["2 stung 1 for 1", "1 died", "3 moved to b3"]);
}

#[test]
fn a_bee_killed_before_its_go_does_not_act() {
    let mut colony = scene("skunk b3, bee c3, bee a3");
    colony.board.bees[1].armor = 1;
    let events = colony.end_with(&[AHEAD]);
    assert_eq!(events, ["2 stung 1 for 1", "1 struck 2 for 1", "1 struck 3 for 1", "3 died"]);
}
