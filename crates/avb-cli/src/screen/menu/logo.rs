//! The game's name in large letters, over a skirmish.

use avb_core::Roster;
use avb_core::front::palette::{ANT, BEE, EARTH, FADED, MEADOW, PAPER, SOIL};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::color::ColorDepth;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, Rgb, mix};
use crate::screen::paint::{Canvas, Cut, centered};

const LOGO: [&str; 8] = [
    ".aaaa..aa...aa.aaaaaa..aaaaa................bbbbb..bbbbbb.bbbbbb..bbbbb",
    "aa..aa.aaa..aa.aaaaaa.aa....................bb..bb.bb.....bb.....bb....",
    "aa..aa.aaaa.aa...aa...aa....................bb..bb.bb.....bb.....bb....",
    "aa..aa.aa.aaaa...aa....aaaa....v...v..vvv...bbbbb..bbbbb..bbbbb...bbbb.",
    "aaaaaa.aa..aaa...aa.......aa...v...v.v......bb..bb.bb.....bb.........bb",
    "aa..aa.aa...aa...aa.......aa...v...v..vv....bb..bb.bb.....bb.........bb",
    "aa..aa.aa...aa...aa.......aa....v.v.....v...bb..bb.bb.....bb.........bb",
    "aa..aa.aa...aa...aa...aaaaa......v...vvv....bbbbb..bbbbbb.bbbbbb.bbbbb.",
];
const LOGO_WIDTH: u16 = LOGO[0].len() as u16;
const LOGO_ROWS: u16 = 4;

/// The rows that the title takes, given the room that it may.
pub fn height(width: u16, room: u16) -> u16 {
    let heights = [
        (108, LOGO_ROWS + 10),
        (LOGO_WIDTH, LOGO_ROWS + 7),
        (LOGO_WIDTH, LOGO_ROWS + 5),
        (LOGO_WIDTH, LOGO_ROWS),
    ];
    let fitting = heights.into_iter().find(|&(least, height)| width >= least && room >= height);
    fitting.map_or(1, |(_, height)| height)
}

pub fn draw(canvas: &mut Canvas, mut area: Rect) {
    if area.height < LOGO_ROWS {
        return canvas.line(area, Line::styled("Ants versus Bees", theme::TITLE).centered());
    }
    let logo = centered(area.cut_top(LOGO_ROWS), LOGO_WIDTH, LOGO_ROWS);
    for (y, row) in (0..).zip(LOGO) {
        for (x, mark) in (0..).zip(row.bytes()).filter(|&(_, mark)| mark != b'.') {
            let rgb = match mark {
                b'a' => ANT,
                b'b' => BEE,
                _ => FADED,
            };
            canvas.pixel(logo.x + x, logo.y * 2 + y, mix(rgb, PAPER, f64::from(7 - y) * 0.03));
        }
    }
    area.cut_top(1);
    if !area.is_empty() {
        draw_skirmish(canvas, area);
    }
}

fn draw_skirmish(canvas: &mut Canvas, area: Rect) {
    let roster = Roster::new();
    let cast = ["harvester", "thrower", "bee", "killer"];
    let insects =
        roster.species().iter().filter(|species| cast.contains(&species.key())).map(Figure::of);
    let figures =
        [Figure::named("queen")].into_iter().chain(insects).chain([Figure::named("hive")]);
    let width = if area.height > 7 { 19 } else { 13 };
    let mut stage = centered(area, 6 * width, area.height);
    let (ground, width) = (stage.cut_bottom(1), stage.width / 6);
    if canvas.has_shades() {
        // The glow of dusk, against which dark stripes and eyes show.
        for (step, row) in (1..).zip(stage.rows()) {
            canvas.fill(row, mix(theme::NIGHT, SOIL, f64::from(step) / f64::from(stage.height)));
        }
    }
    if canvas.colors() == ColorDepth::Mono {
        // Side by side, silhouettes run into one another. This is room for outlines only.
        stage = stage.cut_bottom(3);
    }
    figures.for_each(|figure| canvas.figure(stage.cut_left(width), figure));
    for x in 0..ground.width {
        let soil: Rgb = mix(EARTH, MEADOW, f64::from(x) / f64::from(ground.width));
        canvas.pixel(ground.x + x, ground.y * 2, mix(soil, theme::NIGHT, 0.3));
    }
}
