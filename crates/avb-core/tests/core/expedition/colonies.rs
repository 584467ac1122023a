//! The four colonies: how they differ, how they open, and what the records and the store keep apart.

use std::collections::BTreeSet;

use avb_core::bot::Greedy;
use avb_core::campaign::ColonyKind::{self, Farm, Mound, Pyre, Raft};
use avb_core::campaign::{Choosing, Daily, Expedition, Phase, Records, Week};
use avb_core::front::Link;
use avb_core::store::{MemoryStorage, Slot, Store};
use avb_core::{Gift, GiftKind, Roster};
use serde_json::json;

use super::{play_until, run_that, unassisted};

fn released(name: &str) -> Expedition {
    let path = format!("{}/tests/released/d50867d/runs/{name}.json", env!("CARGO_MANIFEST_DIR"));
    Expedition::from_json(&std::fs::read_to_string(path).unwrap(), &Roster::new()).unwrap()
}

fn today() -> Daily {
    "2026-12-25".parse().unwrap()
}

fn open(records: &Records) -> Vec<ColonyKind> {
    ColonyKind::ALL.iter().copied().filter(|&colony| records.is_colony_open(colony)).collect()
}

#[test]
fn each_colony_has_its_own_cards_queens_and_rule_and_only_one_ever_has_wood_ants() {
    let (mut hands, mut queens, mut rules) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for &colony in ColonyKind::ALL {
        let run = Expedition::of_colony(colony, 1, 0, &Roster::new());
        let level = run.offers().remove(0).board.unwrap().level().to_spec();
        assert!((3..=4).contains(&run.hand().len()) && level.powers.len() == 5);
        assert_eq!(run.to_json().contains(r#""wood""#), colony == Mound);
        assert_eq!(Vec::from_iter(run.gifts().into_iter().map(Gift::kind)), [GiftKind::Rule]);
        assert!(
            hands.insert(level.ants) && queens.insert(level.powers) && rules.insert(level.gifts)
        );
    }
}

#[test]
fn a_gift_of_a_programs_own_may_take_the_key_of_a_rule_or_a_pact() {
    let own = |key| Gift::new(key, "Mine", "Nothing.", &[]);
    let roster = Roster::new().with_gift(own("embers")).unwrap().with_gift(own("fury")).unwrap();
    let mut run = Expedition::of_colony(Pyre, 1, 0, &roster);
    assert_eq!(run.gifts(), []);
    run.play_out(&mut Greedy::default(), Choosing::AtRandom);
    assert_eq!(Expedition::from_json(&run.to_json(), &roster).unwrap().to_json(), run.to_json());
}

#[test]
fn each_deed_opens_its_colony_once_the_run_has_ended_without_help() {
    assert_eq!(open(&Records::default()), [Mound]);
    for colony in [Raft, Pyre, Farm] {
        let mut run = run_that("Trait", |run| run.colonies_opened().any(|it| it == colony));
        let mut records = Records::default();
        records.enter_expedition(&run, today());
        run.abandon();
        let mut helped = run.clone();
        helped.mark_assisted();
        records.enter_expedition(&helped, today());
        assert_eq!(open(&records), [Mound]);
        records.enter_expedition(&run, today());
        assert!(records.is_colony_open(colony));
    }
}

#[test]
fn the_first_colony_inherits_the_rank_and_each_climbs_on_its_own() {
    let mut records: Records =
        serde_json::from_value(json!({"expeditions": {"rank_won": 5}})).unwrap();
    let played = |seed| {
        let mut run = Expedition::of_colony(Pyre, seed, 0, &Roster::new());
        run.play_out(&mut Greedy::default(), Choosing::Trying);
        run
    };
    let won = (0..50).map(played).find(|run| run.phase() == Phase::Won).unwrap();
    records.enter_expedition(&unassisted(&won), today());
    assert_eq!([Mound, Raft, Pyre].map(|colony| records.rank_open_to(colony)), [6, 0, 1]);
}

#[test]
fn no_new_run_replaces_the_record_or_the_file_of_a_released_one() {
    let old = released("lost");
    let mut runs = vec![old.clone()];
    for colony in [Mound, Raft] {
        let mut run = Expedition::of_colony(colony, old.seed(), old.rank(), &Roster::new());
        assert!(play_until(&mut run, "", |run| run.battles_won() == 1));
        run.abandon();
        runs.push(run);
    }
    let (mut records, mut store) = (Records::default(), Store::new(MemoryStorage::default()));
    for run in &runs {
        records.enter_expedition(run, today());
        store.autosave_expedition(&mut Slot::default(), run).unwrap();
    }
    assert_eq!(records.best_expeditions().len(), 3);
    let roster = Roster::new();
    let kept = store.finished_expeditions(&roster).map(|(_, run)| run.share().unwrap());
    assert_eq!(BTreeSet::from_iter(kept), runs.iter().map(|run| run.share().unwrap()).collect());
}

#[test]
fn a_released_run_goes_on_as_the_first_colony_with_traits_for_its_rewards() {
    let mut run = released("give-up");
    assert_eq!((run.colony(), run.nectar()), (Mound, 0));
    assert!(play_until(&mut run, "", |run| run.phase() == Phase::Route));
    assert!(
        run.offers().iter().any(|it| it.gift.is_some_and(|gift| gift.kind() == GiftKind::Trait))
    );
    assert_eq!(
        Expedition::from_json(&run.to_json(), &Roster::new()).unwrap().offers(),
        run.offers()
    );
}

#[test]
fn links_and_shared_lines_name_the_colony() {
    let parse = |link: &str| Link::parse(link, &Roster::new());
    let mut run = Expedition::of_colony(Farm, 7, 9, &Roster::new());
    assert_eq!(parse(&Link::of_run(&run)).unwrap(), Some(Link::Expedition(7, 9, Farm)));
    assert_eq!(parse("#expedition=7").unwrap(), Some(Link::Expedition(7, 0, Mound)));
    let refusal = parse("#expedition=7&colony=fram").unwrap_err().to_string();
    assert!(refusal.contains("farm"), "{refusal}");
    run.abandon();
    assert!(run.share().unwrap().ends_with("avb expedition --colony farm --seed 7 --rank 9"));
}

#[test]
fn the_weeks_take_the_colonies_in_turn() {
    let colony = |number| format!("2026-W{number}").parse::<Week>().unwrap().expedition().colony();
    assert_eq!(Vec::from_iter((20..24).map(colony)), ColonyKind::ALL);
}
