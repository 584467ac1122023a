//! The campaign's curve, its records and tips, and the daily hive.

use std::collections::BTreeSet;

use avb_core::bot::{Greedy, Idle, simulate};
use avb_core::campaign::{self, Daily, Pack, Records};
use avb_core::{Level, Roster, Session, Tips};
use serde_json::{Value, json};

use crate::support::{game, play_turns, played_out, type_in};

/// The greedy bot's first game of a campaign level that earns so many stars.
fn earning(stars: u8, level: usize) -> Session {
    let level = &campaign::levels()[level];
    let mut games = (0..).map(|seed| played_out(level, seed, &mut Greedy::default()));
    games.find(|game| campaign::stars(game.board()) == stars).unwrap()
}

#[test]
fn the_curve_runs_from_easy_to_hard_and_doing_nothing_seldom_wins() {
    let levels = campaign::levels();
    let wins: Vec<_> = levels
        .iter()
        .map(|level| simulate(level, &mut Greedy::default(), 0..300, 300).won())
        .collect();
    assert!(levels.len() >= 12 && wins[0] >= 285 && wins[wins.len() - 1] <= 180, "{wins:?}");
    assert!(!wins.contains(&0), "{wins:?}");
    for level in &levels {
        assert!(simulate(level, &mut Idle, 0..1_000, 300).won() <= 100, "{}", level.name());
    }
}

#[test]
fn even_the_greedy_bot_earns_three_stars_now_and_then_on_every_level() {
    for level in campaign::levels() {
        let perfect = simulate(&level, &mut Greedy::default(), 0..300, 300).perfect();
        assert!(perfect >= 3, "{}: {perfect}", level.name());
    }
}

#[test]
fn stars_go_by_queens_saved() {
    let queens = |stars| earning(stars, 9).board().queens_alive();
    assert!(queens(3) == 5 && (3..=4).contains(&queens(2)) && (1..=2).contains(&queens(1)));
    assert_eq!(campaign::stars(Session::new(&campaign::levels()[0], 1).board()), 0);
}

#[test]
fn a_win_opens_the_next_level_and_a_record_only_improves() {
    let (mut records, levels) = (Records::default(), campaign::levels());
    records.enter(&played_out(&levels[0], 1, &mut Idle));
    assert_eq!(records.levels_open(), 1);
    for (stars, best) in [(2, 2), (3, 3), (2, 3)] {
        records.enter(&earning(stars, 0));
        assert_eq!(
            (records.levels_open(), records.campaign(&levels[0]).unwrap().stars()),
            (2, best)
        );
    }
    records.enter(&earning(3, 1));
    assert_eq!(records.total_stars(), 6);
    assert_eq!(campaign::level_after(&levels[0]).as_ref(), Some(&levels[1]));
    assert_eq!(campaign::level_after(&levels[levels.len() - 1]), None);
}

#[test]
fn an_assisted_win_opens_the_next_level_but_sets_no_record() {
    let (mut records, mut win) = (Records::default(), earning(3, 0));
    type_in(&mut win, "undo; redo");
    records.enter(&win);
    assert_eq!(campaign::stars_awarded(&win), 0);
    assert_eq!((records.levels_open(), records.campaign(win.level())), (2, None));
}

#[test]
fn a_campaign_level_with_other_numbers_counts_for_nothing() {
    let mut records = Records::default();
    records.enter(&played_out(&campaign::levels()[0].with_bees(1).unwrap(), 1, &mut Idle));
    assert_eq!(records, Records::default());
}

#[test]
fn tips_come_one_at_a_time_when_they_matter_and_once_each() {
    let (mut session, mut tips) = (Session::new(&campaign::levels()[0], 1), Tips::default());
    assert!(tips.due(session.board()).unwrap().starts_with("Ants cost food."));
    let heard = ["h a1", "h a2", "undo; redo", "end", "end", "end", "end"].map(|script| {
        type_in(&mut session, script);
        tips.due(session.board()).map_or(String::new(), |tip| tip[..9].to_owned())
    });
    assert_eq!(heard, ["", "Your food", "", "The hive ", "", "", "Bees! Put"]);
}

#[test]
fn a_date_gives_the_same_game_in_every_release() {
    let days = (1..=31).map(|day| format!("2026-12-{day:02}").parse::<Daily>().unwrap());
    let mut kinds = BTreeSet::new();
    let first_of_each_kind =
        days.filter(|day| kinds.insert(day.session().level().description().to_owned()));
    let games = first_of_each_kind.map(|day| {
        format!(
            "{}\n{}\n",
            day.session().seed(),
            serde_json::to_string(day.session().level()).unwrap()
        )
    });
    insta::assert_snapshot!(games.collect::<String>());
    assert!("2026-02-30".parse::<Daily>().is_err());
}

#[test]
fn the_daily_ending_is_a_few_lines_to_paste() {
    let daily: Daily = "2026-12-25".parse().unwrap();
    let mut session = daily.session();
    assert_eq!((Daily::of(&session), Daily::share(&session)), (Some(daily), None));
    assert_eq!(Daily::of(&session.restarted(session.seed() + 1)), None);
    play_turns(&mut session, &mut Idle, 99);
    let lines =
        "Ants versus Bees, daily hive 2026-12-25\n✗✗✗✗ Lost in 7 turns\navb --daily 2026-12-25";
    assert_eq!(Daily::share(&session).unwrap(), lines);
}

#[test]
fn only_a_game_that_replays_from_its_opening_earns_anything() {
    let level = &campaign::levels()[0];
    let json = |session: &Session| serde_json::from_str::<Value>(&session.to_json()).unwrap();
    let load = |save: &Value| Session::from_json(&save.to_string(), &Roster::new()).unwrap();
    let easy = level.with_food(99).unwrap().with_bees(1).unwrap();
    let mut swapped = json(&game(&easy, 1, "t a1 a2 a3 a4"));
    swapped["level"] = serde_json::to_value(level).unwrap();
    let saved_again = json(&load(&swapped));
    assert_eq!(load(&saved_again).diverged_at(), None);

    for mut session in [swapped, saved_again].iter().map(load) {
        play_turns(&mut session, &mut Idle, 99);
        let mut records = Records::default();
        records.enter(&session);
        assert_eq!((campaign::stars(session.board()), campaign::stars_awarded(&session)), (3, 0));
        assert_eq!(records, Records::default());
        assert!(session.restarted(1).can_set_records());
    }
}

#[test]
fn the_campaign_is_complete_when_every_level_is_won() {
    let levels = campaign::levels();
    let complete = |won: &[Level]| {
        let cleared: Vec<_> = won.iter().map(Level::slug).collect();
        let records: Records = serde_json::from_value(json!({ "cleared": cleared })).unwrap();
        [Pack::original(), Pack::campaign()].map(|pack| records.progress(&pack).is_complete())
    };
    assert_eq!([complete(&levels), complete(&levels[1..])], [[true, false], [false, false]]);
}
