//! Text in several styles, run on as one paragraph.

use super::{Canvas, Rect, Style, vec2};

/// The sizes to try, as shares of the one asked for.
const SHRINKS: [f32; 3] = [1.0, 0.9, 0.8];
const LEADING: f32 = 1.14;

/// Part of a phrase, on one line.
struct Piece<'a> {
    text: &'a str,
    style: Style,
    x: f32,
    line: usize,
}

impl Canvas {
    /// Halfway down `rect`. They shrink to fit, and then the last ones are left out whole.
    pub fn phrases(&mut self, phrases: &[(&str, Style)], rect: Rect) {
        let Some(size) = phrases.first().map(|(_, style)| style.size) else { return };
        let counts = (1..=phrases.len()).rev();
        for (count, shrink) in counts.flat_map(|count| SHRINKS.map(|shrink| (count, shrink))) {
            let (pieces, step) = (flow(&phrases[..count], shrink, rect.w), size * shrink * LEADING);
            let height = pieces.last().map_or(0.0, |last| (last.line + 1) as f32 * step);
            if height <= rect.h + 1.0 {
                let top = rect.center().y - height / 2.0;
                for Piece { text, style, x, line } in pieces {
                    self.label(text, vec2(rect.x + x, top + step * (line as f32 + 0.5)), style);
                }
                return;
            }
        }
        self.paragraph(phrases[0].0, rect, phrases[0].1);
    }
}

fn flow<'a>(phrases: &[(&'a str, Style)], shrink: f32, width: f32) -> Vec<Piece<'a>> {
    let (mut pieces, mut x, mut line) = (Vec::new(), 0.0, 0);
    for &(mut rest, style) in phrases {
        let style = Style { size: style.size * shrink, ..style };
        while let Some(&text) = style.wrap(rest, width - x).first() {
            let after = &rest[text.len()..];
            let breaks_a_word = !after.is_empty() && !after.starts_with(char::is_whitespace);
            if x == 0.0 || !breaks_a_word && x + style.width(text) <= width + 0.1 {
                pieces.push(Piece { text, style, x, line });
                (rest, x) = (after.trim_start(), x + style.width(text) + style.size * 0.55);
            }
            if !rest.is_empty() {
                (x, line) = (0.0, line + 1);
            }
        }
    }
    pieces
}
