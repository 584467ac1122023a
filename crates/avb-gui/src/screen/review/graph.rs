//! The review's graph. Each turn has two halves: the player's placements, and then the dice.

use avb_core::bot::{Estimate, Luck, Review};

use crate::art::Sprite;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Align, Canvas, Color, Rect, RectExt, Style, Vec2, vec2};

const CHANCE: Color = fade(theme::PAPER, 0.55);
const GOOD_LUCK: Color = theme::FOOD;
const BAD_LUCK: Color = theme::SKY;
const MISTAKE: Color = mix(theme::DANGER, theme::PAPER, 0.1);
const SMALL: Style = Style::plain(13.0, theme::FADED);

pub struct Graph {
    rect: Rect,
    plot: Rect,
    turn_count: usize,
    /// How many there were at the start, which is the top of the scale.
    queens: usize,
}

impl Graph {
    pub fn new(rect: Rect, turn_count: usize, queens: usize) -> Self {
        let legend = if rect.h < 130.0 { 30.0 } else { 40.0 };
        let plot = Rect::new(rect.x + 32.0, rect.y + legend, rect.w - 46.0, rect.h - legend - 22.0);
        Self { rect, plot, turn_count: turn_count.max(1), queens: queens.max(1) }
    }

    /// The index of the turn under `point`, or nearest to it.
    pub fn index_at(&self, point: Vec2) -> usize {
        let along = (point.x - self.plot.x) / self.plot.w * self.turn_count as f32;
        (along.max(0.0) as usize).min(self.turn_count - 1)
    }

    fn at(&self, turns: f32, share: f64) -> Vec2 {
        self.plot.point()
            + self.plot.size() * vec2(turns / self.turn_count as f32, 1.0 - share as f32)
    }

    /// The queens are the score, and so the line that is marked.
    fn score(&self, estimate: Estimate) -> f64 {
        estimate.queens() / self.queens as f64
    }

    pub fn paint(&self, canvas: &mut Canvas, review: &Review, chosen: usize) {
        canvas.plate(self.rect);
        self.legend(
            canvas,
            if review.is_partial() { "Chance of lasting" } else { "Chance of winning" },
        );
        let band = Rect {
            x: self.at(chosen as f32, 0.0).x,
            w: (self.plot.w / self.turn_count as f32).max(2.0),
            ..self.plot
        };
        canvas.round(band.inset(0.0, -5.0), 4.0, fade(theme::PAPER, 0.12));
        canvas.border(band.inset(-1.0, -6.0), 4.0, 2.0, theme::PAPER);
        for queens in [0, self.queens / 2, self.queens] {
            let left = self.at(0.0, queens as f64 / self.queens as f64);
            canvas.fill(Rect { y: left.y, h: 1.3, ..self.plot }, fade(theme::FADED, 0.3));
            canvas.label(&queens.to_string(), left - Vec2::X * 8.0, SMALL.aligned(Align::Right));
        }
        self.lines(canvas, review);
        for (index, turn) in review.turns().iter().enumerate() {
            if let Some(luck) = turn.luck {
                let at = self.at(index as f32 + 1.0, self.score(turn.after_dice));
                canvas.dot(at, 7.0, theme::INK);
                canvas.dot(at, 5.0, luck_color(luck));
            }
            if turn.mistake {
                canvas.sprite(
                    Sprite::WARNING,
                    self.at(index as f32 + 0.5, self.score(turn.after_placing)),
                    22.0,
                );
            }
        }
    }

    fn lines(&self, canvas: &mut Canvas, review: &Review) {
        let every = (self.turn_count as f32 * 32.0 / self.plot.w).ceil() as usize;
        for (index, turn) in review.turns().iter().enumerate() {
            let points = |share: &dyn Fn(Estimate) -> f64| {
                [(0.0, turn.before), (0.5, turn.after_placing), (1.0, turn.after_dice)]
                    .map(|(along, estimate)| self.at(index as f32 + along, share(estimate)))
            };
            let (chance, queens) = (points(&|it| it.chance()), points(&|it| self.score(it)));
            let colors = [turn.mistake.then_some(MISTAKE), turn.luck.map(luck_color)];
            for (half, color) in colors.into_iter().enumerate() {
                let (from, to, floor) = (queens[half], queens[half + 1], self.plot.bottom());
                let under = [from, to, vec2(to.x, floor), vec2(from.x, floor)];
                canvas.quad(under, color.map_or(fade(theme::HIVE, 0.16), |color| fade(color, 0.4)));
                canvas.stroke(chance[half], chance[half + 1], 2.0, CHANCE);
                canvas.stroke(from, to, 3.5, color.unwrap_or(theme::BEE));
            }
            if index % every == 0 {
                canvas.label(
                    &turn.turn.to_string(),
                    vec2(queens[1].x, self.plot.bottom() + 13.0),
                    SMALL.centred(),
                );
            }
        }
    }

    /// As many keys as fit. The notes on a turn name its luck in words.
    fn legend(&self, canvas: &mut Canvas, chance: &str) {
        let mut row = Rect { h: self.plot.y - self.rect.y - 8.0, ..self.rect }
            .inset(10.0, 0.0)
            .offset(vec2(0.0, 2.0));
        let style = Style::plain(if self.rect.h < 130.0 { 12.0 } else { 15.0 }, theme::PAPER);
        let long = ["Queens saved", chance, "Costly choice", "Good luck", "Bad luck"];
        let width: f32 = long.iter().map(|name| 20.0 + style.width(name) + style.size).sum();
        let names =
            if width <= row.w { long } else { ["Queens", "Wins", "Costly", "Lucky", "Unlucky"] };
        for (name, color) in
            names.into_iter().zip([theme::BEE, CHANCE, MISTAKE, GOOD_LUCK, BAD_LUCK])
        {
            if style.width(name) + 20.0 > row.w {
                break;
            }
            canvas.round(row.cut_left(20.0).centred(14.0, 5.0), 2.5, color);
            canvas.text(name, row.cut_left(style.width(name) + style.size), style);
        }
    }
}

fn luck_color(luck: Luck) -> Color {
    if luck == Luck::Good { GOOD_LUCK } else { BAD_LUCK }
}
