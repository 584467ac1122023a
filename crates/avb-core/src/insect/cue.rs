//! Which hooks a species has, so that the engine need not call the others.
//!
//! Rust cannot ask whether a trait's method is overridden. So each default says, the first time that it
//! runs, that it is one. Only speed depends on that, never a result.

use std::ops::BitOr;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

/// A set of the occasions on which a hook may run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cues(u16);

impl Cues {
    pub const NONE: Self = Self(0);
    pub const PLACED: Self = Self(1);
    pub const TURN_END: Self = Self(1 << 1);
    pub const DEATH: Self = Self(1 << 2);
    pub const STEER: Self = Self(1 << 3);
    pub const REFUSAL: Self = Self(1 << 4);
    pub const AIM: Self = Self(1 << 5);
    pub const LAUNCHED: Self = Self(1 << 6);
    pub const STRUCK: Self = Self(1 << 7);
    pub const FLOWN: Self = Self(1 << 8);
    pub const STUNG: Self = Self(1 << 9);
    pub const STRIKE: Self = Self(1 << 15);

    /// Those that make a whole turn take a slower way.
    pub const OF_A_TURN: Self =
        Self(Self::TURN_END.0 | Self::STEER.0 | Self::AIM.0 | Self::LAUNCHED.0 | Self::FLOWN.0);

    #[inline]
    pub fn has_any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }
}

impl BitOr for Cues {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The cues for which a species may have a hook. Games on several threads share it.
#[derive(Debug)]
pub(super) struct Hooked {
    /// The name of the species' type. One that passes a call on to another's default has its own.
    owner: &'static str,
    own: AtomicU16,
    gifts: Cues,
}

impl Hooked {
    pub fn new(owner: &'static str, own: Cues) -> Self {
        Self { owner, own: AtomicU16::new(own.0), gifts: Cues::NONE }
    }

    pub fn add_gift(&mut self, cues: Cues) {
        self.gifts = self.gifts | cues;
    }

    #[inline]
    pub fn cues(&self) -> Cues {
        Cues(self.own.load(Relaxed)) | self.gifts
    }

    #[inline]
    pub fn left_at_default<T: ?Sized>(&self, cue: Cues) {
        if Cues(self.own.load(Relaxed)).has_any(cue) {
            self.strike_off(std::any::type_name::<T>(), cue);
        }
    }

    #[cold]
    fn strike_off(&self, owner: &str, cue: Cues) {
        if owner == self.owner {
            self.own.fetch_and(!cue.0, Relaxed);
        }
    }
}

impl Clone for Hooked {
    fn clone(&self) -> Self {
        Self { own: AtomicU16::new(self.own.load(Relaxed)), ..*self }
    }
}
