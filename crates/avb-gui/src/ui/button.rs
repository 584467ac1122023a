//! Buttons.

use super::{KeyCode, Ui};
use crate::art::Sprite;
use crate::paint::theme::{self, mix};
use crate::paint::{Color, Rect, RectExt, Stamp, Style, vec2};
use crate::sound::effects;

const RADIUS: f32 = 13.0;
/// How far a button stands proud of the page.
const LIP: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Sprite>,
    color: Color,
    enabled: bool,
    focusable: bool,
    repeats: bool,
    tip: Option<&'a str>,
    note: Option<&'a str>,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            icon: None,
            color: theme::PAPER,
            enabled: true,
            focusable: true,
            repeats: false,
            tip: None,
            note: None,
        }
    }

    /// An icon alone, for what an arrow key does too.
    pub fn arrow(icon: Sprite) -> Self {
        Self { focusable: false, ..Self::new("").icon(icon).repeating() }
    }

    pub fn icon(self, icon: Sprite) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// It takes one step of many, so both halves of a double click count.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// A small second line.
    pub fn note(self, note: &'a str) -> Self {
        Self { note: Some(note), ..self }
    }

    /// Shows when the mouse is on it.
    pub fn tip(self, tip: &'a str) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// The one that most players want next.
    pub fn primary(self) -> Self {
        self.colored(theme::BEE)
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// It has a key of its own, which `tip` names, and so takes no focus.
    pub fn shortcut(self, tip: &'a str) -> Self {
        Self { focusable: false, tip: Some(tip), ..self }
    }

    /// Paints it, and says whether it was clicked or chosen with the keyboard.
    pub fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let focused = self.enabled && self.focusable && ui.focusable(rect);
        let hovered = self.enabled && ui.hovers(rect);
        let color = match (self.enabled, hovered || focused) {
            (false, _) => theme::FADED,
            (true, true) => mix(self.color, theme::WHITE, 0.35),
            (true, false) => self.color,
        };
        if focused {
            ui.focus_ring(rect, RADIUS);
        }
        let sunk = if hovered && ui.grips(rect) { LIP - 2.0 } else { 0.0 };
        let mut body = rect;
        body.cut_top(sunk);
        ui.slab(body, RADIUS, mix(self.color, theme::EARTH, 0.75));
        let mut face = body.inset(3.0, 3.0);
        face.cut_bottom(LIP - sunk);
        ui.round(face, RADIUS - 3.0, color);
        self.caption(ui, face);
        if let Some(tip) = self.tip {
            ui.tooltip(rect, tip);
        }
        let clicked = |ui: &mut Ui| ui.clicked(rect) || self.repeats && ui.clicked_again(rect);
        let used = self.enabled && (clicked(ui) || focused && ui.confirmed());
        if used {
            ui.play(effects::CLICK);
        }
        used
    }

    fn caption(self, ui: &mut Ui, mut face: Rect) {
        if let Some(note) = self.note {
            let line = face.cut_bottom(24.0).inset(8.0, 0.0).offset(vec2(0.0, -3.0));
            ui.text(note, line, Style::plain(15.0, theme::SOIL).centred());
            face = face.inset(0.0, -7.0).offset(vec2(0.0, 2.0));
        }
        let ink = if self.enabled { theme::INK } else { theme::fade(theme::SOIL, 0.65) };
        let largest = if face.h > 64.0 { 34.0 } else { 24.0 };
        let widest = face.w / Style::bold(1.0, ink).width(self.label).max(1.0);
        let style =
            Style::bold((face.h * 0.52).min(widest).clamp(16.0, largest).round(), ink).centred();
        let side = (face.h * 0.56).clamp(16.0, 24.0).round();
        let gap = if self.label.is_empty() { 0.0 } else { 7.0 };
        let lead = self.icon.map_or(0.0, |_| side + gap);
        let mut row = face.centred((lead + style.width(self.label)).min(face.w - 12.0), face.h);
        if let Some(icon) = self.icon {
            let centre = vec2(row.cut_left(lead).x + side / 2.0, row.center().y);
            ui.stamp(Stamp::new(icon, centre, side).tinted(ink));
        }
        if !self.label.is_empty() {
            ui.text(self.label, row, style);
        }
    }
}

impl Ui<'_> {
    /// Takes Enter or Space.
    pub fn confirmed(&mut self) -> bool {
        self.key(KeyCode::Enter) || self.key(KeyCode::Space)
    }

    /// Takes a click on something that acts as a button, or Enter while it is `focused`.
    pub fn chosen(&mut self, rect: Rect, focused: bool) -> bool {
        let chosen = self.clicked(rect) || focused && self.confirmed();
        if chosen {
            self.play(effects::CLICK);
        }
        chosen
    }

    /// Takes any of the keys that pause a game, and go on with it.
    pub fn pause_key(&mut self) -> bool {
        self.key(KeyCode::Escape) || self.key(KeyCode::F7) || self.letter('p')
    }

    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.border(rect.inset(-5.0, -5.0), radius + 5.0, 6.0, theme::HIVE);
    }

    /// A button that leaves the screen, as Escape does.
    pub fn back_button(&mut self, rect: Rect) -> bool {
        Button::new("Back").icon(Sprite::LEFT).show(self, rect) || self.key(KeyCode::Escape)
    }
}
