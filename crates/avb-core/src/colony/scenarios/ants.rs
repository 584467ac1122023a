use super::range::range;
use super::*;

const NOTHING: [&str; 0] = [];

#[test]
fn a_wood_ant_sprays_the_nearest_bee_ahead_in_its_row_every_turn() {
    let mut colony = range("wood b3, post f3, post d3, post c2, post a3");
    assert_eq!(colony.end(), ["1 struck 3 for 2"]);
    assert_eq!(colony.end(), ["1 struck 3 for 2"]);
}

#[test]
fn a_wood_ant_sprays_over_other_ants_and_no_further_than_its_reach() {
    assert_eq!(range("wood a3, thrower b3, post e3").end(), ["1 struck 3 for 2"]);
    assert_eq!(range("wood a3, post f3").end(), NOTHING);
}

#[test]
fn a_fire_ant_burns_the_bees_around_it_when_it_dies() {
    assert_eq!(
        range("fire b3, drone c3, post a2, post d3").end(),
        ["2 stung 1 for 1", "1 died", "1 struck 2 for 3", "1 struck 3 for 3"]
    );
}

#[test]
fn a_fire_ant_that_is_dismissed_goes_quietly() {
    let events = range("fire b3, post c3").tell(Command::Dismiss(at("b3")));
    assert_eq!(events.unwrap(), ["1 dismissed"]);
}

#[test]
fn a_trap_jaw_bites_the_bee_that_stings_it_and_flings_it_back() {
    assert_eq!(
        range("trapjaw b5, drone c5").end(),
        ["2 stung 1 for 1", "1 struck 2 for 1", "1 pushed 2 to f5"]
    );
}

#[test]
fn a_flung_bee_stops_short_of_an_ant_that_blocks() {
    assert_eq!(range("trapjaw b5, thrower e5, drone c5").end()[2], "1 pushed 3 to d5");
}

#[test]
fn a_weaver_makes_the_bees_around_it_miss_every_other_go() {
    let mut colony = range("weaver c2, drone e3, drone e7");
    assert_eq!(colony.end(), ["2 moved to d3", "3 moved to d7", "1 slowed 2 for 1"]);
    assert_eq!(colony.end(), ["2 waited", "3 moved to c7", "2 no longer slowed"]);
    assert_eq!(colony.end(), ["2 moved to c3", "3 moved to b7", "1 slowed 2 for 1"]);
}

#[test]
fn a_medic_heals_its_neighbours_up_to_their_armor_and_not_itself() {
    let mut colony = range("medic b2, trapjaw c3, trapjaw d2, post h8");
    (1..=3).for_each(|ant| colony.wound(ant, 1));
    assert_eq!(colony.end(), ["1 healed 2 by 2"]);
    assert_eq!(colony.end(), ["1 healed 2 by 1"]);
    assert_eq!(colony.end(), NOTHING);
}

#[test]
fn a_turtle_takes_the_sting_and_its_neighbour_still_answers() {
    assert_eq!(
        range("turtle a2, thrower b3, drone c3").end(),
        ["1 guarded 2", "3 stung 1 for 1", "2 struck 3 for 2"]
    );
}

#[test]
fn a_turtle_guards_neither_another_turtle_nor_an_ant_out_of_reach() {
    assert_eq!(range("turtle a3, turtle b3, drone c3").end(), ["3 stung 2 for 1"]);
    assert_eq!(range("turtle a1, weaver b3, drone c3").end()[0], "3 stung 2 for 1");
}

#[test]
fn each_army_ant_adds_to_its_neighbours_blows() {
    assert_eq!(range("wood b3, army a2, army a4, army a5, post d3").end(), ["1 struck 5 for 4"]);
}

#[test]
fn a_bullet_ant_kills_the_toughest_bee_near_it_and_rests_two_turns() {
    let mut colony = range("bullet b3, post c2, post c4, post e3");
    colony.wound(2, 5);
    assert_eq!(colony.end(), ["1 struck 3 for 9", "3 died"]);
    assert_eq!([colony.end(), colony.end()], [NOTHING; 2]);
    assert_eq!(colony.end(), ["1 struck 2 for 5", "2 died"]);
}

#[test]
fn a_honeypot_fills_to_a_limit_and_pays_only_when_dismissed() {
    let mut colony = range("honeypot a1, post h8");
    assert_eq!(colony.end(), ["1 stored 3"]);
    (0..9).for_each(|_| drop(colony.end()));
    assert_eq!(colony.board.food(), 20);
    assert_eq!(colony.tell(Command::Dismiss(at("a1"))).unwrap(), ["1 dismissed", "1 released 12"]);
    assert_eq!(colony.board.food(), 32);
}

#[test]
fn a_honeypot_that_dies_loses_its_store() {
    let mut colony = range("honeypot a1, drone c1");
    (0..3).for_each(|_| drop(colony.end()));
    assert_eq!((colony.board.ants().count(), colony.board.food()), (0, 20));
}

#[test]
fn a_raft_hits_back() {
    assert_eq!(range("raft b3, drone c3").end(), ["2 stung 1 for 1", "1 struck 2 for 2"]);
}

#[test]
fn an_exploding_ant_is_placed_among_bees_goes_off_at_once_and_is_gone() {
    let mut colony = range("post c3, post d4, post e3");
    assert_eq!(colony.place("thrower", "c3"), Err(Refusal::HoldsBee(at("c3"))));
    assert_eq!(
        colony.place("exploding", "c3").unwrap(),
        ["4 placed at c3", "4 struck 1 for 5", "4 struck 2 for 5", "4 left"]
    );
}

#[test]
fn a_card_that_recharges_is_refused_until_its_turns_have_ended() {
    let mut colony = range("post h8");
    colony.place("exploding", "a1").unwrap();
    for turns in [3, 2, 1] {
        let refusal = Refusal::Recharging { key: "exploding", turns };
        assert_eq!(colony.place("exploding", "a1"), Err(refusal));
        colony.end();
    }
    assert!(colony.place("exploding", "a1").is_ok());
}
