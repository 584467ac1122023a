//! How a menu is laid out.

use avb_core::front::palette::{DANGER, HIVE};
use avb_core::front::{self, SavedEntry};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::{MenuScreen, Row, logo};
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut, Spot, centered, wrap};
use crate::screen::preview;

const LIST_WIDTH: u16 = 48;
/// The title has two columns, if they fit.
const COLUMN_WIDTH: u16 = 37;

/// What one line of the list shows of a row.
enum Part<'a> {
    Heading(&'a str),
    Label,
    Detail(Line<'static>),
}

/// The rows, and which of them is picked out.
struct Rows<'a> {
    all: Vec<Row<'a>>,
    chosen: usize,
}

impl MenuScreen {
    pub(super) fn draw_menu(&mut self, canvas: &mut Canvas, area: Rect) {
        let rows = Rows { all: self.menu.rows(), chosen: self.list.chosen };
        let area = area.inner(Margin::new(1, 0));
        if let Some(heading) = self.menu.heading() {
            let mut area = centered(area, 130, 34);
            area.cut_top(u16::from(area.height > 18));
            let top = area.cut_top(2).inner(Margin::new(1, 0));
            canvas.line(top, heading);
            if self.menu.has_tabs() {
                canvas.spot(top, Spot::Key(KeyCode::Right));
            }
            match rows.all.is_empty() {
                true => canvas.prose(area, wrap(self.menu.when_empty(), area.width, theme::SOFT)),
                false => rows.draw_page(canvas, area, &mut self.scroll),
            }
        } else {
            rows.draw_title(canvas, area, &mut self.scroll);
        }
        self.doomed.as_ref().inspect(|doomed| draw_question(canvas, area, doomed));
    }
}

impl Rows<'_> {
    fn draw_title(&self, canvas: &mut Canvas, area: Rect, scroll: &mut usize) {
        let count = self.all.len() as u16;
        let list_height = if area.width >= 2 * COLUMN_WIDTH { count.div_ceil(2) } else { count };
        let logo_height = logo::height(area.width, area.height.saturating_sub(list_height + 4));
        let mut area = centered(area, area.width, logo_height + list_height + 5);
        area.cut_top(1);
        logo::draw(canvas, area.cut_top(logo_height));
        area.cut_top(1);
        let list = area.cut_top(list_height);
        if list_height == count {
            self.draw_list(canvas, centered(list, LIST_WIDTH, list_height), scroll);
        } else {
            let needs = self.all.iter().map(|row| row.label.len() + row.status.width() + 4);
            let width = needs.fold(COLUMN_WIDTH, |width, need| width.max(need as u16));
            let mut right = centered(list, 2 * width + 2, list_height);
            let left = right.cut_left(width.min(right.width - COLUMN_WIDTH));
            right.cut_left(2);
            for (line, index) in left.rows().chain(right.rows()).zip(0..self.all.len()) {
                self.draw_part(canvas, line, index, Part::Label);
            }
        }
        area.cut_top(1);
        let about = wrap(&self.all[self.chosen].about, area.width, theme::SOFT);
        canvas.lines(area, about.into_iter().map(Line::centered));
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Rect, scroll: &mut usize) {
        let row = &self.all[self.chosen];
        let mut about = area;
        if area.width >= 72 {
            let twentieths = if row.details.is_empty() { 9 } else { 12 };
            area = about.cut_left((area.width * twentieths / 20).min(LIST_WIDTH));
            about.cut_left(2);
            about.cut_bottom(1);
            canvas.fill(about, theme::PANEL);
            about = about.inner(Margin::new(1, 1));
        } else {
            about = area.cut_bottom(3);
        }
        self.draw_list(canvas, area, scroll);
        let level = row.level.filter(|_| about.height > 3);
        let mut lines =
            Vec::from_iter(level.map(|it| Line::styled(front::title(it), theme::TITLE)));
        lines.extend(wrap(&row.about, about.width, theme::TEXT));
        canvas.prose(about.cut_top(lines.len() as u16 + 1), lines);
        level.inspect(|level| preview::draw(canvas, about, level));
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, scroll: &mut usize) {
        let wrapped = |detail: &&str| wrap(detail, area.width.saturating_sub(3), theme::SOFT);
        let lines = Vec::from_iter(self.all.iter().enumerate().flat_map(|(index, row)| {
            let details = row.details.iter().flat_map(wrapped).map(Part::Detail);
            let parts = row.heading.map(Part::Heading).into_iter().chain([Part::Label]);
            parts.chain(details).map(move |part| (index, part))
        }));
        let (count, height) = (lines.len(), usize::from(area.height));
        let above = lines.partition_point(|(index, _)| *index < self.chosen);
        let through = lines.partition_point(|(index, _)| *index <= self.chosen);
        *scroll = (*scroll).max(through.saturating_sub(height)).min(above);
        *scroll = (*scroll).min(count.saturating_sub(height));
        for (line, (index, part)) in area.rows().zip(lines.into_iter().skip(*scroll)) {
            self.draw_part(canvas, line, index, part);
        }
        canvas.more(Rect { width: area.width + 1, ..area }, *scroll > 0, *scroll + height < count);
    }

    fn draw_part(&self, canvas: &mut Canvas, line: Rect, index: usize, part: Part) {
        let row = &self.all[index];
        match part {
            Part::Heading(heading) => {
                return canvas.heading(line.inner(Margin::new(1, 0)), heading);
            }
            Part::Detail(detail) => {
                canvas.line(Rect { x: line.x + 3, width: line.width - 3, ..line }, detail);
            }
            Part::Label => {
                let label = Line::styled(row.label, theme::TEXT);
                canvas.entry(line, [label, row.status.clone().into()]);
                match (index == self.chosen, row.is_locked) {
                    (true, true) => canvas.restyle(line, chip(theme::FAINT)),
                    (true, false) => canvas.restyle(line, chip(HIVE)),
                    (false, true) => canvas.restyle(line, canvas.faint()),
                    (false, false) => {}
                }
            }
        }
        canvas.spot(line, Spot::Item(index));
    }
}

fn draw_question(canvas: &mut Canvas, area: Rect, doomed: &SavedEntry) {
    let width = LIST_WIDTH.min(area.width - 4);
    let mut lines = vec![Line::styled(SavedEntry::DELETION, ink(DANGER).bold())];
    lines.extend(wrap(&doomed.caption(), width, theme::TEXT));
    lines.extend(doomed.details().into_iter().flat_map(|detail| wrap(detail, width, theme::SOFT)));
    canvas.darken(area);
    canvas.spots.clear();
    let room = canvas.dialog(area, width, lines.len() as u16, DANGER);
    canvas.lines(room, lines.into_iter().map(Line::centered));
}
