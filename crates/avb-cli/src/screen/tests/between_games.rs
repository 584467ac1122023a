//! The menus, the campaign, the daily hive, replays and reviews.

use std::fs;

use avb_core::bot::{self, Review};
use avb_core::campaign::{self, Daily, Pack};
use avb_core::front::File;
use avb_core::store::Slot;
use avb_core::text::Input;
use avb_core::{Command, Dice, Level, Outcome, Replay, Session};

use super::{Player, Route, level, meadow};

/// Lets `bot` play until `session` is over, or has reached `turn`.
pub fn played(mut session: Session, bot: &str, turn: u32) -> Session {
    let (mut bot, mut dice) = (bot::named(bot).unwrap(), Dice::new(0));
    while session.board().outcome().is_none() && session.board().turn() < turn {
        for command in bot.plan(session.board(), &mut dice).into_iter().chain([Command::End]) {
            session.apply(command).unwrap();
        }
    }
    session
}

/// A game of `level` that the next ended turn wins, with no help on record.
pub fn about_to_win(level: &Level) -> Session {
    let mut games = (0..50).map(|seed| played(Session::new(level, seed), "greedy", 500));
    let won = games.find(|it| it.board().outcome() == Some(Outcome::Won)).unwrap();
    let (mut replay, mut session) = (Replay::new(&won), Session::new(level, won.seed()));
    while replay.forward().is_some() && replay.board().outcome().is_none() {
        let command = match Input::parse(&replay.last_command().unwrap(), level) {
            Ok(Some(Input::Place(ant, places))) => Command::Place(ant, places[0]),
            Ok(Some(Input::Dismiss(place))) => Command::Dismiss(place),
            _ => Command::End,
        };
        session.apply(command).unwrap();
    }
    session
}

#[test]
fn the_menu_offers_every_game_that_was_left() {
    let mut player = Player::playing(Session::new(&meadow(), 3));
    player.keys("ee⎋⎋").sees("Meadow, turn 3");
    player.click("New game").keys("\n").sees("Turn   1").keys("e⎋⎋");
    player.click("Saved games").sees("turn 2").click("Meadow").sees("Turn   3").sees("In turn 2");
}

#[test]
fn the_title_leads_on_from_a_win_to_the_next_level_by_name() {
    let (pack, mut player) = (Pack::campaign(), Player::at_the_menu());
    let [first, second] = [0, 1].map(|index| pack.levels()[index].level());
    autosave(player.misses("Next level"), &played(about_to_win(&first), "idle", 500));
    player.keys("\n⎋").sees("Next level").sees(second.name()).click("Next level");
    player.keys("e⎋⎋").sees(&format!("{}, turn 2", second.name())).misses("Next level");
}

#[test]
fn two_branches_of_a_game_and_its_shelves_are_told_apart_in_the_list() {
    let (mut player, trunk) =
        (Player::at_the_menu(), played(Session::new(&meadow(), 3), "idle", 2));
    for place in ["b2", "b3"] {
        let mut branch = trunk.clone();
        branch.apply(Command::Place(meadow().ants()[1].id(), place.parse().unwrap())).unwrap();
        let file = File { name: "game.json".into(), text: branch.to_json() };
        player.app.profile.import(&file).unwrap();
    }
    player.click("Saved games").sees("from turn 2: thrower b2").sees("from turn 2: thrower b3");
    player.keys("→").sees("Games that have ended").keys("\nd←").sees("Branch 1 of 2");
}

#[test]
fn a_damaged_file_is_told_once() {
    let mut player = Player::at_the_menu();
    let unfinished = player.folder.path().join("data/unfinished");
    fs::create_dir_all(&unfinished)
        .and_then(|()| fs::write(unfinished.join("bad.json"), "{"))
        .unwrap();
    player.resize(300, 40).keys("\n").sees("Warning:").sees("set aside");
    player.keys("⎋").misses("Warning:").misses("Continue");
    player.keys("\n").misses("Warning:").keys("\n").misses("Warning:").sees("Turn   1");
}

#[test]
fn a_win_earns_stars_and_opens_the_next_level() {
    let levels = campaign::levels();
    let mut player = Player::at_the_menu();
    player
        .click("More levels")
        .click(Pack::original().name())
        .keys("↓\n")
        .sees("Win level 1 to open it.");
    assert_eq!(player.text().matches("locked").count(), levels.len() - 1);

    let mut player = Player::playing(about_to_win(&levels[0]));
    player.keys("e").settle().sees("Carry on");
    let stars = campaign::stars(player.saved().board());
    let shown = ["★ ☆ ☆", "★ ★ ☆", "★ ★ ★"][usize::from(stars) - 1];
    player.sees(shown).keys("\n").sees(levels[1].name()).sees("Turn   1");
    player
        .keys("⎋")
        .click("More levels")
        .sees(&format!("{stars} / {} ★", 3 * levels.len()))
        .click(Pack::original().name())
        .sees(shown);
    assert_eq!(player.text().matches("locked").count(), levels.len() - 2);
    player.keys("\n").sees(levels[1].name()).sees("Turn   1");
}

#[test]
fn an_assisted_win_opens_the_next_level_without_stars() {
    let mut player = Player::playing(about_to_win(&campaign::levels()[0]));
    player.keys("h").sees("Take a hint? With help, this game earns no stars").keys("n");
    player.settle().misses("assisted").keys("hy").settle().sees("assisted");
    player.keys("e").settle().sees("no stars").misses("★").sees("Carry on");
    player
        .keys("⎋")
        .click("More levels")
        .click(Pack::original().name())
        .sees("✓ ☆ ☆ ☆")
        .sees("0 / 42 ★")
        .misses("★ ☆");
}

#[test]
fn the_daily_hive_ends_with_its_lines_to_share() {
    let session = played("2026-12-25".parse::<Daily>().unwrap().session(), "idle", 500);
    let (share, mut player) = (Daily::share(&session).unwrap(), Player::playing(session));
    share.lines().for_each(|line| _ = player.sees(line));
    player.keys("n").sees("Free play");
    assert_eq!(player.app.parting.share, Some(share));
}

#[test]
fn a_replay_steps_both_ways_and_can_be_taken_up() {
    let session = played(Session::new(&Level::classic(), 3), "baseline", 6);
    let mut player = Player::at(Route::replay(&session));
    let mut frames = vec![player.keys(" ").text()];
    for _ in 0..Replay::new(&session).len() {
        frames.push(player.keys("→").settle().text());
    }
    player.sees("Turn   6").sees("> end");
    for frame in frames.iter().rev().skip(1) {
        assert_eq!(&player.keys("←").text(), frame);
    }
    assert_eq!(Some(&player.keys(" ").settle().text()), frames.last());
    player
        .keys("↑↑")
        .sees("Turn   4")
        .keys("\n")
        .sees("Turn   4")
        .sees("end turn")
        .sees("assisted");
}

#[test]
fn a_review_shows_progress_and_then_the_costliest_turn() {
    let opening = played(Session::new(&Level::classic().with_bees(20).unwrap(), 3), "greedy", 2);
    let session = played(opening, "idle", 500);
    let mut review = Review::new(&session);
    while review.advance() {}
    let (count, worst) = (review.turn_count(), review.costliest()[0]);

    let mut player = Player::at(Route::review(&session));
    player.sees(&format!("0 of {count} turns")).pass_until(&format!("1 of {count} turns")).settle();
    player
        .sees(&format!("Costliest: turn {}", worst.turn))
        .sees(&format!("Turn {}, with", worst.turn));
    player.sees("A costly choice").sees("Estimates of a bot's play");
    let marked = review.turns().iter().filter(|turn| turn.mistake).count();
    assert_eq!(player.text().matches("??").count(), marked + 1, "the legend has one too");
    let ghosts = |screen: String| screen.matches("+H").count() + screen.matches("+T").count();
    assert_eq!(ghosts(player.text()), worst.advised.len());
    assert_eq!(ghosts(player.keys("\t").sees("Your placements").text()), worst.played.len());
    player.keys("\n").sees(&format!("Turn   {} ", worst.turn)).sees("end turn");
    player.keys("⎋⇤").sees("Turn 1, with 2 food");
}

#[test]
fn a_game_without_turns_has_nothing_to_review_or_replay() {
    let session = Session::new(&meadow(), 3);
    Player::at(Route::review(&session)).keys("→m⇥").settle().sees("nothing to review");
    Player::at(Route::replay(&session)).keys("→←↑↓ ").settle().sees("0/0");
}

#[test]
fn a_campaign_level_or_daily_hive_that_was_left_goes_on_when_it_is_chosen_again() {
    let mut player = Player::at_the_menu();
    player.click("Daily hive").keys("e").settle().keys("⎋");
    player
        .click("More levels")
        .click(Pack::original().name())
        .keys("\nee")
        .settle()
        .keys("⎋")
        .sees("turn 3");
    player.keys("\n").sees("Turn   3").keys("⎋r").sees("Turn   1").keys("⎋⎋⎋");
    player.click("Daily hive").sees("Turn   2");
}

pub fn autosave(player: &mut Player, session: &Session) {
    player.store().autosave(&mut Slot::default(), session).unwrap();
}

#[test]
fn every_unfinished_campaign_level_goes_on() {
    let (levels, mut player) = (campaign::levels(), Player::at_the_menu());
    autosave(&mut player, &played(about_to_win(&levels[0]), "idle", 500));
    autosave(&mut player, &played(Session::new(&levels[0], 1), "idle", 3));
    autosave(&mut player, &played(Session::new(&levels[1], 1), "idle", 2));
    player
        .click("More levels")
        .click(Pack::original().name())
        .click(levels[0].name())
        .sees("Turn   3")
        .keys("⎋");
    player.click("turn 2").sees(levels[1].name()).sees("Turn   2");
}

#[test]
fn a_pack_in_the_data_folder_is_played_from_the_menu_and_keeps_its_stars() {
    let mut player = Player::at_the_menu();
    let pack = player.folder.path().join("data/levels/Lessons");
    std::fs::create_dir_all(&pack).unwrap();
    for (file, name) in [("1.toml", "Lesson one"), ("2.toml", "Lesson two")] {
        std::fs::write(pack.join(file), format!("name = '{name}'\nsize = 3\nbees = 1")).unwrap();
    }
    player.click("More levels").sees("0 / 6").click("Lessons");
    player.sees("locked").click("1. Lesson one").keys(":h a1\n");
    player.keys("eeeee").settle().sees("Carry on to Lesson two");
    player.keys("⎋").misses("locked").keys("⎋").sees("/ 6 ").misses("0 / 6 ");
}

#[test]
fn a_first_win_shows_the_new_ant_and_later_chapters_choose_their_cards() {
    let pack = Pack::campaign();
    let gives = pack.levels().iter().find(|level| level.reward().is_some()).unwrap();
    let mut player = Player::playing(about_to_win(&gives.level()));
    player.keys("e").settle().sees("A new ant joins you!").sees(gives.reward().unwrap().name());
    player.keys("c").misses("Carry on").keys("\n").sees("Carry on");

    let first_choice = pack.levels().iter().position(|level| level.chooses_hand()).unwrap();
    let (before, level) = (&pack.levels()[first_choice - 1], pack.levels()[first_choice].level());
    autosave(&mut player, &played(about_to_win(&before.level()), "idle", 500));
    player.keys("⎋").click("Campaign").sees(pack.chapter_of(first_choice).name()).keys("\n");
    let held = level.ants().len();
    player.sees(&format!("Your cards: {held} of {held}")).click("[x] Thrower");
    player
        .sees(&format!("Your cards: {} of {held}", held - 1))
        .keys("\n")
        .sees("Turn 1 ")
        .keys("e");
    assert!(player.saved().level().find("thrower").is_none());
    player.keys("⎋⎋").sees("turn 2");
}

#[test]
fn a_timed_game_that_was_left_waits_and_cannot_be_watched() {
    let mut player = Player::playing(Session::new(&level("timer = 10"), 3));
    player.keys("e⎋⎋").sees("Continue").keys("w").sees("only once it is over");
    player.keys("v").sees("only once it is over").keys("\n").sees("Paused").misses("hive 4");
}

#[test]
fn the_daily_entry_turns_over_at_midnight() {
    let mut player = Player::at_the_menu();
    player.app.profile.today = || "2026-12-25".parse().unwrap();
    player.pass(0).sees("2026-12-25 UTC");
    player.app.profile.today = || "2026-12-26".parse().unwrap();
    player.pass(0).sees("2026-12-26 UTC").click("Daily hive").sees("Daily hive 2026-12-26");
}

#[test]
fn a_long_load_shows_progress_and_can_be_stopped() {
    let endless = level("size = 26\nbees = 200000\nwave = [1000, 1000]\nfood = 26");
    let mut player = Player::at_the_menu();
    autosave(&mut player, &played(Session::new(&endless, 1), "idle", 20));
    player.keys("\n⎋").sees("Custom level, turn 20").click("Continue").sees("Loading the game");
    player.keys("⎋").sees("Campaign").click("Continue").settle().sees("Turn   20");
}

#[test]
fn saved_games_are_listed_as_they_are_reached() {
    let mut player = Player::at_the_menu();
    for seed in 0..40 {
        autosave(&mut player, &played(Session::new(&meadow(), seed), "idle", 2));
    }
    player.keys("\n⎋").click("Saved games").keys("⇥").sees("Seed 10,").keys("⇥").sees("Seed 0,");
}
