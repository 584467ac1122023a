//! A level at a glance, before it is played: its numbers, its map and its swarm.

use avb_core::front::outlook;
use avb_core::front::pages::scouting;
use avb_core::front::palette::DANGER;
use avb_core::text::{counted, waves};
use avb_core::{Board, Colony, Level, Species};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board::{BoardView, Grid, Scene, plan};
use super::facts::accent;
use super::paint::theme::{self, chip};
use super::paint::{Canvas, Cut, flow};

/// A board with smaller squares than this is drawn as a plan.
const LEAST_SQUARE: (u16, u16) = (5, 2);

/// Draws the swarm and the numbers of `level` under its map, which gets the room that is left.
pub fn draw(canvas: &mut Canvas, mut area: Rect, level: &Level) {
    let colony = Colony::new(level, 0);
    let bees = match level.waves() {
        Some(_) => swarm(scouting::census(colony.board())),
        None => {
            level.swarm().map(|(bee, _)| Span::styled(bee.name().to_owned(), accent(bee))).collect()
        }
    };
    // The numbers say all that there is to say of a swarm of one species.
    let mut lines = if bees.len() > 1 { flow(bees, ", ", area.width) } else { Vec::new() };
    lines.extend(flow(numbers(level), " · ", area.width));
    if usize::from(area.height) > lines.len() + level.rows().min(8) {
        let room = Rect { height: area.height - lines.len() as u16 - 1, ..area };
        area.cut_top(draw_map(canvas, room, colony.board()) + 1);
    }
    canvas.prose(area, lines);
}

/// Draws a board that the pointer cannot touch at the top of `area`, and returns its height.
pub fn draw_map(canvas: &mut Canvas, area: Rect, board: &Board) -> u16 {
    let (rows, cols) = (board.rows() as u16, board.cols() as u16);
    if area.width / (cols + 1) < LEAST_SQUARE.0 || area.height <= rows * LEAST_SQUARE.1 {
        return plan::draw(canvas, area, board);
    }
    let (mut grid, spots) = (Grid::new(board.level()), canvas.spots.len());
    grid.pan_in(Rect { height: Grid::height_in(area, board.level()), ..area });
    BoardView::new(board, &Scene::of(board), None).draw(canvas, &grid);
    canvas.spots.truncate(spots);
    grid.area.height
}

/// So many of each bee, in its colour. A boss stands out.
pub fn swarm(bees: outlook::Bees) -> Vec<Span<'static>> {
    let named = |(bee, count): (&Species, u32)| match bee.is_boss() {
        true => Span::styled(bee.name().to_owned(), chip(DANGER)),
        false => Span::styled(counted(count.into(), &bee.name().to_lowercase()), accent(bee)),
    };
    bees.into_iter().map(named).collect()
}

fn numbers(level: &Level) -> Vec<Span<'static>> {
    let mut facts = vec![waves(level), format!("{} food", level.food())];
    let needed = level.queens_needed();
    facts.extend((needed > 1).then(|| format!("keep {needed} queens")));
    facts.extend(level.timer().map(|timer| format!("{} s a turn", timer.as_secs_f64())));
    facts.into_iter().map(|fact| Span::styled(fact, theme::SOFT)).collect()
}
