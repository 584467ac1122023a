//! Walks a tree that is laid out: paints each node, and hands it the input.

use std::cell::Cell;

use super::containers::scroll;
use super::dress::Inherited;
use super::node::{Kind, Node, Part, Sealed, Spec, sealed_for};
use super::sizes::{Sizes, Type};
use super::skin::{RING, SINK, State};
use crate::paint::{Rect, RectExt, Stamp, Vec2, theme};
use crate::ui::{Input, Role, Ui, Widget};

impl Ui<'_> {
    /// Fills the window with `tree`, and returns the action that the player chose in it.
    pub fn show<'a, A: 'a>(&mut self, tree: Node<'a, A>) -> Option<A> {
        self.show_in(self.bounds(), tree)
    }

    /// The same in part of the window, or of a leaf. Where the tree does not fit, it scrolls.
    pub fn show_in<'a, A: 'a>(&mut self, room: Rect, tree: Node<'a, A>) -> Option<A> {
        let inbox = Cell::new(None);
        self.show_sealed(room, tree.map(sealed_for(&inbox)))?();
        inbox.take()
    }

    fn show_sealed<'a>(&mut self, room: Rect, tree: Node<'a, Sealed<'a>>) -> Option<Sealed<'a>> {
        let root = self.lay_out(room, tree);
        #[cfg(test)]
        super::audit::check(&root, self);
        let mut walk = Walk { action: None, step: 0 };
        walk.visit(self, root, Vec2::ZERO, false);
        self.requests.is_stale |= walk.action.is_some();
        walk.action
    }

    /// Runs `work` with other sizes in force.
    pub fn sized<T>(&mut self, sizes: Sizes, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.sizes, sizes);
        let result = work(self);
        self.sizes = outer;
        result
    }

    /// The height that `tree` needs at this width, for a screen that cuts up the window itself.
    pub fn measure<'a, A: 'a>(&mut self, width: f32, tree: Node<'a, A>) -> f32 {
        let (taken, inbox) = (self.memory.taken.clone(), Cell::new(None));
        let root = self.lay_out(Rect::new(0.0, 0.0, width, 0.0), tree.map(sealed_for(&inbox)));
        self.memory.taken = taken;
        root.overhang()
    }

    /// Tells a screen reader of part of a leaf, such as a place on a board. Says whether the player
    /// has pressed it through that.
    pub fn list_part(&mut self, rect: Rect, name: &str, about: &str) -> bool {
        let (id, window) = (crate::ui::Id::default().child(("part", name)), self.fence());
        let (name, about) = (name.to_owned(), about.to_owned());
        if !self.is_inert {
            let part =
                Widget { id, name, about, is_enabled: true, rect, window, ..Widget::default() };
            self.memory.focus.add(part);
        }
        self.answer(|it| *it == crate::ui::Answer::Used(id, crate::ui::Use::Press)).is_some()
    }

    fn lay_out<'a>(&mut self, room: Rect, tree: Node<'a, Sealed<'a>>) -> Node<'a, Sealed<'a>> {
        let mut root = scroll([tree.set(|it| it.flow.grow = 1)]);
        root.dress(self, Inherited::default());
        self.memory.layouts.place(&mut root, room, self.sizes);
        root
    }
}

pub(super) struct Walk<A> {
    /// The first that was sent.
    pub action: Option<A>,
    /// What an arrow asks of the control that it is in.
    pub step: isize,
}

impl<A> Walk<A> {
    /// `node` is moved by `shift`, and may be `in_control`, which then speaks for its words.
    pub fn visit<'a>(&mut self, ui: &mut Ui, mut node: Node<'a, A>, shift: Vec2, in_control: bool)
    where
        A: 'a,
    {
        let rect = node.spec.rect.offset(shift);
        let is_control = node.is_control();
        let parts = [Part::Track, Part::Entry].into_iter().filter(|_| is_control);
        let part = parts.filter_map(|part| node.find(part)).next();
        let part = part.map(|spec| (spec.rect.offset(shift), spec.style));
        if is_control || !in_control && node.spec.name.is_some() {
            let entry = part.and_then(|(rect, style)| Some((rect, style?.size)));
            ui.list(&node.spec, rect, is_control, entry);
        }
        let state = if is_control { ui.meet(&node.spec, rect) } else { State::default() };
        let lit = is_control.then(|| std::mem::replace(&mut ui.is_lit, state.is_focused));
        let is_in_view = ui.fence().overlaps(&rect.inset(-RING, -RING));
        if is_in_view {
            paint(ui, &node.spec, rect, state);
            if let Some(leaf) = node.leaf.take() {
                self.send(leaf(ui, rect));
            }
        }
        if node.scrolls() {
            self.scroll(ui, &mut node, shift, in_control);
        } else {
            let is_sunk = state.is_pressed && node.spec.flow.skin.is_button();
            let shift = if is_sunk { shift + SINK * Vec2::Y } else { shift };
            for child in std::mem::take(&mut node.children) {
                self.visit(ui, child, shift, in_control || is_control);
            }
        }
        if let Some(overlay) = node.overlay.take().filter(|_| is_in_view) {
            overlay(ui, rect);
        }
        if let Some(tip) = node.spec.tip.take() {
            ui.tooltip(rect, tip);
        }
        ui.is_lit = lit.unwrap_or(ui.is_lit);
        if is_control && !node.spec.is_disabled {
            self.operate(ui, node, rect, part);
        }
    }

    pub fn send(&mut self, action: Option<A>) {
        self.action = self.action.take().or(action);
    }
}

fn paint(ui: &mut Ui, spec: &Spec, rect: Rect, state: State) {
    let color = spec.color.or((spec.selected == Some(true)).then_some(theme::SKY));
    let sizes = ui.sizes;
    let state = State { is_focused: state.is_focused && !spec.is_ringless, ..state };
    spec.flow.skin.paint(ui, rect, color, state, sizes);
    if let Some(style) = spec.style {
        ui.paragraph(&spec.label, rect, style.unbroken(&spec.label, rect.w));
    } else if let Kind::Icon(sprite) = spec.kind {
        let icon = Stamp::new(sprite, rect.center(), rect.size().min_element().floor());
        ui.stamp(icon.tinted(spec.ink.unwrap_or(theme::INK)));
    }
}

impl Ui<'_> {
    /// Lets a control take the focus, and says how it stands.
    fn meet(&mut self, spec: &Spec, rect: Rect) -> State {
        let is_hovered = !spec.is_disabled && self.hovers(rect);
        let is_field = matches!(spec.kind, Kind::Field(_));
        if spec.is_focusable() && !self.is_inert {
            let focus = &mut self.memory.focus;
            if self.requests.answer.as_ref().is_some_and(|answer| answer.is_for(spec.id)) {
                focus.give(spec.id);
                focus.reveal(spec.id);
            }
            match self.input {
                Some(Input::Press(_)) if is_hovered => focus.give(spec.id),
                // Typing never follows the mouse, into a field or out of one.
                Some(Input::Move(_)) if is_hovered && !is_field && self.devices.grip.is_none() => {
                    focus.offer(spec.id);
                }
                _ => {}
            }
            if spec.wants_focus {
                focus.want(spec.id);
            }
        }
        let is_scrolling = self.is_finger() && self.devices.strayed;
        State {
            is_disabled: spec.is_disabled,
            is_hovered: is_hovered && !is_scrolling,
            is_focused: self.is_focused(spec.id)
                && (!self.is_finger() || self.memory.focus.is_typing()),
            is_pressed: is_hovered && self.grips(rect) && !is_scrolling,
        }
    }

    fn list(&mut self, spec: &Spec, rect: Rect, is_control: bool, entry: Option<(Rect, f32)>) {
        if self.is_inert {
            return;
        }
        let shown = spec.shown.clone().unwrap_or_default();
        let (role, value) = match &spec.kind {
            Kind::Text(Type::Banner | Type::Title) => (Role::Heading, String::new()),
            Kind::Text(_) => (Role::Text, String::new()),
            Kind::Toggle(_) => (Role::Switch, String::new()),
            Kind::Slider(percent) => (Role::Slider, format!("{percent}%")),
            Kind::Stepper { .. } => (Role::Stepper, shown),
            Kind::Field(field) => (field.role(), field.text(self, spec.id)),
            Kind::Button(_) => (Role::Button, String::new()),
            _ if spec.takes_keys => (Role::Board, String::new()),
            _ if is_control => (Role::Button, String::new()),
            _ => (Role::Picture, String::new()),
        };
        let complaint = match &spec.kind {
            Kind::Field(field) => field.complaint(self, spec.id),
            _ => None,
        };
        if spec.selected == Some(true) {
            self.memory.focus.select(spec.id);
        }
        self.memory.focus.add(Widget {
            id: spec.id,
            role,
            name: spec.name.clone().unwrap_or_default(),
            value,
            about: complaint.or(spec.note.clone()).or(spec.tip.clone()).unwrap_or_default(),
            is_on: if let Kind::Toggle(is_on) = spec.kind { Some(is_on) } else { spec.selected },
            is_enabled: !spec.is_disabled,
            is_focusable: is_control && spec.is_focusable(),
            is_last_resort: spec.is_last_resort,
            entry,
            rect,
            window: self.canvas.fence(),
        });
    }
}

impl Spec {
    fn is_focusable(&self) -> bool {
        !self.is_disabled && !self.skips_focus
    }

    pub(super) fn is_arrow(&self) -> bool {
        matches!(self.part, Some(Part::Less | Part::More))
    }
}
