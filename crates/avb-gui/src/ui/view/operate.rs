//! What the player's input means to each kind of control.

use super::node::{Kind, Node, Part, Shortcut, Spec, Value};
use super::show::Walk;
use super::skin;
use crate::paint::{Rect, Style};
use crate::sound::effects;
use crate::ui::{Answer, Id, Input, KeyCode, Role, Ui, Use};

/// Seconds from a press to its first repeat, and then from one to the next.
const REPEAT: (f32, f32) = (0.4, 0.07);

/// A button that is held down.
#[derive(Clone, Copy)]
pub struct Hold {
    id: Id,
    /// Seconds until it next repeats.
    due: f32,
    has_repeated: bool,
}

impl<A> Walk<A> {
    /// `part` is the place of a slider's track or of a field's text, with the style of that.
    pub(super) fn operate(
        &mut self,
        ui: &mut Ui,
        node: Node<'_, A>,
        rect: Rect,
        part: Option<(Rect, Option<Style>)>,
    ) {
        let spec = &*node.spec;
        let is_focused = ui.is_focused(spec.id);
        let (inner, style) = part.unwrap_or((rect, None));
        let number = |number| Value { number: Some(number), ..Value::default() };
        let value = match &spec.kind {
            Kind::Slider(percent) => {
                let to = ui.slid(inner, *percent, is_focused);
                (to != *percent).then(|| number(to.into()))
            }
            Kind::Stepper { index, count } => {
                let step = std::mem::take(&mut self.step) + ui.stepped(is_focused);
                let to = index.saturating_add_signed(step).min(count.saturating_sub(1));
                (step != 0 && to != *index).then(|| number(to as u64))
            }
            Kind::Field(field) => {
                let step = std::mem::take(&mut self.step);
                let entry = style.map(|style| (inner, style));
                // What waits to be sent can wait for the next run.
                let may_send = self.action.is_none();
                entry.and_then(|entry| field.operate(ui, spec.id, entry, step, may_send))
            }
            Kind::Toggle(_) if ui.stepped(is_focused) != 0 => Some(Value::default()),
            _ if node.send.is_none() && !spec.is_arrow() => None,
            _ => ui.pressed(spec, rect, is_focused).then(Value::default),
        };
        if value.is_some() && !matches!(spec.kind, Kind::Field(_)) {
            ui.play(effects::CLICK);
        }
        match (value, node.send) {
            (Some(value), Some(send)) => {
                ui.memory.focus.reveal(spec.id);
                self.send(Some(send(value)));
            }
            (Some(_), None) => self.step = if spec.part == Some(Part::Less) { -1 } else { 1 },
            (None, _) if ui.is_newly_pointed_at(spec, rect) => self.send(node.on_point),
            (None, _) => {}
        }
    }
}

impl Ui<'_> {
    /// -1 or 1 for an arrow key that a control with the focus takes.
    pub(super) fn stepped(&mut self, is_focused: bool) -> isize {
        if is_focused { self.sideways() } else { 0 }
    }

    fn pressed(&mut self, spec: &Spec, rect: Rect, is_focused: bool) -> bool {
        let takes_enter = matches!(self.memory.focus.role(), Some(Role::Button | Role::Switch));
        let by_element = self.answer(|it| *it == Answer::Used(spec.id, Use::Press)).is_some();
        let by_key = spec.shortcuts.iter().any(|&shortcut| match shortcut {
            // Enter is first for the control with the focus.
            Shortcut::Key(KeyCode::Enter) if takes_enter && !is_focused => false,
            Shortcut::Letter(letter) => self.letter(letter),
            Shortcut::Key(key) if spec.repeats => self.repeating_key(key),
            Shortcut::Key(key) => self.key(key),
        });
        let by_pointer =
            if spec.repeats { self.repeated(spec.id, rect) } else { self.clicked(rect) };
        by_key || by_pointer || by_element || is_focused && self.confirmed()
    }

    /// A click, both halves of a double click, and again and again while it is held.
    fn repeated(&mut self, id: Id, rect: Rect) -> bool {
        let mut hold = self.memory.hold.take_if(|hold| hold.id == id);
        let is_scrolling = self.is_finger() && self.devices.strayed;
        if self.clicked(rect) || self.clicked_again(rect) {
            return !hold.is_some_and(|hold| hold.has_repeated);
        }
        let is_down = self.grips(rect) || hold.is_some() && self.long_press().is_some();
        if !is_down || !self.hovers(rect) || is_scrolling {
            return false;
        }
        let hold = hold.get_or_insert(Hold { id, due: REPEAT.0, has_repeated: false });
        hold.due -= self.time.step;
        let is_due = hold.due <= 0.0;
        if is_due {
            (hold.due, hold.has_repeated) = (REPEAT.1, true);
        }
        self.memory.hold = Some(*hold);
        self.animate();
        is_due
    }

    fn slid(&mut self, room: Rect, percent: u32, is_focused: bool) -> u32 {
        let track = skin::track(room);
        // A finger that moves up or down is scrolling the page.
        let slides = |(grip, at): (_, crate::paint::Vec2)| {
            let moved: crate::paint::Vec2 = at - grip;
            moved.x.abs() > moved.y.abs()
        };
        let is_meant = !self.is_finger() || self.grip().zip(self.pointer()).is_some_and(slides);
        if (self.grips(room) && is_meant || self.clicked(room))
            && let Some(at) = self.pointer()
        {
            self.take(|input| matches!(input, Input::Move(_)));
            return ((at.x - track.x) / track.w * 10.0).round().clamp(0.0, 10.0) as u32 * 10;
        }
        percent.saturating_add_signed(10 * self.stepped(is_focused) as i32).min(100)
    }

    fn is_newly_pointed_at(&mut self, spec: &Spec, rect: Rect) -> bool {
        let by_mouse = matches!(self.input, Some(Input::Move(_))) && self.hovers(rect);
        let by_element = self.requests.answer.as_ref().is_some_and(|it| it.is_for(spec.id));
        let by_keys = (self.devices.typing || by_element) && self.is_focused(spec.id);
        let is_pointed_at = by_mouse && !self.is_finger() || by_keys;
        is_pointed_at && self.memory.pointed_at.replace(spec.id) != Some(spec.id)
    }
}
