//! What is on a screen, by identity and by name: the focus, the tests and screen readers go by it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::paint::Rect;

/// It stays the same from frame to frame, wherever its widget moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    pub fn child(self, key: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self, key).hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    Heading,
    Text,
    Picture,
    #[default]
    Button,
    Tab,
    Switch,
    Slider,
    Stepper,
    Field,
    NumberField,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget {
    pub id: Id,
    pub role: Role,
    pub name: String,
    /// What a slider, a stepper or a field reads.
    pub value: String,
    /// Its note or its tip.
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
}

impl Widget {
    pub fn is_field(&self) -> bool {
        matches!(self.role, Role::Field | Role::NumberField)
    }
}
