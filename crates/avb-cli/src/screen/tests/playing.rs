//! What the keys, the mouse and the clock do in a game.

use std::fs;
use std::time::Duration;

use avb_core::bot::Hint;
use avb_core::store::read_save;
use avb_core::{Command, Level, Session};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};

use super::{Input, Player, ROSTER, level, meadow};

pub fn ants(session: &Session) -> Vec<String> {
    let named =
        |ant: &avb_core::Body| format!("{} {}", session.level()[ant.species()].key(), ant.place());
    session.board().ants().map(named).collect()
}

fn timed(seconds: u64) -> Player {
    let mut session = Session::new(&Level::classic(), 3);
    session.set_timer(Some(Duration::from_secs(seconds)));
    Player::playing(session)
}

#[test]
fn keys_clicks_and_typed_lines_place_ants() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    player.keys("↑←\n→↓2 ").sees("You placed a thrower at b2.");
    player.click("Skunk").mouse(MouseEventKind::Down(MouseButton::Left), 30, 14);
    player.keys(":N a5, b5\n");
    assert_eq!(
        ants(&player.saved()),
        ["harvester a1", "thrower b2", "skunk c4", "nasty a5", "nasty b5"]
    );
    player.keys("uu").click("r redo");
    assert_eq!(ants(&player.saved()), ["harvester a1", "thrower b2", "skunk c4"]);
}

#[test]
fn a_refusal_says_why_until_the_next_key() {
    let mut player = Player::playing(Session::new(&Level::classic(), 3));
    player.keys("\n\n").sees("✗ a1 already holds a harvester");
    player.keys("↓").misses("✗").keys("2\n").sees("a thrower costs 2 food, and you have 1");
    player.keys(":thrwer b1\n").sees("did you mean 'thrower'?");
    player
        .keys("p")
        .sees("no timer")
        .keys("a")
        .sees("can be put back")
        .keys("r")
        .sees("nothing to redo");
}

#[test]
fn any_key_skips_the_animation_but_only_a_command_acts() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    player.keys("e").sees("Turn   1").keys(" ").sees("Turn   2").sees("In turn 1");
    assert_eq!(player.app.wake_in(), None);
    assert!(ants(&player.saved()).is_empty());
    player.keys("ee⎋").sees("Turn   4").keys("u").sees("Turn   3").misses("In turn 3");
    player.sees("In turn 2").sees("assisted");
}

#[test]
fn one_key_accepts_a_hint() {
    let mut expected = Session::new(&Level::classic(), 3);
    let (mut player, hint) = (Player::playing(expected.clone()), Hint::new(expected.board()));
    player.keys("h").sees("thinking").settle().sees("99% to win");
    let screen = player.text();
    let ghosts = screen.matches("+H").count() + screen.matches("+T").count();
    assert!(ghosts > 0 && ghosts == hint.placements().len(), "{screen}");

    player.keys("a").misses("+H");
    hint.placements().iter().for_each(|&placement| drop(expected.apply(placement).unwrap()));
    assert_eq!(ants(&player.saved()), ants(&expected));
    assert!(player.saved().is_assisted());
    assert!(ants(&player.keys("u").saved()).is_empty());
}

#[test]
fn tips_come_one_at_a_time() {
    let level = level("[tips]\nstart = 'Begin.'\nbroke = 'Spent.'\nbees_out = 'Bees!'");
    let mut player = Player::playing(Session::new(&level, 3));
    player.sees("Tip: Begin.").keys("\n↓").sees("Tip: Begin.");
    player.keys("\n").sees("Tip: Spent.").misses("Begin.");
    player.keys("e").settle().sees("Tip: Bees!").keys("e").settle().misses("Tip:");
}

#[test]
fn the_timer_ends_one_turn_however_long_the_wait() {
    let mut player = timed(10);
    player.pass(9_001).sees(" 1 s").keys(":h a").pass(60_000).pass(2_500);
    player.sees("Turn   2").sees(" 8 s").sees(": h a");
    player.keys("1\ne").sees("10 s");
    assert_eq!(player.saved().board().turn(), 3);
}

#[test]
fn time_stands_still_while_the_board_is_hidden() {
    type Step = fn(&mut Player) -> &mut Player;
    let ways: [(Step, Step); 4] = [
        (|player| player.keys("p"), |player| player.keys("ep")),
        (|player| player.input(Input::Away), |player| player.keys(" ")),
        (|player| player.keys("?"), |player| player.keys("⎋")),
        (|player| player.resize(30, 8), |player| player.keys("e").resize(80, 24)),
    ];
    for (hide, show) in ways {
        let mut player = timed(10);
        hide(player.pass(3_000)).misses("hive 50").pass(60_000);
        assert_eq!(player.app.wake_in(), None);
        show(&mut player).sees("hive 50").sees("Turn   1").sees(" 7 s");
    }
}

#[test]
fn a_failed_autosave_is_told_and_guards_the_way_out() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    fs::write(player.folder.path().join("data"), "a file, where the folder should be").unwrap();
    player
        .keys("\n")
        .sees("Warning: the autosave failed")
        .keys("↓\n")
        .misses("Warning")
        .sees("Not saved");
    player.keys("⎋").sees("this game is not saved").sees("end turn");

    let file = player.folder.path().join("rescued.json");
    player.keys(&format!(":save {}\n", file.display())).sees("Saved to");
    assert_eq!(ants(&read_save(&file, &ROSTER).unwrap()), ["harvester a1", "harvester a2"]);
    player.keys(&format!(":save {}/x\n", file.display())).sees("could not save");
    player.keys("⎋").sees("Campaign");
}

#[test]
fn the_ending_offers_a_retry_and_a_new_game() {
    let mut session = Session::new(&meadow(), 3);
    while session.apply(Command::End).is_ok() {}
    Player::playing(session.clone()).keys("\n").sees("Turn   1").sees("seed 3\n");
    Player::playing(session.clone())
        .click("New game")
        .sees("Turn   1")
        .sees("Meadow")
        .misses("seed 3\n");
    Player::playing(session).keys("u").misses("Retry").keys("r").settle().sees("Retry");
}

#[test]
fn the_threat_map_is_on_until_it_is_turned_off_for_good() {
    let mut player = Player::in_battle(&meadow());
    player.sees("56%").keys("t").sees("The threat map is off.").misses("56%");
    assert!(!player.store().settings().threat_map);
    player.keys("⎋").click("Continue").sees("Turn   4").misses("56%");
}

#[test]
fn a_sleeping_hive_says_when_it_wakes() {
    let mut player = Player::playing(Session::new(&level("calm = 2"), 3));
    player.keys("e").settle().sees("wakes in turn 3");
    player.keys("e").settle().misses("wakes").sees("0 bees out");
    player.keys("e").settle().misses("0 bees out");
}

#[test]
fn an_ending_counts_the_turns_and_leaves_the_board_in_sight() {
    let mut session = Session::new(&meadow(), 3);
    let turns = std::iter::from_fn(|| session.apply(Command::End).ok()).count();
    Player::playing(session).sees(&format!("Turns {turns} ")).sees("Ants lost 0").sees("_|+|_");
}

#[test]
fn ending_the_turn_just_after_the_clock_has_ends_no_other() {
    let mut session = Session::new(&meadow(), 3);
    session.set_timer(Some(Duration::from_secs(1)));
    let mut player = Player::playing(session);
    player.app.tick(Duration::from_secs(1));
    player.app.tick(Duration::from_millis(200));
    player.keys("e").sees("the clock has just ended that turn").sees("Turn   2");
}

#[test]
fn queens_that_were_dead_from_the_start_are_not_counted() {
    let mut player = Player::playing(Session::new(&level("dead_queens = [2]"), 3));
    player.sees("Queens ♛ ♛ ♛ ♛").resize(50, 20).sees("♛ 4/4");
}

#[test]
fn playing_on_from_a_replay_asks_first_where_stars_are_at_stake() {
    let mut session = "2026-12-25".parse::<avb_core::campaign::Daily>().unwrap().session();
    session.apply(Command::End).unwrap();
    let mut player = Player::at(crate::screen::Route::replay(&session));
    player.keys("\n").sees("Take back a turn?").keys("n").sees("play from here");
    player.keys("\ny").sees("assisted");
}

#[test]
fn a_waves_armor_and_exit_are_announced() {
    let toml = "map = '''\n......\n.....@\n......\n'''\nwaves = [
        { turn = 1, bees = { bee = 2 }, armor = 5 },
        { turn = 1, bees = { wasp = 3 }, exit = 'f1' },
    ]";
    let mut player = Player::playing(Session::new(&level(toml), 1));
    player.sees("♥5").sees("at f1");
}
