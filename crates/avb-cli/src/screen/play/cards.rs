//! The ants on offer: as pictures, as rows, or as one row, whichever there is room for.

use avb_core::Species;
use avb_core::front::palette::{FOOD, HIVE};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::board::Scene;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot};

/// The rows that pictures must leave for the log.
const LOG_ROWS: u16 = 8;
/// With the row between two cards.
const PICTURE: (u16, u16) = (8, 4);
/// Rows this wide show armor and damage too.
const FULL_ROW: u16 = 32;

/// Draws the cards at the top of `area`, and cuts their room off it.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, scene: &Scene, chosen: usize) {
    let ants = scene.level.ants();
    let card = |index: usize| {
        let ant = &ants[index];
        Card { index, ant, chosen: index == chosen, affordable: ant.stats().cost() <= scene.food }
    };
    if area.height == 1 {
        return draw_strip(canvas, area.cut_top(1), (0..ants.len()).map(card));
    }
    let heading = area.cut_top(1);
    canvas.heading(heading, "Ants");
    let pictured = area.width >= 30 && area.height >= ants.len() as u16 * PICTURE.1 + LOG_ROWS;
    if !pictured {
        let columns = if area.width >= FULL_ROW { "  ♥ hits cost" } else { " cost" };
        canvas.line(heading, Line::styled(columns, theme::SOFT.not_dim()).right_aligned());
    }
    // A roster may have more ants than there are rows.
    for card in ((chosen + 1).saturating_sub(area.height.into())..ants.len()).map(card) {
        let rows = area.cut_top(if pictured { PICTURE.1 } else { 1 });
        canvas.spot(rows, Spot::Item(card.index));
        if pictured { card.draw_pictured(canvas, rows) } else { card.draw_row(canvas, rows) }
    }
    area.cut_top(u16::from(!pictured && area.height > LOG_ROWS + 2));
}

/// An ant's armor, and its damage if it does any.
pub fn strength(ant: &Species) -> String {
    match (ant.stats().armor(), ant.stats().damage()) {
        (armor, 0) => format!("♥{armor}"),
        (armor, damage) => format!("♥{armor} hits {damage}"),
    }
}

fn draw_strip<'a>(canvas: &mut Canvas, mut row: Rect, cards: impl Iterator<Item = Card<'a>>) {
    for card in cards {
        let (letter, cost) = (card.ant.letter(), card.ant.stats().cost());
        let text = match card.chosen {
            true => format!(" {} {cost} ", card.ant.name()),
            false => format!(" {letter} {cost} "),
        };
        let text = Span::styled(text, card.style(canvas));
        let area = row.cut_left(text.width() as u16);
        canvas.line(area, text);
        canvas.spot(area, Spot::Item(card.index));
    }
}

struct Card<'a> {
    index: usize,
    ant: &'a Species,
    chosen: bool,
    affordable: bool,
}

impl Card<'_> {
    fn style(&self, canvas: &Canvas) -> Style {
        match (self.chosen, self.affordable) {
            (true, true) => chip(HIVE),
            (true, false) => chip(theme::FAINT),
            (false, true) => theme::TEXT,
            (false, false) => canvas.faint(),
        }
    }

    fn key(&self) -> String {
        if self.index < 9 { (self.index + 1).to_string() } else { " ".to_owned() }
    }

    /// `style`, unless the row is picked out or greyed out as a whole.
    fn accent(&self, style: Style) -> Style {
        if self.affordable && !self.chosen { style } else { Style::new() }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Rect) {
        canvas.restyle(row, self.style(canvas));
        let key = Span::styled(format!(" {} ", self.key()), self.accent(theme::TITLE));
        let letter = Span::styled(
            format!("{} ", self.ant.letter()),
            self.accent(ink(Figure::of(self.ant).accent())),
        );
        canvas.line(row, vec![key, letter, Span::raw(self.ant.name())]);
        let stats = self.ant.stats();
        let fighting = (row.width >= FULL_ROW).then(|| {
            Span::styled(
                format!(" {} {:3} ", stats.armor(), stats.damage()),
                self.accent(theme::SOFT),
            )
        });
        let digits = if fighting.is_some() { 3 } else { 1 };
        let cost = Span::styled(format!(" {:digits$} ", stats.cost()), self.accent(ink(FOOD)));
        canvas.line(row, Line::from_iter(fighting.into_iter().chain([cost])).right_aligned());
    }

    fn draw_pictured(&self, canvas: &mut Canvas, mut area: Rect) {
        area.cut_bottom(1);
        let faded = if self.affordable || !canvas.has_shades() { 0.0 } else { 0.55 };
        canvas.figure(area.cut_left(PICTURE.0), Figure::of(self.ant).washed(theme::PANEL, faded));
        area.cut_left(1);
        area.cut_top(1);
        let (name, stats) = (area.cut_top(1), self.ant.stats());
        canvas.restyle(name, self.style(canvas));
        let key = Span::styled(format!(" {} ", self.key()), self.accent(theme::TITLE));
        canvas.line(name, vec![key, Span::raw(self.ant.name())]);
        let (cost, style) = if self.affordable {
            (ink(FOOD), theme::SOFT)
        } else {
            (canvas.faint(), canvas.faint())
        };
        let cost = Span::styled(format!(" {} food", stats.cost()), cost);
        let fighting = Span::styled(format!("  {}", strength(self.ant)), style);
        canvas.line(area, vec![cost, fighting]);
    }
}
