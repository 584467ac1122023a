//! The cards: one for each ant, to pick or to drag.

use avb_core::text::percent;
use avb_core::{Board, Level, Species};

use crate::art::{Look, Sprite};
use crate::paint::theme::{self, fade};
use crate::paint::{Align, Rect, RectExt, Style, vec2};
use crate::screen::parts::cards;
use crate::sound::effects;
use crate::ui::{Button, Input, KeyCode, Ui};

const GAP: f32 = 8.0;
/// With more ants than this the cards leave their line to a tooltip, and with more still, turn pages.
const MOST_IN_FULL: usize = 6;
const PAGE: usize = 8;

#[derive(Default)]
pub struct Hand {
    picked: Option<usize>,
    page: usize,
    dragging: bool,
}

impl Hand {
    pub fn picked<'a>(&self, board: &'a Board) -> Option<&'a Species> {
        board.level().ants().get(self.picked?)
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
            (self.picked, self.page) = (pick, index / PAGE);
            ui.play(effects::CLICK);
        }
        match ui.input() {
            Some(Input::Press(_)) => self.dragging = pick.is_some(),
            Some(Input::RightClick) => (self.picked, self.dragging) = (None, false),
            _ => self.dragging &= ui.grip().is_some(),
        }
    }

    fn neighbour(&self, back: bool, count: usize) -> Option<usize> {
        let step = if back { count.checked_sub(1)? } else { 1 };
        self.picked.map_or(Some(0), |picked| (picked + step).checked_rem(count))
    }

    fn cards(&self, side: Rect, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let tallest: f32 = if count <= MOST_IN_FULL { 128.0 } else { 72.0 };
        let step = tallest.min((side.h + GAP) / count.min(PAGE) as f32);
        let card = move |row: usize| Rect { y: side.y + step * row as f32, h: step - GAP, ..side };
        (self.page * PAGE..count).zip((0..PAGE).map(card))
    }

    pub fn paint(&mut self, ui: &mut Ui, mut side: Rect, board: &Board, food: u32) {
        let ants = board.level().ants();
        for (index, rect) in self.cards(side, ants.len()) {
            let (ant, picked) = (&ants[index], self.picked == Some(index));
            let lit = picked || ui.hovers(rect);
            if picked {
                ui.border(rect.inset(-4.0, -4.0), 18.0, 6.0, theme::BEE);
            }
            let paper = theme::mix(
                theme::PAPER,
                if picked { theme::BEE } else { theme::WHITE },
                if lit { 0.35 } else { 0.0 },
            );
            let short = ant.stats().cost() > food;
            cards::species(ui, rect, ant, paper);
            if short {
                ui.round(rect, 14.0, fade(theme::SOIL, 0.5));
            }
            cards::price(ui, rect, ant, short);
            if index < 9 {
                let key = rect.point() + vec2(6.0, 7.0);
                ui.dot(key, 11.0, theme::INK);
                ui.label(&(index + 1).to_string(), key, Style::bold(14.0, theme::PAPER).centred());
            }
            if ants.len() > MOST_IN_FULL && ui.hovers(rect) && !ant.description().is_empty() {
                ui.tooltip(rect, ant.description());
            }
        }
        let used =
            self.cards(side, ants.len()).last().map_or(0.0, |(_, card)| card.bottom() - side.y);
        if ants.len() <= PAGE {
            side.cut_top(used);
            swarm(ui, side, board.level());
        } else {
            let [back, on] = side.cut_bottom(46.0).columns(GAP);
            self.page -=
                usize::from(Button::arrow(Sprite::LEFT).enabled(self.page > 0).show(ui, back));
            let more = (self.page + 1) * PAGE < ants.len();
            self.page += usize::from(Button::arrow(Sprite::RIGHT).enabled(more).show(ui, on));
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

/// The level's bees and their shares, if the hand has left `room` for them all.
fn swarm(ui: &mut Ui, mut room: Rect, level: &Level) {
    const ROW: f32 = 74.0;
    let height = ROW * level.swarm().count() as f32;
    if room.h < height + 60.0 {
        return;
    }
    let mut rows = room.cut_bottom(height);
    ui.text("In the hive", room.cut_bottom(24.0).inset(8.0, 0.0), Style::bold(18.0, theme::FADED));
    for (bee, share) in level.swarm() {
        let card = rows.cut_top(ROW).cut_bottom(ROW - 6.0);
        cards::species(ui, card, bee, theme::mix(theme::PAPER, theme::HIVE, 0.55));
        let corner = vec2(card.right() - 14.0, card.y + 48.0);
        ui.label(&percent(share), corner, Style::bold(17.0, theme::SOIL).aligned(Align::Right));
        if ui.hovers(card) {
            ui.tooltip(
                card,
                format!("{} {} of the swarm.", bee.description(), percent(share)).trim_start(),
            );
        }
    }
}
