//! The few sizes of type and spacing that menus are set in, on a desktop and on a phone.

use crate::paint::{Canvas, Style, theme};
use crate::ui::TARGET;

#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub name: Style,
    pub heading: Style,
    pub body: Style,
    pub aside: Style,
    /// The height of a line that holds a heading.
    pub line: f32,
    /// The height of a button.
    pub button: f32,
    pub gap: f32,
}

impl Sizes {
    const LARGE: Self = Self {
        name: Style::bold(28.0, theme::INK),
        heading: Style::bold(21.0, theme::INK),
        body: Style::plain(19.0, theme::SOIL),
        aside: Style::plain(17.0, theme::PENCIL),
        line: 30.0,
        button: 54.0,
        gap: 12.0,
    };

    /// A phone's, which suit a small card on a desktop too.
    pub const SMALL: Self = Self {
        name: Style::bold(21.0, theme::INK),
        heading: Style::bold(17.0, theme::INK),
        body: Style::plain(16.0, theme::SOIL),
        aside: Style::plain(14.0, theme::PENCIL),
        line: 22.0,
        button: TARGET,
        gap: 6.0,
    };

    pub fn of(canvas: &Canvas) -> Self {
        if canvas.is_phone() { Self::SMALL } else { Self::LARGE }
    }
}
