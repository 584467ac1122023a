//! What the player is pointing at, with the mouse, a finger or the arrows.

use avb_core::front::outlook;
use avb_core::{Place, Target};

use crate::board::Layout;
use crate::paint::Vec2;
use crate::ui::{Input, KeyCode, Ui};

/// How long the mouse must rest on something before it is described.
const DWELL: f32 = 0.25;
/// A press that moves less than this share of a place has only slipped, and is no drag.
const SLIP: f32 = 0.6;

/// After a move the cursor keeps quiet, so that the result is not covered by a description of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Hush {
    UntilMoved,
    UntilElsewhere,
}

/// A press that began on a place, and has not ended.
struct Stroke {
    at: Vec2,
    from: Place,
    to: Place,
    /// Whether ending where it began chooses that place. A finger's first touch only shows.
    commits: bool,
}

#[derive(Default)]
pub struct Cursor {
    target: Option<Target>,
    /// Where the arrows go on from, when the mouse has left the board.
    last: Option<Target>,
    hush: Option<Hush>,
    /// Seconds on this target.
    dwelt: f32,
    stroke: Option<Stroke>,
}

impl Cursor {
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    /// The last thing that it was on.
    pub fn last(&self) -> Option<Target> {
        self.last
    }

    pub fn is_hushed(&self) -> bool {
        self.hush.is_some()
    }

    pub fn put_on(&mut self, target: Target) {
        (self.target, self.last, self.hush) = (Some(target), Some(target), None);
    }

    pub fn hush(&mut self, hush: Hush) {
        self.hush = Some(hush);
    }

    /// Whether the player wants to hear about the target, and is not just passing over it.
    pub fn is_curious(&self) -> bool {
        self.hush.is_none() && self.dwelt >= DWELL
    }

    /// Whether a drag from here would choose places, and so must not pan the board.
    pub fn is_committed(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| stroke.commits)
    }

    /// Forgets the press, which has turned out to mean something else.
    pub fn abandon(&mut self) {
        self.stroke = None;
    }

    /// The row or column of places that is being dragged along, from where the drag began.
    pub fn run(&self) -> Vec<Place> {
        self.stroke.as_ref().map_or_else(Vec::new, |stroke| outlook::line(stroke.from, stroke.to))
    }

    /// Follows the input. Returns the places that were chosen: by a click, a drag, a second touch,
    /// Enter, or a `dropped` card.
    pub fn update(&mut self, ui: &mut Ui, layout: &Layout, dropped: bool) -> Vec<Place> {
        let (before, mut chosen) = (self.target, Vec::new());
        if self.target.is_some() && self.dwelt < DWELL {
            self.dwelt += ui.time.step;
            ui.watch();
        }
        let Some(input) = ui.input() else { return chosen };
        match input {
            Input::Move(at) => {
                self.point(at, layout);
                self.hush.take_if(|hush| *hush == Hush::UntilMoved);
            }
            Input::Press(at) => {
                self.target = layout.target_at(at);
                let commits = !ui.is_finger() || self.target == before && self.hush.is_none();
                self.stroke = self.place().map(|from| Stroke { at, from, to: from, commits });
            }
            Input::Release(at) => {
                self.point(at, layout);
                let run = self.run();
                match self.stroke.take().filter(|_| self.target.is_some()) {
                    Some(stroke) if stroke.commits || run.len() > 1 => chosen = run,
                    _ => chosen.extend(self.place().filter(|_| dropped)),
                }
            }
            Input::SecondClick(at) if ui.is_finger() && self.hush.is_none() => {
                chosen.extend(self.place().filter(|_| layout.target_at(at) == before));
            }
            Input::LetGo | Input::RightClick | Input::FocusLost | Input::LongPress(_) => {
                self.stroke = None
            }
            Input::Key { code, shift, repeat, .. } => {
                chosen.extend(self.key(code, shift, repeat, layout));
                // Otherwise whatever scrolls would follow them too.
                ui.take(|_| matches!(code, KeyCode::Up | KeyCode::Down));
            }
            _ => {}
        }
        self.last = self.target.or(self.last);
        if self.target != before {
            (self.hush, self.dwelt) = (None, 0.0);
        }
        if !chosen.is_empty() || ui.is_finger() && matches!(input, Input::Press(_) | Input::Move(_))
        {
            (self.hush, self.dwelt) = (None, DWELL);
        }
        chosen
    }

    pub fn place(&self) -> Option<Place> {
        if let Target::Place(place) = self.target? { Some(place) } else { None }
    }

    /// A drag keeps to a row or a column, whichever it has gone farther along.
    fn point(&mut self, at: Vec2, layout: &Layout) {
        self.target = layout.target_at(at);
        let Some(stroke) = self.stroke.as_mut().filter(|_| self.target.is_some()) else { return };
        let (cells, from) = (layout.grid.cells_at(at), stroke.from);
        let gone = (cells - layout.grid.cells_at(stroke.at)).abs();
        stroke.to = match gone {
            _ if gone.max_element() < SLIP => from,
            _ if gone.x > gone.y => Place::new(from.row(), cells.x as usize),
            _ => Place::new(cells.y as usize, from.col()),
        };
        self.target = Some(Target::Place(stroke.to));
    }

    fn key(&mut self, code: KeyCode, shift: bool, repeat: bool, layout: &Layout) -> Option<Place> {
        let (was_shown, resting) =
            (self.target.is_some(), self.last.unwrap_or(Target::Place(Place::new(0, 0))));
        let stride = isize::from(was_shown) * if shift { 5 } else { 1 };
        let (right, down) = match code {
            KeyCode::Enter if !repeat => (0, 0),
            KeyCode::Left => (-stride, 0),
            KeyCode::Right => (stride, 0),
            KeyCode::Up => (0, -stride),
            KeyCode::Down => (0, stride),
            _ => return None,
        };
        self.target = Some(layout.grid.step(resting, right, down));
        self.place().filter(|_| was_shown && code == KeyCode::Enter)
    }
}
