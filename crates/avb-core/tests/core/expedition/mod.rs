//! Expeditions: their runs, their files, and their camp.

mod camp;
mod choices;
mod colonies;
mod files;
mod own_bees;
mod runs;

use avb_core::bot::{Bot, Greedy};
use avb_core::campaign::{Expedition, Phase};
use avb_core::{Command, Dice, Roster};

/// The greedy bot's turn, its end included.
fn greedy_turn(run: &Expedition, bot: &mut Greedy) -> Vec<Command> {
    let plan = bot.plan(run.battle().unwrap().board(), &mut Dice::new(1));
    plan.into_iter().chain([Command::End]).collect()
}

/// Plays greedily, taking an offer of `kind` if it can and else the first, until `is_there`.
fn play_until(run: &mut Expedition, kind: &str, is_there: impl Fn(&Expedition) -> bool) -> bool {
    let mut bot = Greedy::default();
    while !is_there(run) && !run.is_over() {
        if run.phase() == Phase::Battle {
            for command in greedy_turn(run, &mut bot) {
                run.apply(command).unwrap();
            }
        } else {
            let wanted = run.offers().iter().position(|offer| offer.kind == kind);
            run.pick(wanted.unwrap_or(0)).unwrap();
        }
    }
    is_there(run)
}

/// The same run, as if a person had played it.
fn unassisted(run: &Expedition) -> Expedition {
    let file = run.to_json().replace(r#""assisted":true"#, r#""assisted":false"#);
    Expedition::from_json(&file, &Roster::new()).unwrap()
}

/// The run of the first seed that greedy play takes `there`.
fn run_that(kind: &str, is_there: impl Fn(&Expedition) -> bool) -> Expedition {
    let runs = (0..200).map(|seed| Expedition::new(seed, 0, &Roster::new()));
    runs.into_iter()
        .find_map(|mut run| play_until(&mut run, kind, &is_there).then_some(run))
        .unwrap()
}
