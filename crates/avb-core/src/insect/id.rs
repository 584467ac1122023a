//! The numbers by which species and insects are known.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Names a species within one [`Level`](crate::Level), and means nothing in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpeciesId(pub(crate) u8);

impl SpeciesId {
    /// Its position in [`Level::species`](crate::Level::species), where the ants come first.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Names one insect for a whole game. Ants and bees share the numbers, which rise and are not reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct InsectId(pub(crate) u32);

impl From<InsectId> for u32 {
    fn from(id: InsectId) -> Self {
        id.0
    }
}

impl fmt::Display for InsectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
