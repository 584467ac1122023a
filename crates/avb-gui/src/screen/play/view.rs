//! Paints a game, from the ground up.

use avb_core::front::Profile;
use avb_core::{Command, Place, Refusal, Target};

use super::controls::{self, Control};
use super::{PlayScreen, message};
use crate::art::Sprite;
use crate::board::{Layout, hud, inspect, loupe, marks};
use crate::grid::Grid;
use crate::notice::sentence;
use crate::paint::{Color, RectExt, theme, vec2};
use crate::ui::Ui;

impl PlayScreen {
    /// Returns what the player asked for with a button.
    pub(super) fn paint(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        profile: &mut Profile,
    ) -> Option<Control> {
        let (board, view) = (self.game.board(), &self.view);
        view.paint_ground(ui, layout, board, &profile.settings);
        self.paint_reach(ui, layout);
        view.paint_life(ui, layout, board, &profile.settings);
        marks::plan(ui, &layout.grid, board, self.game.helper().suggestions(), theme::SKY);
        self.paint_footholds(ui, layout);
        let warning = self.paint_cursor(ui, layout);

        let (mut header, mut footer) = (layout.header, layout.footer);
        let corner = controls::corner(ui, &mut header, profile);
        hud::paint(ui, layout, header, board, view);
        self.hand.paint(ui, layout.side, board, view.tally(board).food);
        message::paint(ui, footer.cut_top(46.0), &self.game);
        let bar = controls::bar(
            ui,
            footer.cut_bottom(50.0),
            &self.game,
            &self.hand,
            profile.settings.threat_map,
        );
        view.paint_effects(ui, layout);

        match self.cursor.target() {
            Some(target) if view.is_at_rest() && self.cursor.is_curious() => {
                loupe::paint(ui, &layout.grid, board, view, target, profile.settings.threat_map);
                inspect::paint(ui, &layout.grid, board, view.threat(), target, warning.as_deref());
            }
            Some(_) => {}
            None => self.hand.paint_dragged(ui, layout.side, board),
        }
        corner.or(bar)
    }

    /// The reach of the ant that would go where the cursor is, or else of what is there.
    fn paint_reach(&self, ui: &mut Ui, layout: &Layout) {
        let board = self.game.board();
        let Some(Target::Place(place)) = self.cursor.target() else { return };
        let there =
            board.ant_at(place).into_iter().chain(board.bees().filter(|bee| bee.place() == place));
        let mut there = there.map(|insect| &board.level()[insect.species()]);
        let picked = self.hand.picked(board).filter(|ant| board.takes(ant, place));
        let species = picked.or_else(|| there.find(|species| species.reach() > 0));
        if let Some(species) = species.filter(|_| !self.cursor.is_hushed()) {
            marks::reach_of(ui, &layout.grid, board, species, place);
        }
    }

    /// Frames the places that the card in hand can go and others cannot: water, bees or an ant.
    fn paint_footholds(&self, ui: &mut Ui, layout: &Layout) {
        let board = self.game.board();
        let Some(ant) = self.hand.picked(board).filter(|_| self.view.is_at_rest()) else { return };
        for place in board.places().filter(|&it| board.takes(ant, it) && !board.is_free(it)) {
            marks::frame(ui, &layout.grid, Target::Place(place), theme::FOOD);
        }
    }

    /// Returns what there is to say about choosing the place that the cursor is on.
    fn paint_cursor(&self, ui: &mut Ui, layout: &Layout) -> Option<String> {
        let target = self.cursor.target().filter(|_| !self.game.is_over())?;
        let (color, words) = match target {
            Target::Place(place) if !self.cursor.is_hushed() => {
                self.preview(ui, &layout.grid, place)
            }
            _ => (theme::WHITE, None),
        };
        marks::frame(ui, &layout.grid, target, color);
        words
    }

    /// Shows what choosing `place` would do. Returns the colour of its frame, and any words.
    fn preview(&self, ui: &mut Ui, grid: &Grid, place: Place) -> (Color, Option<String>) {
        let board = self.game.board();
        let (command, ant) = match self.hand.picked(board) {
            _ if self.hand.is_dismissing() => (Command::Dismiss(place), None),
            _ if self.is_suggested(place) => {
                return (theme::WHITE, Some("Choose it to accept the whole hint.".into()));
            }
            Some(ant) => (Command::Place(ant.id(), place), Some(ant)),
            None => {
                let words = "Pick a card first: click one, or press Tab.";
                return (theme::WHITE, self.empty_handed.then(|| words.into()));
            }
        };
        let refusal = board.check(command).err();
        match (ant, refusal) {
            (Some(ant), None) => marks::ghost(ui, grid, ant, place, 0.65),
            (Some(ant), Some(Refusal::TooDear { .. } | Refusal::Recharging { .. })) => {
                marks::ghost(ui, grid, ant, place, 0.3);
            }
            (None, None) => marks::dismissal(ui, grid, place),
            (_, Some(_)) => {}
        }
        let Some(refusal) = refusal else { return (theme::WHITE, None) };
        let (tile, side) = (grid.tile(place), (grid.unit() * 0.26).max(12.0));
        ui.sprite(Sprite::NO_ENTRY, vec2(tile.right(), tile.y) + vec2(-0.6, 0.6) * side, side);
        (theme::DANGER, Some(sentence(&refusal.to_string())))
    }

    /// The game with nothing to press, for a panel to lie over.
    pub(super) fn paint_backdrop(&self, ui: &mut Ui, layout: &Layout, profile: &Profile) {
        let board = self.game.board();
        self.view.paint_ground(ui, layout, board, &profile.settings);
        self.view.paint_life(ui, layout, board, &profile.settings);
        hud::paint(ui, layout, layout.header, board, &self.view);
    }
}
