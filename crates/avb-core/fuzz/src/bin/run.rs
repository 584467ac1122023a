//! An expedition that opens saves the same, can be shown, and goes on into its next battle.
#![no_main]

use avb_core::Command;
use avb_core::campaign::{Expedition, Records};
use avb_core::chat::{Chat, Voice};
use avb_fuzz::{ROSTER, check, json, seeds};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(init: seeds::plant(runs), |text: &str| {
    match Expedition::from_json(text, &ROSTER) {
        Ok(run) => opened(run, text.len()),
        Err(cause) => check::refusal(cause),
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});

/// The samples, and new runs at each of their first choices, by way of every market.
fn runs() -> Vec<String> {
    let mut runs = seeds::files(&["tests/expeditions", "tests/released/d50867d/runs"], ".json");
    for seed in 0..4 {
        let mut run = Expedition::new(seed, 0, &ROSTER);
        while !run.is_over() && run.battles().len() < 6 {
            runs.push(run.to_json());
            let offers = run.offers();
            let market = offers.iter().position(|offer| offer.detail.contains("market"));
            run.pick(market.unwrap_or(seed as usize % offers.len())).unwrap();
            seeds::fight(&mut run);
        }
    }
    runs
}

fn opened(mut run: Expedition, pick: usize) {
    saves(&run);
    check::shown(&Chat::of_run(run.clone(), Voice::Grid).opening());
    for _ in 0..4 {
        if let Some(battle) = run.battle() {
            if battle.board().bees().count() > 500 {
                return;
            }
            run.apply(Command::End).expect("a turn can end");
        } else if !run.is_over() {
            run.pick(pick % run.offers().len()).expect("an offer can be taken");
        }
    }
    run.story().iter().chain(&run.share()).for_each(|line| check::shown(line));
    Records::default().enter_expedition(&run, "2026-12-25".parse().unwrap());
    saves(&run);
}

fn saves(run: &Expedition) {
    let file = run.to_json();
    let again = Expedition::from_json(&file, &ROSTER).expect("a run's own file opens");
    assert_eq!(again.to_json(), file);
}
