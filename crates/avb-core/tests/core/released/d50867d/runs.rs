//! Expeditions in each phase. What a file holds is pinned, and not what a seed gives.

use avb_core::bot::Greedy;
use avb_core::campaign::{Choosing, Expedition, Phase};
use avb_core::{Command, Roster};

use super::{contents, lines, sample};

const RUNS: [(&str, Phase); 10] = [
    ("start", Phase::Route),
    ("route", Phase::Route),
    ("battle", Phase::Battle),
    ("reward", Phase::Reward),
    ("give-up", Phase::GiveUp),
    ("won", Phase::Won),
    ("lost", Phase::Lost),
    ("weekly", Phase::Battle),
    ("assisted", Phase::Battle),
    ("undone", Phase::Battle),
];

fn open(name: &str) -> Expedition {
    let run = Expedition::from_json(&sample(&format!("runs/{name}.json")), &Roster::new());
    run.unwrap_or_else(|error| panic!("{name}: {error}"))
}

fn saved_again(run: &Expedition) -> Expedition {
    Expedition::from_json(&run.to_json(), &Roster::new()).unwrap()
}

#[test]
fn each_run_opens_whole_and_loses_nothing_when_it_is_saved_again() {
    for (name, phase) in RUNS {
        let (run, held) = (open(name), lines(&format!("runs/{name}.txt")));
        assert_eq!(run.phase(), phase, "{name}");
        assert_eq!(contents::run(&run), held, "{name}");
        assert_eq!(contents::run(&saved_again(&run)), held, "{name}");
    }
}

#[test]
fn each_pending_offer_can_be_taken() {
    for (name, _) in RUNS {
        let run = open(name);
        for (index, offer) in run.offers().into_iter().enumerate() {
            let mut run = run.clone();
            run.pick(index).unwrap();
            let run = saved_again(&run);
            match offer.board {
                Some(board) => {
                    assert_eq!(run.battle().unwrap().board().to_position(), board.to_position())
                }
                None => {
                    assert!(offer.gift.is_none_or(|gift| run.gifts().contains(&gift)), "{name}")
                }
            }
        }
    }
}

#[test]
fn each_unfinished_run_plays_to_its_end_by_hand_and_by_a_bot() {
    for (name, _) in RUNS {
        let (mut idle, mut played) = (open(name), open(name));
        while !idle.is_over() {
            match idle.phase() {
                Phase::Battle => drop(idle.apply(Command::End).unwrap()),
                _ => idle.pick(0).unwrap(),
            }
        }
        played.play_out(&mut Greedy::default(), Choosing::AtRandom);
        for run in [idle, played] {
            assert!(run.share().unwrap().contains("its seed now gives another run"), "{name}");
            assert_eq!(contents::run(&saved_again(&run)), contents::run(&run), "{name}");
        }
    }
}
