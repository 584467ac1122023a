//! The campaign's shape, and the figures of the `balance` example that are quick to take.

use std::collections::BTreeSet;

use avb_core::bot::{Bot, Greedy, Habit, Idle, simulate};
use avb_core::campaign::{Pack, PackLevel};
use avb_core::{Level, Species, Wave};

const LESSONS: usize = 3;
const GAMES: u64 = 100;

fn levels() -> Vec<Level> {
    Pack::campaign().levels().iter().map(PackLevel::level).collect()
}

/// The share of its games that `bot` wins, on each level.
fn wins(mut bot: impl Bot) -> Vec<f64> {
    let share = |level| simulate(level, &mut bot, 0..GAMES, 60).won() as f64 / GAMES as f64;
    levels().iter().map(share).collect()
}

fn mean(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.len() as f64
}

#[test]
fn no_level_has_a_number_that_does_nothing() {
    levels().iter().for_each(|level| assert_eq!(level.warnings(), [""; 0], "{}", level.name()));
}

#[test]
fn doing_nothing_wins_no_level() {
    assert_eq!(mean(&wins(Idle)), 0.0);
}

#[test]
fn one_habit_wins_the_lessons_and_little_else() {
    let wins = wins(Habit);
    let (lessons, rest) = wins.split_at(LESSONS);
    assert!(mean(lessons) > 0.8, "{wins:?}");
    assert!(mean(rest) <= 0.25 && rest.iter().all(|&share| share <= 0.5), "{wins:?}");
}

#[test]
fn greedy_wins_some_of_every_level_and_less_as_the_summer_goes() {
    let (wins, pack) = (wins(Greedy::default()), Pack::campaign());
    let chapters: Vec<_> = pack.chapters().iter().map(|it| mean(&wins[it.levels()])).collect();
    assert!(wins.iter().all(|&share| share > 0.0), "{wins:?}");
    assert!(chapters.is_sorted_by(|a, b| a > b), "{chapters:?}");
    assert!(chapters[0] > 0.85 && chapters[3] < 0.5, "{chapters:?}");
}

#[test]
fn every_level_ends_on_its_heaviest_wave() {
    for level in levels() {
        let armor = |wave: &Wave| -> u32 {
            let bees = wave.bees().iter().filter(|&&(bee, _)| !level[bee].is_boss());
            bees.map(|&(bee, count)| count * level[bee].stats().armor()).sum()
        };
        let turns = level.waves().unwrap().chunk_by(|a, b| a.turn() == b.turn());
        let weights: Vec<u32> = turns.map(|waves| waves.iter().map(armor).sum()).collect();
        assert_eq!(weights.last(), weights.iter().max(), "{}", level.name());
    }
}

#[test]
fn a_default_hand_holds_the_ant_just_won_and_none_that_is_still_to_win() {
    let (mut won, mut newest) = (BTreeSet::from(["harvester", "thrower"]), None);
    for listed in Pack::campaign().levels() {
        let hand: BTreeSet<_> = listed.level().ants().iter().map(Species::key).collect();
        assert!(hand.is_subset(&won), "{}", listed.slug());
        assert!(newest.is_none_or(|ant| hand.contains(ant)), "{}", listed.slug());
        newest = listed.reward().map(Species::key);
        won.extend(newest);
    }
    assert_eq!(won.len(), 16);
}

#[test]
fn the_last_three_chapters_end_with_a_boss() {
    let has_boss = |level: &Level| level.bee_species().iter().any(Species::is_boss);
    let bosses = levels().into_iter().enumerate().filter(|(_, level)| has_boss(level));
    let pack = Pack::campaign();
    let ends = pack.chapters()[1..].iter().map(|chapter| chapter.levels().end - 1);
    assert!(bosses.map(|(index, _)| index).eq(ends));
}

#[test]
fn a_default_hand_is_in_the_order_that_its_cards_were_won() {
    for listed in Pack::campaign().levels() {
        let (cards, level) = (listed.cards(), listed.level());
        let won_at = |ant: &Species| cards.iter().position(|card| card.key() == ant.key());
        assert!(level.ants().iter().is_sorted_by_key(won_at), "{}", listed.slug());
    }
}

#[test]
fn no_two_levels_have_the_same_ground() {
    let mut grounds = BTreeSet::new();
    for level in levels() {
        let map = level.to_spec().map.unwrap().replace('@', ".");
        assert!(grounds.insert(map), "{}", level.name());
    }
}
