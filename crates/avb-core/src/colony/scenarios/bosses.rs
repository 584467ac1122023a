//! The bosses that steering answers.

use super::*;

#[test]
fn the_carder_hovers_to_raise_a_wind_and_flies_in_it_with_every_bee() {
    let mut scene = field("", "carder f3, bee f4");
    assert_eq!(scene.note(), "Next: fans towards row 1");
    assert_eq!(scene.end_with(&[AHEAD]), ["2 moved to e4", "1 raised a wind of -1"]);
    assert_eq!(scene.ways(), ["e1 e2 e3", "d2 d3 d4"]);
    scene.end_with(&[DOWN, DOWN]);
    assert_eq!((scene.board().wind(), scene.note()), (0, "Next: fans away from row 1"));
    scene.end_with(&[AHEAD]);
    assert_eq!(scene.ways(), ["d3 d4 d5", "b4 b5"]);
}

#[test]
fn a_wind_stops_no_bee_at_the_edge_and_ants_steer_after_it() {
    let mut scene = field("", "dairy b4, bee f1, wasp f1, bee d4");
    scene.edit(|it| it.wind = -1);
    assert_eq!(scene.ways(), ["e1", "d1", "c4"]);
}

#[test]
fn the_moth_sidles_into_the_row_of_the_nearest_gatherer_and_dives_at_it() {
    let mut scene = field("", "harvester a5, harvester c1, moth f2");
    assert_eq!((scene.note(), scene.ways()), ("Next: follows the scent", vec!["f1".into()]));
    scene.end_with(&[ONLY]);
    assert_eq!((scene.note(), scene.ways()), ("Next: dives", vec!["d1".into()]));
    scene.place("dairy", "e3").unwrap();
    assert_eq!(scene.ways(), ["f2"]);
}

#[test]
fn with_no_scent_or_no_way_aside_it_flies_like_a_bee() {
    assert_eq!(field("", "thrower a1, harvester f1, moth e3").ways(), ["d2 d3 d4"]);
    let mut scene = field("", "harvester a1, moth e3");
    scene.place("leafcutter", "e2").unwrap();
    assert_eq!((scene.note(), scene.ways()), ("Next: flies", vec!["d2 d3 d4".into()]));
}

#[test]
fn the_matriarch_takes_no_damage_while_another_bee_is_beside_her() {
    let mut scene = field("", "thrower c3, matriarch d3, bee e2");
    assert_eq!(scene.note(), "Next: flies, escorted");
    assert_eq!(scene.end_with(&[AHEAD, UP])[2], "1 struck 2 for 0");

    let mut scene = field("", "thrower c3, matriarch d3, bee e1, matriarch e3");
    assert_eq!(scene.note(), "Next: flies, unguarded");
    assert_eq!(scene.end_with(&[AHEAD, UPPER, UP])[2], "1 struck 2 for 2");
}

#[test]
fn she_lands_with_two_bees_and_calls_two_more_in_every_fourth_go() {
    let level = Level::from_toml(
        "size = 9\nwaves = [{ turn = 1, bees = { matriarch = 1 } }]",
        &Roster::new(),
    );
    let mut scene = Scenario::from(Colony::new(&level.unwrap(), 0));
    let counts = [0; 5].map(|_| {
        scene.end();
        scene.board().bees().count()
    });
    assert_eq!(counts, [3, 3, 3, 3, 5]);
}
