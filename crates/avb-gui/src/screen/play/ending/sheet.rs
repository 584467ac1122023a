//! The sheet beside the board: how the game ended, and what it came to.

use avb_core::front::{Ending, Statistics};
use avb_core::text::counted;

use super::weather;
use crate::animation::spring;
use crate::art::{Look, Sprite};
use crate::paint::theme::{self, DUSK, fade, mix};
use crate::paint::{Canvas, Color, Form, Rect, RectExt, Stamp, Style, vec2};
use crate::screen::parts::star;
use crate::ui::Ui;

/// A win is ink on paper, and a loss pale on dusk.
#[derive(Clone, Copy)]
struct Inks {
    text: Color,
    faint: Color,
}

/// `since` is the time since it arrived. Returns the room that is left at its foot.
pub fn paint(ui: &mut Ui, sheet: Rect, ending: &Ending, caption: &str, since: f32) -> Rect {
    let (paper, inks) = match ending.won {
        true => (theme::PAPER, Inks { text: theme::INK, faint: theme::PENCIL }),
        false => (DUSK, Inks { text: theme::PAPER, faint: mix(theme::SKY, DUSK, 0.25) }),
    };
    ui.slab(sheet, 18.0, paper);
    let mut room = sheet.inset(12.0, 8.0);
    let (crest, size) = match ui.form() {
        Form::Desktop => (190.0, 18.0),
        Form::Upright => (58.0, 15.0),
        Form::Sideways => (92.0, 15.0),
    };
    self::crest(ui, room.cut_top(crest), ending, since);
    let (story, small) =
        (Style::plain(size, inks.text).centred(), Style::plain(size - 2.0, inks.faint).centred());
    ui.paragraph(
        &ending.story,
        room.cut_top(story.height(&ending.story, room.w) + size * 0.6),
        story,
    );
    if let Some(statistics) = &ending.statistics {
        counts(ui, &mut room, statistics, inks);
    }
    ui.paragraph(
        caption,
        room.cut_bottom(small.height(caption, room.w).min(size * 2.4) + 2.0),
        small,
    );
    let remarks = Vec::from_iter(ending.lesson.iter().chain(&ending.remarks).cloned()).join(" ");
    if !remarks.is_empty() {
        let height = (small.height(&remarks, room.w) + size * 0.5).min(room.h);
        ui.paragraph(&remarks, room.cut_top(height), Style { color: inks.text, ..small });
    }
    if let Some((ant, kills)) =
        ending.statistics.as_ref().and_then(|it| it.best_ant.as_ref()).filter(|_| room.h > 36.0)
    {
        let (text, style) = (
            format!("Best ant: {}, with {}", ant.name(), counted(*kills, "kill")),
            Style::bold(size - 1.0, inks.text),
        );
        // It takes the stage, unless there are lines to share.
        let is_large = room.h > 130.0 && ending.share.is_none();
        let mut row = room.cut_top(room.h.min(if is_large { 220.0 } else { size * 3.6 }));
        let stage =
            if is_large { row.cut_top(row.h - 48.0) } else { row.cut_left(row.h.min(58.0) + 4.0) };
        let side = (stage.size().min_element() - 10.0).floor();
        ui.dot(stage.center(), side / 2.0, theme::SAND);
        Look::of(ant).portrait(ui, stage.center(), (side * 0.86).floor());
        ui.paragraph(&text, row, if is_large { style.centred() } else { style });
    }
    room
}

/// The headline, with a win's stars or a loss's queen.
fn crest(ui: &mut Ui, mut rect: Rect, ending: &Ending, since: f32) {
    let (whole, time) = (rect, ui.time.idle);
    let headline = match ui.form() {
        Form::Upright => rect.cut_left(rect.w * if ending.won { 0.52 } else { 0.8 }),
        _ => rect.cut_top(rect.h * 0.44),
    };
    if ending.won {
        weather::rays(ui, rect.center(), whole.inset(-6.0, -2.0), time);
        match ending.stars {
            // Three empty stars would be a poor prize for a win that had none at stake.
            0 => ui.stamp(
                Stamp::new(Sprite::CROWN, rect.center(), (rect.h * 0.9).floor())
                    .scaled(spring(since / 0.3)),
            ),
            earned => stars(ui, rect, earned, since),
        }
    } else {
        // A moon, for her to lie against.
        ui.dot(rect.center(), rect.h * 0.48, mix(theme::SKY, theme::PAPER, 0.6));
        ui.sprite(
            Sprite::DEAD_QUEEN,
            rect.center() - vec2(0.0, rect.h * 0.12),
            (rect.h * 0.86).floor(),
        );
    }
    let (size, color) =
        if ending.won { (46.0, theme::BEE) } else { (30.0, mix(theme::SKY, theme::WHITE, 0.5)) };
    let style = Style::banner(if ui.is_phone() { size * 0.8 } else { size }, color);
    ui.paragraph(ending.headline, headline, style);
}

fn stars(canvas: &mut Canvas, row: Rect, earned: u8, since: f32) {
    let side = (row.h * 0.86).min(row.w / 3.2).floor();
    for index in 0..3 {
        let centre = row.center()
            + vec2(1.06 * (f32::from(index) - 1.0), if index == 1 { -0.08 } else { 0.04 }) * side;
        canvas.stamp(star(centre, side, false));
        let progress = (since - 0.25 * f32::from(index)) / 0.3;
        if index < earned && progress > 0.0 {
            canvas.stamp(star(centre, side, true).scaled(spring(progress)));
        }
    }
}

/// A well for each number, cut from the top of `room`.
fn counts(canvas: &mut Canvas, room: &mut Rect, statistics: &Statistics, inks: Inks) {
    let (height, large, small) = match canvas.form() {
        Form::Desktop => (150.0, 30.0, 15.0),
        Form::Upright => (50.0, 20.0, 12.0),
        Form::Sideways => (88.0, 19.0, 12.0),
    };
    for (cell, (label, number)) in room.cut_top(height).tiles(4, 1.8).zip(statistics.rows()) {
        let mut well = cell.inset(2.5, 2.5);
        canvas.round(well, 10.0, fade(inks.faint, 0.14));
        well = well.inset(3.0, well.h * 0.08);
        canvas.text(
            label,
            well.cut_bottom(small * 1.25),
            Style::plain(small, inks.faint).centred(),
        );
        canvas.text(&number, well, Style::bold(large, inks.text).centred());
    }
}
