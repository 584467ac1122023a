//! The nodes that send actions. Those with a label and a value are each one row of a form.

use std::ops::RangeInclusive;

use super::field::Field;
use super::node::{Kind, Node};
use super::sizes::{Span, Type};
use crate::art::Sprite;

pub fn button<'a, A: 'a>(label: impl Into<String>, action: A) -> Node<'a, A> {
    Node::new(Kind::Button(Type::Label), label).on_press(action)
}

/// The one button of a screen that matters most.
pub fn large_button<'a, A: 'a>(label: impl Into<String>, action: A) -> Node<'a, A> {
    Node::new(Kind::Button(Type::LargeLabel), label).on_press(action)
}

/// A square button with an icon alone. Its `name` is its tip too.
pub fn tool<'a, A: 'a>(icon: Sprite, name: impl Into<String>, action: A) -> Node<'a, A> {
    let name = name.into();
    button("", action).icon(icon).tip(&name).named(name).width(Span::Target)
}

/// One of a row of [`buttons`](super::buttons) that chooses what a page shows.
pub fn tab<'a, A: 'a>(label: impl Into<String>, is_chosen: bool, action: A) -> Node<'a, A> {
    Node::new(Kind::Button(Type::Tab), label).on_press(action).selected(is_chosen)
}

pub fn toggle<'a, A: 'a>(
    label: impl Into<String>,
    is_on: bool,
    set: impl FnOnce(bool) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Toggle(is_on), label).sending(move |_| set(!is_on))
}

/// From 0 to 100, in tens.
pub fn slider<'a, A: 'a>(
    label: impl Into<String>,
    percent: u32,
    set: impl FnOnce(u32) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Slider(percent), label).sending(|to| set(to.number.unwrap_or(0) as u32))
}

/// Steps through `count` choices. The one at `index` reads `shown`.
pub fn stepper<'a, A: 'a>(
    label: impl Into<String>,
    shown: impl Into<String>,
    (index, count): (usize, usize),
    choose: impl FnOnce(usize) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Stepper { index, count }, label)
        .shown(shown)
        .sending(|to| choose(to.number.unwrap_or(0) as usize))
}

/// A number to step or to type. What is typed is sent at Enter, or when the player moves on.
pub fn number<'a, A: 'a>(
    label: impl Into<String>,
    value: u32,
    range: RangeInclusive<u32>,
    set: impl FnOnce(u32) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Field(Field::Number { value, range }), label)
        .sending(|to| set(to.number.unwrap_or(0) as u32))
}

/// A number to type or paste, which may be left empty, such as a seed. Each change is sent.
pub fn digits<'a, A: 'a>(
    label: impl Into<String>,
    value: Option<u64>,
    set: impl FnOnce(Option<u64>) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Field(Field::Digits(value)), label).sending(|to| set(to.number))
}

/// A line of text. Each change is sent, but for one of more than `limit` characters: the field
/// keeps that, and asks for it to be shortened.
pub fn field<'a, A: 'a>(
    label: impl Into<String>,
    text: impl Into<String>,
    limit: usize,
    set: impl FnOnce(String) -> A + 'a,
) -> Node<'a, A> {
    Node::new(Kind::Field(Field::Text { text: text.into(), limit }), label)
        .sending(|to| set(to.text))
}

impl<'a, A: 'a> Node<'a, A> {
    /// What a `number` reads until it is typed in, such as `60 s`, or another field while empty.
    pub fn shown(self, shown: impl Into<String>) -> Self {
        self.set(|it| it.shown = Some(shown.into()))
    }
}
