//! What saves the player time: placing along a row, rebuilding, playing out, the log and the forms.

use avb_core::{Command, Session};
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};

use super::playing::ants;
use super::{Player, level, meadow};

/// A killer that can only sting the harvester.
const LANE: &str = "
    food = 10
    start = ['harvester c1', 'killer d1']
    waves = [{ turn = 9, bees = { bee = 1 } }]
    map = '''
    . . . . .
    . . # # @
    . . . . .
    '''";

#[test]
fn a_drag_or_a_shifted_arrow_places_along_a_line_and_steps_over_what_is_there() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    let drag = MouseEventKind::Drag(MouseButton::Left);
    player.keys(":t a2\n").mouse(MouseEventKind::Down(MouseButton::Left), 13, 2);
    player.mouse(drag, 22, 10).mouse(drag, 13, 14);
    assert_eq!(
        ants(&player.saved()),
        ["harvester a1", "thrower a2", "harvester a3", "harvester a4"]
    );
    player.keys("↓2").shifted(KeyCode::Right).shifted(KeyCode::Right);
    assert_eq!(ants(&player.saved())[4..], ["thrower a5", "thrower b5", "thrower c5"]);
    player.click("Skunk").mouse(drag, 31, 2).mouse(drag, 31, 6).misses("assisted");
    assert_eq!(ants(&player.saved()).len(), 7, "a drag from a card places nothing");
}

#[test]
fn the_report_comes_after_the_animation_and_one_key_rebuilds() {
    let mut player = Player::playing(Session::new(&level(LANE), 3));
    player.sees("✗100%").keys("e").misses("Lost").settle().sees("Lost a harvester");
    let corner = |player: &mut Player| player.text().lines().find_map(|line| line.find('┏'));
    let cursor = corner(&mut player);
    assert!(corner(player.mouse_on(MouseEventKind::Moved, "Lost a harvester")) > cursor);
    assert_eq!(ants(&player.sees("a rebuild").keys("a").saved()), ["harvester c1"]);
    player.misses("a rebuild").misses("assisted");
}

#[test]
fn a_game_that_is_decided_plays_itself_out() {
    let wall = "food = 60\nants = ['schwarzenegger']\nwaves = [{ turn = 3, bees = { bee = 1 } }]";
    let mut player = Player::playing(Session::new(&level(wall), 3));
    player.keys("eg").sees("may still be in danger").keys(":sch d1 d2 d3 d4 d5\n↓");
    player.sees("Press g to play it out").keys("g").settle().sees("Perfect!").misses("assisted");
}

#[test]
fn the_log_scrolls_back_to_the_first_turn() {
    let mut player = Player::in_battle(&meadow());
    player.keys("eeee").settle().keys("l").sees("Turn 7").misses("Turn 1 ");
    player.keys("⇥").sees("Turn 1  You placed").keys("⎋").sees("end turn");
    player.mouse_on(MouseEventKind::ScrollDown, "In turn 7").sees("scroll");
}

#[test]
fn the_report_outlasts_the_key_that_skips_to_it() {
    let mut player = Player::playing(Session::new(&level(LANE), 1));
    player.resize(50, 16).keys("e ").sees("Lost a harvester");
}

#[test]
fn a_game_of_too_many_bees_opens_without_being_told_again() {
    let mut flood = Session::new(&level("size = 26\nbees = 20000\nwave = [1000, 1000]"), 1);
    flood.apply_all(&[Command::End; 11]).unwrap();
    let mut player = Player::playing(flood);
    player.sees("Turn").misses("In turn").keys("l").sees("Too many bees have flown");
}

#[test]
fn a_saved_game_is_deleted_only_after_a_yes() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    player.keys("e⎋⎋").click("Saved games").keys("d").sees("for good?").keys("\n").sees("Meadow");
    player.keys("dy").sees("Leave a game").keys("⎋").sees("Campaign").misses("Continue");
}

#[test]
fn the_new_game_form_sets_the_board_the_seed_the_timer_and_the_player() {
    let mut player = Player::at(avb_core::front::Route::NewGame.into());
    player.keys("↓→→→→→").sees("10 × 10").sees("100 bees").keys("↓→42\n").sees("60 s").keys("e");
    let saved = player.saved();
    assert_eq!((saved.seed(), saved.level().bees(), saved.is_assisted()), (42, 100, false));

    let mut player = Player::at(avb_core::front::Route::NewGame.into());
    player.keys("↓↓↓←").sees("The idle bot").keys("42\n").sees("Esc takes over").settle();
    player.sees("The nest has fallen").sees("assisted, seed 42");
}
