//! The bees of a program's own, in its expeditions.

use avb_core::campaign::Expedition;
use avb_core::{Bee, Command, Insect, Roster, Stats};
use serde_json::Value;

use crate::double::Double;

struct Tyrant;

impl Insect for Tyrant {
    fn key(&self) -> &'static str {
        "tyrant"
    }

    fn stats(&self) -> Stats {
        Stats::bee(20, 2)
    }
}

impl Bee for Tyrant {
    fn is_boss(&self) -> bool {
        true
    }
}

fn roster(armor: u32) -> Roster {
    let midge = Double::new("midge", Stats::bee(armor, 1));
    Roster::new().with_bee(midge).unwrap().with_bee(Tyrant).unwrap()
}

/// The stages, from 0, at which some run of a few seeds has a wave with that bee.
fn stages_with(key: &str, roster: &Roster) -> Vec<usize> {
    let file = |seed| serde_json::from_str(&Expedition::new(seed, 0, roster).to_json()).unwrap();
    let files: Vec<Value> = (0..16).map(file).collect();
    let has_it = |stage: &usize| {
        let mut sites = files.iter().map(|file| &file["run"]["plan"]["stages"][stage]);
        sites.any(|sites| sites.to_string().contains(key))
    };
    (0..9).filter(has_it).collect()
}

#[test]
fn the_stronger_a_bee_the_later_it_comes_and_a_boss_ends_a_region() {
    assert_eq!(stages_with("midge", &roster(2)), Vec::from_iter(0..9));
    assert_eq!(stages_with("midge", &roster(7)), Vec::from_iter(3..9));
    assert_eq!(stages_with("midge", &roster(500)), [6, 7, 8]);
    assert_eq!(stages_with("tyrant", &roster(2)), [2, 5, 8]);
}

#[test]
fn a_stored_run_keeps_the_numbers_of_the_bee_and_needs_it() {
    let meets = |seed| {
        let mut run = Expedition::new(seed, 0, &roster(2));
        run.pick(0).unwrap();
        run.apply(Command::End).unwrap();
        run.battle()?.level().find("midge")?;
        Some(run.to_json())
    };
    let stored = (0..40).find_map(meets).unwrap();
    let run = Expedition::from_json(&stored, &roster(4)).unwrap();
    assert_eq!(run.battle().unwrap().level().find("midge").unwrap().stats().armor(), 2);
    assert_eq!((run.to_json(), run.length()), (stored.clone(), 9));
    let refusal = Expedition::from_json(&stored, &Roster::new()).unwrap_err();
    assert!(refusal.to_string().starts_with("the expedition needs the species"), "{refusal}");
}
