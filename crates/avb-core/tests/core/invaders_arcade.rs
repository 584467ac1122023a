//! What arcade mode adds to Space Invaders.

use std::collections::BTreeSet;

use avb_core::invaders::{Event, Kind, Mode, Options, SpaceInvaders, Status};

use crate::invaders::{places, ship, steer, update_until};
use crate::invaders_players::{Pilot, SHARPSHOOTER};

fn peaceful(seed: u64) -> SpaceInvaders {
    SpaceInvaders::with_options(480, 640, Options::new().seed(seed).bombs(false)).unwrap()
}

/// Plays up to the third fleet, showing `watch` each update: before, its events, and after.
fn campaign(seed: u64, mut watch: impl FnMut(&SpaceInvaders, &[Event], &SpaceInvaders)) {
    let (mut game, mut pilot) = (peaceful(seed), Pilot::new(SHARPSHOOTER, seed));
    while game.fleet_number() < 3 {
        assert_eq!(game.status(), Status::Playing);
        pilot.play(&mut game);
        let before = game.clone();
        let events = game.update().to_vec();
        watch(&before, &events, &game);
    }
}

fn cover(game: &SpaceInvaders) -> usize {
    let bunkers = game.items().filter(|item| item.kind() == Kind::Bunker);
    bunkers.map(|bunker| bunker.grid().pixels().count()).sum()
}

#[test]
fn it_starts_with_55_aliens_of_three_kinds_four_bunkers_and_three_lives() {
    let game = SpaceInvaders::new(480, 640).unwrap();
    assert_eq!((game.mode(), game.lives(), game.fleet_number()), (Mode::Arcade, 3, 1));
    assert_eq!((places(&game, Kind::Alien).len(), places(&game, Kind::Bunker).len()), (55, 4));

    let (mut game, mut looks) = (game, std::collections::HashSet::new());
    for _ in 0..30 {
        let aliens = game.items().filter(|item| item.kind() == Kind::Alien);
        looks.extend(aliens.map(|alien| alien.grid().clone()));
        game.update();
    }
    assert_eq!(looks.len(), 3 * 2);
}

#[test]
fn rows_are_worth_30_20_20_10_and_10() {
    let first = peaceful(0).items().find(|item| item.kind() == Kind::Alien).unwrap().id();
    let mut worth = BTreeSet::new();
    campaign(0, |before, events, after| {
        let mut earned = 0;
        for event in events {
            if let &Event::Destroyed { id, kind, points, .. } = event {
                earned += points;
                if kind == Kind::Alien && before.fleet_number() == 1 {
                    worth.insert(((id - first) / 11, points));
                }
            }
        }
        assert_eq!(after.score(), before.score() + earned);
    });
    assert_eq!(Vec::from_iter(worth), [(0, 30), (1, 20), (2, 20), (3, 10), (4, 10)]);
}

#[test]
fn the_fleet_speeds_up_as_it_thins() {
    let mut fastest = [0; 56];
    campaign(1, |before, _, after| {
        let (was, now) = (places(before, Kind::Alien), places(after, Kind::Alien));
        if before.fleet_number() == 1 && was.len() == now.len() {
            fastest[now.len()] = fastest[now.len()].max((now[0].0 - was[0].0).abs());
        }
    });
    assert!(fastest[55] == 1 && fastest[25] == 2 && fastest[1] >= 4, "{fastest:?}");
}

#[test]
fn each_new_fleet_starts_lower_with_whole_bunkers() {
    let mut tops = Vec::new();
    campaign(2, |_, events, after| {
        if events.contains(&Event::FleetCleared) {
            assert_eq!(places(after, Kind::Alien).len(), 55);
            assert_eq!(cover(after), cover(&peaceful(0)));
            tops.push(places(after, Kind::Alien)[0].1);
        }
    });
    assert_eq!(tops, [95, 115]);
}

#[test]
fn one_extra_life_comes_at_1500_points() {
    let mut awards = 0;
    campaign(3, |_, events, after| {
        assert_eq!(after.lives(), if after.score() < 1_500 { 3 } else { 4 });
        awards += u32::from(events.contains(&Event::ExtraLife));
    });
    assert_eq!(awards, 1);
}

fn one_row(columns: u32, seed: u64) -> SpaceInvaders {
    let options = Options::new().rows(1).columns(columns).seed(seed).bombs(false);
    SpaceInvaders::with_options(480, 640, options).unwrap()
}

#[test]
fn the_flyer_sets_out_only_over_eight_aliens() {
    for (columns, expected) in [(7, false), (8, true)] {
        let mut game = one_row(columns, 0);
        assert_eq!((0..900).any(|_| game.update().contains(&Event::FlyerAppeared)), expected);
    }
}

#[test]
fn the_flyer_pays_50_to_300() {
    let bonus = |event: &Event| match *event {
        Event::Destroyed { kind: Kind::Flyer, points, .. } => Some(points),
        _ => None,
    };
    let mut bonuses = BTreeSet::new();
    for seed in 0..40 {
        let mut game = one_row(8, seed);
        update_until(&mut game, |game| !places(game, Kind::Flyer).is_empty());
        while !places(&game, Kind::Flyer).is_empty() {
            let mut attempt = game.clone();
            attempt.shoot();
            bonuses.extend((0..35).find_map(|_| attempt.update().iter().find_map(bonus)));
            game.update();
        }
    }
    assert_eq!(Vec::from_iter(bonuses), [50, 100, 150, 200, 250, 300]);
}

#[test]
fn bullets_dig_through_a_bunker() {
    let mut game = peaceful(0);
    let bunker = places(&game, Kind::Bunker)[1];
    (0..30).for_each(|_| steer(&mut game, bunker.0));
    let mut stopped = 0;
    loop {
        let before = cover(&game);
        game.shoot();
        update_until(&mut game, |game| places(game, Kind::Bullet).iter().all(|at| at.1 < 360));
        if cover(&game) == before {
            break;
        }
        assert!(places(&game, Kind::Bullet).is_empty());
        stopped += 1;
    }
    assert_eq!((stopped, places(&game, Kind::Bullet).len()), (3, 1));
}

#[test]
fn bombs_and_aliens_wear_bunkers_away() {
    let mut game = SpaceInvaders::standard(Mode::Arcade, 0);
    let whole = cover(&game);
    while !game.update().iter().any(|event| matches!(event, Event::Eroded { .. })) {
        assert_eq!((cover(&game), game.status()), (whole, Status::Playing));
    }
    assert!(cover(&game) < whole);

    let mut game = peaceful(0);
    update_until(&mut game, |game| game.status() == Status::Lost);
    assert_eq!((places(&game, Kind::Bunker), game.lives()), (vec![], 3));
}

#[test]
fn each_hit_costs_one_life_and_brings_a_truce() {
    let mut game = SpaceInvaders::standard(Mode::Arcade, 0);
    for lives in [2, 1] {
        update_until(&mut game, |game| game.lives() == lives);
        for _ in 0..45 {
            assert_eq!((places(&game, Kind::Bomb), game.status()), (vec![], Status::Playing));
            game.update();
        }
    }
    update_until(&mut game, |game| game.lives() == 0);
    assert_eq!((game.status(), ship(&game)), (Status::Lost, (320, 450)));
}
