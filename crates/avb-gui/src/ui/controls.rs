//! The rows of a form: a label on the left, and its control on the right.

use super::{Button, KeyCode, TARGET, Ui};
use crate::art::Sprite;
use crate::paint::theme::{self, fade};
use crate::paint::{Rect, RectExt, Style};
use crate::sound::effects;

pub(super) const VALUE: Style = Style::bold(21.0, theme::INK).centred();

impl Ui<'_> {
    /// Returns the room for the control, and whether the row has the focus.
    pub(super) fn form_row(&mut self, row: Rect, label: &str) -> (Rect, bool) {
        let focused = self.focusable(row);
        if focused {
            self.round(row, 14.0, fade(theme::BEE, 0.3));
            self.border(row, 14.0, 3.0, theme::HIVE);
        }
        let (margin, size) = if self.is_phone() { (4.0, 17.0) } else { (14.0, 21.0) };
        let height = if self.is_phone() { row.h.min(TARGET) } else { row.h - 14.0 };
        let mut inside = row.centred(row.w - 2.0 * margin, height);
        let control = inside.cut_right(match self.has_short_labels && self.is_phone() {
            true => inside.w - 60.0,
            false => inside.w.min(row.w * 0.6),
        });
        self.text(label, inside, Style::bold(size, theme::SOIL));
        (control, focused)
    }

    /// -1 for the left arrow, 1 for the right one, or else 0.
    pub fn sideways(&mut self) -> isize {
        isize::from(self.repeating_key(KeyCode::Right))
            - isize::from(self.repeating_key(KeyCode::Left))
    }

    /// Steps `index` through `count` choices, and says whether it changed. `value` is the one now.
    pub fn stepper(
        &mut self,
        row: Rect,
        label: &str,
        value: &str,
        index: &mut usize,
        count: usize,
    ) -> bool {
        let (mut control, focused) = self.form_row(row, label);
        let mut step = if focused { self.sideways() } else { 0 };
        let (less, more) = (control.cut_left(TARGET), control.cut_right(TARGET));
        step -= isize::from(Button::arrow(Sprite::LEFT).enabled(*index > 0).show(self, less));
        step +=
            isize::from(Button::arrow(Sprite::RIGHT).enabled(*index + 1 < count).show(self, more));
        self.paragraph(
            value,
            control.inset(6.0, 0.0),
            Style { size: VALUE.size.min(control.h * 0.42), ..VALUE },
        );
        let before = *index;
        *index = index.saturating_add_signed(step).min(count.saturating_sub(1));
        self.changed(*index != before)
    }

    /// A row of buttons, of which one is chosen. Says whether that changed.
    pub fn tabs<const N: usize>(
        &mut self,
        row: Rect,
        names: [&str; N],
        chosen: &mut usize,
    ) -> bool {
        let before = *chosen;
        for (index, cell) in row.columns::<N>(10.0).into_iter().enumerate() {
            let color = if index == before { theme::SKY } else { theme::PAPER };
            if Button::new(names[index]).colored(color).show(self, cell) {
                *chosen = index;
            }
        }
        *chosen != before
    }

    /// Turns the pages of a list, if it has more than one.
    pub fn pager(&mut self, row: Rect, page: &mut usize, more: bool) {
        if *page > 0 || more {
            let [back, number, on] = row.columns(0.0);
            self.round(number.inset(2.0, 8.0), 12.0, theme::PAPER);
            self.text(
                &format!("Page {}", *page + 1),
                number,
                Style::plain(18.0, theme::SOIL).centred(),
            );
            let turn = |icon| Button::new("").icon(icon).repeating();
            *page -= usize::from(turn(Sprite::LEFT).enabled(*page > 0).show(self, back));
            *page += usize::from(turn(Sprite::RIGHT).enabled(more).show(self, on));
        }
    }

    fn changed(&mut self, changed: bool) -> bool {
        if changed {
            self.play(effects::CLICK);
        }
        changed
    }
}
