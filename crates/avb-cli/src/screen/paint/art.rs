//! The pixel figures of `assets/sprites.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use avb_core::front::palette::{BEE, DANGER, FOOD, INK, PAPER, SKY};
use avb_core::{Side, Species};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::theme::{NIGHT, Rgb, ink, mix};
use super::{Canvas, Cut};

/// The sizes that each figure is drawn in, in pixels, the largest first.
const SIZES: [(u16, u16); 4] = [(18, 14), (12, 10), (8, 6), (6, 4)];

/// From this width on, a drawing has enough detail to be magnified, or to do without shades.
const DETAILED: u16 = 12;
const OUTLINE_WIDTH: u16 = 7;

struct Drawing {
    color: Rgb,
    is_outfit: bool,
    /// The rows of pixels of all the sizes, which their lengths tell apart.
    rows: Vec<&'static str>,
    /// In characters, for terminals where a few pixels would be a blot.
    outline: Vec<&'static str>,
}

static SHEET: LazyLock<HashMap<&str, Drawing>> = LazyLock::new(|| {
    let drawings = include_str!("../../../assets/sprites.txt").split("\n= ").skip(1);
    drawings.map(|text| read(text).expect("each drawing has a heading")).collect()
});

fn read(text: &'static str) -> Option<(&'static str, Drawing)> {
    let mut lines = text.lines();
    let mut heading = lines.next()?.split(' ');
    let name = heading.next()?;
    let [_, color @ ..] = u32::from_str_radix(heading.next()?, 16).ok()?.to_be_bytes();
    let outline = lines.clone().filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
    let rows = lines.filter(|line| !line.starts_with('|')).flat_map(str::split_whitespace);
    let is_outfit = heading.next() == Some("outfit");
    Some((name, Drawing { color, is_outfit, rows: rows.collect(), outline: outline.collect() }))
}

/// A body, and what tells one species of it from another.
#[derive(Clone, Copy)]
pub struct Figure {
    body: &'static Drawing,
    outfit: Option<&'static Drawing>,
    wash: (Rgb, f64),
    accent: Rgb,
}

impl Figure {
    /// One of the sheet's own figures.
    pub fn named(name: &str) -> Self {
        let body = &SHEET[name];
        Self { body, outfit: None, wash: (NIGHT, 0.0), accent: body.color }
    }

    /// A species with no drawing of its own is a plain ant or bee.
    pub fn of(species: &Species) -> Self {
        let side = if species.side() == Side::Ant { "ant" } else { "bee" };
        let figure = match SHEET.get(format!("{side}/{}", species.key()).as_str()) {
            Some(body) if !body.is_outfit => Self { body, ..Self::named(side) },
            outfit => Self { outfit, ..Self::named(side) },
        };
        Self { accent: if species.income() > 0 { FOOD } else { figure.color() }, ..figure }
    }

    /// This figure, with its colours moved `share` of the way to `rgb`.
    pub fn washed(self, rgb: Rgb, share: f64) -> Self {
        Self { wash: (rgb, share), ..self }
    }

    fn color(self) -> Rgb {
        self.outfit.unwrap_or(self.body).color
    }

    /// The colour of its captions.
    pub fn accent(self) -> Rgb {
        self.accent
    }

    fn paint(self, mark: u8) -> Option<Rgb> {
        let rgb = match mark {
            b'#' => self.color(),
            b'+' => mix(self.color(), PAPER, 0.35),
            b'-' => mix(self.color(), INK, 0.36),
            b'k' => NIGHT,
            b'w' => PAPER,
            b'i' => mix(SKY, PAPER, 0.4),
            b'y' => BEE,
            b'g' => FOOD,
            b'r' => DANGER,
            b's' => [190, 186, 180],
            b'o' => [255, 140, 36],
            b'b' => [150, 96, 56],
            b't' => [216, 176, 120],
            b'p' => [232, 96, 152],
            b'd' => [84, 80, 108],
            b'l' => [72, 132, 232],
            b'c' => [48, 216, 164],
            b'e' => [48, 150, 96],
            b'v' => [150, 84, 200],
            _ => return None,
        };
        Some(mix(rgb, self.wash.0, self.wash.1))
    }
}

/// The drawing to use in `area`, and how many times to magnify it. `None` if there is no room.
fn fitting(area: Rect) -> Option<((u16, u16), u16)> {
    let scale = |(width, height)| u16::min(area.width / width, area.height * 2 / height);

    let choices =
        SIZES.map(|size| (size, if size.0 < DETAILED { scale(size).min(1) } else { scale(size) }));
    let choices = choices.into_iter().filter(|&(_, scale)| scale > 0);
    choices.min_by_key(|&((_, height), scale)| std::cmp::Reverse(height * scale))
}

/// How many pixels high a figure would be in `area`.
pub fn picture_height(area: Rect) -> u16 {
    fitting(area).map_or(0, |((_, height), scale)| height * scale)
}

/// Whether a figure can be drawn in `area`.
pub fn has_room(area: Rect) -> bool {
    fitting(area).is_some()
}

impl Canvas<'_> {
    /// Draws `figure` as large as fits, standing in the middle of the bottom of `area`.
    pub fn figure(&mut self, area: Rect, figure: Figure) {
        let Some(((width, height), scale)) = fitting(area) else { return };
        if crate::ascii::is_on() || width < DETAILED && !self.has_shades() {
            let rows = area.rows().rev().zip(figure.body.outline.iter().rev());
            for (mut row, text) in rows {
                // The blanks around it are left as they are, for a bee that flies past its neighbours.
                row.cut_left(
                    row.width.saturating_sub(OUTLINE_WIDTH) / 2
                        + (text.len() - text.trim_start().len()) as u16,
                );
                let fitting: String = text.trim().chars().take(row.width.into()).collect();
                self.line(
                    row,
                    Line::styled(fitting, ink(mix(figure.accent, figure.wash.0, figure.wash.1))),
                );
            }
            return;
        }
        let (left, top) =
            (area.x + (area.width - width * scale) / 2, area.bottom() * 2 - height * scale);
        for drawing in [figure.body].into_iter().chain(figure.outfit) {
            let rows = drawing.rows.iter().filter(|row| row.len() == usize::from(width));
            for (y, row) in (0..).zip(rows) {
                let pixels = (0..).zip(row.bytes());
                for (x, rgb) in pixels.filter_map(|(x, mark)| Some((x, figure.paint(mark)?))) {
                    for dot in 0..scale * scale {
                        self.pixel(
                            left + x * scale + dot % scale,
                            top + y * scale + dot / scale,
                            rgb,
                        );
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_belongs_to_a_size_and_fits_in_it() {
        for (name, drawing) in SHEET.iter() {
            let rows = |width: u16| {
                drawing.rows.iter().filter(|row| row.len() == usize::from(width)).count()
            };
            assert!(SIZES.iter().all(|&(w, h)| (1..=h.into()).contains(&rows(w))), "{name}");
            let sized: usize = SIZES.iter().map(|&(width, _)| rows(width)).sum();
            assert_eq!(sized, drawing.rows.len(), "{name}");
            assert_eq!(drawing.outline.len(), if drawing.is_outfit { 0 } else { 3 }, "{name}");
        }
    }

    #[test]
    fn every_built_in_species_has_a_silhouette_of_its_own() {
        let silhouette = |figure: Figure, width: u16| {
            let layers = [figure.body].into_iter().chain(figure.outfit);
            let pixels = layers.flat_map(|drawing| {
                let rows = drawing.rows.iter().filter(|row| row.len() == usize::from(width));
                let marks = rows.flat_map(|row| row.bytes()).enumerate();
                marks.filter_map(|(at, mark)| figure.paint(mark).map(|_| at)).collect::<Vec<_>>()
            });
            pixels.collect::<std::collections::BTreeSet<_>>()
        };
        for (width, _) in &SIZES[..3] {
            let mut seen = HashMap::new();
            for species in avb_core::Roster::new().species() {
                let twin = seen.insert(silhouette(Figure::of(species), *width), species.key());
                assert_eq!(twin, None, "{} at {width}", species.key());
            }
        }
    }
}
