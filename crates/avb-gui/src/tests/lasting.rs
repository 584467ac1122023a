//! What outlasts a game: saves, settings, replays, reviews and the campaign.

use std::fs;

use avb_core::bot::Review;
use avb_core::campaign::{self, Daily};
use avb_core::{Replay, Tips};

use super::*;
use KeyCode::{Backspace, End, Enter, Escape, Left, Right, Space};

#[test]
fn a_game_goes_on_after_the_window_is_closed_with_its_undo() {
    let mut player = Player::new("--seed 5");
    player.write("1");
    player.press(&[Right, Enter, Space, Space]);
    let mut player = player.restart("--seed 6");
    player.press(&[Space]);
    let mut player = player.restart("");
    player.expect("standard, turn 2");
    player.click("Saved games");
    player.expect("standard, turn 3");
    player.click("Continue");
    player.press(&[Backspace, Backspace]);
    let player = player.restart("--continue");
    player.expect("Turn 1");
    assert_eq!((player.saved().seed(), player.saved().board().ants().count()), (5, 1));
}

#[test]
fn a_failed_save_says_so_and_the_game_goes_on_and_saves_when_it_can() {
    let mut player = Player::new("--seed 5");
    let obstacle = player.home.path().join("data");
    fs::write(&obstacle, "a file, where the folder should be").unwrap();
    player.press(&[Space]);
    player.expect("The autosave failed, but the game goes on");
    player.rest();
    player.press(&[Space]);
    player.expect("Turn 3");
    player.expect("Not saved");
    fs::remove_file(obstacle).unwrap();
    player.press(&[Escape]);
    player.click("Leave");
    assert_eq!(player.saved().board().turn(), 3);
}

#[test]
fn settings_last_but_the_mute_option_does_not() {
    let mut player = Player::new("--mute");
    assert_eq!(player.app.loudness(), 0.0);
    player.click("Settings");
    player.click("Reduced motion");
    player.press(&[KeyCode::Up, Right, KeyCode::Up, KeyCode::Up, Left]);
    let player = player.restart("");
    let settings = player.app.settings();
    assert_eq!((settings.volume, settings.animation_speed), (60, 150));
    assert!(settings.reduced_motion && !settings.muted);
    assert_eq!(player.frame.pace, Pace::Rest);
}

#[test]
fn damaged_settings_are_reported_and_stop_nothing() {
    let player = Player::new("");
    fs::create_dir(player.home.path().join("data")).unwrap();
    fs::write(player.home.path().join("data/settings.json"), "{").unwrap();
    let player = player.restart("");
    player.expect("set aside");
    player.expect("Campaign");
}

#[test]
fn a_replay_plays_steps_both_ways_follows_a_drag_and_is_taken_up() {
    let mut player = Player::new("--seed 5");
    player.give_up();
    let mut replay = Replay::new(&player.saved());
    let (last, at) = (replay.len(), |position| format!("Move {position} of"));
    player.click("Replay");
    player.rest();
    player.expect(&at(last));
    for (keys, position) in
        [(&[KeyCode::Home, Right, Right][..], 2), (&[Left], 1), (&[End, Left], last - 1)]
    {
        player.press(keys);
        player.rest();
        player.expect(&at(position));
    }
    let track = player.widget("Timeline").rect.inset(22.0, 0.0);
    player.drag(track.center(), vec2(track.x + track.w * 3.0 / last as f32, 0.0));
    player.expect(&at(3));
    player.click("Play from here");
    player.press(&[Space]);
    replay.seek(4);
    assert_eq!(player.saved().board(), replay.board());
    assert_eq!(player.store().finished(&player.roster).count(), 1);
}

#[test]
fn a_review_opens_on_the_costliest_turn_and_the_game_is_taken_up_there() {
    let mut player = Player::new("--level classic --seed 5");
    player.give_up();
    let mut review = Review::new(&player.saved());
    while review.advance() {}
    let worst = review.costliest()[0];
    player.click("Review");
    player.expect("estimates of a bot's play");
    player.rest();
    player.expect(&format!("Review of turn {}", worst.turn));
    player.expect(&worst.verdict().join(" "));
    player.press(&[Enter, Space]);
    assert_eq!(player.saved().board().turn(), worst.turn + 1);
    assert!(player.saved().is_assisted());
}

#[test]
fn the_campaign_teaches_and_a_win_with_help_opens_a_level_but_earns_no_star() {
    let levels: Vec<_> = campaign::Pack::campaign().levels().iter().map(|it| it.level()).collect();
    let mut player = Player::new("");
    player.click("Campaign");
    player.press(&[Right, Enter]);
    player.expect("Win level 1 to open it.");
    player.click("1");
    player.expect(Tips::default().due(Session::new(&levels[0], 0).board()).unwrap());

    let mut player = player.restart(&format!("--level {} --seed 5", levels[0].slug()));
    player.watch();
    player.expect("Won with help");
    assert!(player.sprites(Sprite::STAR).is_empty());
    player.click("Next level");
    player.expect(levels[1].name());
    let mut player = player.restart("");
    assert!(!player.sees("Start here"));
    player.click("Campaign");
    player.expect(&format!("2. {}", levels[1].name()));
    player.expect(&format!("0 / {}", 3 * levels.len()));
}

#[test]
fn the_daily_hive_copies_its_lines() {
    let mut player = Player::new("--daily 2026-12-25");
    player.give_up();
    player.click("Share");
    let [crate::ui::Errand::Share(share)] = &player.frame.requests.errands[..] else { panic!() };
    assert_eq!(Some(format!("{}\n{}", share.lines, share.command)), Daily::share(&player.saved()));
}

#[test]
fn a_saved_game_is_deleted_only_when_the_player_confirms_it() {
    let mut player = Player::new("--seed 5");
    player.press(&[Space]);
    let mut player = player.restart("--seed 6");
    player.press(&[Space]);
    let mut player = player.restart("");
    player.click("Saved games");
    player.press(&[KeyCode::Tab; 5]);
    player.press(&[Enter]);
    player.expect("for good?");
    player.check_page();
    assert_eq!(player.focused(), "Keep");
    player.press(&[Enter]);
    assert_eq!(player.store().unfinished(&player.roster).count(), 2);
    player.press(&[Enter, Right, Enter]);
    let left: Vec<_> = player.store().unfinished(&player.roster).map(|it| it.1.seed()).collect();
    assert_eq!(left, [5]);
    assert!(!player.sees("Seed 6"));
}

#[test]
fn a_campaign_level_or_daily_hive_that_was_left_goes_on_when_it_is_chosen_again() {
    let mut player = Player::new("");
    player.click("Daily hive");
    player.press(&[Space, Escape]);
    player.click("Leave");
    player.click("Campaign");
    player.press(&[Enter, Space, Space, Escape]);
    player.click("Leave");
    player.expect("go on from turn 3");
    player.click("1");
    player.expect("Turn 3");
    let mut player = player.restart("");
    player.click("Daily hive");
    player.expect("Turn 2");
}

#[test]
fn enter_after_a_loss_retries_the_same_seed() {
    let mut player = Player::new("--seed 5");
    player.give_up();
    player.press(&[Enter]);
    player.press(&[Escape]);
    player.expect("standard · seed 5");
}

#[test]
fn the_saved_games_open_with_the_focus_on_the_tab_that_shows() {
    let mut player = Player::new("--seed 5");
    player.give_up();
    let mut player = player.restart("");
    player.click("Saved games");
    player.press(&[Enter]);
    player.expect("standard, lost");
}

#[test]
fn a_sleeping_hive_says_when_it_wakes() {
    let level = &campaign::levels()[0];
    let mut player = Player::new(&format!("--level {}", level.slug()));
    for _ in 0..level.calm() {
        player.expect(&format!("The hive wakes in turn {}", level.calm() + 1));
        player.press(&[Space]);
    }
    player.expect(&format!("{0} of {0} bees to come", level.bees()));
    player.press(&[Space]);
    assert!(player.saved().board().bees().count() > 0);
}
