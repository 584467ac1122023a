//! Paints a game, from the ground up.

use avb_core::front::Profile;
use avb_core::{Command, Refusal};

use super::controls::{self, Control};
use super::{PlayScreen, message};
use crate::art::Sprite;
use crate::board::{Layout, hud, inspect, loupe, marks};
use crate::grid::Target;
use crate::notice::sentence;
use crate::paint::{RectExt, theme, vec2};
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
        let on_suggestion = self.paint_hint(ui, layout);
        view.paint_life(ui, layout, board, &profile.settings);
        let warning = self.paint_cursor(ui, layout, on_suggestion);

        let (mut header, mut footer) = (layout.header, layout.footer);
        let corner = controls::corner(ui, &mut header, profile);
        hud::paint(ui, layout, header, board, view);
        self.hand.paint(ui, layout.side, board, view.tally(board).food);
        message::paint(ui, footer.cut_top(46.0), &self.game);
        let bar =
            controls::bar(ui, footer.cut_bottom(50.0), &self.game, profile.settings.threat_map);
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

    /// The reach of the ant that is pointed at, or else of the one that would go there.
    fn paint_reach(&self, ui: &mut Ui, layout: &Layout) {
        let board = self.game.board();
        let Some(Target::Place(place)) = self.cursor.target() else { return };
        let standing = board.ant_at(place).map(|ant| &board.level()[ant.species()]);
        let species = standing.or(self.hand.picked(board).filter(|_| board.is_free(place)));
        if let Some(species) = species.filter(|_| !self.cursor.is_hushed()) {
            marks::reach_of(ui, &layout.grid, board, species, place);
        }
    }

    /// Says whether the cursor is on one of its ghosts.
    fn paint_hint(&self, ui: &mut Ui, layout: &Layout) -> bool {
        let (board, grid) = (self.game.board(), &layout.grid);
        let mut on_suggestion = false;
        for &command in self.game.helper().suggestions() {
            let Command::Place(species, place) = command else { continue };
            marks::advice(ui, grid, &board.level()[species], place);
            on_suggestion |= self.cursor.target() == Some(Target::Place(place));
        }
        on_suggestion
    }

    /// Returns what there is to say about choosing the place that the cursor is on.
    fn paint_cursor(&self, ui: &mut Ui, layout: &Layout, on_suggestion: bool) -> Option<String> {
        let (board, grid) = (self.game.board(), &layout.grid);
        let target = self.cursor.target().filter(|_| board.outcome().is_none())?;
        let (color, words) = match (target, self.hand.picked(board)) {
            _ if self.cursor.is_hushed() => (theme::WHITE, None),
            _ if on_suggestion => {
                (theme::WHITE, Some("Choose it to accept the whole hint.".to_owned()))
            }
            (Target::Place(place), Some(ant)) => match board.check(Command::Place(ant.id(), place))
            {
                Ok(()) => {
                    marks::ghost(ui, grid, ant, place, 0.65);
                    (theme::WHITE, None)
                }
                Err(refusal) => {
                    if let Refusal::TooDear { .. } = refusal {
                        marks::ghost(ui, grid, ant, place, 0.3);
                    }
                    let (tile, side) = (grid.tile(place), (grid.unit() * 0.26).max(12.0));
                    ui.sprite(
                        Sprite::NO_ENTRY,
                        vec2(tile.right(), tile.y) + vec2(-0.6, 0.6) * side,
                        side,
                    );
                    (theme::DANGER, Some(sentence(&refusal.to_string())))
                }
            },
            _ => (
                theme::WHITE,
                self.empty_handed.then(|| "Pick a card first: click one, or press Tab.".to_owned()),
            ),
        };
        marks::frame(ui, grid, target, color);
        words
    }

    /// The game with nothing to press, for a panel to lie over.
    pub(super) fn paint_backdrop(&self, ui: &mut Ui, layout: &Layout, profile: &Profile) {
        let board = self.game.board();
        self.view.paint_ground(ui, layout, board, &profile.settings);
        self.view.paint_life(ui, layout, board, &profile.settings);
        hud::paint(ui, layout, layout.header, board, &self.view);
    }
}
