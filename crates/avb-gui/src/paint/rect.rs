//! Laying out by cutting rectangles.

use super::{Rect, Vec2, vec2};

/// The rectangle of `size` whose middle is `centre`.
pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// Each `cut_` takes a strip off one side, and returns the strip.
pub trait RectExt {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Smaller by `x` on the left and on the right, and by `y` above and below.
    fn inset(self, x: f32, y: f32) -> Rect;
    /// A rectangle of this size with the same middle.
    fn centred(self, width: f32, height: f32) -> Rect;
    /// `count` equal parts in reading order, in as many rows as bring them nearest to squares.
    fn tiles(self, count: usize) -> impl Iterator<Item = Rect>;
    /// Moved as little as it takes to lie within `bounds`.
    fn kept_in(self, bounds: Rect) -> Rect;
    /// The part of it that lies in `bounds`, which may have no size.
    fn within(self, bounds: Rect) -> Rect;
}

impl RectExt for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height, ..*self };
        (self.y, self.h) = (self.y + height, self.h - height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width, ..*self };
        (self.x, self.w) = (self.x + width, self.w - width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        self.centred(self.w - 2.0 * x, self.h - 2.0 * y)
    }

    fn centred(self, width: f32, height: f32) -> Rect {
        around(self.center(), vec2(width, height))
    }

    fn tiles(self, count: usize) -> impl Iterator<Item = Rect> {
        let size =
            move |across: usize| self.size() / vec2(across as f32, count.div_ceil(across) as f32);
        let fit = |&across: &usize| size(across).min_element();
        let across = (1..=count).rev().max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        (0..count).map(move |index| {
            let corner = self.point()
                + size(across) * vec2((index % across) as f32, (index / across) as f32);
            Rect::new(corner.x, corner.y, size(across).x, size(across).y)
        })
    }

    fn within(self, bounds: Rect) -> Rect {
        let low = self.point().max(bounds.point());
        let high = (self.point() + self.size()).min(bounds.point() + bounds.size()).max(low);
        Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    fn kept_in(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.h).max(bounds.y);
        Rect { x, y, ..self }
    }
}
