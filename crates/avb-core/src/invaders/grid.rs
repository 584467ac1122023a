//! A sprite's picture.

use std::borrow::Cow;
use std::fmt;

use super::art::{self, EMPTY};

/// The side of one cell of the art, in pixels.
pub(super) const CELL: i32 = 2;

/// The same picture redrawn for a coarse display, one string a row.
type Miniature = &'static [&'static str];

/// A rectangle of pixels, each a colour or empty.
///
/// A grid's pixels are the size of the screen's. Grids compare and hash by their content, so one
/// can be the key of a texture cache.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: u32,
    cell: u32,
    letters: Cow<'static, [u8]>,
    /// Largest first.
    miniatures: &'static [Miniature],
}

impl Grid {
    /// Art that is not a rectangle of known letters does not compile.
    pub(super) const fn drawn(
        columns: u32,
        letters: &'static [u8],
        miniatures: &'static [Miniature],
    ) -> Self {
        assert!(letters.len().is_multiple_of(columns as usize));
        let mut index = 0;
        while index < letters.len() {
            assert!(letters[index] == EMPTY || art::color(letters[index]).is_some());
            index += 1;
        }
        Self { columns, cell: CELL as u32, letters: Cow::Borrowed(letters), miniatures }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.columns * self.cell
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.rows() * self.cell
    }

    /// The red, green and blue of a pixel, counted from the top left. `None` if it is empty or
    /// outside the grid.
    pub fn pixel(&self, x: u32, y: u32) -> Option<[u8; 3]> {
        art::color(self.letter(x, y))
    }

    /// Every pixel that is not empty, row by row, as `(x, y, colour)`.
    pub fn pixels(&self) -> impl Iterator<Item = (u32, u32, [u8; 3])> {
        (0..self.height()).flat_map(move |y| {
            (0..self.width()).filter_map(move |x| Some((x, y, self.pixel(x, y)?)))
        })
    }

    /// The picture for a coarse display, such as a terminal: at most `width` by `height`, at least
    /// 1 by 1, and never larger than it was.
    ///
    /// Pixel art does not survive being scaled far down, so where that would lose detail this is
    /// the largest miniature that fits, drawn for the purpose.
    #[must_use]
    pub fn shrunk(&self, width: u32, height: u32) -> Self {
        let (width, height) = (width.clamp(1, self.width()), height.clamp(1, self.height()));
        let loses_detail = width < self.columns || height < self.rows();
        let fits = |rows: &&Miniature| rows[0].len() as u32 <= width && rows.len() as u32 <= height;
        let (columns, letters) = match self.miniatures.iter().find(fits) {
            Some(rows) if loses_detail => (rows[0].len() as u32, rows.concat().into_bytes()),
            _ => {
                let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
                (width, cells.map(|(x, y)| self.sample(x, y, width, height)).collect())
            }
        };
        Self { columns, cell: 1, letters: Cow::Owned(letters), miniatures: &[] }
    }

    /// The commonest letter under one pixel of a smaller grid, unless most of it is empty.
    fn sample(&self, x: u32, y: u32, width: u32, height: u32) -> u8 {
        let across = x * self.width() / width..(x + 1) * self.width() / width;
        let down = y * self.height() / height..(y + 1) * self.height() / height;
        let area = across.len() * down.len();
        let letters = down.flat_map(|y| across.clone().map(move |x| self.letter(x, y)));
        let (letter, inked) = commonest(letters);
        if inked * 3 >= area { letter } else { EMPTY }
    }

    pub(crate) fn main_color(&self) -> [u8; 3] {
        art::color(commonest(self.letters.iter().copied()).0).unwrap_or_default()
    }

    /// Empties the cell under a pixel, and tells whether it held anything.
    pub(super) fn erase(&mut self, x: u32, y: u32) -> bool {
        let inked = self.index(x, y).filter(|&index| self.letters[index] != EMPTY);
        inked.inspect(|&index| self.letters.to_mut()[index] = EMPTY).is_some()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.letters.iter().all(|&letter| letter == EMPTY)
    }

    fn rows(&self) -> u32 {
        self.letters.len() as u32 / self.columns
    }

    fn index(&self, x: u32, y: u32) -> Option<usize> {
        let (column, row) = (x / self.cell, y / self.cell);
        (column < self.columns && row < self.rows()).then(|| (row * self.columns + column) as usize)
    }

    fn letter(&self, x: u32, y: u32) -> u8 {
        self.index(x, y).map_or(EMPTY, |index| self.letters[index])
    }
}

/// The commonest of the letters that are not empty, and how many of those there are in all.
fn commonest(letters: impl Iterator<Item = u8>) -> (u8, usize) {
    let mut counts = [0; 26];
    letters.filter(|&letter| letter != EMPTY).for_each(|it| counts[usize::from(it - b'a')] += 1);
    let most = (b'a'..=b'z').zip(counts).max_by_key(|&(_, count)| count);
    (most.map_or(EMPTY, |(letter, _)| letter), counts.iter().sum())
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("width", &self.width())
            .field("height", &self.height())
            .finish_non_exhaustive()
    }
}
