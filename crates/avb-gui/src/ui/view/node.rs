//! One node of a page's tree, and all that can be said of any node.

use std::cell::Cell;
use std::hash::Hash;

use super::field::Field;
use super::flow::{Flow, Gap};
use super::sizes::{Span, Type};
use crate::art::Sprite;
use crate::paint::{Align, Color, Rect, Style, theme};
use crate::ui::{Id, KeyCode, Ui};

/// Part of a page. Its controls send actions of type `A`, and its leaves may borrow for `'a`.
#[must_use]
pub struct Node<'a, A> {
    pub(super) spec: Box<Spec>,
    pub(super) children: Vec<Self>,
    pub(super) leaf: Option<Leaf<'a, A>>,
    pub(super) overlay: Option<Painter<'a>>,
    pub(super) send: Option<Box<dyn FnOnce(Value) -> A + 'a>>,
    pub(super) on_point: Option<A>,
}

type Leaf<'a, A> = Box<dyn FnOnce(&mut Ui, Rect) -> Option<A> + 'a>;
type Painter<'a> = Box<dyn FnOnce(&mut Ui, Rect) + 'a>;

/// An action of any type, which is delivered by calling it. Trees are laid out and walked with these,
/// or each page would add its own copy of that code to the browser's download.
pub(super) type Sealed<'a> = Box<dyn FnOnce() + 'a>;

/// Seals actions that are to be delivered to `inbox`.
pub(super) fn sealed_for<'a, A>(inbox: &'a Cell<Option<A>>) -> impl Fn(A) -> Sealed<'a> + Copy {
    move |action| Box::new(move || inbox.set(Some(action)))
}

/// What the player has made of a control. Each kind of control fills in what it has.
#[derive(Default)]
pub(super) struct Value {
    pub number: Option<u64>,
    pub text: String,
}

#[derive(Default)]
pub(super) enum Kind {
    #[default]
    Group,
    Absent,
    /// The words are its `label`.
    Text(Type),
    /// A sprite in the colour of the text around it.
    Icon(Sprite),
    Button(Type),
    Toggle(bool),
    Slider(u32),
    Stepper {
        index: usize,
        count: usize,
    },
    Field(Field),
}

/// What a node is to the control that it is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Less,
    More,
    Track,
    Entry,
}

#[derive(Clone, Copy)]
pub(super) enum Shortcut {
    Key(KeyCode),
    Letter(char),
}

/// The part of a node that does not depend on its actions.
#[derive(Default)]
pub(super) struct Spec {
    pub kind: Kind,
    pub flow: Flow,
    pub part: Option<Part>,
    pub label: String,
    pub name: Option<String>,
    pub note: Option<String>,
    pub shown: Option<String>,
    pub tip: Option<String>,
    pub icon: Option<Sprite>,
    pub color: Option<Color>,
    pub ink: Option<Color>,
    pub align: Option<Align>,
    pub shortcuts: Vec<Shortcut>,
    pub selected: Option<bool>,
    pub is_disabled: bool,
    pub skips_focus: bool,
    pub takes_keys: bool,
    pub wants_focus: bool,
    pub is_ringless: bool,
    /// It starts with the focus only if nothing else can have it.
    pub is_last_resort: bool,
    pub repeats: bool,
    /// What the page has called it. Dressing turns that into its identity.
    pub key: Option<Id>,
    pub id: Id,
    /// Of text, once it is dressed.
    pub style: Option<Style>,
    /// Once it is laid out, as if nothing were scrolled.
    pub rect: Rect,
}

impl<'a, A: 'a> Node<'a, A> {
    pub(super) fn new(kind: Kind, label: impl Into<String>) -> Self {
        let spec = Box::new(Spec { kind, label: label.into(), ..Spec::default() });
        Self { spec, children: Vec::new(), leaf: None, overlay: None, send: None, on_point: None }
    }

    pub(super) fn set(mut self, change: impl FnOnce(&mut Spec)) -> Self {
        change(&mut self.spec);
        self
    }

    pub(super) fn sending(self, send: impl FnOnce(Value) -> A + 'a) -> Self {
        Self { send: Some(Box::new(send)), ..self }
    }

    /// Whether the player can do anything with it.
    pub(super) fn is_control(&self) -> bool {
        self.send.is_some()
            || self.on_point.is_some()
            || self.spec.takes_keys
            || self.spec.is_arrow()
    }

    pub(super) fn find(&self, part: Part) -> Option<&Spec> {
        let own = (self.spec.part == Some(part)).then_some(&*self.spec);
        own.or_else(|| self.children.iter().find_map(|child| child.find(part)))
    }

    /// Adds children. An `Option` of one will do.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        let is_there = |child: &Self| !matches!(child.spec.kind, Kind::Absent);
        self.children.extend(children.into_iter().filter(is_there));
        self
    }

    /// It is left out, with its gap, unless `is_there`.
    pub fn when(self, is_there: bool) -> Self {
        if is_there { self } else { Self::new(Kind::Absent, "") }
    }

    /// The same tree, as part of a page with other actions.
    pub fn map<B: 'a>(self, wrap: impl Fn(A) -> B + Copy + 'a) -> Node<'a, B> {
        let Self { spec, children, leaf, overlay, send, on_point } = self;
        Node {
            spec,
            children: children.into_iter().map(|child| child.map(wrap)).collect(),
            leaf: leaf.map(|leaf| Box::new(move |ui: &mut Ui, at| leaf(ui, at).map(wrap)) as _),
            overlay,
            send: send.map(|send| Box::new(move |value| wrap(send(value))) as _),
            on_point: on_point.map(wrap),
        }
    }

    /// Tells it and all within it from their likes, such as the rows of a list, wherever they move.
    /// Without one, a control is known by its name.
    pub fn id(self, key: impl Hash) -> Self {
        self.set(|it| it.key = Some(Id::default().child(key)))
    }

    /// What a screen reader and the tests call it, if not the words on it.
    pub fn named(self, name: impl Into<String>) -> Self {
        self.set(|it| it.name = Some(name.into()))
    }

    /// Shows when the mouse rests on it, or on a long press.
    pub fn tip(self, tip: impl Into<String>) -> Self {
        self.set(|it| it.tip = Some(tip.into()))
    }
}

/// Size and place.
impl<'a, A: 'a> Node<'a, A> {
    /// It takes a share of the room that its row or column has left over.
    pub fn grow(self) -> Self {
        self.share(1)
    }

    /// It takes this many shares.
    pub fn share(self, shares: u8) -> Self {
        self.set(|it| it.flow.grow = shares)
    }

    /// In a row it grows from this width, and wraps to a line of its own rather than be narrower.
    pub fn least(self, span: Span) -> Self {
        self.set(|it| (it.flow.basis, it.flow.grow) = (Some(span), it.flow.grow.max(1)))
    }

    /// In a row it is as wide as its words, rather than have them wrap.
    pub fn unbroken(self) -> Self {
        self.set(|it| it.flow.is_unbroken = true)
    }

    /// This wide if there is room, and in the middle of a column.
    pub fn width(self, span: Span) -> Self {
        self.set(|it| it.flow.width = Some(span))
    }

    /// At least this high.
    pub fn height(self, span: Span) -> Self {
        self.set(|it| it.flow.least_height = Some(span))
    }

    pub fn square(self, span: Span) -> Self {
        self.width(span).height(span)
    }

    /// A leaf's height follows its width, which is `ratio` times that.
    pub fn aspect(self, ratio: f32) -> Self {
        self.set(|it| it.flow.aspect = Some(((ratio * 100.0) as u16).max(1)))
    }

    pub fn gap(self, gap: Gap) -> Self {
        self.set(|it| it.flow.gap = gap)
    }

    /// Centres all the text within it, and its children along its row or column.
    pub fn centred(self) -> Self {
        self.aligned(Align::Centre).middle()
    }

    /// Centres only its children, along its row or column.
    pub fn middle(self) -> Self {
        self.set(|it| it.flow.is_centred = true)
    }

    /// Aligns all the text within it.
    pub fn aligned(self, align: Align) -> Self {
        self.set(|it| it.align = Some(align))
    }

    /// A row's children are as high as the row, and not halfway down it.
    pub fn stretched(self) -> Self {
        self.set(|it| it.flow.is_stretched = true)
    }
}

/// Looks.
impl<'a, A: 'a> Node<'a, A> {
    /// Of a button's face or a card's paper.
    pub fn color(self, color: Color) -> Self {
        self.set(|it| it.color = Some(color))
    }

    /// Of all the text and the icons within it.
    pub fn ink(self, ink: Color) -> Self {
        self.set(|it| it.ink = Some(ink))
    }

    /// The button that most players want next.
    pub fn primary(self) -> Self {
        self.color(theme::BEE)
    }

    /// Before a button's label.
    pub fn icon(self, icon: Sprite) -> Self {
        self.set(|it| it.icon = Some(icon))
    }

    /// A small second line, on a button or under a form's row.
    pub fn note(self, note: impl Into<String>) -> Self {
        self.set(|it| it.note = Some(note.into()))
    }

    /// Paints on top of it, such as a badge on a corner.
    pub fn overlay(self, paint: impl FnOnce(&mut Ui, Rect) + 'a) -> Self {
        Self { overlay: Some(Box::new(paint)), ..self }
    }
}

/// Being used.
impl<'a, A: 'a> Node<'a, A> {
    /// Makes a button of any node, such as a card or a leaf.
    pub fn on_press(self, action: A) -> Self {
        self.sending(|_| action)
    }

    /// Sent when the mouse or the keyboard's focus comes to it. A finger only presses.
    pub fn on_point(self, action: A) -> Self {
        Self { on_point: Some(action), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.set(|it| it.is_disabled = !enabled)
    }

    /// It is one of a choice, or on or off. What becomes selected is blue, and scrolls into view.
    pub fn selected(self, selected: bool) -> Self {
        self.set(|it| it.selected = Some(selected))
    }

    /// This key presses it too.
    pub fn key(self, key: KeyCode) -> Self {
        self.set(|it| it.shortcuts.push(Shortcut::Key(key)))
    }

    /// The key that types this letter presses it too.
    pub fn letter(self, letter: char) -> Self {
        self.set(|it| it.shortcuts.push(Shortcut::Letter(letter)))
    }

    /// A leaf that can have the focus, and reads the keys itself while [`Ui::has_focus`].
    pub fn focusable(self) -> Self {
        self.set(|it| it.takes_keys = true).ringless()
    }

    /// Tab and the arrows pass by it and all within it, on a screen that has its own use for them.
    pub fn unfocusable(self) -> Self {
        self.set(|it| it.skips_focus = true)
    }

    /// It shows the focus in its own way, with no ring.
    pub fn ringless(self) -> Self {
        self.set(|it| it.is_ringless = true)
    }

    /// It takes the focus, and scrolls into view, whenever `wanted` turns true.
    pub fn autofocus(self, wanted: bool) -> Self {
        self.set(|it| it.wants_focus = wanted)
    }

    /// It is pressed again and again while it, or its key, is held.
    pub fn repeating(self) -> Self {
        self.set(|it| it.repeats = true)
    }
}
