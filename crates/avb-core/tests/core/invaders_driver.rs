//! Space Invaders in real time: the pace of updates, and what becomes of key presses.

use std::time::Duration;

use avb_core::invaders::{Button, Driver, Event, Mode, Options, SpaceInvaders};

use crate::invaders::ship;

fn driver() -> Driver {
    let options = Options::new().mode(Mode::Classic).bombs(false);
    Driver::new(SpaceInvaders::with_options(480, 640, options).unwrap())
}

/// Plays some updates, and returns how far the ship moved and how often it fired.
fn play(driver: &mut Driver, updates: u32) -> (i32, usize) {
    let start = ship(driver.game()).0;
    let fired = |_: &u32| driver.advance(driver.until_update()).contains(&Event::Fired);
    let shots = (0..updates).filter(fired).count();
    (ship(driver.game()).0 - start, shots)
}

#[test]
fn ten_seconds_are_300_updates_at_any_frame_rate() {
    for rate in [1, 7, 24, 30, 60, 144, 1_000] {
        let mut driver = driver();
        let time = |frame| Duration::from_secs(frame) / rate as u32;
        (0..10 * rate).for_each(|frame| _ = driver.advance(time(frame + 1) - time(frame)));
        assert_eq!(driver.game().tick(), 300, "at {rate} frames a second");
    }
}

#[test]
fn a_stall_does_not_play_the_game_away() {
    let mut driver = driver();
    driver.advance(Duration::MAX);
    assert_eq!(driver.game().tick(), 30);
}

#[test]
fn a_press_between_two_updates_counts_once() {
    let mut driver = driver();
    for button in [Button::Left, Button::Fire] {
        driver.press(button);
        driver.advance(Duration::from_millis(1));
        driver.release(button);
    }
    assert_eq!(play(&mut driver, 20), (-6, 1));
}

#[test]
fn it_moves_and_fires_together_and_stops_at_once() {
    let mut driver = driver();
    driver.press(Button::Right);
    driver.press(Button::Fire);
    assert_eq!(play(&mut driver, 10), (60, 2));
    driver.release(Button::Right);
    assert_eq!(play(&mut driver, 1).0, 0);
    driver.press(Button::Left);
    driver.release_all();
    assert_eq!(play(&mut driver, 60), (0, 0));
}

#[test]
fn the_later_direction_wins_until_it_is_released() {
    let mut driver = driver();
    driver.press(Button::Left);
    driver.press(Button::Right);
    driver.press(Button::Left);
    assert_eq!(play(&mut driver, 3).0, 18);
    driver.release(Button::Right);
    assert_eq!(play(&mut driver, 3).0, -18);
}

#[test]
fn nudges_do_not_pile_up() {
    let mut driver = driver();
    (0..20).for_each(|_| driver.nudge(Button::Right));
    driver.nudge(Button::Fire);
    assert_eq!(play(&mut driver, 30), (18, 1));
}

#[test]
fn sprites_are_drawn_between_two_updates() {
    let mut driver = driver();
    driver.press(Button::Right);
    driver.advance(Duration::from_millis(50));
    let (_, x, y) = driver.smoothed_items().next().unwrap();
    assert_eq!((ship(driver.game()), x, y), ((326, 450), 323.0, 450.0));
}

const _: fn() = || {
    fn can_cross_threads<T: Clone + Send + Sync + std::panic::UnwindSafe>() {}
    can_cross_threads::<Driver>();
};
