use std::collections::BTreeSet;

use avb_core::bot::{Greedy, Idle};
use avb_core::campaign::{Choosing, ColonyKind, Expedition, Phase, PickError, Records, Week};
use avb_core::{Command, Dice, Level, Refusal, Roster, Stats};
use proptest::prelude::*;

use super::{greedy_turn, play_until, run_that, unassisted};
use crate::double::Double;
use crate::support::cases;

fn alive(run: &Expedition) -> usize {
    run.queens().iter().filter(|&&alive| alive).count()
}

fn offered_levels(run: &Expedition) -> Vec<Level> {
    run.offers().iter().map(|offer| offer.board.as_ref().unwrap().level().clone()).collect()
}

/// Plays a whole run with random picks, and random commands in one turn of `sloppiness`. A twin is
/// saved and loaded at every step, and must stay the same.
fn play_with_a_twin(seed: u64, rank: u8, sloppiness: u32) {
    let (roster, mut dice, mut bot) = (Roster::new(), Dice::new(seed), Greedy::default());
    let mut run = Expedition::of_colony(ColonyKind::ALL[(seed % 4) as usize], seed, rank, &roster);
    let mut file = run.to_json();
    while !run.is_over() {
        let (mut twin, queens) = (Expedition::from_json(&file, &roster).unwrap(), alive(&run));
        let mut hatches = false;
        if let Some(battle) = run.battle() {
            let legal = Vec::from_iter(battle.board().legal_commands());
            assert!(battle.board().turn() <= battle.level().dusk().unwrap() + 2);
            let commands = match dice.below(sloppiness) {
                0 => vec![legal[dice.below(legal.len() as u32) as usize]],
                _ => greedy_turn(&run, &mut bot),
            };
            commands.into_iter().for_each(|it| assert_eq!(run.apply(it), twin.apply(it)));
        } else {
            let offers = run.offers();
            let index = dice.below(offers.len() as u32) as usize;
            hatches = run.phase() == Phase::Reward && offers[index].hatches;
            assert_eq!((run.pick(index), twin.pick(index)), (Ok(()), Ok(())));
        }
        file = twin.to_json();
        assert_eq!(run.to_json(), file);
        assert!(if hatches { alive(&run) == queens + 1 } else { alive(&run) <= queens });
        assert!(run.hand().len() <= Expedition::MAX_HAND && !run.is_assisted());
    }
    let loaded = Expedition::from_json(&file, &roster).unwrap();
    assert_eq!((loaded.story(), loaded.share()), (run.story(), run.share()));
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn a_random_run_survives_a_save_and_a_load_at_every_step(seed: u64, rank in 0..=Expedition::TOP_RANK) {
        play_with_a_twin(seed, rank, 1);
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn so_does_a_run_that_gets_far(seed: u64) {
        play_with_a_twin(seed, 0, 8);
    }
}

#[test]
fn a_seed_gives_one_run_and_no_two_battles_are_alike() {
    let new = |seed| Expedition::new(seed, 0, &Roster::new());
    assert_eq!(new(7).to_json(), new(7).to_json());
    let levels = (0..30).flat_map(|seed| offered_levels(&new(seed)));
    assert_eq!(levels.map(|level| level.to_spec().map).collect::<BTreeSet<_>>().len(), 90);
}

#[test]
fn a_whole_run_has_three_countries_that_each_end_in_a_boss() {
    let played = |seed| {
        let mut run = Expedition::new(seed, 0, &Roster::new());
        run.play_out(&mut Greedy::default(), Choosing::Trying);
        run
    };
    let won = (3..50).map(played).find(|run| run.phase() == Phase::Won).unwrap();
    let run = unassisted(&won);
    let levels = Vec::from_iter(run.battles().iter().map(|battle| battle.level()));
    let has_boss = |level: &&Level| level.bee_species().iter().any(|bee| bee.is_boss());
    assert_eq!(Vec::from_iter(levels.iter().map(has_boss)), [false, false, true].repeat(3));
    assert_eq!(levels.iter().map(|level| level.scenery()).collect::<BTreeSet<_>>().len(), 3);
    for pair in run.battles().windows(2) {
        let (before, after) = (pair[0].board(), pair[1].level());
        assert!(after.queens() <= before.queens_alive() + 1, "only an egg hatches a queen");
    }

    let mut records = Records::default();
    for _ in 0..2 {
        records.enter_expedition(&run, "2026-12-25".parse().unwrap());
    }
    assert_eq!((records.rank_open(), records.best_expeditions().len()), (1, 1));
    assert_eq!(records.best_expeditions()[0].score, run.score());
    assert_eq!(run.story().len(), 4);
}

#[test]
fn a_bot_s_run_sets_no_record() {
    let mut run = Expedition::new(1, 0, &Roster::new());
    run.play_out(&mut Greedy::default(), Choosing::AtRandom);
    let mut records = Records::default();
    records.enter_expedition(&run, "2026-12-25".parse().unwrap());
    assert!(run.score() > 0 && records == Records::default());
}

#[test]
fn doing_nothing_seldom_wins_the_first_battle() {
    let wins = (0..80).zip(ColonyKind::ALL.iter().cycle()).filter(|&(seed, &colony)| {
        let mut run = Expedition::of_colony(colony, seed, 0, &Roster::new());
        run.pick(0).unwrap();
        while run.apply(Command::End).is_ok() {}
        run.battles_won() == 1
    });
    assert!(wins.count() < 8);
}

#[test]
fn doing_nothing_loses_in_the_first_region() {
    for seed in 0..20 {
        let mut run = Expedition::new(seed, 0, &Roster::new());
        run.play_out(&mut Idle, Choosing::AtRandom);
        assert!(run.phase() == Phase::Lost && run.battles_won() < 3);
        assert_eq!(run.pick(0), Err(PickError::Over));
    }
}

#[test]
fn the_reward_that_a_route_shows_is_among_those_after_it() {
    let mut run = Expedition::new(3, 0, &Roster::new());
    let shown = run.offers()[0].detail.clone();
    assert_eq!(run.pick(3), Err(PickError::NoSuchOffer(3)));
    run.pick(0).unwrap();
    assert_eq!(run.pick(0), Err(PickError::InBattle));
    assert!(play_until(&mut run, "New ant", |run| run.phase() == Phase::Reward));
    let offers = run.offers();
    assert!(shown.contains(&offers[0].title));
    let kinds = BTreeSet::from_iter(offers.iter().map(|offer| offer.kind));
    assert!(kinds.contains("Trait") && kinds.contains("Nectar") && kinds.len() > 2, "{kinds:?}");
}

#[test]
fn a_seventh_ant_takes_the_place_of_a_card_or_is_left() {
    let mut run = run_that("New ant", |run| run.phase() == Phase::GiveUp && !run.is_at_market());
    let keys = |run: &Expedition| Vec::from_iter(run.hand().iter().map(|(ant, _)| ant.key()));
    let (hand, mut undecided) = (keys(&run), run.clone());
    undecided.pick(6).unwrap();
    assert_eq!(undecided.phase(), Phase::Reward);
    assert!(undecided.offers().iter().any(|offer| offer.kind == "New ant"));
    assert_eq!(keys(&undecided), hand);
    run.pick(0).unwrap();
    assert!(keys(&run)[..5] == hand[1..] && !hand.contains(&keys(&run)[5]));
}

#[test]
fn each_rank_adds_one_handicap_that_changes_the_run() {
    let runs = Vec::from_iter((0..=9).map(|rank| Expedition::new(5, rank, &Roster::new())));
    let plan = |run: &Expedition| {
        let file: serde_json::Value = serde_json::from_str(&run.to_json()).unwrap();
        let mut plan = file["run"]["plan"].clone();
        plan["handicaps"].take();
        [file["run"]["kit"].clone(), plan]
    };
    for (rank, pair) in (1..).zip(runs.windows(2)) {
        assert_eq!(pair[1].handicaps().last().cloned(), Expedition::handicap(rank));
        assert_eq!(pair[1].handicaps().len(), usize::from(rank));
        assert_ne!(plan(&pair[0]), plan(&pair[1]));
    }
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    let week = |text: &str| text.parse::<Week>().map(|week| week.expedition().seed());
    assert!(week("2026-12-21") == week("2026-12-27") && week("2026-12-21") == week("2026-w52"));
    assert_ne!(week("2026-12-27"), week("2026-12-28"));
    assert!(week("2027-W53").is_err() && week("soon").is_err());
}

fn wall(key: &'static str) -> Double {
    Double::new(key, Stats::ant(2, 5, 0))
}

#[test]
fn a_run_is_played_and_loaded_whichever_later_key_a_program_has_taken() {
    for key in Roster::new().species().iter().map(|species| species.key()) {
        let rosters = [Roster::new().with_ant(wall(key)), Roster::new().with_bee(wall(key))];
        for roster in rosters.iter().flatten() {
            let mut run = Expedition::new(1, 0, roster);
            run.pick(0).unwrap();
            run.apply(Command::End).unwrap();
            let loaded = Expedition::from_json(&run.to_json(), roster).unwrap();
            assert_eq!((loaded.to_json(), loaded.hand()), (run.to_json(), run.hand()), "{key}");
        }
    }
}

#[test]
fn an_outsider_s_ants_are_rewards_even_under_the_keys_of_later_bees() {
    let keys = ["wall", "hornet", "sweat", "wasp"];
    let roster = keys.into_iter().fold(Roster::new(), |it, key| it.with_ant(wall(key)).unwrap());
    let is_own = |key| keys.contains(&key);
    let mut runs = (0..20).map(|seed| Expedition::new(seed, 0, &roster));
    let found = runs.find_map(|mut run| {
        play_until(&mut run, "New ant", |run| run.hand().iter().any(|(ant, _)| is_own(ant.key())))
            .then_some(run)
    });
    let mut run = Expedition::from_json(&found.unwrap().to_json(), &roster).unwrap();
    assert!(play_until(&mut run, "Leave", |run| run.phase() == Phase::Battle));
    run.apply(Command::End).unwrap();
    assert!(run.battle().unwrap().level().ants().iter().any(|ant| is_own(ant.key())));
    let refusal = Expedition::from_json(&run.to_json(), &Roster::new()).unwrap_err();
    assert!(refusal.to_string().starts_with("the expedition needs the species"));
}

fn in_the_first_battle() -> Expedition {
    let mut run = Expedition::new(7, 0, &Roster::new());
    run.pick(0).unwrap();
    run
}

#[test]
fn placing_is_undone_freely_and_an_ended_turn_at_a_price() {
    let mut run = in_the_first_battle();
    let opening = run.battle().unwrap().board().clone();
    let ant = opening.level().find("thrower").unwrap();
    let places = Vec::from_iter(opening.places().filter(|&at| opening.takes(ant, at)).take(2));

    assert_eq!(run.undo(), Err(Refusal::NothingToUndo));
    assert!(run.place_all(ant.id(), &[places[0], places[0]]).is_err());
    assert_eq!(run.place_all(ant.id(), &places).unwrap().len(), 2);
    run.undo().unwrap();
    assert_eq!((run.battle().unwrap().board(), run.is_assisted()), (&opening, false));

    assert_eq!(run.redo().unwrap().len(), 2);
    run.apply(Command::End).unwrap();
    run.undo().unwrap();
    assert_eq!((run.battle().unwrap().board().turn(), run.is_assisted()), (1, true));
}

#[test]
fn a_battle_that_has_ended_cannot_be_undone() {
    let mut lost = in_the_first_battle();
    while lost.apply(Command::End).is_ok() {}
    for mut run in [lost, run_that("", |run| run.phase() == Phase::Reward)] {
        let file = run.to_json();
        assert_eq!(run.undo(), Err(Refusal::GameOver));
        assert_eq!(run.to_json(), file);
    }
}

#[test]
fn help_is_marked_and_saved_in_a_battle_and_between_them() {
    for mut run in [Expedition::new(7, 0, &Roster::new()), in_the_first_battle()] {
        run.mark_assisted();
        let loaded = Expedition::from_json(&run.to_json(), &Roster::new()).unwrap();
        assert!(loaded.is_assisted() && loaded.battle().is_none_or(|it| it.is_assisted()));
    }
}
