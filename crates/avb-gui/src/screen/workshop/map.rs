//! Painting the ground, the hives and the insects that are there from the start.

use avb_core::front::editor::{Brush, Draft};
use avb_core::{Ground, Place, Roster, Side, Species, Target};

use super::Work;
use crate::art::{Country, Nest, Sprite};
use crate::board::marks;
use crate::grid::{Flight, Grid};
use crate::paint::{Form, Rect, RectExt, Stamp, Style, Vec2, theme};
use crate::screen::parts::{Sizes, paged, tiles};
use crate::sound::effects;
use crate::ui::{Input, KeyCode, TARGET, Ui};

pub struct MapPage {
    brush: Brush,
    shelf: usize,
    /// What the stroke under way last touched.
    touched: Option<Target>,
    /// Where the keyboard paints.
    cursor: Target,
}

impl Default for MapPage {
    fn default() -> Self {
        let cursor = Target::Place(Place::new(0, 0));
        Self { brush: Brush::Ground(Ground::Rock), shelf: 0, touched: None, cursor }
    }
}

impl MapPage {
    pub fn frame(&mut self, ui: &mut Ui, mut room: Rect, work: &mut Work) {
        let sizes = Sizes::of(ui);
        let (mut palette, side) = match ui.form() {
            Form::Desktop => (room.cut_right(348.0).cut_right(332.0), 50.0),
            Form::Sideways => (room.cut_right(252.0).cut_right(244.0), TARGET),
            Form::Upright => (room.cut_bottom(172.0), TARGET),
        };
        ui.text(&caption(&self.brush), palette.cut_top(sizes.line), sizes.aside);
        let brushes = brushes(&work.profile.roster);
        for (index, rect) in paged(ui, palette, brushes.len(), Vec2::splat(side), &mut self.shelf) {
            let focused = ui.focusable(rect);
            let paper = if brushes[index] == self.brush { theme::BEE } else { theme::SAND };
            let inside = tiles::frame(ui, rect, paper, focused);
            picture(ui, inside, &brushes[index]);
            if brushes[index] == self.brush {
                ui.border(rect, 12.0, 5.0, theme::DANGER);
            }
            if ui.chosen(rect, focused) {
                self.brush = brushes[index].clone();
            }
        }
        let flight = if ui.form() == Form::Upright { Flight::Downwards } else { Flight::Leftwards };
        let grid =
            Grid::fit(room.inset(6.0, 6.0), work.draft().rows(), work.draft().cols(), flight);
        let cursor = self.steer(ui, &grid, work);
        paint(ui, &grid, work.draft(), work.country(), &work.profile.roster);
        if let Some(target) = cursor {
            marks::frame(ui, &grid, target, theme::WHITE);
        }
    }

    /// Paints where the player points, and returns that.
    fn steer(&mut self, ui: &mut Ui, grid: &Grid, work: &mut Work) -> Option<Target> {
        let (focused, pointed) =
            (ui.focusable(grid.whole()), ui.pointer().and_then(|at| grid.target_at(at)));
        match (ui.input(), pointed) {
            (Some(Input::Press(_)), Some(target)) => {
                self.apply(ui, target, self.brush.clone(), work)
            }
            (Some(Input::Move(_)), Some(Target::Place(to))) if ui.grips(grid.area()) => {
                // A quick drag paints the places that it flew over too.
                while let Some(Target::Place(from)) = self.touched
                    && from != to
                {
                    let step =
                        |from: usize, to: usize| from.saturating_add_signed(to.cmp(&from) as isize);
                    let next = Place::new(step(from.row(), to.row()), step(from.col(), to.col()));
                    self.apply(ui, Target::Place(next), self.brush.clone(), work);
                }
            }
            (Some(Input::RightClick), Some(target)) => {
                work.editor.end_stroke();
                self.apply(ui, target, Brush::Eraser, work);
            }
            _ => {}
        }
        if !focused || ui.pointer().is_some() {
            return pointed;
        }
        let down = isize::from(ui.repeating_key(KeyCode::Down))
            - isize::from(ui.repeating_key(KeyCode::Up));
        self.cursor = grid.step(self.cursor, ui.sideways(), down);
        let erases = ui.key(KeyCode::Delete);
        if erases || ui.confirmed() {
            work.editor.end_stroke();
            self.apply(
                ui,
                self.cursor,
                if erases { Brush::Eraser } else { self.brush.clone() },
                work,
            );
        }
        Some(self.cursor)
    }

    fn apply(&mut self, ui: &mut Ui, target: Target, brush: Brush, work: &mut Work) {
        self.touched = Some(target);
        ui.play(effects::CLICK);
        let roster = work.profile.roster.clone();
        work.editor.edit(Some("paint"), work.profile, |draft| match target {
            Target::Queen(row) => draft.toggle_queen(row),
            Target::Place(place) => draft.paint(place, &brush, &roster),
        });
    }
}

fn brushes(roster: &Roster) -> Vec<Brush> {
    let grounds = Ground::ALL.iter().map(|&ground| Brush::Ground(ground));
    let insects = roster.species().iter().cloned().map(Brush::Insect);
    [Brush::Eraser].into_iter().chain(grounds).chain(insects).collect()
}

fn caption(brush: &Brush) -> String {
    match brush {
        Brush::Ground(ground) => format!("Painting {}", ground.name()),
        Brush::Insect(species) => format!("Placing: {}", species.name()),
        Brush::Eraser => "Erasing".into(),
    }
}

fn picture(ui: &mut Ui, rect: Rect, brush: &Brush) {
    let size = rect.size().min_element().floor();
    match brush {
        Brush::Insect(species) => tiles::alive(ui, rect, species),
        Brush::Eraser => {
            ui.stamp(Stamp::new(Sprite::BIN, rect.center(), size * 0.7).tinted(theme::INK))
        }
        Brush::Ground(ground) => {
            ui.round(
                rect,
                7.0,
                Nest::color_of(*ground, theme::mix(theme::MEADOW, theme::PAPER, 0.3)),
            );
            feature(ui, rect, Place::default(), *ground);
        }
    }
}

fn feature(ui: &mut Ui, rect: Rect, place: Place, ground: Ground) {
    let hive = (ground == Ground::Hive).then_some(Sprite::HIVE);
    if let Some(sprite) = Sprite::of_ground(ground, place).or(hive) {
        ui.sprite(sprite, rect.center(), rect.size().min_element().floor());
    }
}

/// A draft may be no board at all, so it is painted from its own parts.
fn paint(ui: &mut Ui, grid: &Grid, draft: &Draft, country: Country, roster: &Roster) {
    ui.slab(grid.whole().inset(-5.0, -5.0), 12.0, theme::SOIL);
    let nest = Nest::of_ground(
        *grid,
        draft.places().map(|(_, ground)| ground).collect(),
        draft.exits().collect(),
        country,
    );
    for (place, ground) in draft.places() {
        ui.round(grid.tile(place), grid.unit() * 0.12, nest.color(place));
        feature(ui, grid.tile(place), place, ground);
        if grid.unit() >= 40.0 {
            let corner = grid.tile(place).cut_top(18.0).inset(4.0, 0.0);
            ui.text(&place.to_string(), corner, Style::plain(13.0, theme::fade(theme::INK, 0.6)));
        }
        let here = Vec::from_iter(draft.starters().iter().filter(|it| it.place == place));
        let Some(last) = here.last() else { continue };
        if let Some(species) = find(roster, &last.key) {
            tiles::alive(ui, grid.tile(place).inset(2.0, 2.0), species);
        }
        let corner = grid.tile(place).cut_bottom(16.0).inset(3.0, 0.0);
        match last.armor {
            _ if here.len() > 1 => tiles::tag(ui, corner, None, &format!("×{}", here.len())),
            Some(armor) => tiles::tag(ui, corner, Some(Sprite::SHIELD), &armor.to_string()),
            None => {}
        }
    }
    for row in 0..draft.rows() {
        let sprite = if draft.is_queen_alive(row) { Sprite::QUEEN } else { Sprite::DEAD_QUEEN };
        ui.round(grid.chamber(row), grid.unit() * 0.3, theme::mix(theme::EARTH, theme::HIVE, 0.3));
        ui.sprite(sprite, grid.chamber(row).center(), (grid.unit() * 0.8).floor());
    }
}

pub fn find<'a>(roster: &'a Roster, key: &str) -> Option<&'a Species> {
    roster.species().iter().find(|species| species.key() == key)
}

pub fn of_side(roster: &Roster, side: Side) -> Vec<Species> {
    roster.species().iter().filter(|species| species.side() == side).cloned().collect()
}
