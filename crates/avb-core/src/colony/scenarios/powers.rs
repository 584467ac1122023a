//! The queens' powers.

use super::*;

fn court(insects: &str) -> Scenario {
    field("powers = ['gust', 'hold', 'carry', 'shield', 'rally']", insects)
}

#[test]
fn a_gust_blows_the_bees_of_one_place_two_columns_back() {
    let told = court("bee a2, bee a2, bee a3").play("power 1 a2").unwrap();
    assert_eq!(told, ["gust played on a2", "1 pushed 1 to c2", "2 pushed 2 to c2"]);
}

#[test]
fn a_gust_stops_at_an_ant() {
    assert_eq!(court("thrower c2, bee a2").play("power 1 a2").unwrap()[1], "2 pushed 2 to b2");
}

#[test]
fn a_hold_takes_in_the_places_around_it() {
    let told = court("bee a1, bee c3, bee d2").play("power 2 b2").unwrap();
    assert_eq!(told[1..], ["1 slowed 1 for 2", "2 slowed 2 for 2"]);
}

#[test]
fn it_makes_them_miss_two_goes() {
    let mut scene = court("bee a2");
    scene.play("power 2 a2").unwrap();
    assert_eq!(scene.end_with(&[]), ["1 waited"]);
    assert_eq!(scene.end_with(&[]), ["1 waited", "1 no longer slowed"]);
}

#[test]
fn a_carry_takes_any_ant_to_any_free_place() {
    let mut scene = court("thrower a1, bee c4");
    assert_eq!(scene.refuses("power 3 a1 c4"), "c4 holds a bee");
    assert_eq!(scene.play("power 3 a1 to f5").unwrap(), ["carry played on a1", "1 walked to f5"]);
}

#[test]
fn a_shield_covers_the_ants_of_a_row_for_two_turns() {
    let told = court("thrower a2, thrower e2, thrower a3, bee c2").play("power 4 c2").unwrap();
    assert_eq!(told[1..], ["1 shielded 1 for 2", "2 shielded 2 for 2"]);
}

#[test]
fn a_rally_strengthens_the_ants_around_a_place_for_two_turns() {
    let told = court("thrower a2, thrower b3, thrower d3, bee c2").play("power 5 b3").unwrap();
    assert_eq!(told[1..], ["1 strengthened 1 for 2", "2 strengthened 2 for 2"]);
}

#[test]
fn a_battle_has_one_power() {
    let mut scene = court("bee c2");
    scene.play("power 1 c2").unwrap();
    assert_eq!(scene.board().powers().count(), 0);
    assert_eq!(
        scene.refuses("power 2 e2"),
        "a power has been played already, and a battle has only one"
    );
}

#[test]
fn a_power_that_is_typed_by_its_name_is_pointed_to_its_row() {
    for line in ["Hold c2", "power hold c2"] {
        let fault = crate::text::Input::parse(line, court("").board().level()).unwrap_err();
        assert_eq!(fault.to_string(), "play hold by its queen's row, as in 'power 2 b3'");
    }
}

#[test]
fn a_dead_queen_has_none() {
    let mut scene = court("bee c2");
    scene.edit(|it| it.queens[0] = false);
    assert_eq!(Vec::from_iter(scene.board().powers().map(|it| it.0)), [1, 2, 3, 4]);
    assert_eq!(scene.refuses("power 1 c2"), "no queen lives in row 1");
    assert_eq!(scene.refuses("power 9 c2"), "no queen lives in row 9");
}

#[test]
fn one_that_would_do_nothing_is_refused_and_kept() {
    let mut scene = court("thrower b1, bee a1");
    assert_eq!(scene.refuses("power 1 a1"), "a1 holds no bee that can be blown back");
    assert_eq!(scene.refuses("power 4 a2"), "row 2 holds no ant to shield");
    assert_eq!(scene.refuses("power 3 b1"), "carry takes two places, the ant's and a free one");
    assert_eq!(scene.refuses("power 2 a1 a2"), "hold takes one place");
    assert_eq!(scene.board().powers().count(), 5);
}

#[test]
fn a_short_list_repeats_and_a_level_without_one_has_no_powers() {
    let scene = field("powers = ['gust', 'hold']", "bee c2");
    assert_eq!(
        Vec::from_iter(scene.board().powers().map(|it| it.1.key())).join(" "),
        "gust hold gust hold gust"
    );
    assert_eq!(
        field("", "bee c2").refuses("power 1 c2"),
        "the queens of this level have no powers"
    );
}
