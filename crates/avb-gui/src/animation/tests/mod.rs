#[path = "../../../../avb-core/src/front/board/scene/tests/imps.rs"]
mod imps;

use std::collections::HashSet;
use std::mem::discriminant;

use avb_core::{Colony, Command, Dice, Level, Roster};

use super::*;

/// Every command of a random game, with the boards on either side of it.
fn play(level: &Level, seed: u64, mut check: impl FnMut(&Board, &[Event], &Board)) {
    let (mut colony, mut dice) = (Colony::new(level, seed), Dice::new(seed));
    while colony.board().outcome().is_none() && colony.board().turn() < 20 {
        let before = colony.board().clone();
        let legal: Vec<_> = before.legal_commands().collect();
        let random = legal[dice.below(legal.len() as u32) as usize];
        let events = colony.apply(if dice.below(3) == 0 { Command::End } else { random }).unwrap();
        check(&before, &events, colony.board());
    }
}

fn games(mut check: impl FnMut(&Board, &[Event], &Board)) {
    let rich = Level::standard().with_food(60).unwrap();
    let horde = "size = 9\nfood = 900\nbees = 2000\nwave = [200, 300]\nants = ['skunk', 'nasty']";
    (0..12).for_each(|seed| play(&rich, seed, &mut check));
    play(&Level::from_toml(horde, &Roster::new()).unwrap(), 1, &mut check);
}

/// Those, and some in which an outsider's species uses every effect.
fn all_games(mut check: impl FnMut(&Board, &[Event], &Board)) {
    games(&mut check);
    (0..30).for_each(|seed| play(&imps::level(), seed, &mut check));
}

/// What can be seen at `time`, to a thousandth of a cell.
fn scene(timeline: &Timeline, time: f32) -> Vec<[i32; 7]> {
    let measures = |pose: Pose| {
        let (species, at) = (pose.body.species().index() as f32, pose.centre);
        [
            species,
            at.x,
            at.y - pose.lift,
            pose.size,
            pose.turn,
            pose.opacity,
            pose.body.armor() as f32,
        ]
    };
    let poses = timeline.poses(time).map(measures);
    let mut scene: Vec<_> = poses.map(|it| it.map(|x| (x * 1000.0).round() as i32)).collect();
    scene.sort_unstable();
    scene
}

#[test]
fn a_command_starts_on_the_old_board_and_ends_on_the_new() {
    all_games(|before, events, after| {
        let timeline = Timeline::new(before, events, after);
        for (board, time) in [(before, -0.001), (after, timeline.end())] {
            let still = Timeline::new(board, &[], board);
            assert_eq!(still.end(), 0.0);
            assert_eq!(scene(&timeline, time), scene(&still, 0.0));
            assert_eq!(timeline.effects(time).count(), 0);
            assert_eq!(timeline.tally(time, after).queens, still.tally(0.0, board).queens);
            assert_eq!(timeline.tally(time, after).bees_in_hive, board.bees_in_hive());
        }
        if after.turn() > before.turn() {
            assert_eq!(timeline.tally(0.0, after).food, before.food());
        }
        assert_eq!(timeline.tally(timeline.end(), after).food, after.food());
    });
}

#[test]
fn every_event_of_an_outsiders_species_is_seen_by_itself() {
    let mut kinds = HashSet::new();
    for seed in 0..30 {
        play(&imps::level(), seed, |before, events, after| {
            for event in events.iter().filter(|event| kinds.insert(discriminant(*event))) {
                let shown = |events| Timeline::new(before, events, before).end() > 0.0;
                let is_quiet = matches!(event, Event::Ended { .. } | Event::StatusEnded { .. });
                assert!(is_quiet || shown(std::slice::from_ref(event)) && !shown(&[]), "{event:?}");
            }
            let timeline = Timeline::new(before, events, after);
            assert!(timeline.end() < 4.5, "{} s for {events:#?}", timeline.end());
        });
    }
    assert_eq!(kinds.len(), 24, "all but the summary");
}

#[test]
fn a_turn_whose_events_were_left_out_still_ends_on_the_new_board() {
    all_games(|before, events, after| {
        let timeline = Timeline::new(before, &events[..events.len() / 2], after);
        assert_eq!(scene(&timeline, timeline.end()), scene(&Timeline::new(after, &[], after), 0.0));
    });
}

#[test]
fn a_turn_of_hundreds_of_bees_takes_no_longer_than_any_other() {
    let mut busiest = 0;
    games(|before, events, after| {
        let timeline = Timeline::new(before, events, after);
        busiest = busiest.max(events.len());
        assert!(timeline.end() < 1.7, "{} events take {} s", events.len(), timeline.end());
        assert!(timeline.end() / timeline.rate(1.0, None) <= LONGEST + 1e-3);
        assert!(timeline.end() / timeline.rate(0.25, Some(0.5)) <= 0.5 + 1e-3);
    });
    assert!(busiest > 1000, "{busiest}");
}

#[test]
fn the_numbers_add_up_to_the_damage_done() {
    all_games(|before, events, after| {
        let done = events.iter().map(|event| match *event {
            Event::Stung { damage, .. }
            | Event::Struck { damage, .. }
            | Event::Hurt { damage, .. } => damage,
            _ => 0,
        });
        let effects = Timeline::new(before, events, after).effects;
        let shown = effects.iter().map(|effect| match effect.what {
            Effect::Damage { amount, .. } => amount,
            _ => 0,
        });
        assert_eq!(shown.sum::<u32>(), done.sum::<u32>());
    });
}

#[test]
fn a_cloud_covers_the_places_in_reach_and_no_others() {
    let mut clouds = 0;
    games(|before, events, after| {
        for effect in Timeline::new(before, events, after).effects {
            let Effect::Cloud { from, reach, .. } = effect.what else { continue };
            let skunk = Place::new(from.y as usize, from.x as usize);
            let near = after.places().filter(|place| place.distance(skunk) <= 2);
            let centres: Vec<_> = near.map(crate::grid::Cell::centre).collect();
            assert!(centres.iter().all(|&centre| reach.contains(centre)));
            assert_eq!(reach.w * reach.h, centres.len() as f32);
            clouds += 1;
        }
    });
    assert!(clouds > 10, "{clouds}");
}

#[test]
fn every_bee_is_seen_apart_from_the_others_or_counted() {
    games(|_, _, board| {
        let still = Timeline::new(board, &[], board);
        let is_bee = |pose: &Pose| board.level()[pose.body.species()].side() == Side::Bee;
        let bees: Vec<_> = still.poses(0.0).filter(is_bee).map(|pose| pose.centre).collect();
        for (index, bee) in bees.iter().enumerate() {
            assert!(bees[..index].iter().all(|other| other.distance(*bee) > 0.14));
        }
        for place in board.places() {
            let here = |at: &&Vec2| Place::new(at.y as usize, at.x as usize) == place;
            let (seen, all) = (bees.iter().filter(here).count() as u32, board.count_bees_at(place));
            let counts = still.crowds(0.0).iter().filter(|crowd| here(&&crowd.spot.centre));
            assert_eq!(seen + counts.map(|crowd| crowd.count as u32 - 1).sum::<u32>(), all);
            assert!(seen <= 2, "these games have two species of bee");
        }
    });
}
