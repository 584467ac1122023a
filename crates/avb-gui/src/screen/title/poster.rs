//! The title's picture: the name of the game, and its cast squaring up.

use crate::art::{Country, Look, Scenery, Sprite};
use crate::paint::{Canvas, Rect, RectExt, Stamp, Style, Vec2, theme, vec2};
use crate::screen::parts::tiles::living;
use crate::ui::Ui;
use crate::ui::view::*;

const NAME: &str = "Ants versus Bees";
const NAME_HEIGHT: f32 = 250.0;

/// Where each stands in its wing, as shares of that, and its size.
const ANTS: [(Sprite, Vec2, f32); 5] = [
    (Sprite::QUEEN, vec2(0.2, 0.4), 110.0),
    (Sprite::SCHWARZENEGGER, vec2(0.62, 0.3), 160.0),
    (Sprite::HARVESTER, vec2(0.2, 0.8), 116.0),
    (Sprite::SKUNK, vec2(0.52, 0.78), 112.0),
    (Sprite::THROWER, vec2(0.84, 0.78), 126.0),
];
const BEES: [(Look, Vec2, f32); 4] = [
    (Look::BEE, vec2(0.72, 0.2), 70.0),
    (Look::BEE, vec2(0.2, 0.16), 84.0),
    (Look::KILLER, vec2(0.45, 0.44), 124.0),
    (Look::BEE, vec2(0.68, 0.72), 92.0),
];

/// The picture, with `menu` in the middle of it where there is room, and otherwise beside or below it.
pub fn around<'a, A: 'a>(menu: Node<'a, A>, ui: &mut Ui) -> Node<'a, A> {
    if ui.is_phone() {
        ui.scenery(Scenery::Land(Country::MEADOW));
        let poster = picture(whole).named(NAME).height(Span::Picture).share(9).least(Span::Column);
        return split([poster, menu.middle().least(Span::Column)]);
    }
    ui.scenery(Scenery::Meadow);
    let sky = picture(|ui, sky| {
        hive(ui);
        let scale = (sky.h / NAME_HEIGHT).min(1.0);
        name(ui, vec2(sky.center().x, sky.bottom() - scale * NAME_HEIGHT / 2.0), scale);
    });
    // Each side stands against the menu, and rises a little above it.
    let wing = |room: Rect| {
        let (size, scale) = (vec2(room.w.min(520.0), 340.0), (room.w / 380.0).min(1.0));
        (Rect::new(room.x, room.bottom() - size.y, size.x, size.y), scale)
    };
    let left = picture(move |ui, room| {
        let (wing, scale) = wing(room);
        ants(ui, Rect { x: room.right() - wing.w, ..wing }, scale);
    });
    let right = picture(move |ui, room| bees(ui, wing(room).0, wing(room).1));
    let ground = strip([left.grow(), menu.width(Span::Column), right.grow()]).stretched();
    column([sky.named(NAME).height(Span::Picture).grow(), padded([ground])]).grow()
}

fn whole(ui: &mut Ui, mut room: Rect) {
    let scale = (room.w / 450.0).min(room.h / 400.0);
    let mut stage = room.cut_bottom(190.0 * scale);
    name(ui, room.center() + Vec2::Y * 8.0, scale);
    ants(ui, stage.cut_left(stage.w * 0.56), scale * 0.66);
    bees(ui, stage, scale * 0.66);
}

/// It hangs from the scenery's tree.
fn hive(ui: &mut Ui) {
    let (hook, swing) = (vec2(ui.bounds().w - 170.0, 150.0), 0.04 * (ui.time.idle * 1.3).sin());
    let centre = hook + Vec2::from_angle(swing).rotate(Vec2::Y * 72.0);
    let hive = Stamp::new(Sprite::HIVE, centre, 150.0).turned(swing);
    ui.stamp(hive);
    ui.stamp(Stamp { sprite: Sprite::HIVE_EYES, ..hive });
}

fn ants(ui: &mut Ui, wing: Rect, scale: f32) {
    for (index, (sprite, share, size)) in ANTS.into_iter().enumerate() {
        let (centre, size) = (wing.point() + wing.size() * share, size * scale);
        let shadow = Stamp::new(Sprite::SHADOW, centre + Vec2::Y * size * 0.42, 48.0);
        ui.stamp(shadow.stretched(vec2(0.75, 0.15) * size / 48.0).faded(0.2));
        living(ui, Look::plain(sprite), Stamp::new(sprite, centre, size), 1.0 + index as f32);
    }
}

fn bees(ui: &mut Ui, wing: Rect, scale: f32) {
    for (index, (look, share, size)) in BEES.into_iter().enumerate() {
        let beat = ui.time.idle * 2.2 + index as f32 * 1.9;
        let drift = vec2(5.0 * (beat * 0.5).cos(), 7.0 * beat.sin()) * scale;
        let body =
            Stamp::new(look.sprite, wing.point() + wing.size() * share + drift, size * scale);
        living(ui, look, body.turned(-0.1), 1.5 + index as f32);
    }
}

fn name(canvas: &mut Canvas, centre: Vec2, scale: f32) {
    let words = [
        ("Ants", vec2(-78.0, -50.0), 104.0, theme::rgb(avb_core::front::palette::ANT)),
        ("Bees", vec2(74.0, 50.0), 104.0, theme::BEE),
        ("versus", vec2(-122.0, 46.0), 38.0, theme::PAPER),
    ];
    for (word, offset, size, color) in words {
        let (at, size) = (centre + offset * scale, size * scale);
        canvas.label(word, at + Vec2::Y * size * 0.06, Style::banner(size, theme::INK));
        canvas.label(word, at, Style::banner(size, color));
    }
}
