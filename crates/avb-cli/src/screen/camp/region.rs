//! The map of a region: a column of sites for each battle, and the paths on from the chosen one.

use std::collections::HashMap;

use avb_core::campaign::{Access, OfferKind, Waypoint};
use avb_core::front::palette::{DANGER, FOOD, HIVE};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Spot};

pub const HEIGHT: u16 = 4;
/// The columns between two battles' sites.
const PATH: u16 = 3;
/// By the sum of the ways that a path leaves a character: up 1, down 2, left 4, right 8.
const JOINTS: [&str; 16] =
    [" ", "│", "│", "│", "─", "╯", "╮", "┤", "─", "╰", "╭", "├", "─", "┴", "┬", "┼"];

/// All the paths at once would run together, so only those through the `chosen` offer are drawn.
pub fn draw(canvas: &mut Canvas, area: Rect, stages: &[Vec<Waypoint>], chosen: usize) {
    let step = ((area.width + PATH) / stages.len() as u16).min(40);
    let cell = |stage: usize, nth: usize| {
        let down = (2 * nth as u16 + 1) * area.height / (2 * stages[stage].len() as u16);
        Rect::new(area.x + step * stage as u16, area.y + down, step - PATH, 1)
    };
    let (mut joints, mut reached) = (HashMap::<(u16, u16), usize>::new(), Vec::new());
    for (stage, sites) in stages.iter().enumerate() {
        // Where each path that leads to this column starts, and the site that it leads to.
        let paths: Vec<((u16, u16), usize)> = std::mem::take(&mut reached);
        for (nth, site) in sites.iter().enumerate() {
            let (room, mut ways_in) =
                (cell(stage, nth), paths.iter().filter(|path| path.1 == nth).peekable());
            let (is_on_the_way, mark, style) = match site.access {
                Access::Open(index) if index == chosen => (true, '▶', chip(HIVE)),
                Access::Open(_) => (false, ' ', color(site).bold()),
                Access::Taken => (true, '✓', ink(FOOD)),
                Access::Ahead if ways_in.peek().is_some() => (true, ' ', color(site)),
                Access::Ahead | Access::Missed => (false, ' ', canvas.faint()),
            };
            let label = Line::styled(format!("{mark}{} ", label(site, room.width)), style);
            let end = (room.x + room.width.min(label.width() as u16), room.y);
            canvas.line(room, label);
            if let Access::Open(index) = site.access {
                canvas.spot(room, Spot::Item(index));
            }
            if is_on_the_way {
                reached.extend(site.next.iter().map(|&next| (end, next)));
                for (at, ways) in ways_in.flat_map(|&(from, _)| path(from, (room.x, room.y))) {
                    *joints.entry(at).or_default() |= ways;
                }
            }
        }
    }
    for ((x, y), ways) in joints {
        canvas.line(Rect::new(x, y, 1, 1), Line::styled(JOINTS[ways], theme::TITLE));
    }
}

/// Along, then up or down just before `to`, and along again.
fn path(from: (u16, u16), to: (u16, u16)) -> impl Iterator<Item = ((u16, u16), usize)> {
    let bend = to.0 - 2;
    let along = (from.0..=bend).flat_map(move |x| {
        let y = if x < bend { from.1 } else { to.1 };
        [((x, y), 8), ((x + 1, y), 4)]
    });
    let across = from.1.min(to.1)..from.1.max(to.1);
    along.chain(across.flat_map(move |y| [((bend, y), 2), ((bend, y + 1), 1)]))
}

fn color(site: &Waypoint) -> Style {
    if site.kind == OfferKind::Battle { theme::TEXT } else { ink(DANGER) }
}

/// As fully as any site's would fit `width`.
fn label(site: &Waypoint, width: u16) -> String {
    let (name, fierce, market) = match width {
        36.. => (format!("{}: ", site.name), "fierce, ", ", market"),
        23.. => (String::new(), "fierce, ", ", market"),
        _ => (String::new(), "!", "$"),
    };
    let fierce = if site.kind == OfferKind::FierceBattle { fierce } else { "" };
    let market = if site.market { market } else { "" };
    match (&site.boss, site.prize) {
        (Some(boss), _) => format!("{}{market}", boss.name()),
        (None, prize) => format!("{name}{fierce}{}{market}", prize.map_or("", |it| it.label())),
    }
}
