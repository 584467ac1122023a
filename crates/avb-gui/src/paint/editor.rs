//! A line of text that is being typed, on cosmic-text's editor, and where its cursor is painted.

use std::ops::Range;

use cosmic_text::{Action, Attrs, Buffer, Cursor, Edit, Metrics, Motion, Selection, Shaping};

use super::font::{shape, with_system};
use super::text::{LEADING, LONGEST};
use super::{Align, Rect, Style, Vec2};

pub struct TextEditor(cosmic_text::Editor<'static>);

impl TextEditor {
    /// With the cursor at the end.
    pub fn new(text: &str) -> Self {
        let mut buffer = Buffer::new_empty(Metrics::new(1.0, 1.0));
        buffer.set_text("", &Attrs::new(), Shaping::Advanced, None);
        let mut editor = Self(cosmic_text::Editor::new(buffer));
        editor.insert(text);
        editor
    }

    pub fn text(&self) -> String {
        self.0.with_buffer(|buffer| buffer.lines.iter().map(|line| line.text()).collect())
    }

    /// In bytes, as are all places in the text.
    pub fn cursor(&self) -> usize {
        self.0.cursor().index
    }

    /// It is empty, and at the cursor, when nothing is selected.
    pub fn selection(&self) -> Range<usize> {
        let bounds = self.0.selection_bounds().map(|(from, to)| from.index..to.index);
        bounds.unwrap_or(self.cursor()..self.cursor())
    }

    pub fn select_all(&mut self) {
        self.go_to(0, false);
        self.go_to(self.text().len(), true);
    }

    pub fn select_word(&mut self) {
        self.0.set_selection(Selection::Word(self.0.cursor()));
        let word = self.selection();
        self.go_to(word.start, false);
        self.go_to(word.end, true);
    }

    pub fn go_to(&mut self, place: usize, selects: bool) {
        self.anchor(selects);
        self.0.set_cursor(Cursor::new(0, place));
    }

    pub fn go(&mut self, motion: Motion, selects: bool) {
        match (motion, self.selection()) {
            (Motion::Left, span) if !selects && !span.is_empty() => self.go_to(span.start, false),
            (Motion::Right, span) if !selects && !span.is_empty() => self.go_to(span.end, false),
            _ => {
                self.anchor(selects);
                with_system(|fonts| self.0.action(fonts, Action::Motion(motion)));
            }
        }
    }

    /// Deletes what is selected, or else as far as `motion` goes.
    pub fn delete(&mut self, motion: Motion) {
        if self.selection().is_empty() {
            self.go(motion, true);
        }
        self.0.delete_selection();
    }

    /// In the place of the selection, on one line, and as much as can be shown.
    pub fn insert(&mut self, text: &str) {
        self.0.delete_selection();
        let room = LONGEST.saturating_sub(self.text().len());
        let is_break = |it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
        self.0.insert_string(&text[..text.floor_char_boundary(room)].replace(is_break, " "), None);
    }

    fn anchor(&mut self, selects: bool) {
        match (selects, self.0.selection()) {
            (false, _) => self.0.set_selection(Selection::None),
            (true, Selection::None) => self.0.set_selection(Selection::Normal(self.0.cursor())),
            (true, _) => {}
        }
    }
}

/// Every place where the cursor can be in a paragraph, in the order of the text, as a rectangle of
/// no width.
pub struct Carets(Vec<(usize, Rect)>);

impl Carets {
    pub fn new(text: &str, rect: Rect, style: Style) -> Self {
        let (lines, step) = (style.wrap(text, rect.w), style.size * LEADING);
        let lines = if lines.is_empty() { vec![&text[..0]] } else { lines };
        let top = rect.center().y - step * lines.len() as f32 / 2.0;
        let mut carets = Vec::new();
        for (row, line) in lines.into_iter().enumerate() {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            let spare = if style.align == Align::Centre { rect.w - style.width(line) } else { 0.0 };
            for (offset, x) in shape(line, style.bold).carets(line.len()) {
                let (x, y) = (rect.x + spare / 2.0 + x * style.size, top + step * row as f32);
                carets.push((start + offset, Rect::new(x, y, 0.0, step)));
            }
        }
        Self(carets)
    }

    pub fn at(&self, place: usize) -> Rect {
        self.0.iter().rfind(|caret| caret.0 <= place).unwrap_or(&self.0[0]).1
    }

    pub fn nearest(&self, to: Vec2) -> usize {
        let apart = |(_, caret): &&(usize, Rect)| {
            let apart = (caret.center() - to).abs();
            (apart.y, apart.x)
        };
        let nearer =
            |a: &&_, b: &&_| apart(a).partial_cmp(&apart(b)).unwrap_or(std::cmp::Ordering::Equal);
        self.0.iter().min_by(nearer).map_or(0, |caret| caret.0)
    }

    /// A box for each line that `span` lies on.
    pub fn boxes(&self, span: Range<usize>) -> Vec<Rect> {
        let within = self.0.iter().filter(|caret| (span.start..=span.end).contains(&caret.0));
        let within = Vec::from_iter(within.map(|caret| caret.1));
        let lines = within.chunk_by(|a, b| a.y == b.y);
        lines.filter_map(|line| line.iter().copied().reduce(Rect::combine_with)).collect()
    }
}
