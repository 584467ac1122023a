//! Leaves a browser to draw the text that our fonts lack, since a page cannot read the system's.

use std::collections::HashSet;

use cosmic_text::{ShapeGlyph, ShapeLine};

use super::font::Glyph;

/// Gives the width of a text, plain or bold, as a share of the font size.
pub type Measure = fn(&str, bool) -> f32;

/// A word, or one emoji or sign, that the browser shapes and draws whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub text: &'static str,
    pub bold: bool,
}

pub(super) struct Lender {
    measure: Measure,
    /// Each is kept for good, and once, so that a glyph can be copied.
    texts: HashSet<&'static str>,
}

impl Lender {
    pub fn new(measure: Measure) -> Self {
        Self { measure, texts: HashSet::new() }
    }

    /// Gives each piece of `line` that lacks a glyph the browser's width. The `metadata` of its
    /// glyphs then counts from 1 into the result, which has what to draw in their places.
    pub fn fill(&mut self, line: &mut ShapeLine, text: &str, bold: bool) -> Vec<Glyph> {
        // Letters take their shapes from their neighbours, so they stay together. An emoji has its
        // own colours, so it stands alone.
        let is_letter = |glyph: &ShapeGlyph| text[glyph.start..].starts_with(char::is_alphabetic);
        let joins =
            |a: &ShapeGlyph, b: &ShapeGlyph| a.start == b.start || is_letter(a) && is_letter(b);
        let mut drawn = vec![Glyph::Blank];
        for span in &mut line.spans {
            let pieces = span.words.iter_mut().flat_map(|word| word.glyphs.chunk_by_mut(joins));
            for glyphs in pieces.filter(|glyphs| glyphs.iter().any(|glyph| glyph.glyph_id == 0)) {
                let ends = [&glyphs[0], &glyphs[glyphs.len() - 1]];
                let (start, end) = (ends[0].start.min(ends[1].start), ends[0].end.max(ends[1].end));
                let piece = Piece { text: self.keep(&text[start..end]), bold };
                let width = (self.measure)(piece.text, bold);
                share_out(glyphs, width);
                drawn.push(Glyph::Borrowed(piece));
                let first = glyphs.iter_mut().find(|glyph| glyph.start == start);
                let first = first.expect("the start is that of one of them");
                first.metadata = drawn.len();
                if span.level.is_rtl() {
                    first.x_offset = first.x_advance - width;
                }
            }
        }
        drawn
    }

    fn keep(&mut self, text: &str) -> &'static str {
        let kept = self.texts.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
        self.texts.insert(kept);
        kept
    }
}

/// Blanks the `glyphs`, and gives each letter a like share of `width`, so that a line can break
/// within a long word.
fn share_out(glyphs: &mut [ShapeGlyph], width: f32) {
    let is_same_letter = |a: &ShapeGlyph, b: &ShapeGlyph| a.start == b.start;
    let share = width / glyphs.chunk_by(is_same_letter).count() as f32;
    for letter in glyphs.chunk_by_mut(is_same_letter) {
        for glyph in letter.iter_mut() {
            (glyph.x_advance, glyph.x_offset, glyph.y_offset, glyph.metadata) = (0.0, 0.0, 0.0, 1);
        }
        letter[0].x_advance = share;
    }
}

#[cfg(test)]
mod tests {
    use super::super::font::{Glyph, borrow, shape};
    use super::super::{Style, theme};

    /// The pieces that are left to a browser whose every character is 1 wide, each with its left end.
    fn pieces(text: &str) -> Vec<(&'static str, f32)> {
        borrow(|text, _| text.chars().count() as f32);
        let run = shape(text, false);
        let pieces = run.glyphs.iter().filter_map(|placed| match placed.glyph {
            Glyph::Borrowed(piece) => Some((piece.text, (placed.at.x * 100.0).round() / 100.0)),
            _ => None,
        });
        pieces.collect()
    }

    fn texts(text: &str) -> Vec<&'static str> {
        pieces(text).into_iter().map(|piece| piece.0).collect()
    }

    #[test]
    fn a_word_goes_to_the_browser_whole_and_what_we_can_draw_stays() {
        assert_eq!(texts("The क्षत्रिय चींटी, é привет!"), ["क्षत्रिय", "चींटी"]);
        assert_eq!(texts("پہاڑی"), ["پہاڑی"], "DejaVu has only some letters of Urdu");
    }

    #[test]
    fn an_emoji_of_several_characters_is_one_piece_without_its_neighbours() {
        assert_eq!(texts("(🐝!)👩🏽‍🌾🇯🇵🇰🇷"), ["🐝", "👩🏽‍🌾", "🇯🇵", "🇰🇷"]);
    }

    #[test]
    fn pieces_take_the_browsers_width_whichever_way_they_read() {
        assert_eq!(pieces("蟻の巣"), [("蟻", 0.0), ("の", 1.0), ("巣", 2.0)]);
        assert_eq!(pieces("ܫܠܡܐ🐝"), [("ܫܠܡܐ", 1.0), ("🐝", 0.0)]);
        assert_eq!(shape("चींटी", false).width, 5.0);
    }

    #[test]
    fn a_long_word_breaks_between_its_letters() {
        assert_eq!(texts("टीटीटीटीटी").len(), 1);
        assert_eq!(Style::plain(10.0, theme::INK).wrap("टीटीटीटीटी", 65.0), ["टीटीटी", "टीटी"]);
    }
}
