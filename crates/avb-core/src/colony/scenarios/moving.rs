//! The driver ant, and moving.

use super::*;

#[test]
fn a_driver_ant_answers_a_sting() {
    let mut scene = field("", "driver b3, bee c3");
    assert_eq!(scene.end_with(&[AHEAD]), ["2 stung 1 for 1", "1 struck 2 for 1"]);
}

#[test]
fn it_moves_one_place_in_any_direction_for_free_and_keeps_its_wounds() {
    let mut scene = field("", "driver b3, bee g1");
    scene.edit(|it| it.ants[0].armor = 2);
    assert_eq!(scene.board().moves_from(at("b3")).count(), 8);
    assert_eq!(scene.play("move b3 c4").unwrap(), ["1 marched to c4"]);
    assert_eq!((scene.armors()[0], scene.board().food()), (2, 10));
    assert!(scene.board().is_free(at("b3")));
}

#[test]
fn it_moves_once_in_each_turn() {
    let mut scene = field("", "driver b3, bee g1");
    scene.play("move b3 b2").unwrap();
    assert_eq!(scene.refuses("move b2 b1"), "the ant in b2 has moved already in this turn");
    scene.end();
    assert!(scene.play("move b2 to b1").is_ok());
}

#[test]
fn it_goes_only_to_a_free_place_within_its_stride() {
    let mut scene = field("", "driver b4, thrower b3, bee c4");
    assert_eq!(scene.refuses("move b4 b3"), "b3 already holds a thrower");
    assert_eq!(scene.refuses("move b4 c4"), "c4 holds a bee");
    assert_eq!(scene.refuses("move b4 a5"), "a5 is water, which this ant cannot stand in");
    assert_eq!(scene.refuses("move b4 b2"), "b2 is too far: a driver moves 1 place");
    assert_eq!(scene.refuses("move b3 b2"), "the thrower in b3 cannot be moved");
    assert_eq!(scene.refuses("move a1 a2"), "a1 holds no ant");
}

#[test]
fn d_still_dismisses_where_there_is_a_dairy_or_a_driver_ant() {
    assert_eq!(field("dismiss = true", "driver b3").play("d b3").unwrap(), ["1 dismissed"]);
}
