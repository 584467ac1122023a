//! What the screens draw on: text, pixels, and the spots that answer the mouse.

pub mod art;
mod confetti;
mod cut;
mod keys;
mod list;
pub mod theme;

use avb_core::Place;
pub use confetti::Confetti;
pub use cut::{Cut, centered};
pub use keys::Binding;
pub use list::{List, Scroll};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use theme::{PANEL, Rgb, color};

use super::color::ColorDepth;
use crate::ascii;

/// What the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A click on it counts as this key.
    Key(KeyCode),
    Place(Place),
    /// The queen of this row.
    Queen(usize),
    /// An entry of the screen's list, or a step of its timeline.
    Item(usize),
    /// The log, and perhaps one piece of the latest turn's news.
    Log(Option<usize>),
}

/// One frame. Whatever falls outside it is left out.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    colors: ColorDepth,
    /// The later ones lie on top.
    pub spots: Vec<(Rect, Spot)>,
}

impl<'a> Canvas<'a> {
    /// Paints its own background, so that the game looks the same on a light terminal.
    pub fn new(buffer: &'a mut Buffer, colors: ColorDepth) -> Self {
        let mut canvas = Self { buffer, colors, spots: Vec::new() };
        canvas.fill(canvas.area(), theme::NIGHT);
        canvas
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn colors(&self) -> ColorDepth {
        self.colors
    }

    /// Whether one dark background can be told from another.
    pub fn has_shades(&self) -> bool {
        self.colors >= ColorDepth::Ansi256
    }

    /// Whether even the smallest figures are drawn in pixels.
    pub fn has_pixels(&self) -> bool {
        self.has_shades() && !ascii::is_on()
    }

    /// For text that should stay in the background.
    pub fn faint(&self) -> Style {
        match self.colors {
            ColorDepth::TrueColor => theme::ink(theme::FAINT),
            ColorDepth::Ansi256 => theme::ink([138; 3]),
            ColorDepth::Ansi16 | ColorDepth::Mono => theme::SOFT.dim(),
        }
    }

    /// Whether a letter or a figure has been written there.
    pub fn has_text_at(&self, x: u16, y: u16) -> bool {
        let symbol = self.buffer.cell((x, y)).map_or("", |cell| cell.symbol());
        symbol.chars().any(|shown| shown.is_alphanumeric() || shown == '%')
    }

    pub fn fill(&mut self, area: Rect, background: Rgb) {
        let area = area.intersection(self.area());
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, theme::TEXT.bg(color(background)));
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Pushes what has been drawn in `area` into the background.
    pub fn darken(&mut self, area: Rect) {
        if !self.has_shades() {
            return self.restyle(area, Style::new().dim());
        }
        for position in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[position];
            for shown in [&mut cell.fg, &mut cell.bg] {
                if let Color::Rgb(red, green, blue) = *shown {
                    *shown = color(theme::mix([red, green, blue], theme::NIGHT, 0.55));
                }
            }
        }
    }

    /// Writes on the first row of `area`, and ends with `…` if that is too narrow.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let (area, mut line) = (area.intersection(self.area()), line.into());
        for span in line.spans.iter_mut().filter(|_| ascii::is_on()) {
            span.content = ascii::text(&span.content).into_owned().into();
        }
        if area.is_empty() {
            return;
        }
        let spare = usize::from(area.width).saturating_sub(line.width()) as u16;
        let indent = match line.alignment {
            Some(ratatui::layout::Alignment::Center) => spare / 2,
            Some(ratatui::layout::Alignment::Right) => spare,
            _ => 0,
        };
        // Text takes the place of pixels, and must not take on their colours.
        for x in area.x + indent..area.right() - (spare - indent) {
            let cell = &mut self.buffer[(x, area.y)];
            if cell.symbol() == "▄" || cell.fg == cell.bg {
                cell.set_style(theme::TEXT.bg(color(theme::NIGHT)));
            }
        }
        self.buffer.set_line(area.x + indent, area.y, &line, area.width);
        if line.width() > area.width.into() {
            self.buffer[(area.right() - 1, area.y)].set_char('…');
        }
    }

    /// Writes as many of `lines` as fit, one under the other.
    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    /// Like [`lines`](Self::lines), but ends with `…` if some are left out.
    pub fn prose(&mut self, area: Rect, lines: Vec<Line>) {
        self.lines(area, abridged(lines, area.height));
    }

    /// A heading with a rule after it.
    pub fn heading(&mut self, area: Rect, title: &str) {
        self.line(area, Span::styled("─".repeat(area.width.into()), self.faint()));
        self.line(area, Span::styled(format!("{title} "), theme::SOFT.not_dim()));
    }

    /// A framed box in the middle of `over`, with room for `width` × `height`, which it returns.
    pub fn dialog(&mut self, over: Rect, width: u16, height: u16, accent: Rgb) -> Rect {
        let area = centered(over, width + 4, height + 2);
        self.fill(area, PANEL);
        let frame = Block::bordered().border_type(BorderType::Rounded);
        frame.border_style(theme::ink(accent)).render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Colours half a character. `y` counts half rows. Without colours, the dark pixels are holes.
    pub fn pixel(&mut self, x: u16, y: u16, rgb: Rgb) {
        let Some(cell) = self.buffer.cell_mut(Position::new(x, y / 2)) else { return };
        let half = usize::from(y % 2);
        if self.colors == ColorDepth::Mono || ascii::is_on() {
            const BLOCKS: [&str; 4] = [" ", "▀", "▄", "█"];
            let lit = BLOCKS.iter().position(|&block| block == cell.symbol()).unwrap_or(0);
            let bright = usize::from(rgb.iter().any(|&channel| channel > 80));
            cell.set_symbol(BLOCKS[lit & !(1 << half) | bright << half]).set_fg(color(rgb));
            cell.modifier = Modifier::empty();
        } else {
            let mut halves: [Color; 2] =
                [cell.bg, if cell.symbol() == "▄" { cell.fg } else { cell.bg }];
            halves[half] = color(rgb);
            cell.reset();
            cell.set_char(if halves[0] == halves[1] { ' ' } else { '▄' })
                .set_bg(halves[0])
                .set_fg(halves[1]);
        }
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }
}

/// `prose` as lines of at most `width`.
pub fn wrap(prose: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let prose = ascii::text(prose);
    let lines = textwrap::wrap(&prose, options).into_iter();
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// `pieces` in lines of at most `width`, with `gap` between two on one line.
pub fn flow<P: Into<Line<'static>>>(
    pieces: Vec<P>,
    gap: &'static str,
    width: u16,
) -> Vec<Line<'static>> {
    let (mut lines, gap) = (Vec::<Line>::new(), Span::styled(gap, theme::SOFT));
    for piece in pieces.into_iter().map(P::into) {
        let spans =
            piece.iter().map(|span| Span { style: piece.style.patch(span.style), ..span.clone() });
        match lines.last_mut() {
            Some(line) if line.width() + gap.width() + piece.width() <= width.into() => {
                line.extend([gap.clone()].into_iter().chain(spans));
            }
            _ => lines.push(spans.collect()),
        }
    }
    lines
}

/// At most `height` of `lines`, and `…` if some are left out.
pub fn abridged(mut lines: Vec<Line>, height: u16) -> Vec<Line> {
    if lines.len() > height.into() {
        lines.truncate(height.into());
        lines.last_mut().into_iter().for_each(|line| line.push_span("…"));
    }
    lines
}

/// `term`, with `meaning` in a column beside it.
pub fn definition(
    term: Span<'static>,
    meaning: &str,
    width: u16,
    style: Style,
) -> Vec<Line<'static>> {
    let indent = term.width() + 1;
    let mut lines = wrap(meaning, width.saturating_sub(indent as u16), style);
    for (index, line) in lines.iter_mut().enumerate() {
        let start = if index == 0 {
            vec![term.clone(), Span::raw(" ")]
        } else {
            vec![Span::raw(" ".repeat(indent))]
        };
        line.spans.splice(..0, start);
    }
    lines
}

/// A bar of `width` characters, `share` of them full. Only 0 looks empty.
pub fn gauge(share: f64, width: u16, full: Rgb, empty: Style) -> [Span<'static>; 2] {
    let filled = (share.clamp(0.0, 1.0) * f64::from(width)).ceil() as usize;
    let rest = Span::styled("─".repeat(usize::from(width) - filled), empty);
    [Span::styled("■".repeat(filled), theme::ink(full)), rest]
}
