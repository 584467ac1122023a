//! One update of Space Invaders with a full 5×11 fleet.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use avb_core::invaders::{Kind, Mode, SpaceInvaders};
use criterion::{Criterion, criterion_group, criterion_main};

/// About as long as a bullet takes to pass the fleet.
const RUN: u64 = 12;

/// Times `RUN` updates at a stretch from copies of `start`, leaving the copying out.
fn updates(start: &SpaceInvaders, count: u64) -> Duration {
    let timed = |done: u64| {
        let mut game = start.clone();
        let began = Instant::now();
        for _ in 0..RUN.min(count - done) {
            black_box(game.update());
        }
        let took = began.elapsed();
        assert_eq!(game.items().filter(|item| item.kind() == Kind::Alien).count(), 55);
        took
    };
    (0..count).step_by(RUN as usize).map(timed).sum()
}

fn full_fleet(criterion: &mut Criterion) {
    let mut game = SpaceInvaders::standard(Mode::Arcade, 0);
    while !game.items().any(|item| item.kind() == Kind::Bomb) {
        game.update();
    }
    criterion.bench_function("update/bombs", |b| b.iter_custom(|count| updates(&game, count)));

    // The bullets fly up beside the fleet, so that each update looks for a hit and finds none.
    (0..60).for_each(|_| game.move_left());
    assert!(game.shoot() && game.shoot());
    (0..14).for_each(|_| _ = game.update());
    criterion.bench_function("update/bombs_and_two_bullets", |b| {
        b.iter_custom(|count| updates(&game, count));
    });
}

criterion_group!(benches, full_fleet);
criterion_main!(benches);
