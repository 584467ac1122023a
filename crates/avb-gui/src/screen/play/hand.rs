//! What the player has taken up, by a key, a click or a drag.

use std::cell::Cell;

use avb_core::front::Held;

use crate::paint::Rect;
use crate::sound::effects;
use crate::ui::{Input, KeyCode, Ui};

#[derive(Default)]
pub struct Hand {
    pub held: Held,
    /// Whether a press began on a card, and has not been seen to end.
    pub is_dragging: bool,
    /// Whether nothing has been done since the card was picked.
    pub is_fresh: bool,
    /// The card that this run's press is on.
    grabbed: Cell<Option<usize>>,
}

impl Hand {
    pub fn pick(&mut self, card: usize) {
        (self.held, self.is_fresh) = (Held::Card(card), true);
    }

    /// Follows the keys, in a hand of `count` cards.
    pub fn update(&mut self, ui: &mut Ui, count: usize) {
        let pick = match ui.input() {
            Some(Input::Char { character: digit @ '1'..='9', .. }) => {
                Some(digit as usize - '1' as usize)
            }
            Some(Input::Key { code: KeyCode::Tab, shift, .. }) => self.neighbour(shift, count),
            _ => None,
        };
        if let Some(card) = pick.filter(|&card| card < count) {
            self.pick(card);
            ui.take(|_| true);
            ui.play(effects::CLICK);
        }
        match ui.input() {
            Some(Input::Press(_)) => (self.is_dragging, self.is_fresh) = (false, false),
            Some(Input::RightClick) => (self.held, self.is_dragging) = (Held::Nothing, false),
            _ => self.is_dragging &= ui.grip().is_some(),
        }
    }

    /// In a browser, Tab goes on past the last card and out of the game.
    fn neighbour(&self, back: bool, count: usize) -> Option<usize> {
        let next = match self.held {
            Held::Card(card) if back => card.checked_sub(1),
            Held::Card(card) => Some(card + 1).filter(|&next| next < count),
            _ => (!back).then_some(0),
        };
        next.or((!crate::IN_BROWSER).then(|| if back { count.saturating_sub(1) } else { 0 }))
    }

    /// A card is taken up as it is pressed, and not as it is let go, so that it can be dragged.
    pub fn notice_grab(&self, ui: &Ui, card: Rect, index: usize) {
        if matches!(ui.input(), Some(Input::Press(_))) && ui.hovers(card) {
            self.grabbed.set(Some(index));
        }
    }

    pub fn take_grabbed(&mut self) {
        if let Some(card) = self.grabbed.take() {
            self.pick(card);
            self.is_dragging = true;
        }
    }
}
