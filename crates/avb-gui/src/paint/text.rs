//! Text that always fits the room it is given: it wraps, then shrinks, then is cut short.

use super::font::{CAP_HEIGHT, shape};
use super::{Canvas, Color, Rect, Shape, Vec2, theme, vec2};

/// From one line to the next, as a share of the font size.
pub(super) const LEADING: f32 = 1.22;
/// The sizes to try, as shares of the one asked for.
const SHRINKS: [f32; 5] = [1.0, 0.93, 0.86, 0.79, 0.72];
/// The least size that a long word is shrunk to.
const SMALLEST: f32 = 11.3;
/// In bytes. No room on any screen holds more, and a file may hold far too much to shape.
pub(super) const LONGEST: usize = 4096;

fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST)]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
    pub align: Align,
    /// An edge of ink, so that it reads on any ground.
    pub outlined: bool,
}

impl Style {
    pub const fn plain(size: f32, color: Color) -> Self {
        Self { size, bold: false, color, align: Align::Left, outlined: false }
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self { bold: true, ..Self::plain(size, color) }
    }

    /// Bold, centred and outlined.
    pub const fn banner(size: f32, color: Color) -> Self {
        Self { outlined: true, ..Self::bold(size, color).centred() }
    }

    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { color: theme::fade(self.color, opacity), ..self }
    }

    pub fn width(&self, text: &str) -> f32 {
        shape(clipped(text), self.bold).width * self.size
    }

    pub fn widest<'a>(&self, texts: impl Iterator<Item = &'a str>) -> f32 {
        texts.take(LONGEST).map(|text| self.width(text)).fold(0.0, f32::max)
    }

    /// A little smaller, if no word of `text` is then broken at `width`.
    pub fn unbroken(self, text: &str, width: f32) -> Self {
        if self.width(text) <= width {
            return self;
        }
        let widest = self.widest(clipped(text).split_whitespace());
        let is_legible = |share: &f32| self.size * share >= SMALLEST;
        let share = SHRINKS.into_iter().filter(is_legible).find(|share| widest * share <= width);
        Self { size: self.size * share.unwrap_or(1.0), ..self }
    }

    /// The height of `text` when it is wrapped to `width`.
    pub fn height(&self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.size * LEADING
    }

    /// Breaks at spaces and newlines, and within a word that is longer than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for text in clipped(text).lines() {
            let (run, mut start) = (shape(text, self.bold), 0);
            while let Some(overflow) = run.overflow(start, self.in_sizes(width)) {
                let (rest, overflow) = (&text[start..], overflow - start);
                let space = rest[..rest.ceil_char_boundary(overflow + 1)].rfind(' ');
                // Part of a word can be wider alone than it was beside its next letter.
                let within_word = || self.overflow(&rest[..overflow], width).unwrap_or(overflow);
                let (line, next) =
                    rest.split_at(space.filter(|&at| at > 0).unwrap_or_else(within_word));
                lines.push(line);
                start = text.len() - next.trim_start().len();
            }
            lines.push(&text[start..]);
        }
        lines
    }

    /// Where the first letter that passes `width` begins. The very first always fits.
    fn overflow(&self, text: &str, width: f32) -> Option<usize> {
        shape(clipped(text), self.bold).overflow(0, self.in_sizes(width))
    }

    /// `width` as a share of the font size, with a little to spare for rounding.
    fn in_sizes(&self, width: f32) -> f32 {
        (width + 0.01) / self.size
    }

    /// The largest size that `fits`, or else the smallest.
    fn shrunk(self, fits: impl Fn(&Self) -> bool) -> Self {
        let styles = SHRINKS.map(|share| Self { size: self.size * share, ..self });
        styles.into_iter().find(fits).unwrap_or(styles[SHRINKS.len() - 1])
    }

    fn cut_short(&self, text: &str, width: f32) -> String {
        let end = self.overflow(text, width - self.width("…")).unwrap_or(text.len());
        format!("{}…", text[..end].trim_end())
    }
}

/// One line of text, in its place.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    pub style: Style,
    /// From the top of the capitals to the baseline.
    pub rect: Rect,
}

impl Canvas {
    /// One line, halfway down `rect`.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let fits = |style: &Style| style.overflow(text, rect.w).is_none();
        let style = style.shrunk(fits);
        let text = if fits(&style) { text.to_owned() } else { style.cut_short(text, rect.w) };
        let x = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.center().x,
            Align::Right => rect.right(),
        };
        self.label(&text, vec2(x, rect.center().y), style);
    }

    /// A few characters that are known to fit, aligned on `anchor`.
    pub fn label(&mut self, text: &str, anchor: Vec2, style: Style) {
        let (width, height) = (style.width(text), style.size * CAP_HEIGHT);
        let x = match style.align {
            Align::Left => anchor.x,
            Align::Centre => anchor.x - width / 2.0,
            Align::Right => anchor.x - width,
        };
        let rect = Rect::new(x, anchor.y - height / 2.0, width, height);
        self.shapes.push(Shape::Text(Line { text: clipped(text).to_owned(), style, rect }));
    }

    /// Wrapped lines, halfway down `rect`.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        let style = style.shrunk(|style| style.height(text, rect.w) <= rect.h + 0.01);
        let step = style.size * LEADING;
        let mut lines = style.wrap(text, rect.w);
        if style.align == Align::Centre && lines.len() > text.lines().count() {
            // Centred lines look best of a length.
            let narrower =
                (12..20).map(|twentieths| style.wrap(text, rect.w * twentieths as f32 / 20.0));
            let whole = |other: &Vec<&str>| other.join(" ") == lines.join(" ");
            lines =
                narrower.filter(whole).find(|other| other.len() == lines.len()).unwrap_or(lines);
        }
        let shown = lines.len().min(((rect.h + 0.02) / step).max(1.0) as usize);
        let top = rect.center().y - step * shown as f32 / 2.0;
        for (index, line) in lines[..shown].iter().enumerate() {
            let row = Rect { y: top + step * index as f32, h: step, ..rect };
            if index + 1 == shown && shown < lines.len() {
                self.text(&style.cut_short(line, rect.w), row, style);
            } else {
                self.text(line, row, style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::plain(20.0, theme::INK);

    #[test]
    fn wrapping_keeps_every_character_and_fits_the_width() {
        let text = "Пчёлы fly west.\nSupercalifragilisticexpialidocious bees é é é é é";
        for width in (30..400).step_by(7).map(|width| width as f32) {
            let lines = STYLE.wrap(text, width);
            assert!(lines.iter().all(|line| STYLE.width(line) <= width + 0.1), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn a_megabyte_of_text_is_cut_short_like_any_other() {
        let mut canvas = Canvas::new(vec2(1280.0, 720.0));
        canvas.paragraph(&"ü".repeat(500_000), Rect::new(0.0, 0.0, 300.0, 40.0), STYLE);
        assert!(matches!(canvas.shapes(), [.., Shape::Text(line)] if line.text.ends_with("ü…")));
    }

    #[test]
    fn text_that_cannot_fit_is_cut_short_inside_its_rectangle() {
        let rect = Rect::new(10.0, 10.0, 120.0, 40.0);
        let mut canvas = Canvas::new(vec2(1280.0, 720.0));
        canvas.text(&"long ".repeat(40), rect, STYLE);
        canvas.paragraph(&"long ".repeat(40), rect, STYLE);
        let mut cut = 0;
        for shape in canvas.shapes() {
            let Shape::Text(line) = shape else { panic!("{shape:?}") };
            assert_eq!(rect.combine_with(line.rect), rect);
            cut += usize::from(line.text.ends_with('…'));
        }
        assert_eq!(cut, 2);
    }
}
