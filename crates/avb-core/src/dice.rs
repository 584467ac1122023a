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
pub struct Dice {
    words: ChaCha8Rng,
    /// While there is one, it decides each roll, and no word is drawn.
    pub(crate) script: Option<Box<Script>>,
}

/// Rolls that are chosen, and not drawn. Past the last, each roll is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Script {
    /// Each value, and the bound that it was last asked for under.
    pub rolls: Vec<(u32, u32)>,
    pub made: usize,
}

impl Script {
    #[cold]
    #[inline(never)]
    fn roll(&mut self, bound: u32) -> u32 {
        if self.made == self.rolls.len() {
            self.rolls.push((0, bound));
        }
        let roll = &mut self.rolls[self.made];
        (roll.1, self.made) = (bound, self.made + 1);
        roll.0.min(bound.saturating_sub(1))
    }

    /// The chance that fair dice give these rolls.
    pub fn chance(&self) -> f64 {
        self.rolls.iter().map(|&(_, bound)| 1.0 / f64::from(bound.max(1))).product()
    }

    /// Starts again with the next way that the rolls could go, and says whether there was one.
    pub fn turn_over(&mut self) -> bool {
        while self.rolls.pop_if(|(value, bound)| *value + 1 >= *bound).is_some() {}
        self.made = 0;
        self.rolls.last_mut().map(|(value, _)| *value += 1).is_some()
    }
}

impl Dice {
    /// Dice for a bot or an animation. They share nothing with a game that has the same seed.
    pub fn new(seed: u64) -> Self {
        Self::on(Stream::Outside, seed)
    }

    pub(crate) fn on(stream: Stream, seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream as u8;
        Self { words: ChaCha8Rng::from_seed(key), script: None }
    }

    /// A number from 0 up to but not including `bound`, each equally likely; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        match &mut self.script {
            Some(script) => script.roll(bound),
            None => self.draw(bound),
        }
    }

    /// [`below`](Self::below), for dice that are known to have no script.
    #[inline(always)]
    pub(crate) fn draw(&mut self, bound: u32) -> u32 {
        // Lemire's method: multiply, and redraw the few values that would favour some results.
        let product = u64::from(self.words.next_u32()) * u64::from(bound);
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
            product = u64::from(self.words.next_u32()) * u64::from(bound);
        }
        (product >> 32) as u32
    }

    /// A seed for other dice, such as those of a forked game.
    pub fn next_seed(&mut self) -> u64 {
        u64::from(self.words.next_u32()) << 32 | u64::from(self.words.next_u32())
    }

    /// How many words have been drawn. With the seed, this is the whole state.
    pub(crate) fn position(&self) -> u64 {
        self.words.get_word_pos() as u64
    }

    pub(crate) fn set_position(&mut self, position: u64) {
        self.words.set_word_pos(position.into());
    }
}

/// Shows nothing, so that a bot cannot read a seed out of its dice.
impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
