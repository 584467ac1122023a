//! What is on a screen, by identity and by name: the focus, the tests and screen readers go by it.

use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::str::FromStr;

use foldhash::quality::FixedState;

use crate::paint::Rect;

/// It stays the same from frame to frame, wherever its widget moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    pub fn child(self, key: impl Hash) -> Self {
        Self(FixedState::default().hash_one((self, key)))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    Heading,
    Text,
    Picture,
    /// A leaf that takes the keys for itself.
    Board,
    #[default]
    Button,
    Switch,
    Slider,
    Stepper,
    Field,
    Digits,
    /// Typed or stepped.
    Number,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget {
    pub id: Id,
    pub role: Role,
    pub name: String,
    /// What a slider, a stepper or a field reads.
    pub value: String,
    /// Its note or its tip, or a field's complaint.
    pub about: String,
    /// Of a switch, or of one of a choice.
    pub is_on: Option<bool>,
    pub is_enabled: bool,
    pub is_focusable: bool,
    /// It starts with the focus only if nothing else can have it.
    pub is_last_resort: bool,
    pub rect: Rect,
    /// It shows only within this.
    pub window: Rect,
    /// The place of a field's text, and the size of that.
    pub entry: Option<(Rect, f32)>,
}

impl Role {
    pub fn is_field(self) -> bool {
        matches!(self, Self::Field | Self::Digits | Self::Number)
    }
}
