//! The moments before an ending's choices: a new ant, and the end of a campaign.

use avb_core::Species;
use avb_core::front::palette::{BEE, FOOD, QUEEN};
use avb_core::front::{Celebration, Finale, Highlight, Profile};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::screen::app::{Act, Screen};
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, Rgb, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot, centered, wrap};
use crate::screen::route::Go;

const FIGURE: (u16, u16) = (9, 3);
const PORTRAIT: (u16, u16) = (24, 7);

/// One that the player left before they had seen it.
pub struct CelebrationScreen(pub Celebration);

impl Screen for CelebrationScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        draw_moment(canvas, canvas.area(), self.0.highlight());
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        match act {
            Act::Key(KeyCode::Enter | KeyCode::Esc) | Act::Click(_) => {
                self.0.dismiss(profile).widen()
            }
            _ => act.way_out(),
        }
    }
}

pub fn draw_moment(canvas: &mut Canvas, over: Rect, moment: &Highlight) {
    match moment {
        Highlight::NewAnt(ant) => draw_new_ant(canvas, over, ant),
        Highlight::Finale(finale) => draw_finale(canvas, over, finale),
    }
}

fn draw_new_ant(canvas: &mut Canvas, over: Rect, ant: &Species) {
    let (width, stats) = (46.min(over.width - 4), ant.stats());
    let numbers =
        format!("{} food, {} armor, {} damage", stats.cost(), stats.armor(), stats.damage());
    let mut lines = vec![Line::styled(ant.name(), theme::TITLE)];
    lines.extend(wrap(ant.description(), width, theme::TEXT));
    lines.push(Line::styled(numbers, theme::SOFT));
    let size = if over.height >= lines.len() as u16 + 13 { PORTRAIT } else { FIGURE };
    draw(canvas, over, width, (Highlight::NEW_ANT, FOOD), (&[Figure::of(ant)], size), lines);
}

fn draw_finale(canvas: &mut Canvas, over: Rect, finale: &Finale) {
    let width = 76.min(over.width - 4);
    let mut lines = wrap(&finale.story, width, theme::TEXT);
    lines.extend([Line::default(), Line::styled(format!("★ {}", finale.tally), ink(BEE).bold())]);
    let mut cast: Vec<_> = finale.ants.iter().map(Figure::of).collect();
    cast.insert(0, Figure::named("queen"));
    draw(canvas, over, width, (&finale.title, QUEEN), (&cast, FIGURE), lines);
}

/// A box with as many rows of `cast` as fit over `lines`, each figure of `size`.
fn draw(
    canvas: &mut Canvas,
    over: Rect,
    width: u16,
    (title, color): (&str, Rgb),
    (cast, size): (&[Figure], (u16, u16)),
    mut lines: Vec<Line>,
) {
    lines.extend([Line::default(), Line::styled("Press Enter.", canvas.faint())]);
    let spare = over.height.saturating_sub(lines.len() as u16 + 2) / (size.1 + 1);
    let across = cast.len().div_ceil(cast.len().div_ceil((width / size.0).into()));
    let rows = cast.chunks(across).take(spare.into());
    let height = lines.len() as u16 + rows.len() as u16 * (size.1 + 1);
    let mut area = canvas.dialog(over, width, height, color);
    canvas.spot(area, Spot::Item(0));
    let title = Line::styled(format!(" {title} "), chip(color).bold());
    canvas.line(Rect { y: area.y - 1, ..area }, title.centered());
    for figures in rows {
        let mut row = centered(area.cut_top(size.1 + 1), figures.len() as u16 * size.0, size.1);
        if canvas.has_shades() {
            canvas.fill(row, theme::STAGE);
        }
        figures.iter().for_each(|&figure| canvas.figure(row.cut_left(size.0), figure));
    }
    canvas.prose(area, lines.into_iter().map(Line::centered).collect());
}
