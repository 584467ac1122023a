//! How an expedition stands: its queens, its trail of battles, its hand and its gifts.

use avb_core::campaign::Expedition;
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Stop, StopState, full_name, pluses};
use avb_core::front::palette::{DANGER, FOOD, SKY};
use avb_core::text::printable;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::screen::facts::{accent, crown};
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, ink};
use crate::screen::paint::{Canvas, Cut, Spot, flow};

pub const NEST_HEIGHT: u16 = 7;

pub fn standing(camp: &Camp) -> Line<'static> {
    let run = camp.run();
    let score = format!(" {} nectar, rank {}, {}", run.nectar(), run.rank(), camp.points());
    run.queens().iter().map(crown).chain([Span::styled(score, theme::SOFT)]).collect()
}

/// The queens that lived to the end, and the graves of the others.
pub fn draw_nest(canvas: &mut Canvas, mut area: Rect, run: &Expedition) {
    let mut stage = area.cut_top(NEST_HEIGHT);
    canvas.fill(stage, theme::STAGE);
    let width = stage.width / run.queens().len() as u16;
    for &alive in run.queens() {
        canvas.figure(stage.cut_left(width), Figure::named(if alive { "queen" } else { "grave" }));
    }
}

/// Each region with its battles, and its boss where there is room to name it.
pub fn draw_trail(canvas: &mut Canvas, row: Rect, trail: &[Vec<Stop>]) {
    let line = |names_bosses: bool| {
        let mut spans = Vec::new();
        for region in trail {
            spans.push(Span::styled(format!("{} ", printable(region[0].scenery)), theme::SOFT));
            for stop in region {
                spans.push(mark(stop, canvas));
                spans.push(match stop.boss {
                    Some(boss) if names_bosses => {
                        Span::styled(format!(" {}   ", boss.name()), accent(boss))
                    }
                    Some(boss) => Span::styled(format!(" {}   ", boss.key()), accent(boss)),
                    None => Span::styled("──", canvas.faint()),
                });
            }
        }
        Line::from(spans)
    };
    let line = Some(line(true)).filter(|it| it.width() <= row.width.into()).unwrap_or(line(false));
    canvas.line(row, line);
    canvas.spot(row, Spot::Key(KeyCode::Char('w')));
}

fn mark(stop: &Stop, canvas: &Canvas) -> Span<'static> {
    match stop.state {
        StopState::Won => Span::styled("✓", ink(FOOD)),
        StopState::Lost => Span::styled("✗", ink(DANGER)),
        StopState::Abandoned => Span::styled("|", theme::TITLE),
        StopState::Here => Span::styled("▶", theme::TITLE),
        StopState::Ahead => Span::styled("o", canvas.faint()),
    }
}

/// The hand, with its traits and a plus for each upgrade, and the gifts.
pub fn kit(run: &Expedition, width: u16) -> Vec<Line<'static>> {
    let card = |(ant, upgrades): (avb_core::Species, u32)| {
        Span::styled(full_name(&ant) + &pluses(upgrades), accent(&ant))
    };
    let hand: Vec<_> = run.hand().into_iter().map(card).collect();
    let gifts = run.gifts().into_iter().map(|gift| Span::styled(gift.name(), ink(SKY))).collect();
    let listed = |(name, mut things): (&'static str, Vec<Span<'static>>)| {
        things.splice(..0, (!things.is_empty()).then(|| Span::styled(name, theme::SOFT)));
        flow(things, "  ", width)
    };
    [("Hand ", hand), ("Gifts", gifts)].into_iter().flat_map(listed).collect()
}
