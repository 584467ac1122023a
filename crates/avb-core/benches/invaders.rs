//! One update of Space Invaders with a full 5×11 fleet.

mod timing;

use std::hint::black_box;
use std::time::Duration;

use avb_core::invaders::{Kind, Mode, SpaceInvaders};
use timing::{report_timed, time};

/// About as long as a bullet takes to pass the fleet.
const RUN: u32 = 12;

/// Times `RUN` updates at a stretch from copies of `start`, leaving the copying out.
fn updates(start: &SpaceInvaders, count: u32) -> Duration {
    let timed = |done: u32| {
        let mut game = start.clone();
        let took = time(|| (0..RUN.min(count - done)).for_each(|_| _ = black_box(game.update())));
        assert_eq!(game.items().filter(|item| item.kind() == Kind::Alien).count(), 55);
        took
    };
    (0..count).step_by(RUN as usize).map(timed).sum()
}

fn main() {
    let mut game = SpaceInvaders::standard(Mode::Arcade, 0);
    while !game.items().any(|item| item.kind() == Kind::Bomb) {
        game.update();
    }
    report_timed("bombs", |count| updates(&game, count));

    // The bullets fly up beside the fleet, so that each update looks for a hit and finds none.
    (0..60).for_each(|_| game.move_left());
    assert!(game.shoot() && game.shoot());
    (0..14).for_each(|_| _ = game.update());
    report_timed("bombs and two bullets", |count| updates(&game, count));
}
