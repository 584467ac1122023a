//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 21;
const SHORTEST_ROUND: Duration = Duration::from_millis(50);

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The values at these hundredths of the way from the least to the most.
pub fn percentiles<const N: usize>(
    values: impl IntoIterator<Item = f64>,
    at: [usize; N],
) -> [f64; N] {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    at.map(|percent| values[(values.len() - 1) * percent / 100])
}

/// Prints the median and the quartiles of the time that `work` takes.
pub fn report<T>(name: &str, mut work: impl FnMut() -> T) {
    report_timed(name, |count| time(|| (0..count).for_each(|_| drop(black_box(work())))));
}

/// The same for `work` that is told how many times to run, and times itself.
pub fn report_timed(name: &str, mut work: impl FnMut(u32) -> Duration) {
    let count = (0..31).map(|power| 1 << power).find(|&count| work(count) >= SHORTEST_ROUND);
    let count = count.expect("the work takes some time");
    let rounds = (0..ROUNDS).map(|_| work(count).as_secs_f64() / f64::from(count));
    let [low, median, high] = percentiles(rounds, [25, 50, 75]).map(Duration::from_secs_f64);
    println!("{name}: {median:.1?} (quartiles {low:.1?} to {high:.1?})");
}
