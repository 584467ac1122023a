//! What the player is pointing at, with the mouse or with the arrows.

use avb_core::Place;

use crate::board::{Grid, Target};
use crate::ui::{Input, KeyCode, Ui};

#[derive(Default)]
pub struct Cursor {
    target: Option<Target>,
    /// Where the arrows go on from, when the mouse has left the board.
    last: Option<Target>,
    /// Set by a placement, so that the new ant is not at once covered by its own description.
    hushed: bool,
}

impl Cursor {
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    pub fn is_hushed(&self) -> bool {
        self.hushed
    }

    pub fn hush(&mut self, hushed: bool) {
        self.hushed = hushed;
    }

    /// Follows the input. Returns the place that was chosen: by a click, Enter, or a `dropped` card.
    pub fn update(&mut self, ui: &mut Ui, grid: &Grid, dropped: bool) -> Option<Place> {
        let (before, mut chosen) = (self.target, false);
        let resting = self.last.unwrap_or(Target::Place(Place::new(0, 0)));
        match ui.input()? {
            Input::Move(at) => self.target = grid.target_at(at),
            Input::Press(at) => (self.target, chosen) = (grid.target_at(at), true),
            Input::Release(at) => (self.target, chosen) = (grid.target_at(at), dropped),
            Input::Key { code: KeyCode::Enter, repeat: false, .. } => {
                (self.target, chosen) = (Some(resting), before.is_some());
            }
            Input::Key { code, shift, .. } => {
                let stride = isize::from(before.is_some()) * if shift { 5 } else { 1 };
                let (right, down) = match code {
                    KeyCode::Left => (-stride, 0),
                    KeyCode::Right => (stride, 0),
                    KeyCode::Up => (0, -stride),
                    KeyCode::Down => (0, stride),
                    _ => return None,
                };
                self.target = Some(resting.step(right, down, grid.size()));
            }
            _ => {}
        }
        self.last = self.target.or(self.last);
        self.hushed &= self.target == before;
        match self.target? {
            Target::Place(place) if chosen => Some(place),
            _ => None,
        }
    }
}
