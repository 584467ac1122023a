//! Readies a tree for the layout: names its nodes, builds each control from plain parts, and hands
//! down what children inherit.

use super::containers::{column, row, strip, surface};
use super::content::{aside, heading, icon, picture, text, words};
use super::field::Field;
use super::flow::{Direction, Gap};
use super::node::{Kind, Node, Part};
use super::sizes::{Span, Type};
use super::skin::{self, Skin};
use crate::art::Sprite;
use crate::paint::{Align, Color, Style, theme};
use crate::ui::{Id, Ui};

#[derive(Clone, Copy, Default)]
pub(super) struct Inherited {
    scope: Id,
    ink: Option<Color>,
    align: Option<Align>,
    is_disabled: bool,
    skips_focus: bool,
}

impl<'a, A: 'a> Node<'a, A> {
    pub(super) fn dress(&mut self, ui: &mut Ui, above: Inherited) {
        self.identify(ui, above.scope);
        self.spec.is_disabled |= above.is_disabled;
        self.spec.skips_focus |= above.skips_focus;
        self.build(ui);
        let spec = &mut *self.spec;
        spec.flow.direction = match (spec.flow.direction, ui.sizes.is_wide()) {
            (Direction::Split, true) => Direction::Strip,
            (Direction::Split, false) => Direction::Column,
            (direction, _) => direction,
        };
        spec.ink = spec.ink.or(above.ink.filter(|_| !spec.flow.skin.is_button()));
        let here = Inherited {
            scope: if spec.key.is_some() || self.send.is_some() { spec.id } else { above.scope },
            ink: spec.ink,
            align: spec.align.or(above.align),
            is_disabled: spec.is_disabled,
            skips_focus: spec.skips_focus,
        };
        if let Kind::Text(purpose) = spec.kind {
            let style = ui.sizes.style(purpose);
            let (color, align) = (here.ink.unwrap_or(style.color), here.align);
            spec.style = Some(Style { color, align: align.unwrap_or(style.align), ..style });
            #[cfg(test)]
            super::audit::lengthen(spec);
        }
        self.children.iter_mut().for_each(|child| child.dress(ui, here));
    }

    fn identify(&mut self, ui: &mut Ui, scope: Id) {
        let is_used = self.is_control();
        if self.spec.name.is_none() && (is_used || !self.spec.label.is_empty()) {
            self.spec.name = Some(self.wording().join(", "));
        }
        let spec = &mut *self.spec;
        let id = match (spec.key, &spec.name) {
            (Some(key), _) => scope.child(key),
            (None, Some(name)) => scope.child((is_used, name)),
            (None, None) if spec.flow.direction == Direction::Scroll => scope.child(()),
            (None, None) => return,
        };
        spec.id = ui.memory.unique(id);
    }

    fn wording(&self) -> Vec<&str> {
        match self.spec.name.as_deref().unwrap_or(&self.spec.label) {
            "" => self.children.iter().flat_map(Self::wording).collect(),
            own => vec![own],
        }
    }

    fn build(&mut self, ui: &mut Ui) {
        let shown = self.spec.shown.clone().unwrap_or_default();
        let control = match self.spec.kind {
            Kind::Group | Kind::Absent | Kind::Text(_) | Kind::Icon(_) => return,
            Kind::Button(purpose) => return self.build_button(purpose),
            Kind::Toggle(is_on) => strip([
                picture(move |ui, room| skin::switch(ui, room, is_on)).width(Span::Portrait),
                heading(if is_on { "On" } else { "Off" }).width(Span::Tile).aligned(Align::Left),
            ])
            .stretched(),
            Kind::Slider(percent) => strip([
                picture(move |ui, room| ui.slider(skin::track(room), percent as f32 / 100.0))
                    .part(Part::Track)
                    .grow(),
                heading(format!("{percent}%")).width(Span::Tile),
            ])
            .gap(Gap::None)
            .stretched(),
            Kind::Stepper { index, count } => {
                self.between_arrows(heading(shown), index > 0, index + 1 < count)
            }
            Kind::Field(ref field) => {
                let entry = field.entry(ui, self.spec.id, shown);
                let complaint = field.complaint(ui, self.spec.id).unwrap_or_default();
                let entry = surface(Skin::Entry, [entry.part(Part::Entry)]).height(Span::Target);
                let control = match field {
                    Field::Number { value, range } => {
                        let entry = entry.centred();
                        self.between_arrows(entry, value > range.start(), value < range.end())
                    }
                    Field::Digits(_) | Field::Text { .. } => entry.middle().aligned(Align::Left),
                };
                column([control, aside(complaint).ink(theme::RUST)]).gap(Gap::Small)
            }
        };
        let label = heading(&self.spec.label).ink(theme::SOIL).aligned(Align::Left);
        let has_label = !self.spec.label.is_empty();
        let both = [
            label.least(Span::Label).when(has_label),
            control.centred().height(Span::Target).share(2).least(Span::Card),
        ];
        let note = aside(self.spec.note.clone().unwrap_or_default());
        self.children = column([row(both).gap(Gap::Small), note]).children;
        (self.spec.flow.skin, self.spec.flow.gap) = (Skin::FormRow, Gap::None);
    }

    fn build_button(&mut self, purpose: Type) {
        let spec = &mut *self.spec;
        let note = spec.note.clone().unwrap_or_default();
        let face = strip(spec.icon.map(icon)).with([words(purpose, &spec.label)]);
        let note = if purpose == Type::LargeLabel { text(note) } else { aside(note) };
        self.children = column([face.gap(Gap::Small).middle(), note]).children;
        spec.flow.skin =
            if spec.label.is_empty() || purpose == Type::Tab { Skin::Tool } else { Skin::Button };
        spec.flow.least_height.get_or_insert(Span::Target);
        (spec.flow.gap, spec.flow.is_centred, spec.align) = (Gap::None, true, Some(Align::Centre));
        if spec.is_disabled {
            spec.ink = Some(theme::fade(theme::SOIL, 0.65));
        }
    }

    fn between_arrows(&self, value: Self, has_less: bool, has_more: bool) -> Self {
        let arrow = |icon, part, way, enabled| {
            let name = format!("{way} {}", self.spec.name.as_deref().unwrap_or_default());
            let arrow = Self::new(Kind::Button(Type::Label), "").icon(icon).named(name).part(part);
            arrow.width(Span::Target).enabled(enabled).unfocusable().repeating()
        };
        strip([
            arrow(Sprite::LEFT, Part::Less, "Less", has_less),
            column([value]).grow(),
            arrow(Sprite::RIGHT, Part::More, "More", has_more),
        ])
        .gap(Gap::Small)
    }

    fn part(self, part: Part) -> Self {
        self.set(|it| it.part = Some(part))
    }
}
