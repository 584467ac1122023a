//! The frame of a menu, and of a question that is asked over one.

use std::cell::Cell;

use super::containers::{Nodes, buttons, column, row, scroll, strip, surface};
use super::content::banner;
use super::controls::{button, tool};
use super::flow::{Direction, Gap};
use super::node::{Node, sealed_for};
use super::sizes::Span;
use super::skin::Skin;
use crate::art::{Scenery, Sprite};
use crate::paint::{Form, theme};
use crate::ui::{KeyCode, Ui};

/// What the player did on a page.
#[must_use]
pub enum Reply<A> {
    Nothing,
    /// Back, or Escape.
    Back,
    Act(A),
}

/// A sheet of paper on scenery: a title and Back, a body that scrolls when it must, and buttons.
#[must_use]
pub struct Page<'a, A> {
    title: String,
    body: Node<'a, A>,
    header: Vec<Node<'a, A>>,
    corner: Vec<Node<'a, A>>,
    footer: Vec<Node<'a, A>>,
    dialog: Option<Dialog<'a, A>>,
    scenery: Scenery,
    width: Span,
    is_tall: bool,
}

impl<'a, A: 'a> Page<'a, A> {
    /// Give `body` an id for each thing that it may show, and each keeps its own place as it scrolls.
    /// A body that holds a `scroll` of its own is left to that.
    pub fn new(title: impl Into<String>, body: Node<'a, A>) -> Self {
        Self {
            title: title.into(),
            body,
            header: Vec::new(),
            corner: Vec::new(),
            footer: Vec::new(),
            dialog: None,
            scenery: Scenery::Meadow,
            width: Span::Sheet,
            is_tall: false,
        }
    }

    pub fn scenery(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    /// With room for two columns.
    pub fn wide(self) -> Self {
        Self { width: Span::Wide, ..self }
    }

    /// As large as the window, for a page that is worked in.
    pub fn full(self) -> Self {
        Self { width: Span::Window, is_tall: true, ..self }
    }

    /// As high as the window, so that it keeps still while its body changes.
    pub fn tall(self) -> Self {
        Self { is_tall: true, ..self }
    }

    /// Stays above the body, such as a row of tabs.
    pub fn header(mut self, header: Node<'a, A>) -> Self {
        self.header.push(header);
        self
    }

    /// Tools at the right of the top edge.
    pub fn corner(mut self, tools: impl Nodes<'a, A>) -> Self {
        self.corner.extend(tools);
        self
    }

    /// Buttons that stay below the body.
    pub fn footer(mut self, buttons: impl Nodes<'a, A>) -> Self {
        self.footer.extend(row(buttons).children);
        self
    }

    /// While there is one, the page itself takes no input.
    pub fn dialog(self, dialog: Option<Dialog<'a, A>>) -> Self {
        Self { dialog, ..self }
    }

    pub fn show(mut self, ui: &mut Ui) -> Reply<A> {
        ui.scenery(self.scenery.clone());
        let Some(dialog) = self.dialog.take() else {
            let inbox = Cell::new(None);
            let tree = self.map(sealed_for(&inbox)).tree(ui);
            match ui.show(tree) {
                Some(Reply::Back) => return Reply::Back,
                Some(Reply::Act(deliver)) => deliver(),
                Some(Reply::Nothing) | None => {}
            }
            return inbox.take().map_or(Reply::Nothing, Reply::Act);
        };
        ui.inert(|ui| _ = self.show(ui));
        dialog.show(ui).map_or(Reply::Nothing, Reply::Act)
    }

    /// Without its dialog.
    fn map<B: 'a>(self, wrap: impl Fn(A) -> B + Copy + 'a) -> Page<'a, B> {
        let Self { title, body, header, corner, footer, scenery, width, is_tall, .. } = self;
        let [header, corner, footer] = [header, corner, footer]
            .map(|nodes| nodes.into_iter().map(|it| it.map(wrap)).collect());
        let body = body.map(wrap);
        Page { title, body, header, corner, footer, dialog: None, scenery, width, is_tall }
    }

    fn tree(mut self, ui: &Ui) -> Node<'a, Reply<A>> {
        // Where height is scarce, one button goes on the top edge.
        if ui.form() == Form::Sideways && self.corner.len() + self.footer.len() == 1 {
            self.corner.append(&mut self.footer);
        }
        let corner = row(self.corner).gap(Gap::Small).set(|it| it.flow.is_at_end = true);
        let edge = [strip([back(ui)]), ribbon(self.title), corner.map(Reply::Act)];
        let edge = strip(edge).set(|it| it.flow.direction = Direction::Flanked);
        let footer = match self.footer.len() {
            0 => None,
            1 => Some(buttons(self.footer).width(Span::Column)),
            _ => Some(buttons(self.footer)),
        };
        let inside = column(self.header).with([scrolling(self.body)]).with(footer);
        let sheet = surface(Skin::Sheet, [edge]).with(inside.map(Reply::Act).children);
        let sheet = if ui.is_phone() { sheet } else { sheet.width(self.width) };
        surface(Skin::Desk, [sheet.share(u8::from(self.is_tall || ui.is_phone()))]).middle()
    }
}

/// The way back, which a [`Page`] has already.
pub fn back<'a, A: 'a>(ui: &Ui) -> Node<'a, Reply<A>> {
    let back = match ui.sizes.is_narrow() {
        true => tool(Sprite::LEFT, "Back", Reply::Back),
        false => button("Back", Reply::Back).icon(Sprite::LEFT),
    };
    back.key(KeyCode::Escape).set(|it| it.is_last_resort = true)
}

/// A question or a short form, over all that has been painted. Paint that within [`Ui::inert`].
#[must_use]
pub struct Dialog<'a, A> {
    title: String,
    body: Node<'a, A>,
    buttons: Node<'a, A>,
}

impl<'a, A: 'a> Dialog<'a, A> {
    /// Give the button that calls it off `.key(KeyCode::Escape)`.
    pub fn new(title: impl Into<String>, body: Node<'a, A>, answers: impl Nodes<'a, A>) -> Self {
        Self { title: title.into(), body, buttons: buttons(answers) }
    }

    pub fn show(self, ui: &mut Ui) -> Option<A> {
        ui.veil(theme::fade(theme::INK, 0.55));
        ui.memory.focus.cover();
        let top = strip([ribbon(&self.title)]).middle();
        let sheet = surface(Skin::Sheet, [top, scrolling(self.body), self.buttons]);
        ui.show(
            surface(Skin::Desk, [sheet.width(Span::Dialog)]).middle().id(("dialog", self.title)),
        )
    }
}

fn ribbon<'a, A: 'a>(title: impl Into<String>) -> Node<'a, A> {
    surface(Skin::Ribbon, [banner(title)]).height(Span::Target).centred()
}

fn scrolling<'a, A: 'a>(body: Node<'a, A>) -> Node<'a, A> {
    let (key, body) = (body.spec.key, body.set(|it| it.flow.grow = 1));
    if body.holds_scroll() { body } else { scroll([body]).set(|it| it.key = key) }
}
