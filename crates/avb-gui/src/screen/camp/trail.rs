//! The way through the three regions, as a row of beads.

use avb_core::front::Camp;
use avb_core::front::pages::camp::{Stop, StopState};

use crate::art::{Country, Sprite};
use crate::paint::theme::{self, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, around};
use crate::screen::parts::tiles;
use crate::ui::Ui;
use crate::ui::view::*;

pub fn beads<'a, A: 'a>(camp: &'a Camp) -> Node<'a, A> {
    let run = camp.run();
    card([picture(|ui, rect| paint(ui, rect.inset(-3.0, -3.0), camp)).grow()])
        .color(theme::SOIL)
        .height(Span::Target)
        .named(format!("The way, {} of {} battles won", run.battles_won(), run.length()))
}

fn paint(ui: &mut Ui, rect: Rect, camp: &Camp) {
    let (regions, step) = (camp.trail(), rect.w / camp.run().length() as f32);
    let (mut lands, mut cells) = (rect, rect);
    for region in &regions {
        let land = lands.cut_left(step * region.len() as f32).inset(1.0, 0.0);
        ui.round(land, 8.0, Country::named(region[0].scenery).field);
    }
    ui.fill(rect.centred(rect.w - step, 7.0), mix(theme::EARTH, theme::PAPER, 0.55));
    regions.iter().flatten().for_each(|stop| bead(ui, cells.cut_left(step), stop));
}

fn bead(ui: &mut Ui, cell: Rect, stop: &Stop) {
    let (centre, side) = (cell.center(), cell.size().min_element().floor());
    let bead = around(centre, Vec2::splat(side * 0.62));
    if matches!(stop.state, StopState::Here | StopState::Abandoned) {
        ui.dot(centre, side / 2.0, theme::WHITE);
    }
    match (stop.state, stop.boss) {
        (StopState::Won, _) => {
            ui.slab(bead, side, theme::FOOD);
            ui.stamp(Stamp::new(Sprite::TICK, centre, side * 0.36).tinted(theme::INK));
        }
        (StopState::Lost, _) => ui.sprite(Sprite::DEAD_QUEEN, centre, side),
        (StopState::Abandoned, _) => {
            ui.stamp(Stamp::new(Sprite::UNDO, centre, side * 0.6).tinted(theme::SOIL));
        }
        (StopState::Here | StopState::Ahead, Some(boss)) => tiles::alive(ui, cell, boss),
        (StopState::Here, None) => ui.sprite(Sprite::THROWER, centre, side * 0.9),
        (StopState::Ahead, None) => ui.slab(bead.inset(2.0, 2.0), side, theme::FADED),
    }
}
