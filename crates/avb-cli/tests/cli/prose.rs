//! `--prose`: the game without a grid.

use crate::line_mode::FORD;
use crate::pipe::Sandbox;

fn ford() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ford.toml", FORD);
    sandbox
}

#[test]
fn a_game_reads_as_it_should() {
    let script = "t c2\nthreat\ne\nboard\nlook f1\nLook at C2\nlook 2\nlook d\nlook kill\nlook z9\n\
                  cards\naccept\nu\nhelp\n";
    let script = script.to_owned() + &"e\n".repeat(12);
    insta::assert_snapshot!(ford().out("--prose --level ford.toml --seed 1", script));
}

#[test]
fn bees_are_told_by_place_and_nothing_is_drawn() {
    let sandbox = Sandbox::new();
    sandbox.write("my.toml", "start = ['wasp d3', 'bee d1', 'bee d1']\nsize = 6");
    let script = "board\nthreat\nlook d1\ncards\nhelp\nh a1\ne\nsave game.json\n";
    let played = sandbox.out("--prose --level my.toml --seed 1", script);
    assert!(played.contains("\nTwo bees at d1 and a wasp at d3.\n"), "{played}");
    for told in [played, sandbox.out("replay game.json --prose", "")] {
        let is_spoken = |sign: char| sign.is_ascii_alphanumeric() || " \n.,:;'%>?-".contains(sign);
        assert!(told.chars().all(is_spoken) && !told.contains("  "), "{told}");
    }
}

#[test]
fn an_accepted_hint_is_played_and_is_one_undo() {
    let sandbox = Sandbox::new();
    let script = "hint\naccept\nsave taken.json\nu\nsave undone.json\n";
    let played = sandbox.out("--prose --level classic --size 3 --bees 2 --seed 1", script);
    assert!(played.contains("> accept\nYou placed"), "{played}");
    let ants = |file| {
        let opening = &sandbox.json(&format!("--json --load {file}"), "")[0];
        opening["state"]["ants"].as_array().unwrap().len()
    };
    assert!(ants("taken.json") > 1 && ants("undone.json") == 0);
}

#[test]
fn the_first_ants_bees_that_are_alike_and_every_loss_are_placed() {
    let sandbox = Sandbox::new();
    let start = "start = ['harvester b1 b2 b3 b4 b5', 'thrower a1', 'wasp c1 c1 c2 c3 c4 c5']";
    sandbox.write("my.toml", format!("size = 6\n{start}"));
    let played = sandbox.out("--prose --level my.toml --seed 1", "e");
    for told in [
        "You have five harvesters at b1 to b5; a thrower at a1.",
        "Each of two wasps at c1: aims at b1.",
        "Your losses were at a1 and b1 to b5.",
    ] {
        assert!(played.contains(told), "{played}");
    }
}
