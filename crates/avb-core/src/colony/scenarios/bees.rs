use super::range::range;
use super::*;

#[test]
fn a_wasp_flies_two_columns_straight_and_leaps_over_nothing() {
    assert_eq!(range("wasp e3").end(), ["1 moved to d3", "1 moved to c3"]);
    assert_eq!(range("army c3, wasp e3").end(), ["2 moved to d3", "2 stung 1 for 1"]);
    assert_eq!(range("army d3, wasp e3").end(), ["2 stung 1 for 1"]);
}

#[test]
fn a_carpenters_shell_takes_one_off_every_hit() {
    let mut colony = range("carpenter c3");
    assert_eq!(colony.place("exploding", "c3").unwrap()[1], "2 struck 1 for 4");
    assert_eq!(range("trapjaw b3, carpenter c3").end_with(&[AHEAD])[1], "1 struck 2 for 0");
}

#[test]
fn a_digger_tunnels_under_the_first_ant_in_its_way_and_stings_the_next() {
    let mut colony = range("thrower d3, army b3, digger f3");
    assert_eq!(colony.end(), ["3 moved to e3"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: tunnels"));
    assert_eq!(colony.end(), ["3 moved to c3"]);
    assert_eq!(colony.note_on_first_bee(), Some("Has dug"));
    assert_eq!(colony.end(), ["3 stung 2 for 1"]);
}

#[test]
fn a_digger_cannot_come_up_under_a_second_ant_or_in_the_nest() {
    assert_eq!(range("army c3, army d3, digger e3").end(), ["3 stung 2 for 1"]);
    assert_eq!(range("army a3, digger b3").end(), ["2 stung 1 for 1"]);
}

#[test]
fn a_robber_goes_for_the_nearest_gatherer_and_steals_beside_it() {
    let mut colony = range("harvester b1, robber e4");
    assert_eq!(colony.end(), ["2 moved to d3", "1 harvested 1"]);
    assert_eq!(colony.end(), ["2 moved to c2", "2 stole 3", "1 harvested 1"]);
    assert_eq!(colony.board.food(), 19);
}

#[test]
fn a_robbers_loot_comes_back_when_it_is_killed() {
    assert_eq!(
        range("harvester b3, wood a3, robber d3").end()[1..6],
        ["3 stole 3", "2 struck 3 for 2", "3 died", "3 released 3", "1 harvested 1"]
    );
}

#[test]
fn a_nurse_heals_the_other_bees_around_where_it_lands() {
    let mut colony = range("post c3, post f3, nurse e3");
    (1..=3).for_each(|bee| colony.wound(bee, 1));
    assert_eq!(colony.end_with(&[AHEAD]), ["3 moved to d3", "3 healed 1 by 2"]);
}

#[test]
fn a_cuckoo_lets_out_two_sweat_bees_that_first_fly_next_turn() {
    assert_eq!(
        range("thrower b3, cuckoo c3").end_with(&[AHEAD])[2..],
        ["2 died", "2 spawned 3 at c3", "2 spawned 4 at c3"]
    );
}

#[test]
fn no_blow_takes_more_than_a_quarter_of_a_bosss_armor() {
    assert_eq!(range("bullet b3, bumble d3").end_with(&[AHEAD])[1], "1 struck 2 for 9");
}

#[test]
fn a_boss_that_reaches_the_nest_kills_every_queen() {
    assert_eq!(
        range("bumble a3").end_with(&[AHEAD]),
        ["1 killed queen 3", "1 stormed 8 more", "QueensLost"]
    );
}

#[test]
fn the_bumblebee_queen_flies_and_lays_by_turns_and_says_which_is_next() {
    let mut colony = range("bumble f5");
    assert_eq!(colony.note_on_first_bee(), Some("Next: flies"));
    assert_eq!(colony.end_with(&[AHEAD]), ["1 moved to e5"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: lays a brood"));
    assert_eq!(colony.end(), ["1 spawned 2 at e5", "1 spawned 3 at e5", "1 spawned 4 at e5"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: flies"));
}

#[test]
fn the_hornet_sidesteps_winds_up_and_charges_with_a_double_sting() {
    let mut colony = range("turtle c6, hornet f5");
    assert_eq!(colony.note_on_first_bee(), Some("Next: sidesteps"));
    assert_eq!(colony.end_with(&[LOWER]), ["2 moved to f6"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: winds up"));
    assert_eq!(colony.end(), ["2 strengthened 2 for 1"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: charges"));
    assert_eq!(
        colony.end(),
        ["2 moved to e6", "2 moved to d6", "2 stung 1 for 6", "2 no longer strengthened"]
    );
}

#[test]
fn the_hornet_charges_on_through_an_ant_that_it_kills_but_stings_no_second() {
    for (ants, column) in [("army e6", 2), ("army e6, army c6", 3)] {
        let mut colony = range(&format!("{ants}, hornet f5"));
        colony.end_with(&[LOWER]);
        colony.end();
        colony.end();
        assert_eq!(colony.board().bees().next().unwrap().place().col(), column);
        assert_eq!(colony.board().ants().count(), column - 2);
    }
}

#[test]
fn a_bee_never_sidesteps_into_the_hive() {
    assert_eq!(range("hornet i4").end(), ["1 moved to i3"]);
    assert_eq!(range("hornet i6").end(), ["1 moved to i7"]);
}

#[test]
fn the_hawk_paralyses_ants_and_shields_bees_between_its_flights() {
    let mut colony = range("harvester e4, wood a6, hawk g5, post d6");
    assert_eq!(colony.end_with(&[AHEAD]), ["3 moved to f5", "1 harvested 1", "2 struck 4 for 2"]);
    assert_eq!(colony.note_on_first_bee(), Some("Next: paralyses"));
    assert_eq!(colony.end(), ["3 slowed 1 for 1", "2 struck 4 for 2"]);
    assert_eq!(
        colony.end_with(&[AHEAD]),
        ["3 moved to e5", "2 struck 4 for 2", "1 no longer slowed"]
    );
    assert_eq!(colony.note_on_first_bee(), Some("Next: shields"));
    assert_eq!(colony.end(), ["3 shielded 4 for 1", "1 harvested 1", "2 struck 4 for 0"]);
}
