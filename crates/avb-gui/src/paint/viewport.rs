//! Which layout a window gets, and how large that is drawn.

use super::{Vec2, vec2};

/// The least window, in points, that gets a desktop's layout.
const ROOMY: Vec2 = vec2(800.0, 520.0);

/// The layouts that every screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// At least 1000 by 720.
    Desktop,
    /// A phone: at least 360 by 640, and usually 390 by 844.
    Upright,
    /// A phone on its side: at least 700 by 340, and usually 844 by 390.
    Sideways,
}

impl Form {
    /// The least canvas, and the one above which everything grows with the window.
    fn sizes(self) -> (Vec2, Vec2) {
        match self {
            Self::Desktop => (vec2(1000.0, 720.0), vec2(1000.0, 720.0)),
            Self::Upright => (vec2(360.0, 640.0), vec2(390.0, 844.0)),
            Self::Sideways => (vec2(700.0, 340.0), vec2(844.0, 390.0)),
        }
    }
}

/// The inside of a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: Vec2,
    /// Pixels to a point, which a browser calls a CSS pixel.
    pub density: f32,
}

impl From<Vec2> for Viewport {
    fn from(pixels: Vec2) -> Self {
        Self { pixels, density: 1.0 }
    }
}

impl Viewport {
    pub fn form(self) -> Form {
        match self.pixels / self.density {
            points if points.cmpge(ROOMY).all() => Form::Desktop,
            points if points.y >= points.x => Form::Upright,
            _ => Form::Sideways,
        }
    }

    /// Pixels to a unit of the canvas. On a phone a unit is a point, so that a finger's 44 stay 44.
    pub fn scale(self) -> f32 {
        let (least, usual) = self.form().sizes();
        let fitting = |size: Vec2| (self.pixels / size).min_element();
        fitting(usual).max(self.density).min(fitting(least)).max(0.01)
    }

    /// The size of the canvas that fills it.
    pub fn units(self) -> Vec2 {
        (self.pixels / self.scale()).max(self.form().sizes().0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_laid_out_in_points_at_any_density() {
        for (points, form) in [
            (vec2(390.0, 844.0), Form::Upright),
            (vec2(360.0, 664.0), Form::Upright),
            (vec2(844.0, 390.0), Form::Sideways),
            (vec2(750.0, 342.0), Form::Sideways),
            (vec2(1280.0, 720.0), Form::Desktop),
        ] {
            for density in [1.0, 2.0, 2.625, 3.0] {
                let viewport = Viewport { pixels: points * density, density };
                assert_eq!((viewport.form(), viewport.units()), (form, points));
            }
        }
    }
}
