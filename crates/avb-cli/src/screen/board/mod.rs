//! The board: in pixels where there is room, and in letters where there is not.

mod action;
mod grid;
mod ground;
mod insects;
mod marks;
mod motion;
mod place;
pub mod plan;

pub use avb_core::front::scene::Scene;
use avb_core::front::{Forecast, Held, Preview};
use avb_core::{Board, Body, Command, Place, Species, Target};
pub use grid::Grid;
pub use ground::{Country, Tile, Tint};
use marks::Odds;
pub use marks::arrow;
pub use motion::Motion;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::{Canvas, Spot, theme};

/// A place, or the chamber of a row's queen.
pub type Square = Target;

/// A scene, and all that is laid over it.
pub struct BoardView<'a> {
    /// The board that the scene ends on.
    board: &'a Board,
    pub scene: &'a Scene,
    motion: Option<&'a Motion>,
    pub cursor: Option<Place>,
    /// The ant that would be placed at the cursor.
    pub preview: Option<&'a Species>,
    pub forecast: Option<&'a Forecast>,
    /// What choosing the place at the cursor would do.
    pub foreseen: Option<&'a Preview>,
    /// An ant or a power that is in the hand.
    pub held: Held,
    /// The squares of the news that is pointed at.
    pub lit: &'a [Square],
    /// Commands to show as ghosts.
    pub ghosts: &'a [Command],
}

impl<'a> BoardView<'a> {
    /// Shows `motion` while there is one, and otherwise `scene`, which is that of `board`.
    pub fn new(board: &'a Board, scene: &'a Scene, motion: Option<&'a Motion>) -> Self {
        let scene = motion.map_or(scene, |motion| &motion.scene);
        Self {
            board,
            scene,
            motion,
            cursor: None,
            preview: None,
            forecast: None,
            foreseen: None,
            held: Held::Nothing,
            lit: &[],
            ghosts: &[],
        }
    }

    /// The board, unless the scene has yet to get there.
    pub fn at_rest(&self) -> Option<&'a Board> {
        self.motion.is_none().then_some(self.board)
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        let insects: Vec<Body> = self.scene.insects().copied().collect();
        let at = |place| {
            let from = &insects[insects.partition_point(|body| body.place() < place)..];
            &from[..from.partition_point(|body| body.place() == place)]
        };
        let pointed_at = self.cursor.and_then(|cursor| at(cursor).first());
        let reacher = self.preview.or(pointed_at.map(|body| &self.scene.level[body.species()]));
        let footholds = self.held.footholds(self.board);
        for (square, area) in grid.squares() {
            let tile =
                Tile::of(square, self.foreseen.map_or(self.board, |it| &it.board), grid.country);
            match square {
                Square::Queen(row) => {
                    self.draw_queen(canvas, area, tile, row);
                    canvas.spot(area, Spot::Queen(row));
                }
                Square::Place(place) => {
                    let reaches = |(species, from)| {
                        from != place && self.board.in_reach(species, from, place)
                    };
                    let tint = Tint {
                        alarm: Odds::alarm(self.odds(square, at(place))),
                        in_reach: match self.held {
                            Held::Nothing => reacher.zip(self.cursor).is_some_and(reaches),
                            _ => footholds.contains(&place),
                        },
                        pointed_at: [self.cursor, self.held.lifted()].contains(&Some(place))
                            || self.lit.contains(&square),
                    };
                    self.draw_place(canvas, area, tile, tint, place, at(place));
                    canvas.spot(area, Spot::Place(place));
                }
            }
        }
        self.draw_letters(canvas, grid);
        if let Some(motion) = self.motion {
            action::draw(canvas, grid, motion);
        }
    }

    /// The columns' letters, and arrows towards what is scrolled out of sight.
    fn draw_letters(&self, canvas: &mut Canvas, grid: &Grid) {
        for col in grid.cols.clone() {
            let place = Place::new(grid.rows.start, col);
            let Some(area) = grid.rect(Square::Place(place)) else { continue };
            let style = axis_style(self.cursor.is_some_and(|cursor| cursor.col() == col));
            let letter = Line::styled(place.letter().to_string(), style).centered();
            canvas.line(Rect { y: grid.area.y, ..area }, letter);
        }
        let (rows, cols) = (&grid.rows, &grid.cols);
        let hidden = [
            cols.start > 0,
            rows.start > 0,
            rows.end < self.board.rows(),
            cols.end < self.board.cols(),
        ];
        let arrows =
            "◀▲▼▶".chars().zip(hidden).filter_map(|(arrow, hidden)| hidden.then_some(arrow));
        let arrows = format!(" {}", arrows.collect::<String>());
        canvas.line(grid.area, Span::styled(arrows, theme::TITLE));
    }
}

fn axis_style(chosen: bool) -> Style {
    if chosen { theme::TITLE } else { theme::SOFT }
}

fn middle(area: Rect) -> Rect {
    Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }
}
