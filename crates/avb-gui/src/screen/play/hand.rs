//! The cards: one for each ant, to pick or to drag.

use avb_core::{Board, Level, Species};

use super::{card, swarm};
use crate::art::{Look, Sprite};
use crate::board::GAP;
use crate::paint::{Canvas, Rect, RectExt, Style, Vec2, theme, vec2};
use crate::sound::effects;
use crate::ui::{Button, Input, KeyCode, TARGET, Ui};

/// On a desktop, more cards than this leave their line to a tooltip.
const MOST_IN_FULL: usize = 6;
/// With more than this they stand two abreast.
const MOST_IN_A_COLUMN: usize = 8;

/// What choosing a place will do.
#[derive(Clone, Copy, Default, PartialEq)]
enum Held {
    #[default]
    Nothing,
    Card(usize),
    Dismissal,
}

#[derive(Default)]
pub struct Hand {
    held: Held,
    /// A card on the page that is showing.
    showing: usize,
    dragging: bool,
    /// Whether a card was the last thing touched.
    is_fresh: bool,
}

/// Where the cards lie.
struct Rack {
    corner: Vec2,
    step: Vec2,
    gap: f32,
    across: usize,
    page: usize,
    pager: Option<Rect>,
}

impl Rack {
    fn new(canvas: &Canvas, mut room: Rect, level: &Level) -> Self {
        let count = level.ants().len();
        let (gap, across, tallest) = match canvas.is_phone() {
            true => (GAP, ((room.w + GAP + 0.1) / (TARGET + GAP)) as usize, 84.0_f32),
            false if count > MOST_IN_A_COLUMN => (6.0, 2, 68.0),
            false => (6.0, 1, if count > MOST_IN_FULL { 62.0 } else { 112.0 }),
        };
        room.cut_bottom(if canvas.is_phone() { -gap } else { swarm::least(level, room.h) });
        let rows_in = |room: Rect| ((room.h / (TARGET + gap)) as usize).max(1);
        // Six cards are a hand, and never take two pages.
        let has_pages = count > (across * rows_in(room)).max(MOST_IN_FULL);
        let pager = has_pages.then(|| Rect { h: TARGET, ..room.cut_bottom(TARGET + gap) });
        let rows = if has_pages { rows_in(room) } else { count.div_ceil(across).max(1) };
        let step = vec2((room.w + gap) / across as f32, tallest.min(room.h / rows as f32));
        Self { corner: room.point(), step, gap, across, page: rows * across, pager }
    }

    /// Those on the page of the card `showing`.
    fn cards(&self, showing: usize, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let card = |index: usize| {
            let corner = self.corner
                + self.step * vec2((index % self.across) as f32, (index / self.across) as f32);
            Rect::new(corner.x, corner.y, self.step.x - self.gap, self.step.y - self.gap)
        };
        (showing - showing % self.page..count).zip((0..self.page).map(card))
    }
}

impl Hand {
    pub fn picked<'a>(&self, board: &'a Board) -> Option<&'a Species> {
        let Held::Card(index) = self.held else { return None };
        board.level().ants().get(index)
    }

    /// The card that has just been picked, with nothing done since.
    pub fn just_picked<'a>(&self, board: &'a Board) -> Option<&'a Species> {
        self.picked(board).filter(|_| self.is_fresh)
    }

    /// Whether the next ant that is chosen is to be dismissed.
    pub fn is_dismissing(&self) -> bool {
        self.held == Held::Dismissal
    }

    pub fn set_dismissing(&mut self, dismissing: bool) {
        self.held = if dismissing { Held::Dismissal } else { Held::Nothing };
    }

    /// Whether a press began on a card, and has not been seen to end.
    pub fn is_dragging(&self) -> bool {
        self.dragging
    }

    /// Follows the keys, and presses on the cards in `side`.
    pub fn update(&mut self, ui: &mut Ui, side: Rect, board: &Board) {
        let count = board.level().ants().len();
        let pick = match ui.input() {
            Some(Input::Press(at)) => {
                let rack = Rack::new(ui, side, board.level());
                rack.cards(self.showing, count).find(|(_, card)| card.contains(at)).map(|it| it.0)
            }
            Some(Input::Char { character: digit @ '1'..='9', .. }) => {
                Some(digit as usize - '1' as usize)
            }
            Some(Input::Key { code: KeyCode::Tab, shift, .. }) => self.neighbour(shift, count),
            Some(Input::Wheel(way)) if ui.hovers(side) => self.neighbour(way < 0.0, count),
            _ => None,
        };
        let pick = pick.filter(|&index| index < count);
        if let Some(index) = pick {
            (self.held, self.showing, self.is_fresh) = (Held::Card(index), index, true);
            ui.play(effects::CLICK);
        }
        match ui.input() {
            Some(Input::Press(_)) => {
                (self.dragging, self.is_fresh) = (pick.is_some(), pick.is_some())
            }
            Some(Input::RightClick) => (self.held, self.dragging) = (Held::Nothing, false),
            _ => self.dragging &= ui.grip().is_some(),
        }
    }

    /// Something has been done since a card was picked.
    pub fn move_on(&mut self) {
        self.is_fresh = false;
    }

    fn neighbour(&self, back: bool, count: usize) -> Option<usize> {
        let Held::Card(index) = self.held else { return Some(0) };
        let step = if back { count.checked_sub(1)? } else { 1 };
        (index + step).checked_rem(count)
    }

    pub fn paint(&mut self, ui: &mut Ui, mut side: Rect, board: &Board, food: u32) {
        let ants = board.level().ants();
        let (rack, mut bottom) = (Rack::new(ui, side, board.level()), side.y);
        for (index, rect) in rack.cards(self.showing, ants.len()) {
            card::paint(ui, rect, &ants[index], self.held == Held::Card(index), board, food);
            if index < 9 && !ui.is_phone() && !ui.is_finger() {
                let key = rect.point() + vec2(2.0, 5.0);
                ui.dot(key, 9.0, theme::INK);
                ui.label(&(index + 1).to_string(), key, Style::bold(13.0, theme::PAPER).centred());
            }
            bottom = rect.bottom();
        }
        if let Some(pager) = rack.pager {
            let label = if pager.w > 120.0 { "More cards" } else { "" };
            if Button::new(label)
                .icon(Sprite::RIGHT)
                .shortcut("More cards (Tab)")
                .repeating()
                .show(ui, pager)
            {
                let next = self.showing - self.showing % rack.page + rack.page;
                self.showing = if next < ants.len() { next } else { 0 };
            }
            bottom = pager.bottom();
        }
        if !ui.is_phone() {
            side.cut_top(bottom + rack.gap - side.y);
            swarm::paint(ui, side, board);
        }
    }

    /// The ant that is being dragged, while it is not over a place.
    pub fn paint_dragged(&self, ui: &mut Ui, side: Rect, board: &Board) {
        if let (true, Some(ant), Some(at)) = (self.dragging, self.picked(board), ui.pointer())
            && !side.contains(at)
        {
            Look::of(ant).portrait(ui, at, 72.0);
        }
    }
}
