//! The citronella ant, the dairy ant and the leafcutter ant.

use super::*;

#[test]
fn bees_shun_the_places_around_a_citronella_ant() {
    let scene = field("", "citronella c3, bee e2, bee e4, bee e1, bee f2");
    assert_eq!(scene.ways(), ["d1", "d5", "d1", "e1 e2 e3"]);
}

#[test]
fn a_bee_with_no_other_way_flies_into_the_scent() {
    assert_eq!(field("", "citronella c3, bee e3, bee d3").ways(), ["d2 d3 d4", "c2 c3 c4"]);
}

#[test]
fn a_dairy_ant_lures_the_bees_within_its_reach_that_have_not_passed_it() {
    let scene = field("", "dairy c3, bee d2, bee e1, bee e3, bee f3, bee c2");
    assert_eq!(scene.ways(), ["c3", "d2", "d3", "e2 e3 e4", "b1 b2 b3"]);
}

#[test]
fn a_dairy_ant_gathers_and_does_not_answer() {
    let mut scene = field("", "dairy c3, bee d2");
    assert_eq!(scene.end_with(&[ONLY]), ["2 stung 1 for 1", "1 harvested 1"]);
}

#[test]
fn ants_steer_in_reading_order_and_each_chooses_among_the_ways_that_are_left() {
    assert_eq!(field("", "citronella c1, dairy c3, bee e3").ways(), ["d3"]);
    assert_eq!(field("", "dairy c1, citronella c2, bee e3").ways(), ["d2"]);
}

#[test]
fn an_ant_that_has_died_or_is_slowed_steers_no_later_bee() {
    let mut scene = field("", "dairy c3, bee d3, bee d2");
    scene.edit(|it| it.ants[0].armor = 1);
    let threat = scene.board().threat();
    assert_eq!([threat.place(at("c3")), (threat.place(at("c1")) * 3.0).round()], [1.0, 1.0]);
    assert_eq!(scene.end_with(&[ONLY, UP])[2], "3 moved to c1");

    let mut scene = field("", "dairy c3, bee d2");
    scene.edit(|it| _ = it.ants[0].statuses.insert(crate::InsectStatus::Slowed, 1));
    assert_eq!(scene.ways(), ["c1 c2 c3"]);
}

#[test]
fn a_leaf_bars_its_place_for_three_turns_and_the_ant_is_gone() {
    let mut scene = field("", "bee g1, bee d3");
    assert_eq!(
        scene.place("leafcutter", "c3").unwrap(),
        ["3 placed at c3", "3 left", "3 barred c3 for 3"]
    );
    assert_eq!(scene.ways()[1], "c2 c4");
    assert_eq!(scene.refuses("thrower c3"), "c3 is barred for 3 more turns");
    scene.end();
    scene.end();
    assert!(scene.end().contains(&"c3 opened".into()));
}

#[test]
fn a_leaf_floats() {
    assert_eq!(field("", "bee g1").place("leafcutter", "a5").unwrap()[2], "2 barred a5 for 3");
}

#[test]
fn a_bee_whose_every_way_is_barred_stays() {
    let mut scene = field("", "bee d1");
    scene.edit(|it| it.bars = vec![(at("c1"), 2), (at("c2"), 2)]);
    assert_eq!(scene.end_with(&[]), [""; 0]);
}
