use super::{Bot, Seat};

/// Only ends the turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Idle;

impl Bot for Idle {
    fn play(&mut self, _seat: &mut Seat) {}
}
