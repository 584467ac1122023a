//! One square, with all that is in it and laid over it.

use avb_core::front::palette::{DANGER, FOOD, HIVE, QUEEN, SKY};
use avb_core::front::{Danger, outlook};
use avb_core::{Body, Command, Goal, GoalStanding, Ground, Place, Side, Species};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::insects::{Parts, draw_insects, label};
use super::marks::{self, Odds};
use super::{BoardView, Square, Tile, Tint, axis_style, middle};
use crate::screen::paint::Canvas;
use crate::screen::paint::art::{Figure, has_room};
use crate::screen::paint::theme::{self, chip, ink};

/// A crowd with more bees than this shows the ways of only so many.
const MOST_WAYS: usize = 8;

impl BoardView<'_> {
    /// What may happen at `square`. A place with only bees in it has nothing to lose.
    pub(super) fn odds(&self, square: Square, here: &[Body]) -> Option<Odds> {
        let is_bee = |body: &Body| self.scene.level[body.species()].side() == Side::Bee;
        let (danger, chance) = self.forecast?.at(square)?;
        let is_idle = danger == Danger::Visit && !here.is_empty() && here.iter().all(is_bee);
        (!is_idle).then_some(Odds { danger, chance })
    }

    pub(super) fn draw_queen(&self, canvas: &mut Canvas, area: Rect, tile: Tile, row: usize) {
        let (alive, square) = (self.scene.queens[row], Square::Queen(row));
        let (mut parts, odds) = (Parts::of(area), self.odds(square, &[]));
        let is_held = self.held.power(self.board).is_some_and(|it| it.0 == row);
        let pointed_at = is_held || self.lit.contains(&square);
        let tint = Tint { alarm: Odds::alarm(odds), pointed_at, ..Tint::default() };
        canvas.fill(area, tile.shade(canvas.colors(), tint));
        let style = axis_style(self.cursor.is_some_and(|cursor| cursor.row() == row));
        let number = |width: usize| Span::styled(format!("{:>width$}", row + 1), style);
        if has_room(parts.picture) {
            canvas.figure(parts.picture, Figure::named(if alive { "queen" } else { "grave" }));
            self.draw_power(canvas, area, row, is_held);
            odds.inspect(|odds| odds.draw_in(canvas, &mut parts, 2));
            canvas.line(parts.caption, number(1).into_centered_line());
        } else {
            let (sign, style) = if alive { (" ♛", ink(QUEEN)) } else { (" ✗", canvas.faint()) };
            self.draw_power(canvas, area, row, is_held);
            odds.inspect(|odds| odds.draw_in(canvas, &mut parts, 4));
            canvas.line(parts.caption, vec![number(2), Span::styled(sign, style)]);
        }
    }

    fn draw_power(&self, canvas: &mut Canvas, area: Rect, row: usize, is_held: bool) {
        let Some(power) = outlook::power(self.board, row) else { return };
        let is_hers = |it: &Command| matches!(*it, Command::Power { row: own, .. } if own == row);
        let style = match (is_held, self.ghosts.iter().any(is_hers)) {
            (true, _) => chip(HIVE),
            (false, true) => chip(SKY),
            (false, false) => ink(HIVE),
        };
        let (Parts { badge, caption, .. }, name) = (Parts::of(area), power.name());
        match badge == caption {
            true => canvas.line(area, Line::styled(&name[..1], style).right_aligned()),
            false => label(canvas, badge, [name, &name[..1]].map(|it| Line::styled(it, style))),
        }
    }

    pub(super) fn draw_place(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        tile: Tile,
        tint: Tint,
        place: Place,
        here: &[Body],
    ) {
        let odds = self.odds(Square::Place(place), here);
        let shade = tile.shade(canvas.colors(), tint);
        canvas.fill(area, shade);
        let parts = Parts::on(canvas, area);
        if !here.is_empty() {
            tile.fringe(canvas, area);
            draw_insects(canvas, parts, &self.scene.level, here, odds);
        } else if tile.ground == Ground::Hive || self.board.is_exit(place) {
            self.draw_hive(canvas, area, tile, place);
        } else {
            self.draw_free(canvas, area, tile, tint, place);
        }
        if tint.pointed_at {
            marks::draw_cursor(canvas, area);
        }
        self.draw_signs(canvas, area, here);
        if self.board.level().goal() == Some(Goal::Hold(place.col()))
            && self.board.goal_standing() != Some(GoalStanding::Missed)
        {
            let edge = area.right() - 1;
            for y in area.y..area.bottom() {
                if !canvas.has_text_at(edge, y) {
                    canvas.line(Rect::new(edge, y, 1, 1), Span::styled("|", ink(QUEEN).bold()));
                }
            }
        }
        if self.held.is_from_the_board()
            && tint.in_reach
            && self.cursor != Some(place)
            && here.is_empty()
        {
            let row = if odds.is_some() { parts.badge } else { middle(area) };
            label(canvas, row, ["here", "+"].map(|it| Line::styled(it, ink(FOOD))));
        }
        if let Some(text) = self.ghost(place) {
            let row = if here.is_empty() && odds.is_none() { parts.caption } else { middle(area) };
            label(canvas, row, [format!(" {text} "), text].map(|it| Line::styled(it, chip(SKY))));
        }
    }

    /// What the insects of a square are under, and the way of each that has only one.
    fn draw_signs(&self, canvas: &mut Canvas, area: Rect, here: &[Body]) {
        let mut conditions = marks::conditions(here);
        conditions.extend(self.at_rest().into_iter().flat_map(|board| marks::in_play(here, board)));
        if !has_room(Parts::of(area).picture) {
            conditions.truncate(usize::from(area.width > 3));
        }
        canvas.line(area, Line::from(conditions).right_aligned());
        for (bee, board) in here.iter().take(MOST_WAYS).zip(self.at_rest().into_iter().cycle()) {
            let board = self.foreseen.map_or(board, |it| &it.board);
            if board.count_bees_at(bee.place()) > 0
                && let Some(bee) = self.as_foreseen(bee)
            {
                marks::draw_ways(canvas, area, bee.place(), &outlook::ways(board, bee));
            }
        }
    }

    /// `insect` as the command at the cursor would leave it, unless that is elsewhere.
    fn as_foreseen<'b>(&'b self, insect: &'b Body) -> Option<&'b Body> {
        let foreseen = self.foreseen.map_or(Some(insect), |it| it.board.insect(insect.id()));
        foreseen.filter(|it| it.place() == insect.place())
    }

    /// The insect that a hint, or the command at the cursor, would put in `place`.
    fn suggested_ant(&self, place: Place) -> Option<&Species> {
        let hinted = self.ghosts.iter().find_map(|&command| match command {
            Command::Place(species, at) if at == place => Some(species),
            Command::Move(from, to) | Command::Power { place: from, to: Some(to), .. }
                if to == place =>
            {
                self.board.ant_at(from).map(Body::species)
            }
            _ => None,
        });
        let mut shifted = self.foreseen.iter().flat_map(|it| &it.shifted).map(|it| it.1);
        let species = hinted.or(shifted.find(|it| it.place() == place).map(|it| it.species()));
        species.map(|species| &self.scene.level[species])
    }

    /// The label of what is suggested for `place`.
    fn ghost(&self, place: Place) -> Option<String> {
        let done = String::from_iter(self.ghosts.iter().filter_map(|&command| match command {
            Command::Dismiss(at) if at == place => Some("✗".to_owned()),
            Command::Move(from, to) if from == place => Some(format!("→{to}")),
            Command::Power { row, place: at, .. } if at == place => {
                Some(self.scene.level.power(row)?.name().to_owned())
            }
            _ => None,
        }));
        let ant = self.suggested_ant(place).map(|ant| format!("+{}", ant.letter()));
        Some(format!("{done}{}", ant.unwrap_or_default())).filter(|text| !text.is_empty())
    }

    /// A hive, or one of its exits.
    fn draw_hive(&self, canvas: &mut Canvas, area: Rect, tile: Tile, place: Place) {
        let Parts { picture, caption, .. } = Parts::of(area);
        if tile.ground == Ground::Hive {
            canvas.figure(picture, Figure::named("hive"));
            let only = self.board.hives().len() == 1;
            let counted = only.then(|| format!("hive {}", self.scene.bees_in_hive));
            let texts = counted.into_iter().chain(["hive", "/^\\"].map(str::to_owned));
            let style = if has_room(picture) { ink(HIVE) } else { chip(HIVE) };
            return label(canvas, caption, texts.map(|text| Line::styled(text, style)));
        }
        if let Some((turn, bees)) = self.at_rest().and_then(|it| outlook::announced(it, place)) {
            let style = chip(if turn == self.board.turn() { DANGER } else { HIVE });
            let each =
                Vec::from_iter(bees.iter().map(|(bee, count)| format!("{count}{}", bee.letter())));
            let all = bees.iter().map(|it| it.1).sum::<u32>();
            let texts = [
                format!("due {}", each.join(" ")),
                format!("+{}", each.concat()),
                format!("+{all}"),
            ];
            return label(canvas, middle(area), texts.map(|text| Line::styled(text, style)));
        }
        let is_above = |hive: &Place| hive.col() == place.col() && hive.row() + 1 == place.row();
        let arrow = if self.board.hives().iter().any(is_above) { '↓' } else { '↑' };
        let (word, style) = match self.at_rest().is_some_and(|it| outlook::is_landing(it, place)) {
            true => ("wave", chip(DANGER)),
            false => ("exit", ink(HIVE)),
        };
        let texts = [format!("{arrow} {word}"), arrow.to_string()];
        label(canvas, middle(area), texts.map(|text| Line::styled(text, style)));
    }

    fn draw_free(&self, canvas: &mut Canvas, area: Rect, tile: Tile, tint: Tint, place: Place) {
        let odds = self.odds(Square::Place(place), &[]);
        let (parts, shade) = (Parts::on(canvas, area), tile.shade(canvas.colors(), tint));
        let suggested = self.suggested_ant(place).map(|ant| (ant, theme::mix(shade, SKY, 0.3)));
        let previewed = self.preview.filter(|_| self.cursor == Some(place)).map(|ant| (ant, shade));
        let ghost = suggested
            .or(previewed)
            .filter(|_| tile.leaf == 0 && canvas.has_shades() && has_room(parts.picture));
        if let Some((ant, wash)) = ghost {
            tile.fringe(canvas, area);
            canvas.figure(parts.picture, Figure::of(ant).washed(wash, 0.55));
        } else if odds.is_none() || tile.ground == Ground::Flowers && has_room(parts.picture) {
            tile.decorate(canvas, area, shade, tint.in_reach);
        } else {
            // Tufts beside a figure would read as part of it.
            tile.fringe(canvas, area);
        }
        let is_bare = ghost.is_none() && tile.ground != Ground::Flowers;
        let row = if is_bare { middle(area) } else { parts.caption };
        odds.inspect(|odds| odds.draw(canvas, row));
    }
}
