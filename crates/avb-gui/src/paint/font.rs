//! Shapes text: in Fredoka, then in DejaVu Sans, and in the system's fonts only for what both lack.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, ID, Source};
use cosmic_text::skrifa::{FontRef, GlyphId};
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Weight, Wrap,
};

use super::borrowed::{Lender, Measure, Piece};
use super::{Vec2, vec2};

/// The fonts' licence notices, which must go wherever the program does.
#[cfg(not(target_arch = "wasm32"))]
pub const NOTICES: &str = include_str!("../../assets/FONT-LICENSES.txt");

/// The height of a capital, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.7;

/// Fredoka's own space is so narrow that small words run together.
const WIDER_SPACE: f32 = 1.2;
/// Text is measured many times a frame, so up to this many shaped lines are kept.
const RUNS_KEPT: usize = 2048;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts::embedded());
}

/// One line of shaped text. Its measures are shares of the font size.
#[derive(Debug)]
pub struct Run {
    /// In the order of the text, whichever way that reads.
    pub glyphs: Vec<Placed>,
    pub width: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub glyph: Glyph,
    /// From the left end of the baseline.
    pub at: Vec2,
    /// Where its characters begin in the text.
    start: usize,
    advance: f32,
    is_right_to_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Own(Letterform),
    Borrowed(Piece),
    /// A later letter of a borrowed piece, which is drawn with its first.
    Blank,
}

/// One shape of one typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letterform {
    face: ID,
    id: u16,
}

pub fn shape(text: &str, bold: bool) -> Rc<Run> {
    FONTS.with_borrow_mut(|fonts| fonts.run(text, bold))
}

/// Leaves what our fonts lack to a browser. Call it before any text is shaped.
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
pub fn borrow(measure: Measure) {
    FONTS.with_borrow_mut(|fonts| fonts.lender = Some(Lender::new(measure)));
}

pub(super) fn with_system<T>(work: impl FnOnce(&mut FontSystem) -> T) -> T {
    FONTS.with_borrow_mut(|fonts| work(&mut fonts.system))
}

impl Run {
    /// Each place for a cursor in the text, which is `length` bytes long, and how far along it is.
    pub fn carets(&self, length: usize) -> Vec<(usize, f32)> {
        let edge = |placed: &Placed, is_after: bool| {
            placed.at.x + if is_after == placed.is_right_to_left { 0.0 } else { placed.advance }
        };
        let end = (length, self.glyphs.last().map_or(0.0, |last| edge(last, true)));
        let starts = self.glyphs.iter().map(|placed| (placed.start, edge(placed, false)));
        let mut carets = Vec::from_iter(starts.chain([end]));
        carets.dedup_by_key(|caret| caret.0);
        carets
    }

    /// Where the text from byte `from` on first passes `width`. Its first letter always fits.
    pub fn overflow(&self, from: usize, width: f32) -> Option<usize> {
        let first = self.glyphs.partition_point(|placed| placed.start < from);
        let mut pen = 0.0;
        let passes = |placed: &&Placed| {
            pen += placed.advance;
            pen > width && placed.start > from
        };
        self.glyphs[first..].iter().find(passes).map(|placed| placed.start)
    }
}

impl Letterform {
    /// Looks it up in its font.
    pub fn read<T>(self, read: impl FnOnce(FontRef, GlyphId) -> Option<T>) -> Option<T> {
        let open =
            |bytes: &[u8], index| read(FontRef::from_index(bytes, index).ok()?, self.id.into());
        FONTS.with_borrow(|fonts| fonts.system.db().with_face_data(self.face, open))?
    }
}

/// The browser's page uses both too, in its text fields and in the words that it draws.
pub static PLAIN: &[u8] = include_bytes!("../../assets/Fredoka-Medium.ttf");
pub static BOLD: &[u8] = include_bytes!("../../assets/Fredoka-Bold.ttf");

struct Fonts {
    system: FontSystem,
    /// Reading the system's fonts takes long, and most players never need them.
    has_installed: bool,
    lender: Option<Lender>,
    /// Plain, and bold.
    runs: [HashMap<String, Rc<Run>>; 2],
}

impl Fonts {
    fn embedded() -> Self {
        // The condensed face has the same scripts, and is a smaller download.
        let fallback = match crate::IN_BROWSER {
            true => dejavu::sans_condensed::regular(),
            false => dejavu::sans::regular(),
        };
        let faces: [(&'static [u8], _); 3] = [
            // Fallbacks are matched by weight, and few fonts have a medium.
            (PLAIN, Weight::NORMAL),
            (BOLD, Weight::BOLD),
            (fallback, Weight::NORMAL),
        ];
        let (mut parsed, mut database) = (Database::new(), Database::new());
        for (bytes, weight) in faces {
            let id = parsed.load_font_source(Source::Binary(Arc::new(bytes)))[0];
            let face = parsed.face(id).expect("it has just been loaded").clone();
            database.push_face_info(FaceInfo { weight, ..face });
        }
        let system = FontSystem::new_with_locale_and_db("en".into(), database);
        Self { system, has_installed: false, lender: None, runs: Default::default() }
    }

    fn run(&mut self, text: &str, bold: bool) -> Rc<Run> {
        if let Some(run) = self.runs[usize::from(bold)].get(text) {
            return run.clone();
        }
        let mut glyphs = self.lay_out(text, bold);
        let is_missing =
            |(glyph, _): &(Glyph, _)| matches!(glyph, Glyph::Own(Letterform { id: 0, .. }));
        if glyphs.iter().any(is_missing) && !self.has_installed {
            self.has_installed = true;
            self.system.db_mut().load_system_fonts();
            glyphs = self.lay_out(text, bold);
        }
        glyphs.sort_by_cached_key(|(_, glyph)| glyph.start);
        let left = glyphs.iter().map(|(_, glyph)| glyph.x).fold(f32::INFINITY, f32::min);
        let place = |(drawn, glyph): &(Glyph, LayoutGlyph)| Placed {
            glyph: *drawn,
            at: vec2(glyph.x - left + glyph.x_offset, glyph.y - glyph.y_offset),
            start: glyph.start,
            advance: glyph.w,
            is_right_to_left: glyph.level.is_rtl(),
        };
        let width = glyphs.iter().map(|(_, glyph)| glyph.w).sum();
        let run = Rc::new(Run { glyphs: glyphs.iter().map(place).collect(), width });
        let runs = &mut self.runs[usize::from(bold)];
        if runs.len() >= RUNS_KEPT {
            runs.clear();
        }
        runs.insert(text.to_owned(), run.clone());
        run
    }

    fn lay_out(&mut self, text: &str, bold: bool) -> Vec<(Glyph, LayoutGlyph)> {
        let weight = if bold { Weight::BOLD } else { Weight::NORMAL };
        let attrs = AttrsList::new(&Attrs::new().family(Family::Name("Fredoka")).weight(weight));
        let text = on_one_line(text);
        let mut line = ShapeLine::new(&mut self.system, &text, &attrs, Shaping::Advanced, 1);
        let words = line.spans.iter_mut().flat_map(|span| &mut span.words);
        for space in words.filter(|word| word.blank).flat_map(|word| &mut word.glyphs) {
            space.x_advance *= WIDER_SPACE;
        }
        let borrowed = self.lender.as_mut().map(|lender| lender.fill(&mut line, &text, bold));
        let drawn = |glyph: &LayoutGlyph| match (&borrowed, glyph.metadata.checked_sub(1)) {
            (Some(borrowed), Some(index)) => borrowed[index],
            _ => Glyph::Own(Letterform { face: glyph.font_id, id: glyph.glyph_id }),
        };
        let lines = line.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        lines.into_iter().flat_map(|line| line.glyphs).map(|glyph| (drawn(&glyph), glyph)).collect()
    }
}

/// With spaces for controls and line breaks, byte for byte, so that its offsets still hold.
fn on_one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            line.extend(std::iter::repeat_n(' ', character.len_utf8()));
        } else {
            line.push(character);
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lefts(text: &str) -> Vec<f32> {
        shape(text, false).glyphs.iter().map(|placed| placed.at.x).collect()
    }

    #[test]
    fn hebrew_runs_from_right_to_left_and_a_number_within_it_does_not() {
        assert!(lefts("hello").is_sorted());
        assert!(lefts("שלום").iter().rev().is_sorted());
        let [.., letter, _space, tens, units] = lefts("שלום 12")[..] else { panic!() };
        assert!(tens == 0.0 && tens < units && units < letter);
    }

    #[test]
    fn an_arabic_letter_takes_its_shape_from_its_neighbours() {
        let shapes = |text| shape(text, false).glyphs.iter().map(|it| it.glyph).collect::<Vec<_>>();
        let ([alone], [first, middle, last]) = (&shapes("ب")[..], &shapes("ببب")[..]) else {
            panic!()
        };
        assert!(alone != first && first != middle && middle != last);
    }

    #[test]
    fn the_systems_fonts_are_read_only_when_ours_lack_a_glyph() {
        let has_installed = || FONTS.with_borrow(|fonts| fonts.has_installed);
        for bold in [false, true] {
            shape("Ants · 5 × 5 ← → … é привет שלום مرحبا\t\u{1b}\u{2029}", bold);
        }
        assert!(!has_installed());
        shape("蟻", false);
        assert!(has_installed());
    }
}
