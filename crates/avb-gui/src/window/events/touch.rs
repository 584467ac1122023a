//! Tells what fingers mean: a tap or a drag, which go on as a mouse's do, a long press or a pinch.

use macroquad::miniquad::TouchPhase;

use crate::paint::Vec2;
use crate::ui::{Input, STRAY};

/// Seconds.
const LONG_PRESS: f32 = 0.45;

#[derive(Default)]
pub struct Touch {
    /// In the order that they came down. A third is ignored.
    fingers: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// Where the one finger came down, and how many seconds ago.
    Resting(Vec2, f32),
    Dragging,
    Describing,
    /// There is no finger, or there have been two.
    #[default]
    Other,
}

impl Touch {
    /// Whether a finger may yet turn out to be a long press.
    pub fn is_waiting(&self) -> bool {
        matches!(self.gesture, Gesture::Resting(..))
    }

    pub fn wait(&mut self, seconds: f32) -> Option<Input> {
        let Gesture::Resting(at, age) = self.gesture else { return None };
        let long = age >= LONG_PRESS;
        self.gesture = if long { Gesture::Describing } else { Gesture::Resting(at, age + seconds) };
        long.then_some(Input::LongPress(at))
    }

    pub fn follow(&mut self, phase: TouchPhase, id: u64, at: Vec2, inputs: &mut Vec<Input>) {
        let known = self.fingers.iter().position(|finger| finger.0 == id);
        match (phase, known) {
            (TouchPhase::Started, None) if self.fingers.len() < 2 => {
                self.fingers.push((id, at));
                let alone = self.fingers.len() == 1;
                self.gesture = if alone { Gesture::Resting(at, 0.0) } else { Gesture::Other };
                inputs.extend([self.places(), if alone { Input::Press(at) } else { Input::LetGo }]);
            }
            (TouchPhase::Moved, Some(index)) => {
                let meant = self.moved(index, at);
                inputs.extend([self.places()].into_iter().chain(meant));
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(index)) => {
                self.fingers.remove(index);
                let meant = match (std::mem::take(&mut self.gesture), phase) {
                    (Gesture::Resting(from, _), TouchPhase::Ended) => Input::Release(from),
                    (Gesture::Dragging, TouchPhase::Ended) => Input::Release(at),
                    _ => Input::LetGo,
                };
                inputs.extend([meant, self.places()]);
            }
            _ => {}
        }
    }

    fn moved(&mut self, index: usize, to: Vec2) -> Option<Input> {
        let from = std::mem::replace(&mut self.fingers[index].1, to);
        match self.gesture {
            Gesture::Resting(start, _) if start.distance(to) <= STRAY => None,
            Gesture::Resting(..) => {
                self.gesture = Gesture::Dragging;
                Some(Input::Move(to))
            }
            Gesture::Dragging | Gesture::Describing => Some(Input::Move(to)),
            Gesture::Other => {
                let other = self.fingers.get(1 - index)?.1;
                let zoom = other.distance(to).max(STRAY) / other.distance(from).max(STRAY);
                Some(Input::Pinch { centre: other.midpoint(to), zoom, pan: (to - from) / 2.0 })
            }
        }
    }

    fn places(&self) -> Input {
        Input::Touch([0, 1].map(|index| self.fingers.get(index).map(|finger| finger.1)))
    }
}
