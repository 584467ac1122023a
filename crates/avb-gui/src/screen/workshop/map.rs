//! The map: the board, and beside it the brushes and the board's size.

use avb_core::front::editor::{Brush, Draft};
use avb_core::front::pages::workshop::{Action, WorkshopPage};
use avb_core::{Ground, Place, Roster};

use super::View;
use super::brush::Painter;
use super::form::{dial, tile};
use crate::art::{Country, Nest, Sprite};
use crate::board::{Camera, Layout, marks};
use crate::grid::{Flight, Grid};
use crate::paint::{Rect, RectExt, Stamp, Style, theme};
use crate::screen::parts::tiles;
use crate::sound::effects;
use crate::ui::view::*;
use crate::ui::{Input, Ui};

pub fn tab<'a>(page: &'a WorkshopPage, painter: &'a mut Painter) -> View<'a> {
    let brushes = page.brushes().map(|brush| {
        let (name, is_chosen, pick) = (brush.name(), brush == *page.brush(), brush.clone());
        let face = picture(move |ui, rect| sample(ui, rect, &brush)).aspect(1.0);
        let ring = move |ui: &mut Ui, rect| {
            if is_chosen {
                ui.border(rect, 13.0, 5.0, theme::DANGER);
            }
        };
        tile([face], is_chosen).overlay(ring).tip(&name).named(name).on_press(Action::Pick(pick))
    });
    let (country, place) = page.country();
    let tools = scroll([aside(format!("Brush: {}", page.brush().name()))])
        .with([grid(Span::Target, brushes).gap(Gap::Small)])
        .with([grid(Span::Card, page.draft().size_dials().map(dial)).gap(Gap::None)])
        .with([stepper("Country", country, place, Action::Country)]);
    let board = leaf(|ui, room| board(ui, room, page, painter)).named("The board").focusable();
    split([board.height(Span::Board).share(3), tools.gap(Gap::Small).share(2)])
}

fn board(
    ui: &mut Ui,
    mut room: Rect,
    page: &WorkshopPage,
    painter: &mut Painter,
) -> Option<Action> {
    let (draft, side) = (page.draft(), ui.sizes.span(Span::Target));
    let flight = Flight::on(ui);
    let fitted = |room: Rect| {
        let grid = Grid::fit(room.inset(6.0, 6.0), draft.rows(), draft.cols(), flight);
        Layout { room, ..Layout::bare(grid, Rect::default()) }
    };
    let mut layout = fitted(room);
    if Camera::is_needed(&layout) {
        // The lens goes beside the board or above it, whichever leaves that larger.
        let (mut narrower, mut lower) = (room, room);
        let (beside, above) =
            (narrower.cut_right(side).cut_top(side), lower.cut_top(side).cut_right(side));
        let is_beside = fitted(narrower).fit.unit() >= fitted(lower).fit.unit();
        let corner = if is_beside { beside } else { above };
        room = if is_beside { narrower } else { lower };
        layout = fitted(room);
        painter.camera.aim(&mut layout);
        if ui.show_in(corner, Camera::lens(&layout, ())).is_some() {
            painter.camera.use_lens(&layout, None);
        }
        painter.camera.follow(ui, &mut layout, false);
        let is_over = ui.hovers(room);
        ui.take(|input| is_over && matches!(input, Input::Wheel(_)));
    }
    let before = painter.target(ui, &layout);
    let by_keys = ui.has_focus().then(|| painter.steer(ui, &mut layout)).flatten();
    let action = by_keys.or_else(|| painter.point(ui, &layout));
    if action.is_some() {
        ui.play(effects::CLICK);
    }

    ui.clip(room);
    paint(ui, &layout.grid, draft, page.roster());
    if let Some(target) = painter.target(ui, &layout) {
        let description = draft.describe(target, page.roster());
        marks::frame(ui, &layout.grid, target, theme::WHITE);
        if ui.long_press().is_some() {
            ui.tooltip(layout.grid.rect(target).inset(-2.0, -2.0), description);
        } else if before != Some(target) {
            ui.announce(description);
        }
    }
    let fence = ui.fence();
    ui.clip(fence);
    action
}

fn sample(ui: &mut Ui, rect: Rect, brush: &Brush) {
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
pub fn paint(ui: &mut Ui, grid: &Grid, draft: &Draft, roster: &Roster) {
    let (rim, has_labels) = ((grid.unit() / 4.0).min(5.0), grid.unit() >= 20.0);
    ui.slab(grid.whole().inset(-rim, -rim), 2.4 * rim, theme::SOIL);
    let nest = Nest::of_ground(
        *grid,
        draft.places().map(|(_, ground)| ground).collect(),
        draft.exits().collect(),
        Country::named(draft.scenery().unwrap_or_default()),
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
        if let Some(species) = last.species(roster) {
            tiles::alive(ui, grid.tile(place).inset(rim / 2.0, rim / 2.0), species);
        }
        let corner = grid.tile(place).cut_bottom(16.0).inset(3.0, 0.0);
        match last.armor {
            _ if !has_labels => {}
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
