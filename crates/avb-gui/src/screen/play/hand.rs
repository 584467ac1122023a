//! The cards: one for each ant, to pick or to drag.

use avb_core::text::counted;
use avb_core::{Board, Species};

use super::swarm;
use crate::art::{Look, Sprite};
use crate::paint::theme::{self, fade};
use crate::paint::{Rect, RectExt, Style, vec2};
use crate::screen::parts::cards;
use crate::sound::effects;
use crate::ui::{Button, Input, KeyCode, Ui};

const GAP: f32 = 6.0;
/// With more ants than this the cards leave their line to a tooltip.
const MOST_IN_FULL: usize = 6;
/// With more than this they stand two abreast, and with more than a page, turn pages.
const MOST_IN_A_COLUMN: usize = 8;
const PAGE: usize = 2 * MOST_IN_A_COLUMN;
const PAGER: f32 = 40.0;

/// What a click on the board will do.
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
    page: usize,
    dragging: bool,
}

impl Hand {
    pub fn picked<'a>(&self, board: &'a Board) -> Option<&'a Species> {
        let Held::Card(index) = self.held else { return None };
        board.level().ants().get(index)
    }

    /// Whether the next ant that is chosen is to be dismissed.
    pub fn is_dismissing(&self) -> bool {
        self.held == Held::Dismissal
    }

    pub fn set_dismissing(&mut self, dismissing: bool) {
        self.held = if dismissing { Held::Dismissal } else { Held::Nothing };
    }

    /// Whether the mouse button went down on a card, and has not been seen to come up.
    pub fn is_dragging(&self) -> bool {
        self.dragging
    }

    /// Follows the keys, and clicks on the cards in `side`.
    pub fn update(&mut self, ui: &mut Ui, side: Rect, board: &Board) {
        let count = board.level().ants().len();
        let pick = match ui.input() {
            Some(Input::Press(at)) => {
                self.cards(side, count).find(|(_, card)| card.contains(at)).map(|it| it.0)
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
            (self.held, self.page) = (Held::Card(index), index / PAGE);
            ui.play(effects::CLICK);
        }
        match ui.input() {
            Some(Input::Press(_)) => self.dragging = pick.is_some(),
            Some(Input::RightClick) => (self.held, self.dragging) = (Held::Nothing, false),
            _ => self.dragging &= ui.grip().is_some(),
        }
    }

    fn neighbour(&self, back: bool, count: usize) -> Option<usize> {
        let Held::Card(index) = self.held else { return Some(0) };
        let step = if back { count.checked_sub(1)? } else { 1 };
        (index + step).checked_rem(count)
    }

    fn cards(&self, side: Rect, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let across = if count > MOST_IN_A_COLUMN { 2 } else { 1 };
        let room = side.h - swarm::LEAST - if count > PAGE { PAGER } else { 0.0 };
        let tallest: f32 = if count <= MOST_IN_FULL { 112.0 } else { 62.0 };
        let rows = count.min(PAGE).div_ceil(across);
        let step = vec2((side.w + GAP) / across as f32, tallest.min(room / rows as f32));
        let card = move |index: usize| {
            let corner =
                side.point() + step * vec2((index % across) as f32, (index / across) as f32);
            Rect::new(corner.x, corner.y, step.x - GAP, step.y - GAP)
        };
        (self.page * PAGE..count).zip((0..PAGE).map(card))
    }

    pub fn paint(&mut self, ui: &mut Ui, mut side: Rect, board: &Board, food: u32) {
        let count = board.level().ants().len();
        for (index, rect) in self.cards(side, count) {
            self.paint_card(ui, rect, index, board, food);
        }
        if count > PAGE {
            side.cut_top(side.h - swarm::LEAST - PAGER);
            let [back, on] = side.cut_top(PAGER - GAP).columns(GAP);
            self.page -=
                usize::from(Button::arrow(Sprite::LEFT).enabled(self.page > 0).show(ui, back));
            let more = (self.page + 1) * PAGE < count;
            self.page += usize::from(Button::arrow(Sprite::RIGHT).enabled(more).show(ui, on));
            side.cut_top(GAP);
        } else if let Some((_, last)) = self.cards(side, count).last() {
            side.cut_top(last.bottom() + GAP - side.y);
        }
        swarm::paint(ui, side, board);
    }

    fn paint_card(&self, ui: &mut Ui, rect: Rect, index: usize, board: &Board, food: u32) {
        let ants = board.level().ants();
        let (ant, picked) = (&ants[index], self.held == Held::Card(index));
        if picked {
            ui.border(rect.inset(-4.0, -4.0), 18.0, 6.0, theme::BEE);
        }
        let light = if picked { theme::BEE } else { theme::WHITE };
        let paper =
            theme::mix(theme::PAPER, light, if picked || ui.hovers(rect) { 0.35 } else { 0.0 });
        cards::species(ui, rect, ant, paper);
        let (short, wait) = (ant.stats().cost() > food, board.recharge_left(ant.id()));
        if short || wait > 0 {
            ui.round(rect, 14.0, fade(theme::SOIL, 0.42));
        }
        match wait {
            0 => cards::price(ui, rect, ant, short),
            _ => cards::tag(ui, rect, Sprite::RECHARGE, wait, theme::RUST),
        }
        if index < 9 {
            let key = rect.point() + vec2(5.0, 7.0);
            ui.dot(key, 10.0, theme::INK);
            ui.label(&(index + 1).to_string(), key, Style::bold(14.0, theme::PAPER).centred());
        }
        if ui.hovers(rect) && (ants.len() > MOST_IN_FULL || ant.recharge() > 0) {
            ui.tooltip(rect, describe(ant, wait));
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

/// All that a small card leaves out, and when one that must `wait` some turns is ready.
fn describe(ant: &Species, wait: u32) -> String {
    let recharge = match (ant.recharge(), wait) {
        (0, _) => String::new(),
        (turns, 0) => {
            format!(" After you buy one, the card rests for {}.", counted(turns.into(), "turn"))
        }
        (_, wait) => format!(" It is ready in {}.", counted(wait.into(), "turn")),
    };
    let (armor, damage) = (ant.stats().armor(), ant.stats().damage());
    format!("{}: armor {armor}, damage {damage}. {}{recharge}", ant.name(), ant.description())
}
