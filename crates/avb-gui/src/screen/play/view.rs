//! Paints a game, from the ground up.

use avb_core::front::Profile;
use avb_core::text::counted;
use avb_core::{Command, Place, Refusal, Target};

use super::controls::Control;
use super::{PlayScreen, buttons, card, gifts, message, timer};
use crate::art::Sprite;
use crate::board::inspect::Description;
use crate::board::{Layout, hud, marks};
use crate::grid::Grid;
use crate::notice::sentence;
use crate::paint::{Color, theme, vec2};
use crate::ui::Ui;

/// Words on what choosing a place would do, and their colour.
type Remark = Option<(String, Color)>;

const ALARM: Color = theme::mix(theme::DANGER, theme::PAPER, 0.45);

impl PlayScreen {
    /// Returns what the player asked for with a button.
    pub(super) fn paint(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        profile: &mut Profile,
    ) -> Option<Control> {
        let remark = self.paint_board(ui, layout, profile);
        let (board, parts) = (self.game.board(), &layout.parts);
        let corner = buttons::corner(ui, parts.menu, profile);
        hud::paint(ui, layout, board, &self.view);
        if let Some(countdown) = self.game.countdown() {
            timer::paint(ui, layout, countdown, self.game.is_clock_waiting());
        }
        gifts::paint(ui, parts.gifts, board.level().gifts());
        self.hand.paint(ui, parts.side, board, self.view.tally(board).food);
        let offer = self.paint_strip(ui, layout, remark);
        let bar = buttons::bar(ui, parts.bar, &self.game, &self.hand, profile.settings.threat_map);
        self.view.paint_effects(ui, layout);
        if self.cursor.target().is_none() {
            self.hand.paint_dragged(ui, parts.side, self.game.board());
        }
        corner.or(offer).or(bar)
    }

    fn paint_board(&self, ui: &mut Ui, layout: &Layout, profile: &Profile) -> Remark {
        let (board, grid) = (self.game.board(), &layout.grid);
        self.view.paint_ground(ui, layout, board);
        self.paint_reach(ui, grid);
        let mut remark = None;
        self.view.paint_life(ui, layout, board, &profile.settings, |ui| {
            marks::plan(ui, grid, board, self.game.helper().suggestions(), theme::SKY);
            if !self.view.is_in_a_turn() {
                self.paint_footholds(ui, grid);
                self.report.light(ui, grid, self.game.report());
                if self.eyes_rebuilding {
                    marks::plan(ui, grid, board, self.game.rebuilding(), theme::FOOD);
                }
            }
            remark = self.paint_cursor(ui, grid);
        });
        self.view.finish(ui, layout);
        remark
    }

    fn paint_strip(&mut self, ui: &mut Ui, layout: &Layout, remark: Remark) -> Option<Control> {
        let (board, mut strip) = (self.game.board(), layout.parts.strip);
        let is_playing = self.view.is_in_a_turn();
        self.report.follow(ui);
        let front = board.bees().next().map_or(board.hive(), |bee| bee.place());
        self.camera.button(
            ui,
            layout,
            &mut strip,
            self.cursor.last().or(Some(Target::Place(front))),
        );
        let before = strip;
        let offer = if is_playing { None } else { buttons::offer(ui, &mut strip, &self.game) };
        self.eyes_rebuilding = ui.hovers(before) && !ui.hovers(strip) && !self.game.can_play_out();

        let pointed_at = self.cursor.target().filter(|_| self.cursor.is_curious() && !is_playing);
        let dragged = remark.clone().filter(|_| self.cursor.run().len() > 1);
        let description =
            pointed_at.and_then(|it| Description::of(board, self.view.forecast(), it, remark));
        // A phone's cards are too small for their words.
        let card = self.hand.just_picked(board).filter(|_| ui.is_phone());
        match dragged
            .map(Description::only)
            .or(description)
            .or(card.map(|ant| Description::of_card(ant, card::terms(ant, board))))
        {
            Some(description) => description.paint(ui, strip),
            None if self.hand.is_dismissing() => {
                message::prompt(ui, strip, "Choose the ant to dismiss.")
            }
            None => message::paint(ui, strip, &self.game, &mut self.report, is_playing),
        }
        message::signs(ui, layout.parts.strip, &self.game);
        offer
    }

    /// The reach of the ant that would go where the cursor is, or else of what is there.
    fn paint_reach(&self, ui: &mut Ui, grid: &Grid) {
        let board = self.game.board();
        let Some(Target::Place(place)) = self.cursor.target() else { return };
        let there =
            board.ant_at(place).into_iter().chain(board.bees().filter(|bee| bee.place() == place));
        let mut there = there.map(|insect| &board.level()[insect.species()]);
        let picked = self.hand.picked(board).filter(|ant| board.takes(ant, place));
        let species = picked.or_else(|| there.find(|species| species.reach() > 0));
        if let Some(species) = species.filter(|_| !self.cursor.is_hushed()) {
            marks::reach_of(ui, grid, board, species, place, 0.34);
        }
    }

    /// Frames the places that the card in hand can go and others cannot: water, bees or an ant.
    fn paint_footholds(&self, ui: &mut Ui, grid: &Grid) {
        let board = self.game.board();
        let Some(ant) = self.hand.picked(board) else { return };
        for place in board.places().filter(|&it| board.takes(ant, it) && !board.is_free(it)) {
            marks::frame(ui, grid, Target::Place(place), theme::FOOD);
        }
    }

    fn paint_cursor(&self, ui: &mut Ui, grid: &Grid) -> Remark {
        let (board, run) = (self.game.board(), self.cursor.run());
        let target = self.cursor.target().filter(|_| !self.game.is_over())?;
        // A finger leaves nothing behind it once its move is made.
        if self.cursor.is_hushed() && ui.is_finger() {
            return None;
        }
        let remark = match (target, self.hand.picked(board)) {
            (_, Some(ant)) if run.len() > 1 => {
                let places = self.game.affordable(ant, &run);
                let plan =
                    Vec::from_iter(places.iter().map(|&place| Command::Place(ant.id(), place)));
                marks::plan(ui, grid, board, &plan, theme::PAPER);
                let cost = places.len() as u32 * ant.stats().cost();
                Some((
                    format!(
                        "Let go to place {} for {cost} food.",
                        counted(places.len() as u64, "ant")
                    ),
                    theme::PAPER,
                ))
            }
            (Target::Place(place), _) if !self.cursor.is_hushed() => self.preview(ui, grid, place),
            _ => None,
        };
        let is_refused = remark.as_ref().is_some_and(|(_, color)| *color == ALARM);
        marks::frame(ui, grid, target, if is_refused { theme::DANGER } else { theme::WHITE });
        remark
    }

    /// Shows what choosing `place` would do.
    fn preview(&self, ui: &mut Ui, grid: &Grid, place: Place) -> Remark {
        let board = self.game.board();
        let how = if self.hand.is_dragging() {
            "Let go"
        } else if ui.is_finger() {
            "Touch it again"
        } else {
            "Choose it"
        };
        let prompt = |what: &str| Some((format!("{how} to {what}."), theme::PAPER));
        let (command, ant) = match self.hand.picked(board) {
            _ if self.hand.is_dismissing() => (Command::Dismiss(place), None),
            _ if self.is_suggested(place) && !self.hand.is_dragging() => {
                return prompt("accept the whole hint");
            }
            Some(ant) => (Command::Place(ant.id(), place), Some(ant)),
            None => {
                let asks = self.empty_handed || ui.is_finger() && board.is_free(place);
                return asks.then(|| ("Pick a card first.".to_owned(), theme::PAPER));
            }
        };
        let refusal = match (ant, board.check(command)) {
            (Some(ant), Ok(())) => {
                marks::ghost(ui, grid, ant, place, 0.7);
                return prompt("place the ant").filter(|_| ui.is_finger());
            }
            (None, Ok(())) => {
                marks::dismissal(ui, grid, place);
                return prompt("dismiss the ant");
            }
            (_, Err(refusal)) => refusal,
        };
        if let (Some(ant), Refusal::TooDear { .. } | Refusal::Recharging { .. }) = (ant, refusal) {
            marks::ghost(ui, grid, ant, place, 0.3);
        }
        let (tile, side) = (grid.tile(place), (grid.unit() * 0.26).max(12.0));
        ui.sprite(Sprite::NO_ENTRY, vec2(tile.right(), tile.y) + vec2(-0.6, 0.6) * side, side);
        // Whoever is in the way is described, which says it better.
        let is_taken = matches!(refusal, Refusal::HoldsAnt { .. } | Refusal::HoldsBee(_));
        Some((if is_taken { String::new() } else { sentence(&refusal.to_string()) }, ALARM))
    }
}
