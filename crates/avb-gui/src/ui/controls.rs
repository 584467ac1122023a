//! Tabs and a pager, for the screens that are not trees.

use super::{Button, Ui};
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Style, theme};

impl Ui<'_> {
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
}
