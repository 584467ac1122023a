//! The title's picture: the name of the game, and its cast squaring up.

use crate::art::{Look, Scenery, Sprite};
use crate::board::breathing;
use crate::paint::{Stamp, Style, Vec2, theme, vec2};
use crate::ui::Ui;

/// Paints it all, with the name centred on `name`.
pub fn paint(ui: &mut Ui, name: Vec2) {
    ui.scenery(Scenery::Meadow);
    let (bounds, time) = (ui.bounds(), ui.time.idle);
    // The room on each side of the menu.
    let wing = (bounds.w / 2.0 - 190.0).min(520.0);
    let (inner, ground) = (bounds.center().x - 190.0, bounds.h - 96.0);

    let ants = [
        (Sprite::QUEEN, 0.8, 206.0, 110.0),
        (Sprite::SCHWARZENEGGER, 0.42, 236.0, 160.0),
        (Sprite::HARVESTER, 0.8, 76.0, 116.0),
        (Sprite::SKUNK, 0.48, 84.0, 112.0),
        (Sprite::THROWER, 0.16, 80.0, 126.0),
    ];
    for (index, (sprite, back, up, size)) in ants.into_iter().enumerate() {
        let centre = vec2(inner - wing * back, ground - up);
        let shadow = Stamp::new(Sprite::SHADOW, centre + Vec2::Y * size * 0.42, 48.0);
        ui.stamp(shadow.stretched(vec2(0.75, 0.15) * size / 48.0).faded(0.2));
        ui.stamp(breathing(Stamp::new(sprite, centre, size), time + index as f32));
    }
    ui.sprite(Sprite::NASTY, vec2(bounds.w - inner + wing * 0.24, ground - 62.0), 104.0);

    let hook = vec2(bounds.w - 170.0, 150.0);
    let swing = 0.04 * (time * 1.3).sin();
    let hive =
        Stamp::new(Sprite::HIVE, hook + Vec2::from_angle(swing).rotate(Vec2::Y * 72.0), 150.0)
            .turned(swing);
    ui.stamp(hive);
    ui.stamp(Stamp { sprite: Sprite::HIVE_EYES, ..hive });
    let bees = [
        (Look::BEE, 0.7, 0.5, 70.0),
        (Look::BEE, 0.18, 0.47, 84.0),
        (Look::KILLER, 0.45, 0.6, 124.0),
        (Look::BEE, 0.64, 0.73, 92.0),
    ];
    for (index, (look, out, down, size)) in bees.into_iter().enumerate() {
        let beat = time * 2.2 + index as f32 * 1.9;
        let centre = vec2(bounds.w - inner + wing * out, bounds.h * down)
            + vec2(5.0 * (beat * 0.5).cos(), 7.0 * beat.sin());
        look.paint(ui, Stamp::new(look.sprite, centre, size).turned(-0.1), time + index as f32);
    }

    let words = [
        ("Ants", vec2(-78.0, -50.0), 104.0, theme::rgb(avb_core::front::palette::ANT)),
        ("Bees", vec2(74.0, 50.0), 104.0, theme::BEE),
        ("versus", vec2(-122.0, 46.0), 38.0, theme::PAPER),
    ];
    for (word, offset, size, color) in words {
        ui.label(word, name + offset + Vec2::Y * size * 0.06, Style::banner(size, theme::INK));
        ui.label(word, name + offset, Style::banner(size, color));
    }
}
