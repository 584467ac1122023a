//! Many things side by side, such as species, each as its portrait on a tile.

use avb_core::Species;

use crate::art::{Look, Sprite};
use crate::board::{Mood, blinking, breathing};
use crate::paint::{Align, Canvas, Rect, RectExt, Stamp, Style, theme, vec2};
use crate::ui::Ui;
use crate::ui::view::{Gap, Node, Span, caption, card, picture};

/// A species, alive. It has no size until it is told one.
pub fn portrait<'a, A: 'a>(species: &'a Species) -> Node<'a, A> {
    picture(|ui, rect| alive(ui, rect, species))
}

/// Its portrait above its name, on a card.
pub fn tile<'a, A: 'a>(species: &'a Species) -> Node<'a, A> {
    let name = caption(species.name()).centred();
    card([portrait(species).height(Span::Face).grow(), name]).gap(Gap::None)
}

/// It fills `rect`, and lives in a rhythm of its own.
pub fn alive(ui: &mut Ui, rect: Rect, species: &Species) {
    let (look, side) = (Look::of(species), rect.size().min_element().floor());
    let rhythm = species.key().bytes().map(f32::from).sum::<f32>() / 7.0;
    living(ui, look, Stamp::new(look.sprite, rect.center(), side), rhythm);
}

/// It breathes, blinks and beats its wings, `ahead` seconds before the others.
pub fn living(ui: &mut Ui, look: Look, body: Stamp, ahead: f32) {
    let mood = if ui.time.idle > 0.0 { Mood::Lively } else { Mood::Still };
    let time = ui.time.idle + ahead;
    let body = Stamp { sprite: blinking(body.sprite, time, mood), ..body };
    look.paint(ui, breathing(body, time), time);
}

/// A cost or a count, over the top left corner of the tile in `rect`.
pub fn tag(canvas: &mut Canvas, rect: Rect, icon: Option<Sprite>, text: &str) {
    let size = if canvas.is_phone() { 12.0 } else { 16.0 };
    let style = Style::bold(size, theme::PAPER).centred();
    let lead = icon.map_or(0.0, |_| size * 0.9);
    let width = lead + style.width(text) + size * 0.8;
    let mut tag = Rect::new(rect.x - 2.0, rect.y - 2.0, width, size * 1.4);
    canvas.round(tag, size, theme::INK);
    if let Some(icon) = icon {
        canvas.sprite(icon, tag.cut_left(lead).center() + vec2(size * 0.3, 0.0), size);
    }
    canvas.label(text, tag.center(), style);
}

/// Marks the tile in `rect` as one that the player has not had before.
pub fn novelty(canvas: &mut Canvas, rect: Rect) {
    // It rides the edge, to keep off the face and the words.
    let style = Style::banner(13.0, theme::BEE).aligned(Align::Right);
    canvas.label("New", vec2(rect.right() - rect.w / 4.0, rect.y + 3.0), style);
}
