//! What holds in Space Invaders whatever the player does.

use std::collections::HashSet;

use avb_core::Dice;
use avb_core::invaders::{Kind, Mode, Options, SpaceInvaders, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::invaders::places;

/// Holds random keys for random spells, so that the ship roams the whole screen.
fn mash(seed: u64) -> impl Iterator<Item = u32> {
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || vec![dice.below(6); dice.below(40) as usize]).flatten()
}

fn step(game: &mut SpaceInvaders, keys: u32) {
    match keys % 3 {
        0 => game.move_left(),
        1 => game.move_right(),
        _ => {}
    }
    if keys >= 3 {
        game.shoot();
    }
    game.update();
}

fn snapshot(game: &SpaceInvaders) -> Vec<(u64, Kind, i32, i32)> {
    game.items().map(|item| (item.id(), item.kind(), item.x(), item.y())).collect()
}

prop_compose! {
    /// Any game, down to the smallest screen that its fleet allows.
    fn games()(
        arcade: bool, bombs: bool, seed: u64, rows in 1..7u32, columns in 1..13u32,
        spare in prop_oneof![Just((0, 0)), (0..400u32, 0..400u32)],
    ) -> SpaceInvaders {
        let mode = if arcade { Mode::Arcade } else { Mode::Classic };
        let options = Options::new().mode(mode).bombs(bombs).seed(seed).rows(rows).columns(columns);
        let width = (10 + 48 * columns).max(if arcade { 320 } else { 0 });
        SpaceInvaders::with_options(160 + 40 * rows + spare.0, width + spare.1, options).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1978),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_holds_only_what_is_on_screen(mut game in games(), player: u64) {
        let (mut known, mut newest) = (HashSet::new(), 0);
        for keys in mash(player).take(2_000) {
            let score = game.score();
            step(&mut game, keys);
            let items = snapshot(&game);
            for &(id, kind, x, y) in &items {
                prop_assert!((x as u32) < game.width() && (y as u32) < game.height());
                prop_assert!(known.contains(&id) || id > newest, "id {id} came back");
                prop_assert!(game.mode() == Mode::Arcade || kind <= Kind::Bomb);
            }
            known = items.iter().map(|item| item.0).collect();
            newest = newest.max(*known.iter().max().unwrap());
            prop_assert_eq!(known.len(), items.len());
            prop_assert_eq!(places(&game, Kind::Ship).len(), 1);
            prop_assert!(places(&game, Kind::Bullet).len() <= 2 && game.score() >= score);
            prop_assert_eq!(places(&game, Kind::Alien).is_empty(), game.status() == Status::Won);
        }
    }

    #[test]
    fn the_same_seed_and_keys_give_the_same_game(mut game in games(), player: u64) {
        let mut twin = game.restarted(game.seed());
        for keys in mash(player).take(500) {
            step(&mut game, keys);
            twin = twin.clone();
            step(&mut twin, keys);
            prop_assert_eq!(snapshot(&game), snapshot(&twin));
        }
    }

    #[test]
    fn any_size_makes_a_game_or_an_error(
        sides in (prop_oneof![0..9_000u32, any::<u32>()], 0..9_000u32),
        fleet in (prop_oneof![0..40u32, any::<u32>()], 0..40u32),
    ) {
        let options = Options::new().rows(fleet.0).columns(fleet.1);
        if let Ok(mut game) = SpaceInvaders::with_options(sides.0, sides.1, options) {
            step(&mut game, 3);
            prop_assert_eq!(game.status(), Status::Playing);
        }
    }

    #[test]
    fn a_shrunk_grid_fits_and_keeps_its_colours(width in 0..80u32, height in 0..40u32) {
        let mut game = SpaceInvaders::standard(Mode::Arcade, 0);
        (0..400).for_each(|_| step(&mut game, 5));
        for grid in game.items().map(|item| item.grid()).collect::<HashSet<_>>() {
            let small = grid.shrunk(width, height);
            let colours: HashSet<_> = grid.pixels().map(|pixel| pixel.2).collect();
            prop_assert!((1..=width.clamp(1, grid.width())).contains(&small.width()));
            prop_assert!((1..=height.clamp(1, grid.height())).contains(&small.height()));
            prop_assert!(small.pixels().count() > 0, "{grid:?} vanished");
            prop_assert!(small.pixels().all(|pixel| colours.contains(&pixel.2)));
        }
    }
}

/// A seed's game is the same on every platform and in every release.
#[test]
fn a_known_game_ends_as_it_always_has() {
    let mut game = SpaceInvaders::standard(Mode::Arcade, 7);
    mash(7).take(5_000).for_each(|keys| step(&mut game, keys));
    assert_eq!((game.status(), game.tick(), game.score()), (Status::Lost, 1_990, 1_090));
}
