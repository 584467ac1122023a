//! The strip under the board: what is pointed at, a hint, a tip, or what has just happened.

use avb_core::front::{Description, Helper, News, Tone};

use super::PlayScreen;
use super::controls::Control;
use crate::art::Sprite;
use crate::board::inspect;
use crate::paint::theme::{self, mix};
use crate::paint::{Color, Rect, RectExt};
use crate::ui::Ui;
use crate::ui::view::*;

impl PlayScreen {
    /// While a turn is being shown it says nothing that would give the turn away.
    pub(super) fn message(&self, ui: &Ui) -> Node<'_, Control> {
        let (game, board) = (&self.game, self.game.board());
        if let Some(description) = self.description(ui) {
            return description;
        }
        match (game.helper(), game.tip()) {
            _ if let Some(how) = self.hand.held.prompt(board) => prompt(how),
            _ if game.is_waiting() => prompt("Waiting until there is something to decide."),
            (Helper::Thinking(_), _) => advice(Sprite::BULB, "The bot is thinking it over.".into()),
            (Helper::Hinting(hint), _) => {
                advice(Sprite::BULB, format!("{} {}.", hint.reason(), hint.odds()))
            }
            (Helper::Playing(pilot), _) => {
                let name = pilot.name();
                advice(
                    Sprite::ROBOT,
                    format!("The {name} bot is playing. Make a move to take over."),
                )
            }
            _ if game.is_playing_out() => {
                advice(Sprite::NEXT, "Playing it out. Make a move to stop.".into())
                    .color(theme::FOOD)
            }
            _ if self.diorama.view.is_in_a_turn() => counter([]),
            (Helper::Idle, Some(tip)) => {
                // A tip must not hide a loss.
                let loss =
                    game.report().first().filter(|it| matches!(it.tone, Tone::Grave | Tone::Bad));
                let tip = loss.map_or(tip.to_owned(), |loss| format!("{}. {tip}", loss.text));
                speech(|| sprite(Sprite::QUEEN, Span::Badge), tip).color(theme::PAPER)
            }
            (Helper::Idle, None) if !game.report().is_empty() => {
                let chips = move |size| {
                    let chips = game.report().iter().enumerate().map(|it| self.chip(it, size));
                    column([row(chips).gap(Gap::Fine)]).middle()
                };
                counter([fitting([Type::Heading, Type::Caption], chips)])
            }
            (Helper::Idle, None) if board.turn() == 1 && board.powers().next().is_some() => prompt(
                "Pick a card, then a place for it. Once in a battle, pick a queen for her power.",
            ),
            (Helper::Idle, None) if board.turn() == 1 => {
                prompt("Pick a card, then a place for it. Drag along the board to place several.")
            }
            (Helper::Idle, None) if board.bees().next().is_some() => {
                prompt("The bees are on their way.")
            }
            (Helper::Idle, None) => prompt("A quiet turn."),
        }
    }

    /// Of the run that is being dragged along, or the place that is pointed at, or the card just picked.
    fn description(&self, ui: &Ui) -> Option<Node<'_, Control>> {
        let (board, view, remark) = (self.game.board(), &self.diorama.view, self.remark(ui));
        // On a phone, a description would crowd out the words on a move or a power.
        let is_a_deed = self.cursor.run().len() > 1 || self.hand.held.is_from_the_board();
        if is_a_deed && remark.is_some() {
            return Some(inspect::strip(Description::default(), remark));
        }
        let pointed_at =
            self.cursor.target().filter(|_| self.cursor.is_curious() && !view.is_in_a_turn());
        let pointed_at = pointed_at.filter(|_| !self.hand.held.is_from_the_board());
        let place = pointed_at.map(|target| view.describe(board, target));
        if let Some(place) = place.filter(|it| !it.is_empty() || remark.is_some()) {
            return Some(inspect::strip(place, remark));
        }
        // Small cards have no room for their words.
        let is_untold = !ui.sizes.is_roomy() || ui.sizes.is_enlarged();
        let ant = self.hand.held.ant(board).filter(|_| self.hand.is_fresh && is_untold)?;
        Some(inspect::strip(Description::of_card(ant, board), None))
    }

    /// Pointing at a piece of news lights its places.
    fn chip(&self, (index, news): (usize, &News), size: Type) -> Node<'_, Control> {
        let light = move |ui: &mut Ui, rect: Rect| {
            if ui.hovers(rect.inset(-2.0, -6.0)) {
                self.lit_news.set(Some(index));
            }
            if self.lit_news.get() == Some(index) {
                ui.border(rect.inset(-2.0, -2.0), rect.h / 2.0, 2.5, theme::WHITE);
            }
        };
        let ink = if news.tone == Tone::Grave { theme::WHITE } else { theme::INK };
        counter([words(size, &news.text)]).color(color_of(news.tone)).ink(ink).overlay(light)
    }
}

pub fn color_of(tone: Tone) -> Color {
    match tone {
        Tone::Grave => theme::RUST,
        Tone::Bad => mix(theme::DANGER, theme::PAPER, 0.6),
        Tone::Plain => mix(theme::BEE, theme::PAPER, 0.5),
        Tone::Good => mix(theme::FOOD, theme::PAPER, 0.4),
    }
}

fn prompt<'a>(text: impl Into<String>) -> Node<'a, Control> {
    let text = text.into();
    let said = move |size| column([words(size, &text)]).middle().ink(theme::PAPER);
    counter([fitting([Type::Body, Type::Aside, Type::Fine], said)])
}

fn advice<'a>(speaker: Sprite, text: String) -> Node<'a, Control> {
    speech(move || icon(speaker), text).color(theme::SKY)
}

/// The speaker gives way, and then the words shrink.
fn speech<'a>(speaker: impl Fn() -> Node<'a, Control> + 'a, text: String) -> Node<'a, Control> {
    let said = move |(size, has_speaker)| {
        strip([speaker().when(has_speaker), words(size, &text).grow()]).ink(theme::INK)
    };
    let ways = [(Type::Body, true), (Type::Aside, true), (Type::Aside, false), (Type::Fine, false)];
    counter([fitting(ways, said)])
        .overlay(|ui, rect| ui.border(rect.inset(-1.0, -1.0), 14.0, 2.0, theme::INK))
}
