//! The game's screen, scaled to pixels that are half a character high.

use std::collections::HashMap;

use avb_core::front::invaders::{InvadersGame, NIGHT};
use avb_core::front::palette::INK;
use avb_core::invaders::SpaceInvaders;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::screen::ColorDepth;

/// The game's pixels at the top and the bottom where nothing but shots ever goes. Leaving them out
/// is what fits five ranks of legible aliens into 24 rows.
const CROP: (u32, u32) = (30, 10);
/// The least distance between two aliens, across and down, at which they can be told apart.
const TIGHTEST: (u32, u32) = (4, 3);

/// So many of the terminal's pixels for so many of the game's.
#[derive(Clone, Copy, Debug)]
struct Scale(u32, u32);

impl Scale {
    fn length(self, pixels: u32) -> u32 {
        (pixels * self.0).div_ceil(self.1)
    }

    fn place(self, pixel: i32) -> i32 {
        (pixel * self.0 as i32).div_euclid(self.1 as i32)
    }
}

/// Each scale puts the aliens a whole number of pixels apart, or the ranks would ripple.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub area: Rect,
    across: Scale,
    down: Scale,
}

impl Field {
    /// The largest field in the middle of `room`, or else the least room that would do.
    pub fn fit(game: &SpaceInvaders, room: Rect) -> Result<Self, Size> {
        let (width, height) = (game.width(), game.height() - CROP.0 - CROP.1);
        let spacing = game.alien_spacing();
        let size = |across, down| {
            let rows = Scale(down, spacing.1).length(height).div_ceil(2);
            Size::new(Scale(across, spacing.0).length(width) as u16, rows as u16)
        };
        let across = (u32::from(room.width) * spacing.0 / width).min(spacing.0);
        let down = (2 * u32::from(room.height) * spacing.1 / height).min(spacing.1);
        if across < TIGHTEST.0 || down < TIGHTEST.1 {
            return Err(size(TIGHTEST.0, TIGHTEST.1));
        }
        // Some stretching buys larger aliens; much more would distort the game.
        let (across, down) = (across.min(down * 9 / 5), down.min(across * 5 / 6));
        let Size { width, height } = size(across, down);
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        Ok(Self {
            area: Rect { x, y, width, height },
            across: Scale(across, spacing.0),
            down: Scale(down, spacing.1),
        })
    }

    fn pixel(&self, x: i32, y: i32) -> (i32, i32) {
        (self.across.place(x), self.down.place(y - CROP.0 as i32))
    }

    /// The character that shows a point of the game.
    pub fn cell(&self, x: i32, y: i32) -> Position {
        let (x, y) = self.pixel(x, y);
        Position::new(self.area.x + x.max(0) as u16, self.area.y + y.max(0) as u16 / 2)
    }

    pub fn draw(&self, buffer: &mut Buffer, invaders: &InvadersGame, colors: ColorDepth) {
        let (width, height) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        let mut pixels = vec![None; (width * height) as usize];
        let mut plot = |x: i32, y: i32, color: [u8; 3]| {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                // Without colours, eyes show only as holes.
                let hole = colors == ColorDepth::Mono && color == INK;
                pixels[(y * width + x) as usize] = (!hole).then_some(color);
            }
        };
        let mut shrunk = HashMap::new();
        for sprite in invaders.game().items() {
            let grid = shrunk.entry(sprite.grid()).or_insert_with_key(|grid| {
                grid.shrunk(self.across.length(grid.width()), self.down.length(grid.height()))
            });
            let (x, y) = self.pixel(sprite.x(), sprite.y());
            let (left, top) = (x - grid.width() as i32 / 2, y - grid.height() as i32 / 2);
            grid.pixels().for_each(|(x, y, color)| plot(left + x as i32, top + y as i32, color));
        }
        // Pixels this large cannot shrink away, so an explosion thins out instead.
        for (index, spark) in invaders.sparks().enumerate() {
            if spark.life > (index * 7 % 10) as f32 / 7.0 {
                let (x, y) = self.pixel(spark.x as i32, spark.y as i32);
                plot(x, y, spark.color);
            }
        }

        for at in self.area.positions() {
            let index = usize::from(at.y - self.area.y) * 2 * width as usize;
            let index = index + usize::from(at.x - self.area.x);
            let (symbol, front, back) = match (pixels[index], pixels[index + width as usize]) {
                (None, None) => (' ', NIGHT, NIGHT),
                (Some(top), None) => ('▀', top, NIGHT),
                (None, Some(bottom)) => ('▄', bottom, NIGHT),
                (Some(top), Some(bottom)) if colors.color(top) == colors.color(bottom) => {
                    ('█', top, top)
                }
                (Some(top), Some(bottom)) => ('▄', bottom, top),
            };
            buffer[at].set_char(symbol).set_fg(front.into()).set_bg(back.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use avb_core::invaders::Mode;

    use super::*;

    #[test]
    fn the_field_fits_every_room_that_is_as_large_as_it_asks_for() {
        let game = SpaceInvaders::standard(Mode::Arcade, 0);
        for room in (0..700).flat_map(|w| (0..250).map(move |h| Rect::new(0, 1, w, h))) {
            match Field::fit(&game, room) {
                Ok(field) => assert_eq!(field.area.intersection(room), field.area),
                Err(least) => assert!(room.width < least.width || room.height < least.height),
            }
        }
        let standard = Rect::new(0, 1, 80, 22);
        assert_eq!(Field::fit(&game, standard).unwrap().area, standard);
    }
}
