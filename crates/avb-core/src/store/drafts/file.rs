//! One draft as it is stored: its text, its undo history, and where it has come from.

use serde::{Deserialize, Serialize};

use super::history::Steps;
use crate::colony::Fnv;
use crate::store::{Cause, document};

const VERSION: u64 = 1;

/// A draft at one stage. The level editor knows what its text means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DraftFile {
    version: u64,
    /// All copies of one draft have the same.
    pub(super) id: String,
    /// Each time that it was opened and changed. Copies agree on these until they branch.
    sittings: Vec<Sitting>,
    /// When it was last changed, in seconds since 1970, if that is known.
    pub edited: Option<u64>,
    text: String,
    undo: Steps,
    redo: Steps,
    /// Whether this program has begun the last sitting. No other ever adds to it.
    #[serde(skip)]
    is_sitting: bool,
}

/// Its mark, and how many changes it made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Sitting(String, u32);

fn mark(seed: u64, text: &str) -> String {
    let mut hash = Fnv::EMPTY;
    hash.bytes(&seed.to_le_bytes());
    hash.bytes(text.as_bytes());
    format!("{:016x}", hash.0)
}

impl DraftFile {
    /// A draft of its own, unless another began with the same `text` and `seed`.
    pub fn new(text: String, seed: u64) -> Self {
        let (id, (sittings, undo, redo)) = (mark(seed, &text), Default::default());
        Self { version: VERSION, id, sittings, edited: None, text, undo, redo, is_sitting: false }
    }

    pub(in crate::store) fn parse(json: &str) -> Result<Self, Cause> {
        let file: Self = document::parse(json)?;
        // It becomes part of a file's name.
        if file.id.len() != 16 || !file.id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Cause::Damaged("its id is not 16 hex digits".into()));
        }
        Ok(file)
    }

    pub(in crate::store) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a draft is text and whole numbers") + "\n"
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// How often it has been changed, by undoing too.
    pub fn changes(&self) -> u64 {
        self.sittings.iter().map(|Sitting(_, changes)| u64::from(*changes)).sum()
    }

    /// Whether there is something to undo, and something to redo.
    pub fn history(&self) -> [bool; 2] {
        [!self.undo.is_empty(), !self.redo.is_empty()]
    }

    /// Whether the two are copies of one draft, at any stage and on any branch.
    pub fn is_kin_of(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// Whether `later` is this, or has been made from it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let Some((Sitting(mark, changes), earlier)) = self.sittings.split_last() else {
            return self.is_kin_of(later);
        };
        let there = later.sittings.strip_prefix(earlier).and_then(<[_]>::first);
        self.is_kin_of(later) && there.is_some_and(|there| there.0 == *mark && there.1 >= *changes)
    }

    /// Goes on to `text`. If it `joins` the change before, one undo takes back both.
    pub fn change(&mut self, text: String, joins: bool, new_seed: fn() -> u64) {
        let before = joins.then(|| self.undo.pop(&self.text)).flatten();
        self.undo.push(&text, before.as_ref().unwrap_or(&self.text));
        self.redo = Steps::default();
        self.advance(text, new_seed);
    }

    pub fn undo(&mut self, new_seed: fn() -> u64) {
        if let Some(text) = self.undo.pop(&self.text) {
            self.redo.push(&text, &self.text);
            self.advance(text, new_seed);
        }
    }

    pub fn redo(&mut self, new_seed: fn() -> u64) {
        if let Some(text) = self.redo.pop(&self.text) {
            self.undo.push(&text, &self.text);
            self.advance(text, new_seed);
        }
    }

    fn advance(&mut self, text: String, new_seed: fn() -> u64) {
        match self.sittings.last_mut().filter(|_| self.is_sitting) {
            Some(Sitting(_, changes)) => *changes += 1,
            None => self.sittings.push(Sitting(mark(new_seed(), &text), 1)),
        }
        (self.text, self.is_sitting) = (text, true);
    }
}
