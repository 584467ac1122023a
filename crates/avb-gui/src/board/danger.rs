//! Marks what the next turn may bring. Only a loss is loud: a bee that just flies by is a whisper.

use avb_core::front::{Danger, Forecast};
use avb_core::text::percent;
use avb_core::{Board, Target};

use crate::art::Sprite;
use crate::grid::Grid;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Stamp, Style, vec2};

/// In a cell smaller than this there is no room for a percentage.
const LEGIBLE: f32 = 42.0;
const WOUND: Color = theme::rgb([214, 98, 16]);

/// A place that bees are in takes no ant, so it is no news that more may come.
fn shown<'a>(
    forecast: &'a Forecast,
    board: &'a Board,
) -> impl Iterator<Item = (Target, Danger, f64)> {
    forecast.dangers().filter(|&(target, danger, _)| match (target, danger) {
        (Target::Place(place), Danger::Visit) => board.count_bees_at(place) == 0,
        _ => true,
    })
}

fn color(danger: Danger) -> Color {
    match danger {
        Danger::Guarded => mix(theme::SKY, theme::INK, 0.45),
        Danger::Wound => WOUND,
        Danger::Visit | Danger::Death | Danger::Breach => mix(theme::DANGER, theme::RUST, 0.5),
    }
}

/// What lies under the insects. Stripes and the weight of an edge read in greyscale too.
pub fn tint(canvas: &mut Canvas, grid: &Grid, board: &Board, forecast: &Forecast) {
    let unit = grid.unit();
    for (target, danger, chance) in shown(forecast, board) {
        let (rect, chance, color) = (grid.rect(target), chance as f32, color(danger));
        if let Target::Queen(_) = target {
            let alarm = fade(theme::DANGER, 0.5 + 0.4 * chance);
            canvas.stamp(Stamp::filling(Sprite::CHAMBER, rect).tinted(alarm));
            continue;
        }
        let inner = rect.inset(unit * 0.06, unit * 0.06);
        match danger {
            Danger::Visit => {
                canvas.round(inner, unit * 0.1, fade(theme::WHITE, 0.12 + 0.24 * chance));
                canvas.border(inner, unit * 0.1, 1.5, fade(color, 0.4 + 0.4 * chance));
                continue;
            }
            Danger::Guarded | Danger::Wound | Danger::Death => {
                canvas.round(
                    rect,
                    unit * 0.1,
                    fade(mix(color, theme::WHITE, 0.25), 0.3 + 0.35 * chance),
                );
            }
            Danger::Breach => {
                canvas.stamp(
                    Stamp::filling(Sprite::STRIPES, inner).tinted(fade(color, 0.3 + 0.3 * chance)),
                );
            }
        }
        canvas.border(rect, unit * 0.1, (unit * 0.045).max(1.5), color);
    }
}

/// The chances, and what is at stake, which go over all else and give way to what is `taken`.
pub fn odds(canvas: &mut Canvas, grid: &Grid, board: &Board, forecast: &Forecast, taken: &[Rect]) {
    if grid.unit() < LEGIBLE {
        return;
    }
    let size = (grid.unit() * 0.16).clamp(canvas.small_print(), 18.0).round();
    for (target, danger, chance) in shown(forecast, board) {
        let (rect, text) = (grid.rect(target), percent(chance));
        let corner =
            Rect::new(rect.x, rect.y - size * 0.3, size * 4.0, size * 1.55 + grid.unit() * 0.06);
        // The place keeps its colour, and its description has the number.
        if taken.iter().any(|note| note.overlaps(&corner)) {
            continue;
        }
        let icon = match danger {
            Danger::Visit => {
                let style = Style::bold(size, mix(theme::RUST, theme::INK, 0.35)).centred();
                let corner = rect.point() + grid.unit() * 0.06;
                let tag =
                    Rect::new(corner.x, corner.y, style.width(&text) + size * 0.6, size * 1.25);
                canvas.round(tag, grid.unit() * 0.09, fade(theme::PAPER, 0.8));
                canvas.label(&text, tag.center(), style);
                continue;
            }
            Danger::Guarded => Some(Sprite::SHIELD),
            Danger::Wound => None,
            Danger::Death => Some(Sprite::SKULL),
            Danger::Breach => Some(Sprite::CROWN),
        };
        let (style, lead) = (Style::bold(size, theme::WHITE).centred(), icon.map_or(0.0, |_| size));
        // It rides the edge of the place, to keep off a face.
        let mut tag = Rect::new(
            rect.x,
            rect.y - size * 0.3,
            lead + style.width(&text) + size * 0.5,
            size * 1.2,
        );
        canvas.round(tag, size * 0.4, color(danger));
        if let Some(icon) = icon {
            canvas.sprite(icon, tag.cut_left(lead).center() + vec2(size * 0.14, 0.0), size);
        }
        canvas.label(&text, tag.center(), style);
    }
}
