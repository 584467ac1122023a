//! Plays a species' showing over and over, as a picture of its habit.

use avb_core::front::almanac::Page;
use avb_core::front::{Showing, Update, outlook};
use avb_core::text::percent;
use avb_core::{Board, Body, Side, Species};

use crate::art::{Country, Nest};
use crate::board::{BoardView, Layout, Mood, marks, omens};
use crate::grid::{Cell, Flight, Grid};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Style, vec2};
use crate::ui::Ui;

/// Seconds for which each position stands still.
const REST: f32 = 1.0;
/// It plays slower than a game, in which the player knows what to look for.
const SPEED: f32 = 0.7;
const RIM: f32 = 6.0;

pub struct Theatre {
    key: &'static str,
    /// Each position, and how it came about.
    acts: Vec<(BoardView, Board)>,
    /// When it opened, by the idle clock.
    opened: Option<f32>,
}

impl Theatre {
    pub fn new(species: &Species, Showing { opening, steps }: Showing) -> Self {
        let mut acts = vec![(BoardView::new(&opening), opening)];
        for (events, after) in steps {
            let (mut view, before) = (BoardView::new(&after), acts[acts.len() - 1].1.clone());
            view.show(Update::Played { before: Box::new(before), events }, &after);
            acts.push((view, after));
        }
        Self { key: species.key(), acts, opened: None }
    }

    fn own<'a>(&self, board: &'a Board) -> Option<&'a Body> {
        board.ants().chain(board.bees()).find(|it| board.level()[it.species()].key() == self.key)
    }

    /// Winds on to `now`, and returns the act's index. It opens, and with reduced motion stays,
    /// on the first position that has the insect in it.
    fn seek(&mut self, now: f32) -> usize {
        let first = self.acts.iter().position(|(_, board)| self.own(board).is_some()).unwrap_or(0);
        let length = |(view, _): &(BoardView, Board)| view.length() / SPEED + REST;
        let start = self.acts[..=first].iter().map(length).sum::<f32>() - REST;
        let whole = self.acts.iter().map(length).sum();
        let mut time = (now - *self.opened.get_or_insert(now) + start + 0.01).rem_euclid(whole);
        let mut index = 0;
        while index + 1 < self.acts.len() && time >= length(&self.acts[index]) {
            time -= length(&self.acts[index]);
            index += 1;
        }
        self.acts[index].0.seek(time * SPEED);
        index
    }

    pub fn paint(&mut self, ui: &mut Ui, room: Rect) {
        let index = self.seek(ui.time.idle);
        let (view, board) = &self.acts[index];
        let grid = Grid::squares(Page::ROWS, Page::COLS, Flight::on(ui));
        let grid = grid.filling(room.inset(RIM, RIM), Grid::area);
        let area = grid.area();
        let own = self.own(board).or(self.own(&self.acts[index.saturating_sub(1)].1));
        ui.slab(area.inset(-RIM, -RIM), 12.0, theme::SOIL);
        ground(ui, &grid, board, own);

        let larder = Rect::new(area.x + 2.0, area.bottom() - 34.0, 72.0, 32.0);
        let layout = Layout::bare(grid, larder);
        let mood = if ui.time.idle > 0.0 { Mood::Lively } else { Mood::Still };
        view.paint_insects(ui, &layout, board, mood);
        if view.is_at_rest() {
            let is_bent = |bee: &Body| board.is_steered(bee) || board.bars().next().is_some();
            let shown = board.bees().filter(|&bee| is_bent(bee) || Some(bee) == self.own(board));
            shown.for_each(|bee| ways(ui, &grid, board, bee));
            let time = ui.time.idle;
            omens::wind(ui, &grid, board.wind(), time);
        }
        // Buying the ant is not its habit.
        if self.acts[1..].iter().any(|(_, it)| it.food() != self.acts[1].1.food()) {
            let (mut tag, food) = (larder, view.tally(board).food.to_string());
            ui.round(tag, tag.h / 2.0, theme::INK);
            ui.sprite(crate::art::Sprite::FOOD, tag.cut_left(tag.h).center(), tag.h * 0.6);
            ui.text(&food, tag, Style::bold(tag.h * 0.7, theme::PAPER));
        }
        // A number that floats up stays off the words around the picture.
        let outer = ui.fence();
        ui.set_fence(area.inset(-RIM, -RIM).within(outer));
        view.paint_effects(ui, &layout);
        ui.set_fence(outer);
    }
}

/// The places, with those that `insect` reaches lit.
fn ground(ui: &mut Ui, grid: &Grid, board: &Board, insect: Option<&Body>) {
    let shown = || board.places().filter(|place| place.col() < Page::COLS);
    for place in shown() {
        let shade = [0.12, 0.22][(place.row() + place.col()) % 2];
        let plain = mix(Country::MEADOW.field, theme::SOIL, shade);
        let species = insect.map(|it| (&board.level()[it.species()], it.place()));
        let color = match species {
            Some((it, from)) if it.reach() > 0 && board.in_reach(it, from, place) => mix(
                if it.side() == Side::Ant { theme::FOOD } else { theme::BEE },
                theme::WHITE,
                0.5,
            ),
            _ => Nest::color_of(outlook::ground(board, place), plain),
        };
        ui.round(grid.tile(place), grid.unit() * 0.12, color);
    }
    marks::ground(ui, grid, board, shown());
}

/// An arrow for each way that a bee may go next, with its chance.
fn ways(ui: &mut Ui, grid: &Grid, board: &Board, insect: &Body) {
    let style = Style::banner((grid.unit() * 0.28).clamp(11.0, 15.0).round(), theme::WHITE);
    let ways: Vec<_> = board.aims(insect).collect();
    for &to in ways.iter().filter(|to| to.centre().x > 0.0) {
        marks::arrow(ui, grid, insect.place(), to);
        let share = ways.iter().filter(|&&way| way == to).count() as f64 / ways.len() as f64;
        if share < 1.0 {
            ui.label(&percent(share), grid.point(to.centre() + vec2(-0.08, 0.28)), style);
        }
    }
}
