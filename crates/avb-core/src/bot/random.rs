use super::{Bot, Seat};

/// Draws uniformly among the legal commands, ending the turn being one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Bot for Random {
    fn play(&mut self, seat: &mut Seat) {
        loop {
            let choices = seat.board().legal_commands().count() as u32;
            let drawn = seat.dice().below(choices) as usize;
            let command = seat.board().legal_commands().nth(drawn);
            if !command.is_some_and(|command| seat.follow(command)) {
                return;
            }
        }
    }
}
