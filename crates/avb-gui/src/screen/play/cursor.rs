//! What the player is pointing at, with the mouse or with the arrows.

use avb_core::{Place, Target};

use crate::grid::Grid;
use crate::ui::{Input, KeyCode, Ui};

/// How long the mouse must rest on something before it is described.
const DWELL: f32 = 0.25;

/// After a move the cursor keeps quiet, so that the result is not covered by a description of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Hush {
    UntilMoved,
    UntilElsewhere,
}

#[derive(Default)]
pub struct Cursor {
    target: Option<Target>,
    /// Where the arrows go on from, when the mouse has left the board.
    last: Option<Target>,
    hush: Option<Hush>,
    /// Seconds on this target.
    dwelt: f32,
}

impl Cursor {
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    pub fn is_hushed(&self) -> bool {
        self.hush.is_some()
    }

    pub fn hush(&mut self, hush: Hush) {
        self.hush = Some(hush);
    }

    /// Whether the player wants to hear about the target, and is not just passing over it.
    pub fn is_curious(&self) -> bool {
        self.hush.is_none() && self.dwelt >= DWELL
    }

    /// Follows the input. Returns the place that was chosen: by a click, Enter, or a `dropped` card.
    pub fn update(&mut self, ui: &mut Ui, grid: &Grid, dropped: bool) -> Option<Place> {
        let (before, mut chosen) = (self.target, false);
        let resting = self.last.unwrap_or(Target::Place(Place::new(0, 0)));
        if self.target.is_some() && self.dwelt < DWELL {
            self.dwelt += ui.time.step;
            ui.watch();
        }
        match ui.input()? {
            Input::Move(at) => {
                self.target = grid.target_at(at);
                self.hush.take_if(|hush| *hush == Hush::UntilMoved);
            }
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
                self.target = Some(grid.step(resting, right, down));
            }
            _ => {}
        }
        self.last = self.target.or(self.last);
        if self.target != before {
            (self.hush, self.dwelt) = (None, 0.0);
        }
        if chosen {
            (self.hush, self.dwelt) = (None, DWELL);
        }
        match self.target? {
            Target::Place(place) if chosen => Some(place),
            _ => None,
        }
    }
}
