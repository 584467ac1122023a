//! The nodes that show words and pictures.

use super::node::{Kind, Node};
use super::sizes::{Span, Type};
use crate::art::Sprite;
use crate::paint::{Color, Rect, RectExt};
use crate::ui::Ui;

/// Words that wrap, and take as many lines as they need. With none, it is left out.
pub fn words<'a, A: 'a>(purpose: Type, words: impl Into<String>) -> Node<'a, A> {
    let node = Node::new(Kind::Text(purpose), words);
    let has_words = !node.spec.label.is_empty();
    node.when(has_words)
}

pub fn banner<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Banner, text)
}

pub fn title<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Title, text)
}

pub fn heading<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Heading, text)
}

pub fn text<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Body, text)
}

pub fn aside<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Aside, text)
}

pub fn caption<'a, A: 'a>(text: impl Into<String>) -> Node<'a, A> {
    words(Type::Caption, text)
}

/// A sprite in its own colours.
pub fn sprite<'a, A: 'a>(sprite: Sprite, side: Span) -> Node<'a, A> {
    picture(move |ui, rect| ui.sprite(sprite, rect.center(), rect.size().min_element().floor()))
        .square(side)
}

/// A white sprite, in the ink and at the size of the text around it.
pub fn icon<'a, A: 'a>(sprite: Sprite) -> Node<'a, A> {
    Node::new(Kind::Icon(sprite), "").square(Span::Icon)
}

/// A bar that is `share` full.
pub fn meter<'a, A: 'a>(share: f32, color: Color) -> Node<'a, A> {
    picture(move |ui, rect| ui.meter(rect.centred(rect.w, 14.0), share, color)).height(Span::Icon)
}

/// Paints itself in the place that it is given. It has no size until it is told one, or to `grow`.
pub fn picture<'a, A: 'a>(paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Node<'a, A> {
    leaf(|ui, rect| {
        paint(ui, rect);
        None
    })
}

/// A picture that also reads the input for itself, such as a board, and may send an action.
pub fn leaf<'a, A: 'a>(run: impl FnOnce(&mut Ui, Rect) -> Option<A> + 'a) -> Node<'a, A> {
    Node { leaf: Some(Box::new(run)), ..Node::new(Kind::Group, "") }
}

/// Takes the room that it is given, whatever `inside` needs, and scrolls if that is more.
pub fn bounded<'a, A: 'a>(inside: Node<'a, A>) -> Node<'a, A> {
    leaf(|ui, rect| ui.show_in(rect, inside)).grow()
}

/// The same at the full text size, for prose among [bars](super::Sizes::of_bars).
pub fn in_full<'a, A: 'a>(inside: Node<'a, A>) -> Node<'a, A> {
    leaf(|ui, rect| ui.sized(ui.sizes.in_full(), |ui| ui.show_in(rect, inside))).grow()
}

/// A [`bounded`] node of the first of `ways` that fits in it, or else of the last. Among the bars
/// around a board, each way is tried at the full text size first.
pub fn fitting<'a, A: 'a, Way: Copy + 'a, const COUNT: usize>(
    ways: [Way; COUNT],
    build: impl Fn(Way) -> Node<'a, A> + 'a,
) -> Node<'a, A> {
    let show = move |ui: &mut Ui, rect: Rect| {
        let (full, usual) = (ui.sizes.in_full(), ui.sizes);
        let mut trials = [full, usual].into_iter().flat_map(|sizes| ways.map(|way| (sizes, way)));
        let fit = trials.find(|&(sizes, way)| {
            ui.sized(sizes, |ui| ui.measure(rect.w, build(way))) <= rect.h + 0.5
        });
        let (sizes, way) = fit.unwrap_or((usual, ways[COUNT - 1]));
        ui.sized(sizes, |ui| ui.show_in(rect, build(way)))
    };
    leaf(show).grow()
}
