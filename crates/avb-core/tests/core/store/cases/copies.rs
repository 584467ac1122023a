//! A game is one thing, wherever its copies have been.

use avb_core::Place;
use avb_core::campaign::Week;
use avb_core::front::{Arrival, SavesAction, SavesPage, Saving, Seek, Viewer};
use avb_core::store::Storage;

use super::*;
use crate::front::game_at;
use crate::store::invariants::assert_sound;
use crate::support::game;

fn place(row: usize) -> Action {
    Action::Place(Level::classic().ants()[0].id(), vec![Place::new(row, 0)])
}

#[test]
fn the_later_stage_stays_whichever_came_first() {
    let (here, there) = (&mut new_profile(), &mut new_profile());
    let mut game = classic(1);
    end_turns(&mut game, 1, here);
    let early = here.export();
    end_turns(&mut game, 2, here);
    assert_eq!(import(&early, here), "Nothing was added: all of it is here already.");

    import(&here.export(), there);
    end_turns(&mut game_at(continued(there)), 1, there);
    assert_eq!(import(&there.export(), here), "Added later moves of 1 saved game.");
    assert_eq!(listed(Shelf::Unfinished, here), ["classic, turn 5"]);
}

#[test]
fn a_move_that_was_undone_and_played_over_makes_no_branch() {
    let (profile, mut game) = (&mut new_profile(), classic(1));
    act(&mut game, profile, &[place(0)]);
    let early = profile.export();
    act(&mut game, profile, &[Action::Undo, place(1), Action::EndTurn]);
    import(&early, profile);
    assert_eq!(listed(Shelf::Unfinished, profile), ["classic, turn 2"]);
}

#[test]
fn a_merge_clears_neither_help_nor_a_retry() {
    let early = game(&Level::classic(), 1, "end").to_json();
    let early = file(early.replace(r#""assisted":false"#, r#""assisted":true,"retry":true"#));
    let late = file(game(&Level::classic(), 1, "end; end").to_json());
    for files in [[&early, &late], [&late, &early]] {
        let profile = &mut new_profile();
        files.iter().for_each(|file| drop(import(file, profile)));
        let game = game_at(continued(profile));
        assert!(
            game.board().turn() == 3 && game.session().is_assisted() && game.session().is_retry()
        );
    }
}

#[test]
fn copies_that_went_different_ways_are_both_kept_and_told_apart() {
    let profile = &mut new_profile();
    let [_, said] = ["end; h a1", "end; h a2; end"]
        .map(|script| import(&file(game(&Level::classic(), 1, script).to_json()), profile));
    assert_eq!(said, "Added 1 game. One game has gone two ways, so both branches are kept.");
    let branches = Shelf::Unfinished.list(9, profile).into_iter().map(|it| it.branch.unwrap());
    assert_eq!(
        Vec::from_iter(branches),
        ["Branch 1 of 2, from turn 2: harvester a1", "Branch 2 of 2, from turn 2: harvester a2"]
    );
}

#[test]
fn an_import_shows_on_the_page_that_was_empty_and_says_which_branch_had_help() {
    let profile = &mut new_profile();
    let mut page = SavesPage::new(profile);
    let mut helped = game(&Level::classic(), 1, "end; h a1");
    helped.mark_assisted();
    for copy in [helped, game(&Level::classic(), 1, "end; end")] {
        import(&file(copy.to_json()), profile);
    }
    page.act(SavesAction::Refresh, profile);
    let told = page.entries().iter().map(|it| {
        (it.branch.as_ref().unwrap().split_once(": ").unwrap().1, it.identity.contains("assisted"))
    });
    assert_eq!(Vec::from_iter(told), [("harvester a1", true), ("end turn", false)]);
}

#[test]
fn a_released_save_is_the_same_game_once_it_is_written_again() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let folders = ["saves", "released-games", "released/d50867d/games"];
    for sample in folders.iter().flat_map(|name| folder.join(name).read_dir().unwrap()) {
        let (text, profile) =
            (std::fs::read_to_string(sample.unwrap().path()).unwrap(), &mut new_profile());
        let Ok(session) = Session::from_json(&text, &profile.roster) else { continue };
        import(&file(text), profile);
        assert!(import(&file(session.to_json()), profile).starts_with("Nothing"));
    }
}

#[test]
fn two_stages_that_a_release_left_in_a_folder_become_one() {
    let storage = Shaky::at(NOON);
    for (name, script) in [("classic_1_1", "end; end"), ("copied", "end")] {
        let save = game(&Level::classic(), 1, script).to_json();
        storage.write(&format!("unfinished/{name}.json"), &save).unwrap();
    }
    assert_eq!(listed(Shelf::Unfinished, &mut start(&storage)), ["classic, turn 3"]);
    assert_sound(&storage, &Roster::new());
}

#[test]
fn a_runs_file_opens_its_latest_stage() {
    let profile = &mut new_profile();
    let early = file(Expedition::new(5, 0, &profile.roster).to_json());
    let Some(Arrival::Route(Route::Camp(mut camp))) = profile.open_file(&early) else { panic!() };
    end_turns(&mut camp.pick(0, profile).unwrap().unwrap(), 1, profile);
    let Some(Arrival::Route(route)) = profile.open_file(&early) else { panic!() };
    assert_eq!(game_at(route).board().turn(), 2);
    assert_eq!(listed(Shelf::Unfinished, profile).len(), 1);
}

#[test]
fn a_lost_run_stays_lost_even_once_it_is_pruned() {
    let profile = &mut new_profile();
    let camp = new_run(5, profile);
    let early = profile.export();
    lose(camp, 0, profile);
    for later_runs in [0, 10] {
        (0..later_runs).for_each(|seed| drop(lose(new_run(100 + seed, profile), 0, profile)));
        import(&early, profile);
        assert!(profile.left_last().is_none());
    }
}

#[test]
fn going_back_to_a_copy_of_a_run_is_help_and_replaces_no_record() {
    let (storage, week) = (Shaky::at(NOON), Week::of(christmas()));
    let (first, second) = (&mut start(&storage), &mut start(&storage));
    let (camp, elsewhere) = (Camp::weekly(week, first), Camp::weekly(week, second));
    let saved = camp.run().clone();
    assert!(!lose(camp, 0, first).is_assisted());
    let records = first.records();
    for camp in [elsewhere, Camp::of_copy(saved, second)] {
        assert!(lose(camp, 1, second).share().unwrap().contains("assisted"));
        assert_eq!(second.records().best_expeditions(), records.best_expeditions());
        assert_eq!(second.records().week_score(week), records.week_score(week));
    }
    let notices = second.take_notices();
    for start in
        ["another copy of this game has gone further", "a saved copy of this game has made"]
    {
        assert!(notices.iter().any(|notice| notice.starts_with(start)), "{notices:?}");
    }
}

#[test]
fn a_daily_hive_that_was_lost_in_one_window_earns_nothing_in_another() {
    let storage = Shaky::at(NOON);
    let (first, second) = (&mut start(&storage), &mut start(&storage));
    let [mut lost, mut other] = [0, 1].map(|_| game_at(first.open_daily(christmas())));
    play_out(&mut lost, first);
    end_turns(&mut other, 1, second);
    assert!(other.session().is_assisted() && !lost.session().is_assisted());
}

#[test]
fn a_window_that_only_repeats_the_others_moves_costs_nothing() {
    let storage = Shaky::at(NOON);
    let (first, second) = (&mut start(&storage), &mut start(&storage));
    let mut ahead = classic(1);
    end_turns(&mut ahead, 1, first);
    let mut behind = game_at(continued(second));
    end_turns(&mut ahead, 2, first);
    end_turns(&mut behind, 3, second);
    assert_eq!(listed(Shelf::Unfinished, first), ["classic, turn 5"]);
    assert!(!game_at(continued(first)).session().is_assisted());
}

#[test]
fn a_retry_is_a_game_of_its_own_even_while_it_repeats_the_first() {
    let (storage, mut lost) = (Shaky::at(NOON), classic(1));
    let profile = &mut start(&storage);
    play_out(&mut lost, profile);
    end_turns(&mut lost.start_again(profile), 1, profile);
    let there = &mut new_profile();
    import(&start(&storage).export(), there);
    assert_eq!(listed(Shelf::Unfinished, there), ["classic, turn 2"]);
    assert_eq!(listed(Shelf::Finished, there), ["classic, lost"]);
}

#[test]
fn a_game_taken_up_from_a_replay_is_saved_at_once() {
    let (storage, mut lost) = (Shaky::at(NOON), classic(1));
    let profile = &mut start(&storage);
    play_out(&mut lost, profile);
    for turns in [2, 0] {
        let mut viewer = Viewer::new(lost.session());
        viewer.seek(Seek::To(turns));
        assert_eq!(crate::front::taken_up(&mut viewer, profile).saving(profile), Saving::Saved);
        assert_eq!(game_at(continued(&mut start(&storage))).board().turn(), 1 + turns as u32);
    }
    assert_eq!(listed(Shelf::Finished, profile), ["classic, lost"]);
}

#[test]
fn continue_offers_the_run_that_was_played_last_and_never_a_test() {
    let profile = &mut new_profile();
    end_turns(&mut classic(1), 1, profile);
    (1..=4).for_each(|seed| drop(new_run(seed, profile)));
    let mut trial = Game::trial(&Level::hard(), profile);
    end_turns(&mut trial, 1, profile);
    end_turns(&mut trial.start_again(profile), 1, profile);
    assert!(matches!(continued(profile), Route::Camp(camp) if camp.run().seed() == 4));

    let (entries, lobby) = (Shelf::Unfinished.list(9, profile), Lobby::new(profile));
    assert_eq!(entries.len(), 5);
    for (index, seed) in (1..=4).rev().enumerate() {
        let identity = format!("Seed {seed}, played 2026-12-25 12:00 UTC");
        assert!(
            entries[index].identity == identity && lobby.entries[index].detail.contains(&identity)
        );
        assert_eq!(
            import(&entries[index].file(profile).unwrap(), &mut new_profile()),
            "Added 1 expedition."
        );
    }
}
