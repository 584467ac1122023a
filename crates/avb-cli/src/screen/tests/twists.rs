//! Steering, moving, powers, goals and waiting.

use avb_core::Session;

use super::playing::ants;
use super::{Player, level};

pub fn every_twist() -> Session {
    Session::new(&level(include_str!("../../../../avb-core/tests/levels/every-twist.toml")), 1)
}

#[test]
fn the_goal_the_powers_and_the_landings_are_in_sight() {
    let mut player = Player::playing(every_twist());
    player.sees("Keep every bee").sees("Gust").sees("Rally").sees("due 3b").sees("&");
}

#[test]
fn a_leaf_shows_its_odds_before_it_is_bought() {
    let mut player = Player::playing(every_twist());
    player.sees("56%").keys("3→→→↑").sees("75%").sees("#3#").misses("56%");
    player.keys("←←←").sees("56%").misses("75%");
}

#[test]
fn an_ant_is_picked_up_and_moved_and_a_power_carries_another() {
    let mut player = Player::playing(every_twist());
    player.keys("→→↑\n").sees("Choose where the ant of c2 goes.").keys("↑\n").settle().misses("&");
    player.keys("\n").sees("the ant in c1 has moved already");
    player.click("Carry").keys("←↓↓↓\n←\n").settle().misses("Gust");
    assert_eq!(ants(&player.saved()), ["driver c1", "thrower a4"]);
    player.keys("0").sees("a power has been played already");
}

#[test]
fn waiting_shows_each_turn_until_a_wave_lands() {
    let level = level("waves = [{ turn = 4, bees = { bee = 1 } }]");
    let mut player = Player::playing(Session::new(&level, 1));
    player.keys("z").sees("Waiting for").settle();
    assert_eq!(player.saved().board().turn(), 5);
}

#[test]
fn a_card_that_cannot_be_bought_yet_shows_its_odds_too() {
    let level = every_twist().level().with_food(0).unwrap();
    let mut player = Player::playing(Session::new(&level, 1));
    player.sees("56%").keys("3→→→↑").sees("75%").misses("56%");
    player.keys("\n").sees("✗").sees("food");
}
