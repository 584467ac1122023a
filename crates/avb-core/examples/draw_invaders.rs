//! Draws a game of Space Invaders from `items` alone, as a PPM image on standard output:
//!
//! ```text
//! cargo run -p avb-core --example draw_invaders > invaders.ppm
//! ```

use std::error::Error;
use std::io::{self, Write};

use avb_core::invaders::SpaceInvaders;

fn main() -> Result<(), Box<dyn Error>> {
    let (height, width) = (480, 640);
    let mut game = SpaceInvaders::new(height, width)?;
    for tick in 0..420 {
        if tick / 40 % 2 == 0 {
            game.move_left();
        } else {
            game.move_right();
        }
        if tick % 12 == 0 {
            game.shoot();
        }
        game.update();
    }

    let mut image = vec![[0; 3]; (height * width) as usize];
    for sprite in game.items() {
        let grid = sprite.grid();
        let left = sprite.x() - grid.width() as i32 / 2;
        let top = sprite.y() - grid.height() as i32 / 2;
        for (x, y, color) in grid.pixels() {
            // A grid may hang over an edge of the screen.
            if let Some(x) = x.checked_add_signed(left).filter(|&x| x < width)
                && let Some(y) = y.checked_add_signed(top).filter(|&y| y < height)
            {
                image[(y * width + x) as usize] = color;
            }
        }
    }

    let mut out = io::stdout().lock();
    writeln!(out, "P6 {width} {height} 255")?;
    out.write_all(image.as_flattened())?;
    Ok(out.flush()?)
}
