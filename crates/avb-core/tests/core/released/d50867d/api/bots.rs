//! Bots and agents.

use avb_core::agent::{self, Environment, Step};
use avb_core::bot::{Bot, Estimate, Habit, Hint, Review, Seat, Thinking, TurnReview};
use avb_core::{Board, Level, Place, Refusal};

#[test]
fn signatures_and_traits() {
    signatures! {
        agent::mask_into => fn(&Board, &mut [bool]);
        agent::observe_into => fn(&Board, &mut [f32]);
        Environment::new => fn(&Level, u32) -> Environment;
        Environment::reset => fn(&mut Environment, u64);
        Environment::board => fn(&Environment) -> &Board;
        Environment::step => fn(&mut Environment, usize) -> Result<Step, Refusal>;
        Estimate::odds => fn(&Estimate) -> String;
        Hint::reason => fn(&Hint) -> &str;
        Review::step => fn(&mut Review) -> bool;
        Review::is_partial => fn(&Review) -> bool;
        Review::caveat => fn(&Review) -> &'static str;
        Thinking::new => fn(&Board) -> Thinking;
        Thinking::advance => fn(&mut Thinking) -> Option<Hint>;
        Seat::dismiss => fn(&mut Seat<'static>, Place) -> Result<(), Refusal>;
    }
    fields! {
        Step { reward: f32, terminated: bool, truncated: bool }
        TurnReview { reason: String }
    }
    implement! {
        [Clone] Environment, Thinking;
        [Copy + PartialEq] Step;
        [Copy + Default + Bot] Habit;
    }
}
