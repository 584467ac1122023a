//! Which game a button or an option opens, and what its ending says.

use std::thread::sleep;

use avb_core::campaign;
use avb_core::{Ant, AntContext, Command, Insect, Stats};

use super::*;
use KeyCode::{Enter, Escape, Space};

#[test]
fn the_daily_option_goes_on_with_an_unfinished_game_and_a_second_try_says_so() {
    let mut player = Player::new("--daily");
    player.press(&[Space]);
    let mut player = player.restart("--daily");
    player.expect("Turn 2");
    player.give_up();
    assert!(!player.sees("on a retry"));
    player.click("Retry");
    player.give_up();
    player.expect("on a retry");
}

#[test]
fn the_daily_button_follows_the_date_past_midnight() {
    let mut player = Player::new("");
    player.expect("2026-03-01 UTC");
    TODAY.set("2026-03-02".parse().unwrap());
    player.rest();
    player.expect("2026-03-02 UTC");
    player.click("Daily hive");
    player.press(&[Space]);
    assert_eq!(Daily::of(&player.saved()), Some(TODAY.get()));
}

#[test]
fn a_campaign_level_goes_on_though_another_was_left_since() {
    let pack = campaign::Pack::campaign();
    let [first, second] = [0, 1].map(|at| format!("--level {}", pack.levels()[at].slug()));
    let mut player = Player::new(&first);
    player.press(&[Space, Space]);
    let mut player = player.restart(&second);
    player.press(&[Space]);
    let mut player = player.restart("");
    player.click("Campaign");
    player.click("1");
    player.expect("Turn 3");
}

#[test]
fn a_timed_game_opens_paused_and_has_no_replay_until_it_is_over() {
    let mut player = Player::new("--seed 5 --timer 30");
    player.press(&[Space]);
    let mut player = player.restart("--continue");
    player.expect("Paused");
    player.click("Leave");
    player.click("Saved games");
    player.click("Replay");
    player.expect("once it is over");
    assert!(!player.sees("Move 0 of"));
}

#[test]
fn a_game_that_does_not_replay_from_its_opening_earns_no_star() {
    let level = &campaign::levels()[0];
    let mut session = Session::new(&level.with_food(99).unwrap(), 1);
    let wall: Vec<_> = session.board().free_places().collect();
    session.place_all(level.find("thrower").unwrap().id(), &wall).unwrap();
    let swapped =
        session.to_json().replacen(r#""food":99"#, &format!(r#""food":{}"#, level.food()), 1);
    let player = Player::new("");
    let file = player.file(&swapped);
    let mut player = player.restart(&format!("--load {file}"));
    player.give_up();
    player.expect("no stars, and no record.");
    assert!(!player.sees("Next level") && player.sprites(Sprite::STAR).is_empty());
}

#[test]
fn the_last_level_alone_does_not_complete_the_campaign() {
    let player = Player::winning(&campaign::levels().pop().unwrap());
    player.expect("Retry");
    assert!(!player.sees("complete"));
}

#[test]
fn an_option_that_is_ignored_says_so() {
    Player::new("--mode classic --level hard").expect("--mode was ignored: it needs --invaders.");
}

thread_local! {
    static DAWDLED: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Takes its time over each turn, and counts them, once `DAWDLED` is set.
struct Dawdler;

impl Insect for Dawdler {
    fn key(&self) -> &'static str {
        "dawdler"
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, 1, 0)
    }
}

impl Ant for Dawdler {
    fn on_turn_end(&self, colony: &mut AntContext) {
        if let Some(turns) = DAWDLED.get().filter(|_| colony.me().place().row() == 0) {
            DAWDLED.set(Some(turns + 1));
            sleep(Duration::from_millis(2));
        }
    }
}

#[test]
fn menus_play_no_save_and_a_long_load_shows_progress_and_can_be_stopped() {
    let roster = Roster::new().with_ant(Dawdler).unwrap();
    let level = "name = 'long'\nfood = 5\nbees = 1000\nwave = [1000, 1000]\n\
                 ants = ['dawdler']\nstats.bee.damage = 0";
    let mut session = Session::new(&Level::from_toml(level, &roster).unwrap(), 1);
    let wall: Vec<_> = (0..5).map(|row| Place::new(row, 0)).collect();
    session.place_all(session.level().ants()[0].id(), &wall).unwrap();
    (0..199).for_each(|_| drop(session.apply(Command::End).unwrap()));
    let player = Player::with("", roster, TempDir::new().unwrap());
    player.store().autosave(&mut Default::default(), &session).unwrap();

    DAWDLED.set(Some(0));
    let mut player = player.restart("");
    player.expect("long, turn 200");
    for menu in ["Campaign", "Saved games"] {
        player.click(menu);
        player.click("Back");
    }
    assert_eq!(DAWDLED.get(), Some(0));
    player.click("Continue");
    player.expect("Loading");
    player.press(&[Escape]);
    player.rest();
    assert!(DAWDLED.get() < Some(199));
    player.press(&[Enter]);
    player.until(|player| player.sees("Turn 200"));
}
