//! What a frame shows, as a plain list of shapes.
//!
//! Screens paint on a [`Canvas`], and only the window turns its shapes into pixels, so every screen
//! can be run and checked without a display.

pub mod borrowed;
mod editor;
pub mod font;
mod phrases;
mod rect;
mod text;
pub mod theme;
mod viewport;

pub use editor::{Carets, TextEditor};
pub use macroquad::color::Color;
pub use macroquad::math::{Rect, Vec2, vec2};
pub use rect::{RectExt, around};
pub use text::{Align, Line, Style};
pub use viewport::{Form, Viewport};

use crate::art::{Scenery, Sprite};

/// One thing to draw.
#[derive(Clone, Debug)]
pub enum Shape {
    /// Covers the whole canvas.
    Scenery(Scenery),
    /// Filled, or only a border of this width just inside `rect`.
    Box {
        rect: Rect,
        radius: f32,
        border: Option<f32>,
        color: Color,
    },
    /// A filled four-sided figure, with its corners in order.
    Quad {
        corners: [Vec2; 4],
        color: Color,
    },
    Stroke {
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
    },
    /// Cuts off what follows at the edge of this.
    Clip(Rect),
    Sprite(Stamp),
    Text(Line),
}

/// A sprite, and how it is posed.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub sprite: Sprite,
    pub centre: Vec2,
    /// The side of the square that it is drawn for. Animate `stretch`, not this.
    pub size: f32,
    /// A negative `x` mirrors it.
    pub stretch: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    pub tint: Color,
}

impl Stamp {
    pub fn new(sprite: Sprite, centre: Vec2, size: f32) -> Self {
        Self { sprite, centre, size, stretch: Vec2::ONE, turn: 0.0, tint: theme::WHITE }
    }

    /// Stretched to the shape of `rect`.
    pub fn filling(sprite: Sprite, rect: Rect) -> Self {
        Self::new(sprite, rect.center(), rect.h).stretched(vec2(rect.w / rect.h, 1.0))
    }

    pub fn stretched(self, by: Vec2) -> Self {
        Self { stretch: self.stretch * by, ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        self.stretched(Vec2::splat(by))
    }

    pub fn turned(self, by: f32) -> Self {
        Self { turn: self.turn + by, ..self }
    }

    pub fn tinted(self, by: Color) -> Self {
        Self { tint: Color::from_vec(self.tint.to_vec() * by.to_vec()), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: theme::fade(self.tint, opacity), ..self }
    }
}

/// The shapes of one frame, from back to front.
#[derive(Debug)]
pub struct Canvas {
    size: Vec2,
    pixel: f32,
    form: Form,
    fence: Rect,
    /// The height of a strip at the bottom that is not the screen's.
    held_back: f32,
    shapes: Vec<Shape>,
}

impl Canvas {
    /// An empty canvas that fills a window.
    pub fn new(viewport: impl Into<Viewport>) -> Self {
        let viewport = viewport.into();
        let (size, pixel) = (viewport.units(), viewport.scale().recip());
        let fence = Rect::new(0.0, 0.0, size.x, size.y);
        Self { size, pixel, form: viewport.form(), fence, held_back: 0.0, shapes: Vec::new() }
    }

    pub fn form(&self) -> Form {
        self.form
    }

    /// Whether it has a phone's size, either way up.
    pub fn is_phone(&self) -> bool {
        self.form() != Form::Desktop
    }

    /// The size of the smallest text that can be read. A desktop's canvas may be shrunk to fit.
    pub fn small_print(&self) -> f32 {
        if self.is_phone() { 11.0 } else { 12.0 }
    }

    /// The side of one of the window's pixels.
    pub fn pixel(&self) -> f32 {
        self.pixel
    }

    /// All of it: at least what its [`Form`] promises, but for what is held back.
    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y - self.held_back)
    }

    /// Leaves a strip of this height at the bottom out of its bounds.
    pub fn hold_back(&mut self, height: f32) {
        if std::mem::replace(&mut self.held_back, height) != height {
            self.set_fence(self.bounds());
        }
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Moves the sprites that were painted since there were `count` shapes.
    pub fn shift_since(&mut self, count: usize, by: Vec2) {
        for shape in &mut self.shapes[count..] {
            if let Shape::Sprite(stamp) = shape {
                stamp.centre += by;
            }
        }
    }

    /// Goes behind all else, whenever it is painted, and in the place of any other.
    pub fn scenery(&mut self, scenery: Scenery) {
        match self.shapes.first_mut() {
            Some(Shape::Scenery(other)) => *other = scenery,
            _ => self.shapes.insert(0, Shape::Scenery(scenery)),
        }
    }

    /// What is painted from now on shows only within `rect`.
    pub fn clip(&mut self, rect: Rect) {
        self.shapes.push(Shape::Clip(rect.within(self.fence)));
    }

    /// What shows of the area that is being painted: less than the canvas, in one that scrolls.
    pub fn fence(&self) -> Rect {
        self.fence
    }

    /// No [`clip`](Self::clip) reaches beyond it.
    pub fn set_fence(&mut self, fence: Rect) {
        self.fence = fence;
        self.clip(fence);
    }

    /// A rectangle with sharp corners, on whole pixels.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.round(rect, 0.0, color);
    }

    pub fn round(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, border: None, color });
    }

    /// A line of `width` just inside `rect`.
    pub fn border(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.shapes.push(Shape::Box { rect, radius, border: Some(width), color });
    }

    pub fn dot(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.round(around(centre, Vec2::splat(radius * 2.0)), radius, color);
    }

    pub fn quad(&mut self, corners: [Vec2; 4], color: Color) {
        self.shapes.push(Shape::Quad { corners, color });
    }

    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.shapes.push(Shape::Stroke { from, to, width, color });
    }

    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, size: f32) {
        self.stamp(Stamp::new(sprite, centre, size));
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        self.shapes.push(Shape::Sprite(stamp));
    }
}
