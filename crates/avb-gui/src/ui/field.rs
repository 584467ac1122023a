//! The rows of a form that are typed into.

use super::controls::VALUE;
use super::{Input, KeyCode, Ui};
use crate::paint::{Rect, RectExt, Style, theme};
use crate::sound::effects;

impl Ui<'_> {
    /// A number to type, which shows `blank` while it is empty.
    pub fn number_field(&mut self, row: Rect, label: &str, blank: &str, number: &mut Option<u64>) {
        let mut digits = number.map(|number| number.to_string()).unwrap_or_default();
        if self.field(row, label, blank, &mut digits, |text| text.parse::<u64>().is_ok()) {
            *number = digits.parse().ok();
        }
    }

    fn field(
        &mut self,
        row: Rect,
        label: &str,
        blank: &str,
        text: &mut String,
        allowed: impl Fn(&str) -> bool,
    ) -> bool {
        let (control, focused) = self.form_row(row, label);
        let typed = self.typed(text, focused);
        let refused = typed.as_ref().is_some_and(|typed| !typed.is_empty() && !allowed(typed));
        let changed = match typed {
            Some(typed) if !refused => std::mem::replace(text, typed) != *text,
            _ => false,
        };
        if refused {
            self.play(effects::REFUSE);
        }
        self.slab(control, 10.0, theme::WHITE);
        self.paint_typing(control.inset(12.0, 0.0), text, blank, focused);
        changed
    }

    /// What this run makes of `text`.
    fn typed(&mut self, text: &str, focused: bool) -> Option<String> {
        let mut text = text.to_owned();
        match self.input.filter(|_| focused)? {
            Input::Key { code: KeyCode::Backspace, .. } => _ = text.pop(),
            Input::Char { character, .. } => text.push(character),
            _ => return None,
        }
        self.input = None;
        Some(text)
    }

    /// Of a long text it shows the end, where the typing goes on.
    fn paint_typing(&mut self, room: Rect, text: &str, blank: &str, focused: bool) {
        if text.is_empty() {
            return self.text(blank, room, Style::plain(18.0, theme::PENCIL).centred());
        }
        let ends = text.char_indices().rev().map(|(start, _)| &text[start..]);
        // Text may shrink by a quarter before it is cut short.
        let shown = ends.take_while(|end| 0.75 * VALUE.width(end) <= room.w).last();
        let shown = shown.filter(|_| focused).unwrap_or(text);
        self.text(shown, room, VALUE);
        if focused {
            let end = room.center().x + VALUE.width(shown).min(room.w) / 2.0;
            self.fill(Rect { x: end + 2.0, w: 2.0, ..room.inset(0.0, 10.0) }, theme::INK);
        }
    }
}
