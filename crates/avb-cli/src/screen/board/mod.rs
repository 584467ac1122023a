//! The board: in pixels where there is room, and in letters where there is not.

mod action;
mod grid;
mod ground;
mod insects;
mod motion;

use avb_core::front::palette::{DANGER, HIVE, PAPER, QUEEN, SKY};
pub use avb_core::front::scene::Scene;
use avb_core::text::percent;
use avb_core::{Body, Command, Place, Side, Species, SpeciesId, Threat};
pub use grid::Grid;
use insects::{Parts, draw_insects, label};
pub use motion::Motion;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::art::{Figure, has_room};
use super::paint::theme::{self, chip, ink};
use super::paint::{Canvas, Spot};

/// A place, or the chamber of a row's queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Square {
    Queen(usize),
    Place(Place),
}

/// A scene, and all that is laid over it.
pub struct BoardView<'a> {
    scene: &'a Scene,
    motion: Option<&'a Motion>,
    pub cursor: Option<Place>,
    /// The ant that would be placed at the cursor.
    pub preview: Option<SpeciesId>,
    pub threat: Option<Threat>,
    /// Placements to show as ghosts.
    pub ghosts: &'a [Command],
}

impl<'a> BoardView<'a> {
    /// Shows `motion` while there is one, and otherwise `scene`.
    pub fn new(scene: &'a Scene, motion: Option<&'a Motion>) -> Self {
        let scene = motion.map_or(scene, |motion| &motion.scene);
        Self { scene, motion, cursor: None, preview: None, threat: None, ghosts: &[] }
    }

    pub fn scene(&self) -> &'a Scene {
        self.scene
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: &Grid) {
        let places = grid
            .cols
            .clone()
            .flat_map(|col| grid.rows.clone().map(move |row| Place::new(row, col)));
        let squares = grid.rows.clone().map(Square::Queen).chain(places.map(Square::Place));
        let insects: Vec<Body> = self.scene.insects().copied().collect();
        for (square, area) in squares.filter_map(|square| Some((square, grid.rect(square)?))) {
            let here = match square {
                Square::Queen(_) => &[],
                Square::Place(place) => {
                    let from = &insects[insects.partition_point(|body| body.place() < place)..];
                    &from[..from.partition_point(|body| body.place() == place)]
                }
            };
            let chance = self.chance(square, here);
            let pointed_at = self.cursor.map(Square::Place) == Some(square);
            let ground = ground::shade(canvas.colors(), self.scene, square, chance, pointed_at);
            canvas.fill(area, ground);
            let (pictured, tall) = (has_room(Parts::of(area).picture), area.height > 1);
            let badge_is_free = match square {
                Square::Queen(row) => {
                    self.draw_queen(canvas, area, row);
                    tall
                }
                Square::Place(place) => {
                    self.draw_place(canvas, area, place, here, ground);
                    canvas.spot(area, Spot::Place(place));
                    match here {
                        [] => tall || self.ghost(place).is_none(),
                        // Without a picture, its armor is in the badge.
                        [_] => pictured,
                        _ => tall,
                    }
                }
            };
            if pointed_at {
                draw_cursor(canvas, area);
            }
            if chance > 0.0 && badge_is_free {
                draw_chance(canvas, area, chance);
            } else if chance > 0.0 {
                canvas.restyle(Parts::of(area).caption, Style::new().underlined());
            }
        }
        self.draw_letters(canvas, grid);
        if let Some(motion) = self.motion {
            action::draw(canvas, grid, motion);
        }
    }

    /// A place with only bees in it is left unmarked: nothing can be built or stung there.
    fn chance(&self, square: Square, here: &[Body]) -> f64 {
        let is_bee = |body: &Body| self.scene.level[body.species()].side() == Side::Bee;
        self.threat.as_ref().map_or(0.0, |threat| match square {
            Square::Queen(row) if self.scene.queens[row] => threat.queen(row),
            Square::Queen(_) => 0.0,
            Square::Place(_) if !here.is_empty() && here.iter().all(is_bee) => 0.0,
            Square::Place(place) => threat.place(place),
        })
    }

    fn ghost(&self, place: Place) -> Option<&Species> {
        self.ghosts.iter().find_map(|&command| match command {
            Command::Place(species, at) if at == place => Some(&self.scene.level[species]),
            _ => None,
        })
    }

    fn draw_queen(&self, canvas: &mut Canvas, area: Rect, row: usize) {
        let (alive, Parts { picture, caption, .. }) = (self.scene.queens[row], Parts::of(area));
        let chosen = self.cursor.is_some_and(|cursor| cursor.row() == row);
        let number = Span::styled(format!("{:>2}", row + 1), axis_style(chosen));
        if has_room(picture) {
            canvas.figure(picture, Figure::named(if alive { "queen" } else { "grave" }));
            canvas.line(
                caption,
                Line::from(number.content.trim_start()).style(number.style).centered(),
            );
        } else {
            let symbol = if alive {
                Span::styled(" ♛", ink(QUEEN))
            } else {
                Span::styled(" ✗", canvas.faint())
            };
            canvas.line(caption, Line::from(vec![number, symbol]).centered());
        }
    }

    fn draw_place(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        place: Place,
        here: &[Body],
        ground: theme::Rgb,
    ) {
        let (level, Parts { picture, caption, .. }) = (&self.scene.level, Parts::of(area));
        let preview = self.preview.filter(|_| self.cursor == Some(place) && canvas.has_shades());
        if !here.is_empty() {
            draw_insects(canvas, area, level, here);
        } else if place == self.scene.hive {
            canvas.figure(picture, Figure::named("hive"));
            let left = self.scene.bees_in_hive;
            let texts = [format!("hive {left}"), "hive".to_owned(), "/^\\".to_owned()];
            let style = if has_room(picture) { ink(HIVE) } else { chip(HIVE) };
            label(canvas, caption, texts.map(|text| Line::styled(text, style)));
        } else if let Some(ant) = self.ghost(place) {
            if canvas.has_shades() {
                canvas.figure(picture, Figure::of(ant).washed(theme::mix(ground, SKY, 0.3), 0.65));
            }
            let texts = [format!(" +{} ", ant.letter()), format!("+{}", ant.letter())];
            label(canvas, caption, texts.map(|text| Line::styled(text, chip(SKY))));
        } else if self.scene.exits.contains(&place) {
            let arrow = if place.row() < self.scene.hive.row() { '↑' } else { '↓' };
            let texts = [format!("{arrow} exit"), arrow.to_string()];
            label(canvas, middle(area), texts.map(|text| Line::styled(text, ink(HIVE))));
        } else if let Some(ant) = preview.filter(|_| has_room(picture)) {
            canvas.figure(picture, Figure::of(&level[ant]).washed(ground, 0.6));
        } else {
            ground::decorate(canvas, area, place, level.size(), ground);
        }
    }

    /// The columns' letters, and arrows towards what is scrolled out of sight.
    fn draw_letters(&self, canvas: &mut Canvas, grid: &Grid) {
        let size = self.scene.level.size();
        for col in grid.cols.clone() {
            let place = Place::new(grid.rows.start, col);
            let Some(area) = grid.rect(Square::Place(place)) else { continue };
            let style = axis_style(self.cursor.is_some_and(|cursor| cursor.col() == col));
            let letter = Line::styled(place.letter().to_string(), style).centered();
            canvas.line(Rect { y: grid.area.y, ..area }, letter);
        }
        let hidden =
            [grid.cols.start > 0, grid.rows.start > 0, grid.rows.end < size, grid.cols.end < size];
        let arrows =
            "◀▲▼▶".chars().zip(hidden).filter_map(|(arrow, hidden)| hidden.then_some(arrow));
        canvas.line(
            grid.area,
            Span::styled(format!(" {}", arrows.collect::<String>()), theme::TITLE),
        );
    }
}

fn axis_style(chosen: bool) -> Style {
    if chosen { theme::TITLE } else { theme::SOFT }
}

fn middle(area: Rect) -> Rect {
    Rect { y: area.y + (area.height - 1) / 2, height: 1, ..area }
}

fn draw_chance(canvas: &mut Canvas, area: Rect, chance: f64) {
    let style = chip(if chance < 0.5 { HIVE } else { DANGER });
    let text = percent(chance);
    let text = if area.width > 3 { &text } else { text.trim_end_matches('%') };
    // With no shades to show the square's edges, a corner would be no one's.
    let line = Line::styled(format!("{text:>2}"), style);
    let line = if canvas.has_shades() { line.right_aligned() } else { line.centered() };
    canvas.line(Parts::of(area).badge, line);
}

fn draw_cursor(canvas: &mut Canvas, area: Rect) {
    if area.height == 1 {
        return canvas.restyle(area, chip(PAPER));
    }
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners =
        [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")];
    for (x, y, corner) in corners {
        canvas.line(Rect::new(x, y, 1, 1), Span::styled(corner, theme::TEXT.bold()));
    }
}
