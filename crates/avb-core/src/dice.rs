//! Every random draw of both games.
//!
//! `rand` does not promise the same ranges from one version to the next, so all draws are made here
//! from `next_u32` and pinned by known answers.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The independent sequences that one seed gives. The numbers are part of the save format.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Hive = 0,
    Flight = 1,
    /// For bots, hints and cosmetics: anything that must not disturb a game.
    Outside = 2,
    Invaders = 3,
    Daily = 4,
    Expedition = 5,
}

/// Seeded dice that roll alike on every platform and in every release.
///
/// ```
/// let mut dice = avb_core::Dice::new(7);
/// assert!(dice.below(6) < 6);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice for a bot or an animation. They share nothing with a game that has the same seed.
    pub fn new(seed: u64) -> Self {
        Self::on(Stream::Outside, seed)
    }

    pub(crate) fn on(stream: Stream, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to but not including `bound`, each equally likely; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: multiply, and redraw the few values that would favour some results.
        let product = u64::from(self.0.next_u32()) * u64::from(bound);
        if product as u32 >= bound {
            (product >> 32) as u32
        } else {
            self.redraw_if_biased(product, bound)
        }
    }

    #[cold]
    #[inline(never)]
    fn redraw_if_biased(&mut self, mut product: u64, bound: u32) -> u32 {
        while (product as u32) < bound.wrapping_neg() % bound {
            product = u64::from(self.0.next_u32()) * u64::from(bound);
        }
        (product >> 32) as u32
    }

    /// A seed for other dice, such as those of a forked game.
    pub fn next_seed(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// How many words have been drawn. With the seed, this is the whole state.
    pub(crate) fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub(crate) fn set_position(&mut self, position: u64) {
        self.0.set_word_pos(position.into());
    }
}

/// Shows nothing, so that a bot cannot read a seed out of its dice.
impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
