use super::range::range_level;
use super::*;

const MAP: &str = "map = '''
. . ~ . . . .
. . ~ # . . @
* . . . . . .
'''";

fn on_map(insects: &str) -> Scenario {
    Scenario::new(&range_level(MAP), insects)
}

#[test]
fn no_ant_stands_on_rock_and_only_a_raft_on_water() {
    let mut colony = on_map("");
    assert_eq!(colony.place("raft", "d2"), Err(Refusal::Rock(at("d2"))));
    assert_eq!(colony.place("thrower", "c1"), Err(Refusal::Water(at("c1"))));
    assert!(colony.place("raft", "c1").is_ok() && colony.place("raft", "b1").is_ok());
}

#[test]
fn bees_cross_water_and_go_round_rock() {
    assert_eq!(on_map("drone d1").end(), ["1 moved to c1"]);
    assert_eq!(
        on_map("bee e2, drone e2").end_with(&[UPPER, LOWER]),
        ["1 moved to d1", "2 moved to d3"]
    );
}

#[test]
fn rock_stops_a_dash_a_spray_and_a_fling() {
    assert_eq!(on_map("wasp f2").end(), ["1 moved to e2"]);
    assert!(on_map("wood a2, post e2").end().is_empty());
    assert_eq!(on_map("trapjaw a2, drone b2").end()[2], "1 pushed 2 to c2");
}

#[test]
fn flowers_add_one_to_an_income_and_give_other_ants_nothing() {
    assert_eq!(
        on_map("harvester a1, harvester a3, post f1").end(),
        ["1 harvested 1", "2 harvested 2"]
    );
    assert!(on_map("thrower a3, post f1").end().is_empty());
}

#[test]
fn the_game_is_lost_once_fewer_queens_live_than_it_needs() {
    let mut colony =
        Scenario::new(&range_level("queens_needed = 4"), "drone a1, drone b2, post d4");
    assert_eq!(colony.end(), ["1 killed queen 1", "2 moved to a2"]);
    assert_eq!(colony.end(), ["2 killed queen 2", "QueensLost"]);
}

#[test]
fn an_ant_is_dismissed_only_where_the_level_allows_it_and_for_no_refund() {
    let dismiss = |place| Command::Dismiss(at(place));
    assert_eq!(scene("thrower b2").tell(dismiss("b2")), Err(Refusal::NoDismissing));
    let mut colony = on_map("thrower b2");
    assert_eq!(colony.tell(dismiss("b1")), Err(Refusal::NoAnt(at("b1"))));
    assert_eq!(colony.tell(dismiss("b2")).unwrap(), ["1 dismissed"]);
    assert_eq!(colony.board.food(), 20);
}

#[test]
fn a_scripted_wave_is_announced_and_leaves_its_own_hive_as_its_turn_ends() {
    let text = "map = '''\n. . @\n. . .\n. . .\n. . @\n'''\nstart = ['harvester a1']\n\
                waves = [{ turn = 2, from = 'c4', bees = { bee = 2 } }]";
    let mut colony =
        Scenario::from(Colony::new(&Level::from_toml(text, &Roster::new()).unwrap(), 1));
    assert_eq!((colony.board.next_waves()[0].turn(), colony.board.food()), (2, 2));
    assert_eq!(colony.end(), ["1 harvested 1"]);
    assert_eq!(colony.end(), ["2 launched to c3", "3 launched to c3", "1 harvested 1"]);
    assert!(colony.board.next_waves().is_empty());
}
