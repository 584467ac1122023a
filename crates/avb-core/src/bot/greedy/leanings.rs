//! How much more or less than usual a greedy bot thinks of each card.

use crate::SpeciesId;

/// Any cards past this many share the leanings of the first.
const CARDS: usize = 32;

/// For each card, a number that is 0 for no leaning, 1 for twice its worth and -1 for half.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::bot) struct Leanings(pub [f32; CARDS]);

impl Leanings {
    /// Each card is liked or disliked by `amount`, as its bit of `signs` says.
    pub fn from_signs(signs: u32, amount: f32) -> Self {
        Self(std::array::from_fn(|card| if signs >> card & 1 == 1 { amount } else { -amount }))
    }

    /// What the worth of `card` is multiplied by.
    #[inline]
    pub fn of(&self, card: SpeciesId) -> f32 {
        let leaning = self.0[card.index() % CARDS];
        if leaning < 0.0 { 1.0 / (1.0 - leaning) } else { 1.0 + leaning }
    }
}
