//! An evolution strategy: it changes every weight at once, and follows the changes that do well.

use avb_core::Dice;
use avb_core::bot::Weights;

use crate::jury::Jury;

/// Each round tries this many changes, and the opposite of each.
const CHANGES: usize = 16;
/// Published figures use seeds below this, which tuning never sees.
const FIRST_SEED: u64 = 1 << 40;

/// The steps shrink from round to round. A weight of 0 stays 0.
pub fn search(start: Weights, jury: &mut Jury, rounds: u32, games: u64) -> Weights {
    let dice = &mut Dice::new(1);
    (0..rounds).fold(start, |centre, round| {
        let step = 1.4 - 0.25 * round as f32 / rounds as f32;
        improve(centre, step, jury, games, dice)
    })
}

/// Moves `centre` towards those of some random changes that do better than their opposites.
fn improve(
    mut centre: Weights,
    step: f32,
    jury: &mut Jury,
    games: u64,
    dice: &mut Dice,
) -> Weights {
    let try_a_change = |_| {
        let signs = Vec::from_iter(centre.each_mut().map(|_| dice.below(2) as f32 * 2.0 - 1.0));
        let [up, down] = [step, step.recip()].map(|step| scaled(centre, step, &signs));
        let first = FIRST_SEED + u64::from(dice.below(1 << 30));
        (signs, jury.compare(up, down, first, games).mean as f32)
    };
    let tried = Vec::from_iter((0..CHANGES).map(try_a_change));
    let total = tried.iter().map(|(_, gain)| gain.abs()).sum::<f32>().max(1e-6);
    let vote = |index: usize| tried.iter().map(|(signs, gain)| signs[index] * gain).sum::<f32>();
    let votes = Vec::from_iter((0..centre.each_mut().count()).map(|index| vote(index) / total));
    scaled(centre, step, &votes)
}

/// Each weight times `step` to its own power.
fn scaled(mut weights: Weights, step: f32, powers: &[f32]) -> Weights {
    weights.each_mut().zip(powers).for_each(|((_, weight), &power)| *weight *= step.powf(power));
    weights
}
