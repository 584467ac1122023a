//! The surfaces that nodes are painted on.

use super::sizes::{Sizes, Span};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, vec2};

/// How far a button stands proud of the page.
const LIP: f32 = 5.0;
/// How far it sinks when it is pressed.
pub(super) const SINK: f32 = 3.0;
/// How far the ring of the focus lies outside a control.
pub(super) const RING: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Skin {
    #[default]
    Bare,
    Margin,
    /// Keeps a sheet off the window's edge.
    Desk,
    Card,
    Well,
    /// A well with as little margin as will do, since it takes its room from a board.
    Counter,
    Panel,
    /// A panel whose first row lies across its top edge.
    Sheet,
    Ribbon,
    Button,
    /// A button with narrow margins: one with no words, or a tab, which shares its row.
    Tool,
    FormRow,
    Entry,
}

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub is_disabled: bool,
    pub is_hovered: bool,
    pub is_focused: bool,
    pub is_pressed: bool,
}

impl Skin {
    /// At each side, at the top and at the bottom.
    pub fn padding(self, sizes: Sizes) -> [f32; 3] {
        let pick = |desktop, phone| sizes.pick(desktop, phone);
        match self {
            Self::Bare => [0.0; 3],
            Self::Margin => [sizes.gap(); 3],
            Self::Desk => [pick(16.0, 4.0), pick(10.0, 5.0), pick(16.0, 4.0)],
            Self::Card => [pick(8.0, 6.0), pick(7.0, 6.0), pick(7.0, 6.0)],
            Self::Well => [pick(12.0, 8.0), pick(8.0, 5.0), pick(8.0, 5.0)],
            Self::Counter => [pick(12.0, 7.0), pick(4.0, 1.0), pick(4.0, 1.0)],
            Self::Panel => [pick(18.0, 12.0), pick(16.0, 10.0), pick(16.0, 10.0)],
            Self::Sheet => [pick(28.0, 14.0), 0.0, pick(24.0, 12.0)],
            Self::Ribbon => [pick(36.0, 16.0), 5.0, 5.0],
            Self::Button => [pick(16.0, 9.0), 5.0, 5.0 + LIP],
            Self::Tool => [5.0, 3.0, 3.0 + LIP],
            Self::FormRow => [pick(14.0, 6.0), pick(4.0, 3.0), pick(4.0, 3.0)],
            Self::Entry => [pick(12.0, 8.0), 6.0, 6.0],
        }
    }

    pub fn is_button(self) -> bool {
        matches!(self, Self::Button | Self::Tool)
    }

    pub fn paint(
        self,
        canvas: &mut Canvas,
        mut rect: Rect,
        color: Option<Color>,
        state: State,
        sizes: Sizes,
    ) {
        let usual = match self {
            Self::Well => theme::SAND,
            Self::Ribbon => theme::HIVE,
            Self::Entry => theme::WHITE,
            _ => theme::PAPER,
        };
        let color = color.unwrap_or(usual);
        let face = match state {
            State { is_disabled: true, .. } => theme::FADED,
            State { is_hovered: false, is_focused: false, .. } => color,
            _ => mix(color, theme::WHITE, 0.35),
        };
        if state.is_focused && self != Self::FormRow {
            canvas.border(rect.inset(-RING, -RING), 13.0 + RING, RING + 1.0, theme::HIVE);
        }
        match self {
            Self::Bare | Self::Margin | Self::Desk => {}
            Self::Card => canvas.slab(rect, 13.0, face),
            Self::Well | Self::Counter => canvas.round(rect, 13.0_f32.min(rect.h / 2.0), face),
            Self::Panel | Self::Ribbon => canvas.slab(rect, 18.0, color),
            Self::Sheet => {
                rect.cut_top(sizes.span(Span::Target) / 2.0 - 2.0);
                canvas.border(rect.offset(vec2(0.0, 8.0)), 24.0, 24.0, fade(theme::INK, 0.3));
                canvas.slab(rect, 24.0, color);
            }
            Self::Button | Self::Tool => {
                let sunk = if state.is_pressed { SINK } else { 0.0 };
                rect.cut_top(sunk);
                canvas.slab(rect, 13.0, mix(color, theme::EARTH, 0.75));
                rect.cut_bottom(LIP - sunk);
                canvas.round(rect.inset(3.0, 3.0), 10.0, face);
            }
            Self::FormRow if state.is_focused => {
                canvas.round(rect, 14.0, fade(theme::BEE, 0.3));
                canvas.border(rect, 14.0, 3.0, theme::HIVE);
            }
            Self::FormRow => {}
            Self::Entry => canvas.slab(rect, 10.0, color),
        }
    }
}

/// The switch of a toggle, as large as fits in `room`.
pub(super) fn switch(canvas: &mut Canvas, room: Rect, is_on: bool) {
    let radius = (room.w / 4.0).min(room.h / 2.0).min(17.0).floor();
    let track = room.centred(4.0 * radius, 2.0 * radius);
    canvas.slab(track, radius, if is_on { theme::FOOD } else { theme::FADED });
    let knob = track.center() + vec2(if is_on { radius } else { -radius }, 0.0);
    canvas.dot(knob, radius, theme::INK);
    canvas.dot(knob, radius - 3.0, theme::WHITE);
}

/// The line that a slider's knob moves along, in `room`.
pub(super) fn track(room: Rect) -> Rect {
    room.centred((room.w - 28.0).max(1.0), 14.0)
}
