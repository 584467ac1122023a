//! The rules of Space Invaders that both modes share, played in classic mode.

use avb_core::invaders::{Event, Kind, Mode, Options, SetupError, SpaceInvaders, Status};

pub type At = (i32, i32);

pub fn places(game: &SpaceInvaders, kind: Kind) -> Vec<At> {
    game.items().filter(|item| item.kind() == kind).map(|item| (item.x(), item.y())).collect()
}

pub fn ship(game: &SpaceInvaders) -> At {
    places(game, Kind::Ship)[0]
}

/// Updates until `done`, and fails rather than hangs.
pub fn update_until(game: &mut SpaceInvaders, done: impl Fn(&SpaceInvaders) -> bool) {
    for _ in 0..20_000 {
        if done(game) {
            return;
        }
        game.update();
    }
    panic!("it never happened");
}

/// Takes a step towards `x`, if that brings the ship nearer.
pub fn steer(game: &mut SpaceInvaders, x: i32) {
    match x - ship(game).0 {
        ..-3 => game.move_left(),
        4.. => game.move_right(),
        _ => {}
    }
}

fn classic(rows: u32, columns: u32) -> Options {
    Options::new().mode(Mode::Classic).rows(rows).columns(columns).bombs(false)
}

fn game(options: Options) -> SpaceInvaders {
    SpaceInvaders::with_options(480, 640, options).unwrap()
}

fn squared(a: At, b: At) -> i32 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

#[test]
fn it_starts_with_an_even_grid_and_the_ship_at_the_bottom() {
    let game = game(classic(2, 3));
    assert_eq!((game.status(), game.tick(), game.lives()), (Status::Playing, 0, 1));
    assert_eq!(ship(&game), (320, 450));
    let aliens = [(272, 75), (320, 75), (368, 75), (272, 115), (320, 115), (368, 115)];
    assert_eq!(places(&game, Kind::Alien), aliens);
    assert_eq!((game.items().len(), game.alien_spacing()), (7, (48, 40)));
}

#[test]
fn a_screen_that_cannot_hold_the_game_is_refused() {
    let error = |height, width, options| {
        SpaceInvaders::with_options(height, width, options).unwrap_err().to_string()
    };
    assert_eq!(
        error(0, 100, Options::new()),
        "a screen 100 wide and 0 high is too small for this fleet, \
         which needs one at least 538 wide and 360 high"
    );
    assert!(SpaceInvaders::new(360, 538).is_ok() && SpaceInvaders::new(8192, 8192).is_ok());
    assert!(SpaceInvaders::new(359, 538).is_err() && SpaceInvaders::new(360, 537).is_err());
    assert!(error(480, 8193, Options::new()).ends_with("too large: a side may be at most 8192"));
    assert!(error(480, 640, classic(u32::MAX, u32::MAX)).contains("too small"));
    let empty = SpaceInvaders::with_options(480, 640, classic(3, 0));
    assert_eq!(empty.unwrap_err(), SetupError::EmptyFleet);
}

#[test]
fn the_ship_stops_at_each_side() {
    let mut game = game(classic(1, 1));
    let half = game.items().next().unwrap().grid().width() as i32 / 2;
    (0..200).for_each(|_| game.move_left());
    assert_eq!(ship(&game), (half, 450));
    (0..200).for_each(|_| game.move_right());
    assert_eq!(ship(&game), (640 - half, 450));
}

#[test]
fn a_third_bullet_waits_until_one_leaves_the_screen() {
    let mut game = game(classic(1, 1));
    (0..60).for_each(|_| game.move_left());
    assert!(game.shoot());
    assert_eq!(game.update(), [Event::Fired]);
    assert!(game.shoot());
    while places(&game, Kind::Bullet).len() == 2 {
        assert!(!game.shoot());
        game.update();
    }
    assert!(places(&game, Kind::Bullet)[0].1 < 13, "the first left only at the top");
    assert!(game.shoot());
}

#[test]
fn a_bullet_takes_one_alien_and_an_alien_one_bullet() {
    let mut game = game(classic(4, 8));
    update_until(&mut game, |game| game.tick() == 4);
    assert!(game.shoot() && game.shoot());
    update_until(&mut game, |game| game.score() > 0);
    assert_eq!(places(&game, Kind::Alien).len(), 31);
    assert_eq!(places(&game, Kind::Bullet).len(), 1, "its twin flies on");
}

/// Every column the ship can fire from, at every moment: a bullet hits in exactly the update in
/// which it comes within the hit distance, and never passes through an alien's middle.
#[test]
fn the_hit_box_is_round_to_the_pixel_and_is_never_jumped() {
    let (mut on_the_edge, mut just_outside, mut corners) = (0, 0, 0);
    for (height, delay) in (300..313).flat_map(|height| (0..40).map(move |delay| (height, delay))) {
        let mut game =
            SpaceInvaders::with_options(height, 640 + height % 2, classic(1, 1)).unwrap();
        let reach = game.hit_distance() as i32;
        (0..12).for_each(|_| game.move_right());
        update_until(&mut game, |game| game.tick() == delay);
        game.shoot();
        while let Some(&(x, y)) = places(&game, Kind::Bullet).first() {
            let (alien, next) = (places(&game, Kind::Alien)[0], (x, y - 13));
            let excess = squared(alien, next) - reach * reach;
            game.update();
            assert_eq!(game.status() == Status::Won, excess <= 0, "{next:?} and {alien:?}");
            let crossed = y > alien.1 && next.1 <= alien.1 && (x - alien.0).abs() <= reach * 3 / 4;
            assert!(!crossed || game.status() == Status::Won, "{next:?} jumped {alien:?}");
            on_the_edge += u32::from(excess == 0);
            just_outside += u32::from(excess == 1);
            corners += u32::from(excess > 0 && (x - alien.0).abs().max(next.1 - alien.1) < reach);
        }
    }
    assert!(on_the_edge > 0 && just_outside > 0 && corners > 0);
}

/// Where the rightmost alien is when the fleet next drops.
fn turning_point(game: &mut SpaceInvaders) -> i32 {
    let top = places(game, Kind::Alien)[0].1;
    update_until(game, |game| places(game, Kind::Alien)[0].1 > top);
    places(game, Kind::Alien).iter().map(|at| at.0).max().unwrap()
}

#[test]
fn the_fleet_marches_as_one_then_drops_and_reverses() {
    let mut game = game(classic(3, 8));
    let mut steps = Vec::new();
    for _ in 0..400 {
        let before = places(&game, Kind::Alien);
        game.update();
        let after = places(&game, Kind::Alien);
        let step = (after[0].0 - before[0].0, after[0].1 - before[0].1);
        assert!(before.iter().map(|at| (at.0 + step.0, at.1 + step.1)).eq(after));
        steps.push(step);
    }
    steps.dedup();
    assert_eq!(steps, [(2, 0), (0, 10), (-2, 0), (0, 10), (2, 0), (0, 10), (-2, 0)]);
}

#[test]
fn the_outermost_living_alien_turns_the_fleet() {
    let mut game = game(classic(1, 2));
    let whole = turning_point(&mut game.clone());
    assert_eq!(whole, 622);
    (0..13).for_each(|_| game.move_right());
    game.shoot();
    update_until(&mut game, |game| game.score() > 0);
    assert_eq!(game.items().last().unwrap().id(), 2, "the left one survives");
    assert_eq!(turning_point(&mut game), whole);
}

#[test]
fn an_alien_in_the_ships_row_loses_the_game() {
    let mut game = game(classic(4, 8));
    update_until(&mut game, |game| game.status() != Status::Playing);
    assert_eq!((game.status(), game.lives()), (Status::Lost, 1));
    assert_eq!(places(&game, Kind::Alien).last().unwrap().1, 425);
}

#[test]
fn a_bomb_on_the_ship_loses_the_game_and_then_nothing_changes() {
    let mut game = game(classic(4, 8).bombs(true));
    update_until(&mut game, |game| game.status() != Status::Playing);
    assert_eq!((game.status(), game.lives()), (Status::Lost, 0));
    assert!(places(&game, Kind::Bomb).iter().any(|&bomb| squared(bomb, ship(&game)) <= 18 * 18));

    let end = game.clone();
    game.move_left();
    assert!(!game.shoot() && game.update().is_empty());
    assert_eq!((game.tick(), ship(&game)), (end.tick(), ship(&end)));
    assert_eq!(places(&game, Kind::Alien), places(&end, Kind::Alien));
}

#[test]
fn bombs_pass_through_aliens() {
    let mut game = game(classic(4, 8).bombs(true));
    let mut passes = 0;
    while game.status() == Status::Playing {
        let (bombs, aliens) = (places(&game, Kind::Bomb), places(&game, Kind::Alien));
        game.update();
        for bomb in bombs.into_iter().filter(|&b| aliens.iter().any(|&a| squared(a, b) < 64)) {
            assert!(places(&game, Kind::Bomb).contains(&(bomb.0, bomb.1 + 5)));
            passes += 1;
        }
        assert_eq!(places(&game, Kind::Alien).len(), 32);
    }
    assert!(passes > 0);
}

#[test]
fn only_the_tuned_game_is_standard() {
    assert!(SpaceInvaders::standard(Mode::Classic, 9).restarted(3).is_standard());
    assert!(game(Options::new().rows(5).columns(11)).is_standard());
    assert!(!game(Options::new().bombs(false)).is_standard());
    assert!(!game(Options::new().rows(1)).is_standard());
    assert!(!SpaceInvaders::new(481, 640).unwrap().is_standard());
}

#[test]
fn the_records_keep_each_modes_best_standard_score() {
    let scored = |mut game: SpaceInvaders, points| {
        while game.score() < points {
            game.shoot();
            game.update();
        }
        game
    };
    let mut records = avb_core::campaign::Records::default();
    records.enter_score(&scored(SpaceInvaders::standard(Mode::Arcade, 0), 20));
    records.enter_score(&scored(SpaceInvaders::standard(Mode::Arcade, 0), 10));
    records.enter_score(&scored(game(Options::new().bombs(false)), 100));
    assert_eq!([Mode::Arcade, Mode::Classic].map(|mode| records.best_score(mode)), [20, 0]);
}
