//! The promises about the dice.

use avb_core::bot::{Bot, Greedy, Hint, Idle, Random};
use avb_core::{Command, Dice, Event, Level, Place, Replay, Session};

use crate::support::{game, played_out, type_in};

#[test]
fn the_dice_roll_the_same_in_every_release() {
    let mut dice = Dice::new(7);
    let rolls = [2, 3, 6, 1_000, u32::MAX].map(|bound| dice.below(bound));
    assert_eq!(
        (rolls, dice.next_seed()),
        ([1, 2, 2, 574, 2_081_056_613], 16_584_006_211_228_116_986)
    );
}

#[test]
fn a_bound_that_does_not_divide_the_word_is_still_uniform() {
    // A plain multiply would give multiples of 3 twice as often here.
    let mut dice = Dice::new(1);
    let thirds = (0..30_000).filter(|_| dice.below(3 << 30).is_multiple_of(3)).count();
    assert!((9_600..10_400).contains(&thirds), "{thirds}");
}

#[test]
fn every_bit_of_the_seed_counts() {
    let firsts: std::collections::BTreeSet<_> =
        (0..64).map(|bit| Dice::new(1 << bit).next_seed()).collect();
    assert_eq!(firsts.len(), 64);
}

fn launches(seed: u64, bot: &mut dyn Bot) -> (Place, Vec<(u32, Place, usize)>) {
    let (mut replay, mut launched) =
        (Replay::new(&played_out(&Level::standard(), seed, bot)), Vec::new());
    while let Some(events) = replay.forward() {
        launched.extend(events.iter().filter_map(|event| match event {
            Event::Launched { bee, .. } => {
                Some((replay.board().turn(), bee.place(), bee.species().index()))
            }
            _ => None,
        }));
    }
    (replay.board().hive(), launched)
}

#[test]
fn the_hive_and_its_waves_do_not_depend_on_the_play() {
    for seed in 0..30 {
        let (hive, waves) = launches(seed, &mut Greedy::default());
        for bot in [&mut Idle as &mut dyn Bot, &mut Random] {
            let (their_hive, their_waves) = launches(seed, bot);
            let shared = waves.len().min(their_waves.len());
            assert!(shared > 0);
            assert_eq!((hive, &waves[..shared]), (their_hive, &their_waves[..shared]));
        }
    }
}

#[test]
fn refusals_hints_threats_and_saves_use_none_of_the_dice() {
    let mut session = game(&Level::classic(), 5, "h a1 a2; end; end");
    let before = session.colony().clone();
    let harvester = session.level().ants()[0].id();
    session.apply(Command::Place(harvester, Place::new(0, 0))).unwrap_err();
    drop((Hint::new(session.board()), session.board().threat(), session.to_json()));
    assert_eq!(*session.colony(), before);
}

#[test]
fn a_fork_does_not_know_the_future_but_a_clone_does() {
    let session = game(&Level::classic(), 5, "end; end; end");
    let next = |mut colony: avb_core::Colony| colony.apply(Command::End).unwrap();
    let real = next(session.colony().clone());
    assert_eq!(Session::apply(&mut session.clone(), Command::End).unwrap(), real);
    assert!((0..20).all(|seed| next(session.board().fork(seed)) != real));
}

#[test]
fn playing_the_same_commands_again_gives_the_same_result() {
    let mut session = game(&Level::standard(), 9, "h a1; end; end; end");
    let first = session.colony().clone();
    type_in(&mut session, "undo; undo; h a2; end; undo; undo; end; end");
    assert_eq!(*session.colony(), first);
}
