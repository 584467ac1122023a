//! An ending, its record, and what is shown of it.

use avb_core::campaign::{Pack, Phase};
use avb_core::front::{Highlight, Keeping, Saving};

use super::*;
use crate::front::game_at;
use crate::store::invariants::assert_sound;
use crate::store::shaky::Fault;
use crate::store::won;

/// A game of `recorded`, which the next turn wins.
fn about_to_win(recorded: &Session, profile: &mut Profile) -> Game {
    let mut game = Game::new(Session::new(recorded.level(), recorded.seed()));
    all_but_the_last_turn(recorded, &mut game, profile);
    game
}

#[test]
fn a_kill_at_any_write_of_a_win_leaves_it_unplayed_or_recorded_with_its_new_ant() {
    let pack = Pack::campaign();
    let index = pack.levels().iter().position(|level| level.reward().is_some()).unwrap();
    let recorded = won(&pack.levels()[index].level());
    for kill_at in 0.. {
        let storage = Shaky::at(NOON);
        let profile = &mut start(&storage);
        let mut game = about_to_win(&recorded, profile);
        storage.fail(Fault::From(kill_at));
        end_turns(&mut game, 1, profile);
        let writes = storage.fail(Fault::None);

        let profile = &mut start(&storage);
        assert_sound(&storage, &profile.roster);
        let has_ended = profile.left_last().is_none();
        assert_eq!(has_ended, kill_at > 0);
        assert_eq!(profile.records().progress(&pack).record(index).is_some(), has_ended);
        let Some(missed) = profile.missed_celebration() else { continue };
        assert!(
            matches!(missed.highlight(), Highlight::NewAnt(ant) if Some(ant) == pack.levels()[index].reward())
        );
        assert!(missed.seen(profile).is_none() && start(&storage).missed_celebration().is_none());
        if writes <= kill_at {
            return;
        }
    }
}

#[test]
fn a_kill_at_any_write_of_a_runs_end_leaves_it_going_or_recorded() {
    let week = avb_core::campaign::Week::of(christmas());
    for kill_at in 0..8 {
        let storage = Shaky::at(NOON);
        let profile = &mut start(&storage);
        Camp::weekly(week, profile);
        let mut lobby = Lobby::new(profile);
        lobby.pick(lobby.entries.len() - 1, profile).unwrap();
        storage.fail(Fault::From(kill_at));
        lobby.pick(1, profile).unwrap();
        storage.fail(Fault::None);
        let profile = &mut start(&storage);
        assert_sound(&storage, &profile.roster);
        assert_eq!(profile.left_last().is_none(), kill_at > 0);
        assert_eq!(profile.records().week_score(week).is_some(), kill_at > 0);
    }
}

#[test]
fn a_game_that_was_started_again_is_kept_but_not_offered() {
    let (storage, pack) = (Shaky::at(NOON), Pack::campaign());
    let (profile, recorded) = (&mut start(&storage), won(&pack.levels()[0].level()));
    let mut first = Game::new(Session::new(recorded.level(), recorded.seed()));
    end_turns(&mut first, 1, profile);
    let mut second = first.start_again(profile);
    all_but_the_last_turn(&recorded, &mut second, profile);
    end_turns(&mut second, 1, profile);

    let profile = &mut start(&storage);
    assert!(profile.left_last().is_none() && profile.games_begun(&pack)[0].is_none());
    assert!(profile.records().progress(&pack).record(0).is_some());
    assert_eq!(listed(Shelf::Unfinished, profile), ["Morning Dew, turn 2"]);
}

#[test]
fn a_daily_result_can_be_shared_after_a_restart() {
    let storage = Shaky::at(NOON);
    let profile = &mut start(&storage);
    let mut game = game_at(profile.open_daily(christmas()));
    play_out(&mut game, profile);
    let profile = &mut start(&storage);
    let again = game_at(profile.follow("#daily").unwrap());
    assert_eq!(
        again.ending(profile).unwrap().share.unwrap().to_string(),
        Daily::share(game.session()).unwrap()
    );
}

#[test]
fn only_a_daily_hive_won_on_its_own_day_makes_a_streak() {
    let win = |date: &str| {
        let daily: Daily = date.parse().unwrap();
        let (level, seed) = (daily.session().level().clone(), daily.session().seed());
        let game = crate::support::played_out(&level, seed, &mut avb_core::bot::Greedy::default());
        assert!(avb_core::campaign::stars(game.board()) > 0, "{date}");
        game
    };
    let (storage, dates) = (Shaky::at(NOON), ["2026-12-24", "2026-12-25", "2026-12-26"]);
    let profile = &mut start(&storage);
    for date in dates {
        end_turns(&mut about_to_win(&win(date), profile), 1, profile);
    }
    let streaks = |profile: &mut Profile| {
        let records = profile.records();
        assert!(dates.iter().all(|date| records.daily(date.parse().unwrap()).is_some()));
        records.longest_daily_streak()
    };
    assert_eq!(streaks(profile), 1);

    // One that is begun on its day may be finished after midnight.
    let there = &mut new_profile();
    there.today = || "2026-12-24".parse().unwrap();
    let mut late = about_to_win(&win(dates[0]), there);
    there.today = christmas;
    end_turns(&mut late, 1, there);
    import(&profile.export(), there);
    import(&there.export(), profile);
    assert_eq!([streaks(profile), streaks(there)], [2, 2]);
}

#[test]
fn an_abandoned_run_ends_where_it_stands_and_is_told_so() {
    let released = include_str!("../../../released/d50867d/runs/reward.json");
    let mut run = Expedition::from_json(released, &Roster::new()).unwrap();
    let (score, gifts, won) = (run.score(), run.gifts(), run.battles_won());
    run.abandon();
    let run = Expedition::from_json(&run.to_json(), &Roster::new()).unwrap();
    assert_eq!((run.phase(), run.score(), run.gifts()), (Phase::Abandoned, score, gifts));
    assert_eq!(
        run.story().pop().unwrap(),
        format!("The expedition was abandoned, with {won} of 9 battles won.")
    );
    assert!(run.share().unwrap().contains("Abandoned") && !run.share().unwrap().contains('✗'));

    let profile = &mut new_profile();
    Camp::of_copy(run, profile);
    assert!(profile.records().best_expeditions()[0].abandoned);
    assert_eq!(listed(Shelf::Finished, profile), ["The mound's expedition at rank 0, abandoned"]);
}

#[test]
fn storage_that_may_not_last_is_told_of_once_there_is_progress() {
    let (profile, mut game) = (&mut new_profile(), classic(1));
    profile.keeping = Keeping::Fleeting;
    assert_eq!(profile.risk(), None);
    end_turns(&mut game, 1, profile);
    assert!(profile.risk().is_some() && !game.saving(profile).sentence().contains("saved"));
    profile.keeping = Keeping::Safe;
    assert_eq!((profile.risk(), game.saving(profile)), (None, Saving::Saved));
}
