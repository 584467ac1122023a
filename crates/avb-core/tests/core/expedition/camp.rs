use avb_core::bot::Greedy;
use avb_core::campaign::ColonyKind::Mound;
use avb_core::campaign::{Daily, Expedition, OfferKind, Phase, Records};
use avb_core::chat::{Chat, Reply, Voice};
use avb_core::front::pages::camp::{self, StopState};
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::pages::records::RecordsPage;
use avb_core::front::pages::scouting;
use avb_core::front::{Action, Camp, Choice, Game, Go, Profile, Route};
use avb_core::store::{MemoryStorage, Storage, Store};
use avb_core::{Command, Level, Roster, text};

use super::greedy_turn;
use crate::support::play_turns;

use crate::support::Opened;

fn profile(storage: &MemoryStorage) -> Opened {
    Opened::new(Roster::new(), Store::new(storage.clone()), || 3, || "2026-12-25".parse().unwrap())
}

fn titles(camp: &Camp) -> Vec<&str> {
    camp.offers().iter().map(|offer| offer.title.as_str()).collect()
}

fn entries(lobby: &Lobby) -> Vec<&str> {
    lobby.entries.iter().map(|entry| entry.title.as_str()).collect()
}

fn win(game: &mut Game, profile: &mut Profile) {
    while !game.is_over() {
        for command in greedy_turn(game.expedition().unwrap(), &mut Greedy::default()) {
            let action = match command {
                Command::Place(ant, place) => Action::Place(ant, vec![place]),
                Command::Dismiss(_) => Action::Do(command),
                _ => Action::EndTurn,
            };
            game.act(action, profile).unwrap();
        }
    }
}

fn onward(game: &Game, profile: &mut Profile) -> Camp {
    assert_eq!(
        game.ending(profile).unwrap().choices,
        [Choice::Onward, Choice::Review, Choice::Replay]
    );
    let Go::Replace(Route::Camp(camp)) = Choice::Onward.take(game, profile) else {
        panic!("no camp")
    };
    *camp
}

#[test]
fn a_run_goes_on_in_another_program_from_wherever_it_was_left() {
    let storage = MemoryStorage::default();
    let (mut ours, mut theirs) = (profile(&storage), profile(&storage));
    let mut reopened = || {
        let camp = Lobby::new(&mut theirs).pick(0, &mut theirs).unwrap().unwrap();
        let battle = camp.battle();
        (camp, battle)
    };
    let mut lobby = Lobby::new(&mut ours);
    assert_eq!(entries(&lobby), ["Set out with the mound", "The week of 2026-12-21"]);
    let mut camp = lobby.pick(0, &mut ours).unwrap().unwrap();
    assert_eq!(titles(&reopened().0), titles(&camp));

    let mut game = camp.pick(0, &mut ours).unwrap().unwrap();
    game.act(Action::EndTurn, &mut ours).unwrap();
    assert_eq!(reopened().1.unwrap().board(), game.board());

    win(&mut game, &mut ours);
    assert!(game.act(Action::Undo, &mut ours).is_err());
    let camp = onward(&game, &mut ours);
    assert_eq!((camp.heading(), titles(&reopened().0)), ("Choose a reward", titles(&camp)));
    assert_eq!(camp.fought().next().unwrap().board(), game.board());
    assert_eq!(
        ["expeditions", "finished", "unfinished"].map(|it| storage.list(it).len()),
        [1, 1, 0]
    );
}

#[test]
fn a_run_that_ends_is_recorded_and_can_be_looked_back_on() {
    let storage = MemoryStorage::default();
    let mut profile = profile(&storage);
    let mut camp = Camp::seeded(Mound, 3, 0, &mut profile);
    let mut game = camp.pick(0, &mut profile).unwrap().unwrap();
    win(&mut game, &mut profile);
    camp = onward(&game, &mut profile);
    while !camp.run().is_over() {
        if let Some(mut game) = camp.pick(0, &mut profile).unwrap() {
            while game.act(Action::EndTurn, &mut profile).is_ok() {}
            camp = onward(&game, &mut profile);
        }
    }
    let page = RecordsPage::of(&mut profile);
    assert_eq!((page.runs.len(), &*page.runs[0].date, page.runs[0].seed), (1, "2026-12-25", 3));
    let is_met = |key| page.insects.iter().any(|(species, met)| *met && species.key() == key);
    assert_eq!(["thrower", "bee", "killer"].map(is_met), [true, true, false]);

    assert!(matches!(camp.act(camp::Action::SetOutAgain, &mut profile), Go::Replace(Route::Lobby)));
    let mut lobby = Lobby::new(&mut profile);
    assert_eq!(
        entries(&lobby),
        ["Set out with the mound", "The week of 2026-12-21", "The last expedition"]
    );
    let camp = lobby.pick(2, &mut profile).unwrap().unwrap();
    assert_eq!((camp.run().phase(), storage.list("expeditions").len()), (Phase::Lost, 0));
}

#[test]
fn an_abandoned_run_ends_and_the_weeks_first_try_is_spent() {
    let mut profile = profile(&MemoryStorage::default());
    let week = "2026-W52".parse().unwrap();
    Camp::weekly(week, &mut profile);
    let mut lobby = Lobby::new(&mut profile);
    lobby.pick(3, &mut profile).unwrap();
    assert_eq!(entries(&lobby), ["Abandon nothing", "Abandon the week of 2026-12-21"]);
    let camp = lobby.pick(1, &mut profile).unwrap().unwrap();
    let marks = Vec::from_iter(camp.trail()[0].iter().map(|stop| stop.state));
    assert_eq!(marks, [StopState::Abandoned, StopState::Ahead, StopState::Ahead]);
    assert!(camp.offers().is_empty() && camp.story()[0].scenery.is_none());
    assert_eq!(camp.heading(), "The expedition is abandoned");
    assert!(Camp::unfinished(&mut profile, |_| true).is_none());
    assert_eq!(profile.store.records().week_score(week), Some(camp.run().score()));
}

#[test]
fn help_is_asked_about_first_and_marks_the_whole_run() {
    let mut profile = profile(&MemoryStorage::default());
    let mut game = Camp::seeded(Mound, 3, 0, &mut profile).pick(0, &mut profile).unwrap().unwrap();
    for action in [Action::EndTurn, Action::Undo] {
        game.act(action, &mut profile).unwrap();
    }
    assert!(game.question().is_some() && !game.expedition().unwrap().is_assisted());
    game.act(Action::Confirm, &mut profile).unwrap();
    assert!(Camp::seeded(Mound, 3, 0, &mut profile).run().is_assisted());
}

#[test]
fn the_run_that_was_played_last_stays_the_latest_when_a_game_is_saved() {
    let mut profile = profile(&MemoryStorage::default());
    Camp::seeded(Mound, 1, 0, &mut profile);
    let mut camp = Camp::seeded(Mound, 2, 0, &mut profile);
    while !camp.run().is_over() {
        if let Some(mut battle) = camp.pick(0, &mut profile).unwrap() {
            while battle.act(Action::EndTurn, &mut profile).is_ok() {}
            camp = battle.camp().unwrap();
        }
    }
    profile.begin(&Level::classic()).act(Action::EndTurn, &mut profile).unwrap();
    let (_, latest) = profile.store.latest_expedition(&Roster::new()).unwrap();
    assert_eq!((latest.seed(), latest.phase()), (2, Phase::Lost));
}

#[test]
fn a_new_run_leaves_an_old_one_and_a_damaged_one_is_set_aside() {
    let storage = MemoryStorage::default();
    let mut profile = profile(&storage);
    for seed in [1, 2] {
        Camp::seeded(Mound, seed, 0, &mut profile);
    }
    storage.write("expeditions/2_0_1.json", "{").unwrap();
    assert_eq!(Camp::unfinished(&mut profile, |_| true).unwrap().run().seed(), 1);
    let told = "expeditions/2_0_1.json: the expedition's file is cut short. It was set aside as 2_0_1.json.damaged-1";
    assert_eq!(profile.take_notices(), [told]);
}

#[test]
fn a_streak_is_of_daily_hives_won_on_days_in_a_row() {
    let day = |day: u32| format!("2026-12-{day:02}").parse::<Daily>().unwrap();
    let won = [1, 2, 3, 4, 9, 10]
        .map(|it| (day(it).to_string(), serde_json::json!({"stars": 1, "queens": 1, "turns": 9})));
    let daily = serde_json::Map::from_iter(won);
    let mut records: Records = serde_json::from_value(serde_json::json!({"daily": daily})).unwrap();
    assert_eq!([10, 11, 12].map(|it| records.daily_streak(day(it))), [2, 2, 0]);
    assert_eq!(records.longest_daily_streak(), 4);
    let mut unfinished = day(11).session();
    play_turns(&mut unfinished, &mut Greedy::default(), 2);
    records.enter(&unfinished);
    assert_eq!(records.daily_streak(day(12)), 0);
}

#[test]
fn a_markets_wares_keep_their_numbers_whatever_is_picked() {
    let has_a_trait = |run: &Expedition| run.offers()[0].kind() == OfferKind::Trait;
    let run = super::run_that("Battle", |run| run.is_at_market() && has_a_trait(run));
    let stalls = |camp: &Camp| Vec::from_iter(camp.wares().iter().map(|it| it.offer.title.clone()));
    let profile = &mut profile(&MemoryStorage::default());
    let opening = Camp::new(run.clone(), profile);
    for (at, ware) in opening.wares().into_iter().enumerate() {
        let (mut camp, Some(pick)) = (Camp::new(run.clone(), profile), ware.pick()) else {
            continue;
        };
        camp.pick(pick, profile).unwrap();
        if camp.run().phase() == Phase::GiveUp {
            camp.pick(0, profile).unwrap();
        }
        let first_way = camp.wares().iter().position(|it| it.is_way_on());
        match ware.offer.kind() {
            OfferKind::Leave => continue,
            OfferKind::Deal => {
                let ways = first_way.unwrap()..;
                assert_eq!(stalls(&camp)[ways.clone()], stalls(&opening)[ways]);
            }
            _ => {
                assert_eq!(stalls(&camp), stalls(&opening));
                assert_eq!(camp.wares()[at].stock, camp::Stock::Gone);
            }
        }
        assert_eq!(camp.first_choice(), at, "a second Enter means the same ware");
    }

    let mut chat = Chat::of_run(run, Voice::Prose);
    let Reply::Done(page) = chat.reply("pick 1") else { panic!() };
    let (title, last) = (&stalls(&opening)[0], stalls(&opening).len());
    assert!(
        page.contains(&format!("1. {title} (gone)")) && page.contains(&format!("{last}. Leave"))
    );
    assert_eq!(
        chat.reply("pick 1"),
        Reply::Refused(format!("Refused: '{title}' is no longer on offer"))
    );
}

#[test]
fn the_cost_of_help_is_not_repeated_over_each_prize() {
    let profile = &mut profile(&MemoryStorage::default());
    let mut is_told = |mut run: Expedition| {
        run.mark_assisted();
        Camp::new(run, profile).remark().is_some_and(|it| it.contains("With help"))
    };
    assert!(is_told(Expedition::new(1, 0, &Roster::new())));
    assert!(!is_told(super::run_that("Battle", |run| run.phase() == Phase::Reward)));
}

#[test]
fn a_swarm_is_counted_with_the_bees_that_are_out() {
    let offer = Expedition::new(1, 8, &Roster::new()).offers().remove(0);
    let board = offer.board.as_ref().unwrap();
    let all = board.level().bees() + 2;
    assert_eq!(offer.swarm().iter().map(|it| it.1).sum::<u32>(), all);
    assert!(offer.line.contains(", 2 of them out already"), "{}", offer.line);
    assert!(scouting::stakes(board).starts_with(&format!("{all} bees")));
    assert!(text::waves(board.level()).ends_with(", and 2 out already"));
}
