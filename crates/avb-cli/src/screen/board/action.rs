//! Draws one moment of a [`Motion`]: what is in the air, and what has just happened.

use avb_core::front::palette::{DANGER, FOOD, SKY};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::insects::{Parts, label};
use super::motion::Impact;
use super::{Grid, Motion, Square};
use crate::screen::paint::Canvas;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::chip;

pub fn draw(canvas: &mut Canvas, grid: &Grid, motion: &Motion) {
    for (&square, impact) in &motion.impacts {
        let Some(area) = grid.rect(square) else { continue };
        if impact.death {
            canvas.figure(Parts::on(canvas, area).picture, Figure::named("burst"));
        }
        let (text, rgb) = match *impact {
            Impact { damage: damage @ 1.., .. } => (format!("-{damage}"), DANGER),
            Impact { healed: armor @ 1.., .. } => (format!("+{armor}♥"), SKY),
            Impact { food: food @ 1.., .. } => (format!("+{food}"), FOOD),
            Impact { death: true, .. } => ("✗".to_owned(), DANGER),
            Impact { note: Some(note), .. } => (note.to_owned(), SKY),
            Impact { note: None, .. } => continue,
        };
        let texts = [format!(" {text} "), text];
        label(canvas, Parts::of(area).badge, texts.map(|text| Line::styled(text, chip(rgb))));
    }
    for flight in &motion.flights {
        let ends = grid.rect(Square::Place(flight.from)).zip(grid.rect(flight.to));
        let Some((from, to)) = ends else { continue };
        let arrow = super::arrow(flight.from, flight.to);
        let share = motion.progress() * flight.reach;
        let between = |from: u16, to: u16| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u16
        };
        let area = Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from };
        let Parts { picture, caption, .. } = Parts::on(canvas, area);
        let caption = if flight.is_missile { super::middle(area) } else { caption };
        let species = &motion.scene.level[flight.insect.species()];
        let text = if flight.is_missile {
            "*".to_owned()
        } else {
            canvas.figure(picture, Figure::of(species));
            format!("{arrow}{}", species.letter())
        };
        label(canvas, caption, [Line::styled(text, chip(Figure::of(species).accent()))]);
    }
}
