//! The review's graph. Each turn has two halves: the player's placements, and then the dice.

use avb_core::bot::{Estimate, Luck, Review};

use crate::art::Sprite;
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Align, Canvas, Color, Rect, RectExt, Style, Vec2, vec2};
use crate::ui::view::*;

const CHANCE: Color = fade(theme::PAPER, 0.55);
const GOOD_LUCK: Color = theme::FOOD;
const BAD_LUCK: Color = theme::SKY;
const MISTAKE: Color = mix(theme::DANGER, theme::PAPER, 0.1);

pub struct Graph {
    plot: Rect,
    /// Of the numbers along the axes.
    small: Style,
    turn_count: usize,
    /// How many there were at the start, which is the top of the scale.
    queens: usize,
}

impl Graph {
    pub fn new(mut plot: Rect, sizes: Sizes, turn_count: usize, queens: usize) -> Self {
        let small = Style { color: theme::FADED, ..sizes.style(Type::Fine) };
        plot.cut_left(1.5 * small.size);
        plot.cut_top(0.7 * small.size);
        plot.cut_bottom(1.5 * small.size);
        Self { plot, small, turn_count: turn_count.max(1), queens: queens.max(1) }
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
            canvas.label(
                &queens.to_string(),
                left - Vec2::X * 8.0,
                self.small.aligned(Align::Right),
            );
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
        let every = (self.turn_count as f32 * 2.5 * self.small.size / self.plot.w).ceil() as usize;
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
                    vec2(queens[1].x, self.plot.bottom() + self.small.size),
                    self.small.centred(),
                );
            }
        }
    }
}

/// A phone has no keys for luck: the notes on a turn name that in words.
pub fn legend<'a, A: 'a>(review: &Review, sizes: Sizes) -> Node<'a, A> {
    let chance = if review.is_partial() { "Chance of lasting" } else { "Chance of winning" };
    let keys = [
        ("Queens saved", "Queens", theme::BEE),
        (chance, "Wins", CHANCE),
        ("Costly choice", "Costly", MISTAKE),
        ("Good luck", "Lucky", GOOD_LUCK),
        ("Bad luck", "Unlucky", BAD_LUCK),
    ];
    let key = |(long, short, color): (&str, &str, Color)| {
        let name = if sizes.is_roomy() && !sizes.is_enlarged() { long } else { short };
        let dash = picture(move |ui, at| ui.round(at.centred(at.w, at.w / 2.0), 2.5, color));
        strip([dash.square(Span::Rule), words(Type::Fine, name)]).gap(Gap::Small)
    };
    row(keys.into_iter().take(if sizes.is_roomy() { 5 } else { 3 }).map(key))
}

fn luck_color(luck: Luck) -> Color {
    if luck == Luck::Good { GOOD_LUCK } else { BAD_LUCK }
}
