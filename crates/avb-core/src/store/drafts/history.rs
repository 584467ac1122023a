//! What Undo and Redo can bring back, small enough to be stored after every change.

use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 500;
/// A browser gives all of a player's games and drafts about 5 MB.
const MOST_BYTES: usize = 32 << 10;

/// Other versions of a text, each as its difference from the next. The nearest is the last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps(Vec<Splice>);

/// The bytes from the first offset to the second give way to the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Splice(usize, usize, String);

impl Steps {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the step that leads `from` one text `to` another. The furthest make room for it.
    pub fn push(&mut self, from: &str, to: &str) {
        let length = |(a, b): (char, char)| (a == b).then_some(a.len_utf8());
        let start = from.chars().zip(to.chars()).map_while(length).sum();
        let ends = from[start..].chars().rev().zip(to[start..].chars().rev());
        let end: usize = ends.map_while(length).sum();
        self.0.push(Splice(start, from.len() - end, to[start..to.len() - end].into()));

        let mut bytes = 0;
        let fitting = self.0.iter().rev().take(MOST_STEPS).take_while(|Splice(.., text)| {
            bytes += text.len();
            bytes <= MOST_BYTES
        });
        let kept = fitting.count().max(1);
        self.0.drain(..self.0.len() - kept);
    }

    /// Takes the nearest step `from` a text. There is none if it does not fit that text.
    pub fn pop(&mut self, from: &str) -> Option<String> {
        let Splice(start, end, text) = self.0.pop()?;
        Some([from.get(..start)?, &text, from.get(end..)?].concat())
    }
}
