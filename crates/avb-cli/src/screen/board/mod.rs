//! The board: in pixels where there is room, and in letters where there is not.

mod action;
mod grid;
mod ground;
mod insects;
mod marks;
mod motion;

use avb_core::front::outlook;
use avb_core::front::palette::{DANGER, HIVE, QUEEN, SKY};
pub use avb_core::front::scene::Scene;
use avb_core::{Board, Body, Command, Ground, Place, Side, Species, Target, Threat};
pub use grid::Grid;
pub use ground::{Country, Tile, Tint};
use insects::{Parts, draw_insects, label};
pub use marks::arrow;
pub use motion::Motion;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::art::{Figure, has_room};
use super::paint::theme::{self, Rgb, chip, ink};
use super::paint::{Canvas, Cut, Spot};

/// A crowd with more bees than this shows the ways of only so many.
const MOST_WAYS: usize = 8;
/// A square this low and this wide gives its chance beside its caption, not over the picture.
const SQUAT: (u16, u16) = (8, 3);

/// A place, or the chamber of a row's queen.
pub type Square = Target;

/// A scene, and all that is laid over it.
pub struct BoardView<'a> {
    /// The board that the scene ends on.
    board: &'a Board,
    scene: &'a Scene,
    motion: Option<&'a Motion>,
    pub cursor: Option<Place>,
    /// The ant that would be placed at the cursor.
    pub preview: Option<&'a Species>,
    pub threat: Option<&'a Threat>,
    /// Commands to show as ghosts.
    pub ghosts: &'a [Command],
}

impl<'a> BoardView<'a> {
    /// Shows `motion` while there is one, and otherwise `scene`, which is that of `board`.
    pub fn new(board: &'a Board, scene: &'a Scene, motion: Option<&'a Motion>) -> Self {
        let scene = motion.map_or(scene, |motion| &motion.scene);
        Self { board, scene, motion, cursor: None, preview: None, threat: None, ghosts: &[] }
    }

    pub fn scene(&self) -> &'a Scene {
        self.scene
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
        for (square, area) in grid.squares() {
            let tile = Tile::of(square, self.board, grid.country);
            match square {
                Square::Queen(row) => self.draw_queen(canvas, area, tile, row),
                Square::Place(place) => {
                    let reaches = |(species, from)| {
                        from != place && self.board.in_reach(species, from, place)
                    };
                    let tint = Tint {
                        chance: self.chance(place, at(place)),
                        in_reach: reacher.zip(self.cursor).is_some_and(reaches),
                        pointed_at: self.cursor == Some(place),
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

    /// A place with only bees in it is left unmarked: no ant is there to be stung.
    fn chance(&self, place: Place, here: &[Body]) -> f64 {
        let is_bee = |body: &Body| self.scene.level[body.species()].side() == Side::Bee;
        let threat = self.threat.filter(|_| here.is_empty() || !here.iter().all(is_bee));
        threat.map_or(0.0, |threat| threat.place(place))
    }

    fn draw_queen(&self, canvas: &mut Canvas, area: Rect, tile: Tile, row: usize) {
        let (alive, Parts { picture, caption, badge }) = (self.scene.queens[row], Parts::of(area));
        let chance = self.threat.filter(|_| alive).map_or(0.0, |threat| threat.queen(row));
        canvas.fill(area, tile.shade(canvas.colors(), Tint { chance, ..Tint::default() }));
        let chosen = self.cursor.is_some_and(|cursor| cursor.row() == row);
        let number = Span::styled(format!("{:>2}", row + 1), axis_style(chosen));
        if has_room(picture) {
            canvas.figure(picture, Figure::named(if alive { "queen" } else { "grave" }));
            let number = Line::from(number.content.trim_start()).style(number.style);
            canvas.line(caption, number.centered());
        } else {
            let (symbol, style) =
                if alive { (" ♛", ink(QUEEN)) } else { (" ✗", canvas.faint()) };
            canvas.line(caption, Line::from(vec![number, Span::styled(symbol, style)]).centered());
        }
        if chance > 0.0 && area.height > 1 {
            marks::draw_chance(canvas, badge, chance);
        } else if chance > 0.0 {
            canvas.restyle(caption, Style::new().underlined());
        }
    }

    fn draw_place(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        tile: Tile,
        tint: Tint,
        place: Place,
        here: &[Body],
    ) {
        let shade = tile.shade(canvas.colors(), tint);
        canvas.fill(area, shade);
        let (mut parts, ghost) = (Parts::of(area), self.ghost(place));
        let is_squat = area.width >= SQUAT.0 && area.height == SQUAT.1 && canvas.has_shades();
        let chance_row = match here {
            [] => (area.height > 1 || ghost.is_none()).then_some(parts.badge),
            _ if is_squat && tint.chance > 0.0 => {
                let mut row = parts.caption;
                parts.caption = row.cut_left(area.width - 3);
                Some(Parts::of(area).caption)
            }
            // Without a picture, its armor is in the badge.
            [_] => has_room(parts.picture).then_some(parts.badge),
            _ => (area.height > 1).then_some(parts.badge),
        };
        if here.is_empty() {
            self.draw_empty(canvas, area, tile, tint, place, shade);
        } else {
            tile.fringe(canvas, area);
            draw_insects(canvas, &parts, &self.scene.level, here);
        }
        if tint.pointed_at {
            marks::draw_cursor(canvas, area);
        }
        self.draw_signs(canvas, area, here);
        if let Some((texts, rgb)) = ghost {
            let row = if here.is_empty() { parts.caption } else { middle(area) };
            label(canvas, row, texts.map(|text| Line::styled(text, chip(rgb))));
        }
        match chance_row.filter(|_| tint.chance > 0.0) {
            Some(row) => marks::draw_chance(canvas, row, tint.chance),
            None if tint.chance > 0.0 => canvas.restyle(parts.caption, Style::new().underlined()),
            None => {}
        }
    }

    /// What the insects of a square are under, and the way of each that has only one.
    fn draw_signs(&self, canvas: &mut Canvas, area: Rect, here: &[Body]) {
        let mut conditions = marks::conditions(here);
        if area.height == 1 {
            conditions.truncate(usize::from(area.width > 3));
        }
        canvas.line(Parts::of(area).badge, conditions);
        for (bee, board) in here.iter().take(MOST_WAYS).zip(self.at_rest().into_iter().cycle()) {
            if let Some(target) = outlook::one_way(board, bee) {
                marks::draw_way(canvas, area, bee.place(), target);
            }
        }
    }

    fn suggested_ant(&self, place: Place) -> Option<&Species> {
        self.ghosts.iter().find_map(|&command| match command {
            Command::Place(species, at) if at == place => Some(&self.scene.level[species]),
            _ => None,
        })
    }

    /// The label of what is suggested for `place`, in a long form and a short.
    fn ghost(&self, place: Place) -> Option<([String; 2], Rgb)> {
        let dismissed = if self.ghosts.contains(&Command::Dismiss(place)) { "✗" } else { "" };
        let ant = self.suggested_ant(place).map(|ant| format!("+{}", ant.letter()));
        let text = format!("{dismissed}{}", ant.unwrap_or_default());
        (!text.is_empty()).then(|| ([format!(" {text} "), text], SKY))
    }

    fn draw_empty(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        tile: Tile,
        tint: Tint,
        place: Place,
        shade: Rgb,
    ) {
        let Parts { picture, caption, .. } = Parts::of(area);
        let preview = self.preview.filter(|_| tint.pointed_at && canvas.has_shades());
        if tile.ground == Ground::Hive {
            canvas.figure(picture, Figure::named("hive"));
            let only = self.board.hives().len() == 1;
            let counted = only.then(|| format!("hive {}", self.scene.bees_in_hive));
            let texts = counted.into_iter().chain(["hive", "/^\\"].map(str::to_owned));
            let style = if has_room(picture) { ink(HIVE) } else { chip(HIVE) };
            label(canvas, caption, texts.map(|text| Line::styled(text, style)));
        } else if self.board.is_exit(place) {
            let is_under =
                |hive: &Place| hive.col() == place.col() && hive.row() + 1 == place.row();
            let arrow = if self.board.hives().iter().any(is_under) { '↓' } else { '↑' };
            let (word, style) =
                match self.at_rest().is_some_and(|it| outlook::is_landing(it, place)) {
                    true => ("wave", chip(DANGER)),
                    false => ("exit", ink(HIVE)),
                };
            let texts = [format!("{arrow} {word}"), arrow.to_string()];
            label(canvas, middle(area), texts.map(|text| Line::styled(text, style)));
        } else if let Some(ant) = self.suggested_ant(place) {
            if canvas.has_shades() {
                canvas.figure(picture, Figure::of(ant).washed(theme::mix(shade, SKY, 0.3), 0.65));
            }
        } else if let Some(ant) = preview.filter(|_| has_room(picture)) {
            tile.fringe(canvas, area);
            canvas.figure(picture, Figure::of(ant).washed(shade, 0.6));
        } else {
            tile.decorate(canvas, area, shade, tint.in_reach);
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
