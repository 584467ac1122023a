//! Shares a rectangle out piece by piece. No piece is ever larger than what is left.

use ratatui::layout::Rect;

/// Each method takes up to so many rows or columns off one side, and returns them.
pub trait Cut {
    fn cut_top(&mut self, height: u16) -> Rect;
    fn cut_bottom(&mut self, height: u16) -> Rect;
    fn cut_left(&mut self, width: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: u16) -> Rect {
        let top = Self { height: height.min(self.height), ..*self };
        (self.y, self.height) = (top.bottom(), self.height - top.height);
        top
    }

    fn cut_bottom(&mut self, height: u16) -> Rect {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    fn cut_left(&mut self, width: u16) -> Rect {
        let left = Self { width: width.min(self.width), ..*self };
        (self.x, self.width) = (left.right(), self.width - left.width);
        left
    }
}

/// `width` × `height` in the middle of `area`, or as much of that as fits.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
