//! Short names for moves, by which two copies of a game are compared without playing them.

use serde::{Deserialize, Serialize};

use crate::colony::Fnv;
use crate::order::sort_by;

/// Names a move together with all the moves that led to it. Saves hold it, so it must never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark(u32);

impl Mark {
    /// The mark of the move that follows this one, from its words or from a mark of its own.
    pub fn then(self, next: impl AsRef<[u8]>) -> Self {
        let mut hash = Fnv::EMPTY;
        hash.bytes(&self.bytes());
        hash.bytes(next.as_ref());
        Self((hash.0 >> 32) as u32 ^ hash.0 as u32)
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }
}

/// A set of marks. In JSON it is one string, with eight hex digits for each.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Marks(Vec<Mark>);

impl Marks {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Mark> {
        self.0.iter().copied()
    }

    pub fn contains(&self, mark: Mark) -> bool {
        self.0.binary_search(&mark).is_ok()
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.iter().all(|mark| self.contains(mark))
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut marks = Vec::from_iter(marks);
        sort_by(&mut marks, Ord::cmp);
        marks.dedup();
        Self(marks)
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.iter().map(|mark| format!("{:08x}", mark.0)).collect()
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mark = |at| u32::from_str_radix(text.get(at..at + 8)?, 16).ok().map(Mark);
        let marks: Option<_> = (0..text.len()).step_by(8).map(mark).collect();
        marks.ok_or("a move's mark is not eight hex digits")
    }
}
