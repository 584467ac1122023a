//! The counters that are always in view: food, the turn, the queens and the hive.

use avb_core::Board;
use avb_core::front::{outlook, title};
use avb_core::text::with_commas;

use super::{BoardView, Layout, hive};
use crate::art::Sprite;
use crate::paint::{Align, Rect, RectExt, Style, theme};
use crate::ui::Ui;

/// Paints those that `layout` has room for.
pub fn paint(ui: &mut Ui, layout: &Layout, board: &Board, view: &BoardView) {
    let (parts, tally) = (&layout.parts, view.tally(board));
    if parts.larder.h > 0.0 {
        larder(ui, layout, tally.food, outlook::income(board.level(), board.ants()));
    }
    if parts.turn.h > 0.0 {
        turn(ui, parts.turn, board);
    }
    if parts.queens.h > 0.0 {
        queens(ui, parts.queens, tally.queens.iter().filter(|&&alive| alive).count(), board);
    }
    if parts.wave.h > 0.0 {
        hive::paint_wave(ui, parts.wave, tally.bees_in_hive, board);
    }
    if parts.swarm.h > 0.0 {
        ui.plate(parts.swarm);
        hive::paint_swarm(ui, parts.swarm.inset(5.0, 1.0), board);
    }
}

fn turn(ui: &mut Ui, plate: Rect, board: &Board) {
    ui.plate(plate);
    let (large, small, margin) = if ui.is_phone() { (17.0, 13.0, 9.0) } else { (21.0, 15.0, 13.0) };
    let mut inside = plate.inset(margin, 3.0);
    // A game that has ended is still on its last turn.
    let turn = board.turn() - u32::from(board.outcome().is_some());
    ui.text(
        &format!("Turn {turn}"),
        inside.cut_top(inside.h * 0.57),
        Style::bold(large, theme::PAPER),
    );
    let Some(dusk) = board.level().dusk() else {
        let (name, style) = (title(board.level()), Style::plain(small, theme::FADED));
        // The pause menu has it too, so a phone can do without a name that it would cut short.
        if !ui.is_phone() || style.width(name) * 0.8 <= inside.w {
            ui.text(name, inside, style);
        }
        return;
    };
    let text =
        if turn < dusk { format!("Dusk in turn {dusk}") } else { "Dusk has fallen".to_owned() };
    ui.text(
        &text,
        inside,
        Style::plain(small, if turn + 3 < dusk { theme::FADED } else { theme::BEE }),
    );
    ui.tooltip(plate, "At dusk, every bee flies over ants and rock to the queen of its row.");
}

fn queens(ui: &mut Ui, plate: Rect, alive: usize, board: &Board) {
    let needed = board.level().queens_needed();
    let (large, small, crown) = if ui.is_phone() { (17.0, 13.0, 24.0) } else { (21.0, 15.0, 30.0) };
    ui.plate(plate);
    let mut inside = plate.inset(6.0, 3.0);
    ui.sprite(Sprite::CROWN, inside.cut_left(crown + 3.0).center(), crown);
    if needed > 1 {
        let color = if alive > needed {
            theme::FADED
        } else {
            theme::mix(theme::DANGER, theme::PAPER, 0.4)
        };
        ui.text(
            &format!("need {needed}"),
            inside.cut_bottom(inside.h * 0.43),
            Style::bold(small, color).centred(),
        );
    }
    ui.text(
        &format!("{alive}/{}", board.level().queens()),
        inside,
        Style::bold(large, theme::PAPER).centred(),
    );
    ui.tooltip(
        plate,
        match needed {
            1 => "The queens that live. You lose when the last one dies.".to_owned(),
            _ => {
                format!("The queens that live. You lose as soon as there are fewer than {needed}.")
            }
        },
    );
}

fn larder(ui: &mut Ui, layout: &Layout, food: u32, income: u32) {
    let (plate, icon) = (layout.parts.larder, layout.food_icon());
    ui.plate(plate);
    let mut inside = plate.inset(plate.h * 0.15, plate.h * 0.12);
    let (amount, rate) = (with_commas(food.into()), format!("+{income}"));
    let right = |style: Style| style.aligned(Align::Right);
    if plate.w >= 200.0 {
        ui.sprite(Sprite::FOOD, icon, 42.0);
        inside.cut_left(54.0);
        let mut column = inside.cut_right(66.0).inset(4.0, 2.0);
        ui.text(&rate, column.cut_top(25.0), right(Style::bold(22.0, theme::FOOD)));
        ui.text("a turn", column, right(Style::plain(15.0, theme::FADED)));
        ui.text(
            &amount,
            inside,
            Style::bold(if food < 100_000 { 36.0 } else { 24.0 }, theme::PAPER),
        );
        return;
    }
    ui.sprite(Sprite::FOOD, icon, (plate.h * 0.56).round());
    inside.cut_left(plate.h * 0.54);
    let style = right(Style::bold(14.0, theme::FOOD));
    if food < 100 && income < 100 {
        ui.text(&rate, inside.cut_right(style.width(&rate) + 1.0), style);
        ui.text(&amount, inside, Style::bold(24.0, theme::PAPER));
    } else {
        ui.text(&rate, inside.cut_bottom(13.0), style);
        ui.text(
            &amount,
            inside,
            right(Style::bold(if food < 100_000 { 18.0 } else { 13.0 }, theme::PAPER)),
        );
    }
    ui.tooltip(plate, format!("You have {amount} food, and your ants add {income} each turn."));
}
