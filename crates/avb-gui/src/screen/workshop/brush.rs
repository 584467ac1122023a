//! What a mouse, fingers and the keyboard do on the map.

use avb_core::front::pages::workshop::Action;
use avb_core::{Place, Target};

use crate::board::{Camera, Layout};
use crate::ui::{Input, KeyCode, Ui};

pub struct Painter {
    pub camera: Camera,
    /// What the stroke under way last touched.
    touched: Option<Target>,
    /// Where the keyboard paints.
    cursor: Target,
}

impl Default for Painter {
    fn default() -> Self {
        Self { camera: Camera::default(), touched: None, cursor: Target::Place(Place::default()) }
    }
}

impl Painter {
    /// What the pointer or the keyboard is on.
    pub fn target(&self, ui: &Ui, layout: &Layout) -> Option<Target> {
        match ui.pointer() {
            Some(at) => layout.target_at(at).filter(|_| ui.hovers(layout.room)),
            None => ui.has_focus().then(|| layout.grid.step(self.cursor, 0, 0)),
        }
    }

    /// A mouse paints as it goes down. A finger paints only once it has lifted or slid, since it may
    /// be resting, or be the first of a pinch.
    pub fn point(&mut self, ui: &mut Ui, layout: &Layout) -> Option<Action> {
        let (pointed, is_gripped) = (self.target(ui, layout), ui.grips(layout.room));
        let action = match ui.input()? {
            Input::Press(_) => {
                self.touched = pointed.filter(|_| !ui.is_finger());
                Action::Paint(vec![self.touched?])
            }
            Input::Release(_) if is_gripped && self.touched.take().is_none() && ui.is_finger() => {
                Action::Paint(vec![pointed?])
            }
            Input::Move(_) if is_gripped => {
                // The page must not scroll under the brush.
                ui.take(|_| true);
                let to = pointed?;
                match self.touched.replace(to) {
                    Some(from) => {
                        Action::PaintOn(Some(path(from, to)).filter(|it| !it.is_empty())?)
                    }
                    None => {
                        let from = layout.target_at(ui.grip()?).unwrap_or(to);
                        Action::Paint([vec![from], path(from, to)].concat())
                    }
                }
            }
            Input::LetGo if self.touched.take().is_some() && ui.is_finger() => Action::CallOff,
            Input::SecondClick(_) => Action::Paint(vec![pointed?]),
            Input::RightClick => Action::Erase(pointed?),
            _ => return None,
        };
        ui.take(|_| true);
        Some(action)
    }

    pub fn steer(&mut self, ui: &mut Ui, layout: &mut Layout) -> Option<Action> {
        self.cursor = layout.grid.step(self.cursor, 0, 0);
        let mut axis =
            |less, more| isize::from(ui.repeating_key(more)) - isize::from(ui.repeating_key(less));
        let way = (axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down));
        if way != (0, 0) {
            self.cursor = layout.grid.step(self.cursor, way.0, way.1);
            self.camera.reveal(layout, self.cursor);
        }
        match ui.key(KeyCode::Delete) {
            true => Some(Action::Erase(self.cursor)),
            false => ui.confirmed().then(|| Action::Paint(vec![self.cursor])),
        }
    }
}

/// The places after `from` and up to `to`, since a quick drag flies over some. A drag passes queens by.
fn path(from: Target, to: Target) -> Vec<Target> {
    let Target::Place(to) = to else { return Vec::new() };
    let Target::Place(from) = from else { return vec![Target::Place(to)] };
    let step = |from: usize, to: usize| from.saturating_add_signed(to.cmp(&from) as isize);
    let next = |&at: &Place| {
        (at != to).then(|| Place::new(step(at.row(), to.row()), step(at.col(), to.col())))
    };
    std::iter::successors(next(&from), next).map(Target::Place).collect()
}
