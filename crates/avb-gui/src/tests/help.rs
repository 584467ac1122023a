//! Hints, bots and undone turns, and what they cost.

use avb_core::campaign;

use super::*;
use crate::double::FAULTY;
use KeyCode::{Backspace, Enter, Escape, F2, F4, Space};

fn first_level() -> String {
    format!("--level {} --seed 5", campaign::levels()[0].slug())
}

#[test]
fn help_that_would_cost_stars_is_asked_about_once_and_then_stays_in_view() {
    let helps = [(F2, "Take a hint?"), (F4, "Let the bot play?"), (Backspace, "Take back a turn?")];
    for (key, question) in helps {
        let mut player = Player::new(&first_level());
        player.press(&[Space, key, Space]);
        player.expect(question);
        player.check_fit();
        player.press(&[Escape]);
        player.rest();
        assert!(!player.sees("Assisted") && !player.saved().is_assisted());
        player.expect("Turn 2");

        player.press(&[key, Enter]);
        player.until(|player| player.sees("Assisted"));
        player.press(&[Space, Backspace]);
        assert!(!player.sees("earns no stars"));
        player.restart("--continue").expect("Assisted");
    }
}

#[test]
fn a_game_with_no_stars_at_stake_asks_nothing_and_neither_does_undoing_an_ant() {
    let mut player = Player::new("--seed 5");
    player.press(&[Space, Backspace]);
    player.expect("Turn 1");

    let mut player = Player::new(&first_level());
    player.write("1");
    player.press(&[KeyCode::Right, Enter, Backspace]);
    assert_eq!(player.saved().board().ants().count(), 0);
    assert!(!player.saved().is_assisted());
}

#[test]
fn an_accepted_hint_is_one_undo() {
    let mut player = Player::new("--seed 5 --food 7");
    player.press(&[F2]);
    player.until(|player| player.sees("Accept"));
    player.press(&[F2]);
    assert!(player.saved().board().ants().count() > 1);
    player.press(&[Backspace]);
    assert_eq!(player.saved().board().ants().count(), 0);
}

#[test]
fn a_hook_that_panics_ends_the_hint_and_says_why() {
    let roster = Roster::new().with_bee(FAULTY).unwrap();
    let roster = roster.with_level("name = 'frail'\nswarm.faulty = 1").unwrap();
    let mut player = Player::with("--level frail", roster, TempDir::new().unwrap());
    player.press(&[F2]);
    player.rest();
    player.expect("wings fell off");
    assert!(!player.sees("thinking"));
}

#[test]
fn the_review_of_a_game_that_cannot_end_says_that_it_is_partial() {
    let mut player = Player::trying("food = 200\nants = ['harvester']\nstats.bee.damage = 0");
    player.write("1");
    player.press(&[KeyCode::Right]);
    player.press(&[Enter, KeyCode::Down].repeat(5));
    player.press(&[Space]);
    let file = player.file(&player.saved().to_json());
    let mut player = player.restart(&format!("--review {file}"));
    player.rest();
    player.expect("Chance of lasting");
    assert!(!player.sees("Chance of winning"));
    player.check_fit();
}

#[test]
fn the_almanac_gives_the_numbers_of_the_game_that_is_open() {
    let mut player = Player::new("--level morning-dew --seed 5");
    player.press(&[KeyCode::F1]);
    player.click("Almanac");
    player.expect("Cost 3, armor 1.");

    let mut player = Player::new("");
    player.click("Almanac");
    player.expect("Cost 1, armor 1.");
}
