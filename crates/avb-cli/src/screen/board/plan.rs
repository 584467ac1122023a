//! A map too small for a board: a few characters to a square, and no letters or numbers.

use avb_core::front::palette::{HIVE, SKY};
use avb_core::{Board, Ground, Place};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Country, Square, Tile, Tint};
use crate::screen::facts::crown;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{chip, ink};
use crate::screen::paint::{Canvas, Cut, centered};

/// Draws as much of `board` as fits at the top of `area`, and returns its height.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board) -> u16 {
    let (cols, country) = (board.cols() as u16, Country::of(board.level()));
    let width = (area.width.saturating_sub(2) / cols).clamp(1, 4);
    let height = if width == 4 && area.height >= 2 * board.rows() as u16 { 2 } else { 1 };
    let mut rest = centered(area, 2 + cols * width, area.height);
    for row in 0..board.rows() {
        let mut line = rest.cut_top(height);
        canvas.line(line.cut_left(2), crown(&board.is_queen_alive(row)));
        for place in (0..board.cols()).map(|col| Place::new(row, col)) {
            let (square, tile) =
                (line.cut_left(width), Tile::of(Square::Place(place), board, country));
            canvas.fill(square, tile.shade(canvas.colors(), Tint::default()));
            let filled = |sign: &str| sign.repeat(square.width.into());
            let insect =
                board.ant_at(place).or_else(|| board.bees().find(|it| it.place() == place));
            let mark = match (insect.map(|it| &board.level()[it.species()]), tile.ground) {
                (Some(species), _) => Span::styled(
                    species.letter().to_string(),
                    ink(Figure::of(species).accent()).bold(),
                ),
                (_, Ground::Rock) => Span::styled(filled("#"), ink(Figure::named("rock").accent())),
                (_, Ground::Flowers) => {
                    Span::styled(filled("*"), ink(Figure::named("flowers").accent()))
                }
                (_, Ground::Water) => Span::styled(filled("~"), ink(SKY)),
                (_, Ground::Hive) => Span::styled(filled("@"), chip(HIVE)),
                _ => Span::styled(if canvas.has_shades() { "" } else { "·" }, canvas.faint()),
            };
            canvas.lines(
                square,
                std::iter::repeat_n(mark.into(), if insect.is_some() { 1 } else { 2 }),
            );
        }
    }
    area.height - rest.height
}
