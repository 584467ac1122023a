//! Space Invaders.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::time::Duration;

use avb_core::invaders::{
    Button, Driver, Event, Grid, Kind, Mode, Options, SetupError, SpaceInvaders as Game, Sprite,
    Status,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn signatures_and_traits() {
    signatures! {
        [Game::HEIGHT, Game::WIDTH, Game::MAX_SIDE, Game::UPDATES_PER_SECOND] => [u32; 4];
        Game::new => fn(u32, u32) -> Result<Game, SetupError>;
        Game::with_options => fn(u32, u32, Options) -> Result<Game, SetupError>;
        Game::standard => fn(Mode, u64) -> Game;
        Game::restarted => fn(&Game, u64) -> Game;
        [Game::move_left, Game::move_right] => [fn(&mut Game); 2];
        Game::shoot => fn(&mut Game) -> bool;
        Game::update => fn(&mut Game) -> &[Event];
        Game::status => fn(&Game) -> Status;
        [Game::tick, Game::seed] => [fn(&Game) -> u64; 2];
        [Game::score, Game::lives, Game::fleet_number] => [fn(&Game) -> u32; 3];
        [Game::height, Game::width, Game::hit_distance] => [fn(&Game) -> u32; 3];
        Game::alien_spacing => fn(&Game) -> (u32, u32);
        Game::mode => fn(&Game) -> Mode;
        Game::is_standard => fn(&Game) -> bool;
        Driver::new => fn(Game) -> Driver;
        Driver::game => fn(&Driver) -> &Game;
        Driver::into_game => fn(Driver) -> Game;
        [Driver::press, Driver::release, Driver::nudge] => [fn(&mut Driver, Button); 3];
        Driver::release_all => fn(&mut Driver);
        Driver::advance => fn(&mut Driver, Duration) -> &[Event];
        Driver::until_update => fn(&Driver) -> Duration;
        [Grid::width, Grid::height] => [fn(&Grid) -> u32; 2];
        Grid::pixel => fn(&Grid, u32, u32) -> Option<[u8; 3]>;
        Grid::shrunk => fn(&Grid, u32, u32) -> Grid;
        [Button::Left, Button::Right, Button::Fire] => [Button; 3];
    }
    implement! {
        [Clone] Game, Driver;
        [Clone + Eq + Hash] Grid;
        [Copy + Eq + Hash] Button;
        [Copy + Eq + Hash + Default] Options;
        [Copy + Eq + Hash + Serialize + DeserializeOwned] Event, Status;
        [Copy + Ord + Hash + Serialize + DeserializeOwned] Kind;
        [Copy + Ord + Hash + Serialize + DeserializeOwned + Default + Display] Mode;
        [Clone + Eq + Error] SetupError;
        [Copy] &dyn Sprite;
    }
}

#[test]
fn sprites_can_be_drawn() {
    fn items<'a>(
        mut all: impl ExactSizeIterator<Item = &'a dyn Sprite> + DoubleEndedIterator + Clone,
    ) -> &'a dyn Sprite {
        all.next().unwrap()
    }
    fn smoothed<'a>(
        all: impl ExactSizeIterator<Item = (&'a dyn Sprite, f32, f32)> + Clone,
    ) -> usize {
        all.len()
    }
    let driver = Driver::new(Game::standard(Mode::Classic, 1));
    let ship = items(driver.game().items());
    let _: (u64, i32, i32) = (ship.id(), ship.x(), ship.y());
    let (x, y, color): (u32, u32, [u8; 3]) = ship.grid().pixels().next().unwrap();
    assert_eq!((ship.kind(), ship.grid().pixel(x, y)), (Kind::Ship, Some(color)));
    assert_eq!(smoothed(driver.smoothed_items()), 33);
    let kinds = [Kind::Ship, Kind::Alien, Kind::Bullet, Kind::Bomb, Kind::Bunker, Kind::Flyer];
    let json = serde_json::to_string(&kinds).unwrap();
    assert_eq!(json, r#"["ship","alien","bullet","bomb","bunker","flyer"]"#);
}

#[test]
fn each_setup_error_has_its_fields() {
    const EMPTY: Options =
        Options::new().mode(Mode::Classic).seed(1).rows(0).columns(1).bombs(false);
    assert_eq!(Game::with_options(480, 640, EMPTY).unwrap_err(), SetupError::EmptyFleet);
    assert!(matches!(Game::new(1, 2), Err(SetupError::ScreenTooSmall {
        height: 1u32, width: 2u32, min_height, min_width, ..
    }) if min_height > 1u64 && min_width > 2u64));
    assert!(matches!(
        Game::new(9_000, 640),
        Err(SetupError::ScreenTooLarge { height: 9_000u32, width: 640u32, .. })
    ));
}

#[test]
fn a_seed_gives_the_same_game() {
    let (mut game, mut scored) = (Game::standard(Mode::Arcade, 7), 0);
    #[allow(clippy::while_let_loop, reason = "a released program matches every status")]
    loop {
        match game.status() {
            Status::Playing => {}
            Status::Won | Status::Lost => break,
        }
        let steer = if game.tick() % 120 < 60 { Game::move_left } else { Game::move_right };
        steer(&mut game);
        game.shoot();
        for &event in game.update() {
            match event {
                Event::Destroyed { id, kind, x, y, points, color, .. } => {
                    let _: (u64, Kind, [i32; 2], [u8; 3]) = (id, kind, [x, y], color);
                    scored += points;
                }
                Event::Eroded { x, y, .. } | Event::ShipHit { x, y, .. } => {
                    assert!(x >= 0i32 && y >= 0i32);
                }
                Event::Fired | Event::Marched | Event::Invaded => {}
                Event::FlyerAppeared | Event::ExtraLife | Event::FleetCleared => {}
                _ => panic!("a released mode reported {event:?}"),
            }
        }
    }
    assert_eq!((game.tick(), game.score(), scored), (1413, 610, 610));
}
