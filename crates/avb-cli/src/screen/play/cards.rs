//! The ants on offer: as pictures, as a list, or side by side, whichever there is room for.

use avb_core::front::palette::{FOOD, HIVE, SKY};
use avb_core::{Board, Species};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::facts::strength;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot};

/// The rows that pictures must leave for the log.
const LOG_ROWS: u16 = 8;
/// With the row between two cards.
const PICTURE: (u16, u16) = (8, 4);
/// Rows this wide show armor and damage too.
const FULL_ROW: u16 = 32;
/// A list that has to scroll needs this many rows.
const LEAST_LIST: u16 = 7;
/// Cards that lie side by side show their names from this width on.
const NAMED: u16 = 17;
/// What a row needs for a card's key, letter and cost.
const AROUND_A_NAME: u16 = 8;
/// A page of cards has at least so many in a row.
const LEAST_PAGE: u16 = 4;
/// They take a second row rather than be narrower than this.
const ROOMY: u16 = 24;

pub struct Hand<'a> {
    pub board: &'a Board,
    /// As it is shown, which may be half-way through a turn.
    pub food: u32,
    pub chosen: usize,
}

impl<'a> Hand<'a> {
    fn cards(&self) -> impl ExactSizeIterator<Item = Card<'a>> {
        self.board.level().ants().iter().enumerate().map(|(index, ant)| {
            let wait = self.board.recharge_left(ant.id());
            let affordable = wait == 0 && ant.stats().cost() <= self.food;
            Card { index, ant, chosen: index == self.chosen, affordable, wait }
        })
    }

    /// Draws the cards at the top of `area`, and cuts their room off it.
    pub fn draw_column(&self, canvas: &mut Canvas, area: &mut Rect) {
        let count = self.cards().len() as u16;
        if area.height <= count && area.height < LEAST_LIST {
            return self.draw_strips(canvas, std::mem::take(area));
        }
        let heading = area.cut_top(1);
        canvas.heading(heading, "Ants");
        let pictured = area.width >= 30 && area.height >= count * PICTURE.1 + LOG_ROWS;
        if !pictured {
            let columns = if area.width >= FULL_ROW { "  ♥ hits cost" } else { " cost" };
            canvas.line(heading, Line::styled(columns, theme::SOFT.not_dim()).right_aligned());
        }
        // A roster may have more ants than there are rows.
        let (list, first) = (*area, (self.chosen + 1).saturating_sub(area.height.into()));
        for card in self.cards().skip(first) {
            let rows = area.cut_top(if pictured { PICTURE.1 } else { 1 });
            canvas.spot(rows, Spot::Item(card.index));
            if pictured { card.draw_pictured(canvas, rows) } else { card.draw_row(canvas, rows) }
        }
        canvas.more(list, first > 0, first + usize::from(list.height) < count.into());
        area.cut_top(u16::from(!pictured && area.height > LOG_ROWS + 2));
    }

    /// Draws the cards side by side, in the rows of `area`.
    pub fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let count = self.cards().len() as u16;
        let across = count.div_ceil(area.height).max(count.min(area.width / ROOMY));
        // Too many for their names are shown a page at a time, since letters would tell nothing.
        let most = area.width / NAMED;
        let across = if area.height > 1 && most >= LEAST_PAGE { across.min(most) } else { across };
        let width = (area.width / across).min(FULL_ROW - 1);
        if width < NAMED {
            return self.draw_strips(canvas, area);
        }
        let page = usize::from(across * area.height);
        let first = self.chosen - self.chosen % page;
        for (card, index) in self.cards().skip(first).take(page).zip(0..) {
            let row =
                Rect::new(area.x + index % across * width, area.y + index / across, width - 1, 1);
            canvas.fill(row, theme::PANEL);
            card.draw_row(canvas, row);
            canvas.spot(row, Spot::Item(card.index));
        }
        if page < count.into() {
            let corner = Rect::new(area.right() - 1, area.y, 1, area.height);
            let next = Some(first + page).filter(|&next| next < count.into());
            canvas.more(corner, first > 0, next.is_some());
            canvas.spot(corner, Spot::Item(next.unwrap_or(0)));
        }
    }

    /// Only the chosen card has its name, and the cards before it make way if it would not show.
    fn draw_strips(&self, canvas: &mut Canvas, area: Rect) {
        let lay_out = |first: usize| {
            let (mut rows, mut row) = (area.rows(), Rect::ZERO);
            let place = |card: Card<'a>| {
                let text = card.tag();
                if text.width() > row.width.into() {
                    row = rows.next()?;
                }
                Some((row.cut_left(text.width() as u16), text, card))
            };
            self.cards().skip(first).map_while(place).collect::<Vec<_>>()
        };
        let mut layouts = (0..=self.chosen).map(lay_out);
        let shown = layouts.find(|shown| shown.iter().any(|(.., card)| card.chosen));
        for (area, text, card) in shown.unwrap_or_default() {
            canvas.line(area, text.style(card.style(canvas)));
            canvas.spot(area, Spot::Item(card.index));
        }
    }
}

struct Card<'a> {
    index: usize,
    ant: &'a Species,
    chosen: bool,
    affordable: bool,
    /// The turns until it has recharged.
    wait: u32,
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

    /// Its cost, or how long it is until it can be bought.
    fn price(&self) -> String {
        if self.wait > 0 {
            format!("in {}", self.wait)
        } else {
            self.ant.stats().cost().to_string()
        }
    }

    fn tag(&self) -> Span<'static> {
        let name = if self.chosen { self.ant.name().into() } else { self.ant.letter().to_string() };
        Span::raw(format!(" {name} {} ", self.price()))
    }

    /// A star for each trait.
    fn medals(&self) -> Span<'static> {
        Span::styled("★".repeat(self.ant.traits().len()), self.accent(ink(SKY)))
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
        let (name, room) = (self.ant.name(), usize::from(row.width.saturating_sub(AROUND_A_NAME)));
        let name = name.strip_suffix(" ant").filter(|_| name.len() > room).unwrap_or(name);
        canvas.line(row, vec![key, letter, Span::raw(name), self.medals()]);
        let stats = self.ant.stats();
        let fighting = (row.width >= FULL_ROW).then(|| {
            Span::styled(
                format!(" {} {:3} ", stats.armor(), stats.damage()),
                self.accent(theme::SOFT),
            )
        });
        let digits = if fighting.is_some() { 3 } else { 1 };
        let cost = Span::styled(format!(" {:>digits$} ", self.price()), self.accent(ink(FOOD)));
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
        canvas.line(name, vec![key, Span::raw(self.ant.name()), self.medals()]);
        let (cost, style) = if self.affordable {
            (ink(FOOD), theme::SOFT)
        } else {
            (canvas.faint(), canvas.faint())
        };
        let cost = match self.wait {
            0 => Span::styled(format!(" {} food", stats.cost()), cost),
            _ => Span::styled(format!(" ready {}", self.price()), ink(SKY)),
        };
        let fighting = Span::styled(format!("  {}", strength(self.ant)), style);
        canvas.line(area, vec![cost, fighting]);
    }
}
