//! Describes whatever the player is pointing at, in the strip under the board, where it hides nothing.

use avb_core::front::{Description, Subject};

use crate::art::{Look, Sprite};
use crate::notice::sentence;
use crate::paint::{Color, Rect, RectExt, Style, theme};
use crate::ui::Ui;
use crate::ui::view::*;

/// With a `remark` on choosing it. What does not fit is left out, from the end, and is in its tip.
pub fn strip<'a, A: 'a>(
    description: Description<'a>,
    remark: Option<(String, Color)>,
) -> Node<'a, A> {
    let Description { entries, states, outlook } = description;
    // The remark leads, so that it is never left out and parts no entry from its words.
    let mut phrases = Vec::from_iter(remark.map(|(remark, color)| (remark, color, false)));
    for entry in &entries {
        let facts = sentence(&entry.facts).trim_end_matches('.').to_owned();
        phrases.extend([(entry.name.clone(), theme::PAPER, true), (facts, theme::SKY, false)]);
    }
    let notes = (states.into_iter().map(|state| (state, theme::FOOD)))
        .chain(outlook.map(|outlook| (outlook, theme::HIVE)))
        .chain(entries.iter().map(|entry| (entry.about.to_owned(), theme::PAPER)));
    phrases.extend(notes.map(|(note, color)| (note, color, false)));
    let whole = Vec::from_iter(phrases.iter().map(|it| &*it.0)).join(" ");
    let paint = move |ui: &mut Ui, mut room: Rect| {
        let side = room.h.min(ui.sizes.span(Span::Target)) - 2.0;
        for entry in entries.iter().take((room.w / ui.sizes.span(Span::Column)) as usize) {
            let centre = room.cut_left(side).center();
            room.cut_left(ui.sizes.gap());
            ui.dot(centre, side / 2.0, theme::SAND);
            look(entry.subject).portrait(ui, centre, side - 4.0);
        }
        let body = ui.sizes.style(Type::Body);
        let styled =
            phrases.iter().map(|&(ref text, color, bold)| (&**text, Style { color, bold, ..body }));
        ui.phrases(&Vec::from_iter(styled), room);
    };
    counter([picture(paint).named(&whole).grow()]).tip(whole)
}

fn look(subject: Subject) -> Look {
    match subject {
        Subject::Species(species) => Look::of(species),
        Subject::Queen(true) => Look::plain(Sprite::QUEEN),
        Subject::Queen(false) => Look::plain(Sprite::DEAD_QUEEN),
        Subject::Leaf => Look::plain(Sprite::LEAF),
        Subject::Ground(ground, place) => {
            Look::plain(Sprite::of_ground(ground, place).unwrap_or(Sprite::HIVE))
        }
    }
}
