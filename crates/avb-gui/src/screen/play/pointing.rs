//! What is laid over the board, and said under it, of the place that the player points at.

use std::collections::BTreeSet;

use avb_core::front::{Preview, Profile, Prospect, outlook};
use avb_core::text::counted;
use avb_core::{Body, Command, Place, Species, Target};

use super::{PlayScreen, message, timer};
use crate::art::{Look, Sprite};
use crate::board::{Layout, marks};
use crate::grid::Grid;
use crate::notice::sentence;
use crate::paint::{Color, Vec2, theme, vec2};
use crate::ui::view::Span;
use crate::ui::{STRAY, Ui};

impl PlayScreen {
    fn picked(&self) -> Option<&Species> {
        self.hand.held.ant(self.game.board())
    }

    /// Of choosing the place at the cursor, unless a move has just been made there.
    fn prospect(&self) -> Option<(Place, Prospect<'_>)> {
        let place =
            self.cursor.place().filter(|_| !self.cursor.is_hushed() && !self.game.is_over())?;
        Some((place, self.game.prospect(self.hand.held, place, self.hand.is_dragging)))
    }

    /// Has the board show what choosing the place at the cursor would do to the odds.
    pub(super) fn try_out(&mut self) {
        let prospect = self.prospect().filter(|_| self.dragged_run().is_none());
        let command = prospect.and_then(|(place, prospect)| prospect.command(place));
        self.diorama.view.try_out(command, self.game.board());
    }

    /// The ant and its places, while a run of them is dragged along.
    fn dragged_run(&self) -> Option<(&Species, Vec<Place>)> {
        let (ant, run) = (self.picked()?, self.cursor.run());
        (run.len() > 1).then(|| (ant, self.game.affordable(ant, &run)))
    }

    /// Words on what choosing would do, and their colour.
    pub(super) fn remark(&self, ui: &Ui) -> Option<(String, Color)> {
        if let Some((ant, places)) = self.dragged_run() {
            let (ants, cost) =
                (counted(places.len() as u64, "ant"), places.len() as u32 * ant.stats().cost());
            return Some((format!("Let go to place {ants} for {cost} food."), theme::PAPER));
        }
        let how = match (self.hand.is_dragging, ui.is_finger()) {
            (true, _) => "Let go",
            (false, true) => "Touch it again",
            (false, false) => "Choose it",
        };
        let (place, prospect) = self.prospect()?;
        let wants_a_card =
            (self.is_empty_handed || ui.is_finger()) && self.game.board().is_free(place);
        let effect = self.diorama.view.preview().and_then(Preview::remark);
        let prompt = match prospect {
            Prospect::TakeUp(held) if held.lifted().is_some() => {
                format!("{how} to pick the ant up.")
            }
            Prospect::Do(Command::Dismiss(_)) => format!("{how} to dismiss the ant."),
            Prospect::Do(Command::Move(..)) => format!("{how} to move the ant here."),
            Prospect::Do(_) => format!("{how} to spend the power."),
            Prospect::Nothing if wants_a_card => "Pick a card first.".to_owned(),
            Prospect::Place(_) if ui.is_finger() => format!("{how} to place the ant."),
            Prospect::AcceptHint => format!("{how} to accept the whole hint."),
            Prospect::Unaffordable(_, refusal) | Prospect::Refused(refusal) => {
                let said = [sentence(&refusal.to_string())].into_iter().chain(effect);
                return Some((Vec::from_iter(said).join(" "), theme::ALARM));
            }
            // Whoever is in the way is described, which says it better.
            Prospect::Nothing | Prospect::Place(_) | Prospect::TakeUp(_) | Prospect::Taken => {
                return effect.map(|effect| (effect, theme::BEE));
            }
        };
        let power = self.hand.held.power(self.game.board());
        let effect = power.map(|(_, power)| outlook::about(power)).or(effect);
        Some((Vec::from_iter(effect.into_iter().chain([prompt])).join(" "), theme::PAPER))
    }

    /// From the ground up.
    pub(super) fn paint_board(&self, ui: &mut Ui, layout: &Layout, profile: &Profile) {
        let (view, board, grid) = (&self.diorama.view, self.game.board(), &layout.grid);
        view.paint_ground(ui, layout, board);
        self.paint_reach(ui, grid);
        view.paint_life(ui, layout, board, &profile.settings, |ui| {
            marks::plan(ui, grid, board, self.game.helper().suggestions(), theme::SKY);
            if !view.is_in_a_turn() {
                self.paint_footholds(ui, grid);
                self.paint_news(ui, grid);
                if self.eyes_rebuilding.get() {
                    marks::plan(ui, grid, board, self.game.rebuilding(), theme::FOOD);
                }
            }
            self.paint_cursor(ui, grid);
        });
        timer::paint_alarm(ui, layout, &self.game);
    }

    /// The ant that is being dragged, while it is not over a place.
    pub(super) fn paint_dragged(&self, ui: &mut Ui) {
        let is_adrift = self.hand.is_dragging && self.cursor.target().is_none();
        let has_moved = |at: &Vec2| ui.grip().is_some_and(|grip| grip.distance(*at) > STRAY);
        if let (true, Some(ant), Some(at)) =
            (is_adrift, self.picked(), ui.pointer().filter(has_moved))
        {
            let side = ui.sizes.span(Span::Portrait);
            Look::of(ant).portrait(ui, at, side);
        }
    }

    /// The reach of the ant that would go where the cursor is, or else of what is there.
    fn paint_reach(&self, ui: &mut Ui, grid: &Grid) {
        let (board, Some((place, _))) = (self.game.board(), self.prospect()) else { return };
        let there =
            board.ant_at(place).into_iter().chain(board.bees().filter(|bee| bee.place() == place));
        let mut there = there.map(|insect| &board.level()[insect.species()]);
        let lifted = self.hand.held.lifted().and_then(|from| board.ant_at(from));
        let lifted =
            lifted.map(|ant| &board.level()[ant.species()]).filter(|_| board.is_free(place));
        let picked = self.picked().filter(|ant| board.takes(ant, place)).or(lifted);
        if let Some(species) = picked.or_else(|| there.find(|species| species.reach() > 0)) {
            marks::reach_of(ui, grid, board, species, place, 0.34);
        }
    }

    /// Frames where what is in the hand has come from, and the places that are worth telling for it.
    fn paint_footholds(&self, ui: &mut Ui, grid: &Grid) {
        let (board, held) = (self.game.board(), self.hand.held);
        for place in held.footholds(board) {
            marks::frame(ui, grid, Target::Place(place), theme::FOOD);
        }
        let queen = held.power(board).map(|(row, _)| Target::Queen(row));
        for source in queen.into_iter().chain(held.lifted().map(Target::Place)) {
            marks::frame(ui, grid, source, theme::BEE);
        }
    }

    /// The power in hand, on each place that it would touch from `place`.
    fn paint_power(&self, ui: &mut Ui, grid: &Grid, place: Place) {
        let board = self.game.board();
        let Some((_, power)) = self.hand.held.power(board) else { return };
        for place in BTreeSet::from_iter(board.touched_by(power, place).map(Body::place)) {
            let (centre, size) = (grid.tile(place).center(), grid.unit() * 0.44);
            marks::medal(ui, Sprite::of_power(power), centre, size, theme::BEE);
        }
    }

    /// Dims the board, but for where the news that is pointed at happened.
    fn paint_news(&self, ui: &mut Ui, grid: &Grid) {
        let Some(news) = self.lit_news.get().and_then(|it| self.game.report().get(it)) else {
            return;
        };
        for place in
            self.game.board().places().filter(|&it| !news.targets.contains(&Target::Place(it)))
        {
            ui.round(grid.tile(place), grid.unit() * 0.1, theme::fade(theme::INK, 0.4));
        }
        news.targets
            .iter()
            .for_each(|&it| marks::frame(ui, grid, it, message::color_of(news.tone)));
    }

    fn paint_cursor(&self, ui: &mut Ui, grid: &Grid) {
        // A finger leaves nothing behind it once its move is made.
        let is_gone = self.game.is_over() || self.cursor.is_hushed() && ui.is_finger();
        let Some(target) = self.cursor.target().filter(|_| !is_gone) else { return };
        let (mut color, preview) = (theme::WHITE, self.diorama.view.preview());
        if let Some((ant, places)) = self.dragged_run() {
            let plan = Vec::from_iter(places.iter().map(|&place| Command::Place(ant.id(), place)));
            marks::plan(ui, grid, self.game.board(), &plan, theme::PAPER);
        } else if let Some((place, prospect)) = self.prospect() {
            match prospect {
                // An ant that leaves at once is shown by what it leaves.
                Prospect::Place(_)
                    if preview.is_some_and(|it| it.board.ant_at(place).is_none()) => {}
                Prospect::Place(ant) => marks::ghost(ui, grid, ant, place, 0.7),
                Prospect::Unaffordable(ant, _) => marks::ghost(ui, grid, ant, place, 0.3),
                Prospect::Do(Command::Dismiss(_)) => marks::dismissal(ui, grid, place),
                Prospect::Do(Command::Power { to: None, .. }) => self.paint_power(ui, grid, place),
                Prospect::Nothing
                | Prospect::TakeUp(_)
                | Prospect::Do(_)
                | Prospect::AcceptHint
                | Prospect::Taken
                | Prospect::Refused(_) => {}
            }
            if prospect.is_refused() {
                let (tile, side) = (grid.tile(place), (grid.unit() * 0.26).max(12.0));
                ui.sprite(
                    Sprite::NO_ENTRY,
                    vec2(tile.right(), tile.y) + vec2(-0.6, 0.6) * side,
                    side,
                );
                color = theme::DANGER;
            }
        }
        marks::frame(ui, grid, target, color);
    }
}
