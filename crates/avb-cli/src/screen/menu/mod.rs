//! The menus: a list, and a few words on the chosen entry.

mod pages;
mod title;

use std::time::Duration;

use avb_core::campaign::Daily;
use avb_core::front::palette::{BEE, DANGER, HIVE};
use avb_core::front::{self, Profile, SavedEntry, Way};
use pages::{Choice, Entry, GAMES_AT_ONCE};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::app::{Act, Screen};
use super::paint::theme::{self, chip, ink};
use super::paint::{Binding, Canvas, Cut, Spot, centered, wrap};
use super::preview;
use super::route::{Go, Page};

const LIST_WIDTH: u16 = 46;
/// The main menu has two columns, if they fit.
const COLUMN_WIDTH: u16 = 37;

pub struct MenuScreen {
    page: Page,
    entries: Vec<Entry>,
    chosen: usize,
    scroll: usize,
    /// The entry that the page last said to start on.
    suggested: usize,
    /// How many saved games to list.
    games: usize,
    /// The day on which the entries were made.
    day: Option<Daily>,
    /// Whether the player is being asked to confirm that the chosen game is to be deleted.
    deleting: bool,
}

impl MenuScreen {
    pub fn new(page: Page) -> Self {
        let (entries, games) = (Vec::new(), GAMES_AT_ONCE);
        Self {
            page,
            entries,
            chosen: 0,
            scroll: 0,
            suggested: 0,
            games,
            day: None,
            deleting: false,
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        // Each line is an entry's index, and whether it is the heading above that entry.
        let lines = self.entries.iter().enumerate().flat_map(|(index, entry)| {
            entry.heading.as_ref().map(|_| (index, true)).into_iter().chain([(index, false)])
        });
        let (lines, rows) = (Vec::from_iter(lines), usize::from(area.height));
        let above = lines.partition_point(|&(index, _)| index < self.chosen);
        let through = lines.partition_point(|&(index, _)| index <= self.chosen);
        self.scroll = self.scroll.min(above).max(through.saturating_sub(rows));
        self.scroll = self.scroll.min(lines.len().saturating_sub(rows));
        for (row, &(index, is_heading)) in area.rows().zip(&lines[self.scroll..]) {
            let entry = &self.entries[index];
            if let Some(heading) = entry.heading.as_ref().filter(|_| is_heading) {
                canvas.heading(row.inner(Margin::new(1, 0)), heading);
                continue;
            }
            self.draw_entry(canvas, row, index);
        }
        canvas.more(
            Rect { width: area.width + 1, ..area },
            self.scroll > 0,
            self.scroll + rows < lines.len(),
        );
    }

    fn draw_entry(&self, canvas: &mut Canvas, row: Rect, index: usize) {
        let entry = &self.entries[index];
        let locked = matches!(entry.choice, Choice::Locked);
        let (label, status) = match locked {
            true => (canvas.faint(), canvas.faint()),
            false => (theme::TEXT, if entry.status.contains('★') { ink(BEE) } else { theme::SOFT }),
        };
        canvas
            .entry(row, [Line::styled(&*entry.label, label), Line::styled(&*entry.status, status)]);
        if index == self.chosen {
            canvas.restyle(row, chip(if locked { theme::FAINT } else { HIVE }));
        }
        canvas.spot(row, Spot::Item(index));
    }

    /// Deletes the chosen saved game.
    fn delete(&mut self, profile: &mut Profile) {
        let (chosen, saved) = (self.chosen, self.entries[self.chosen].choice.saved());
        saved.inspect(|saved| saved.delete(profile));
        self.enter(profile);
        self.chosen = chosen.min(self.entries.len().saturating_sub(1));
    }

    fn draw_question(&self, canvas: &mut Canvas, area: Rect) {
        let Entry { label, status, .. } = &self.entries[self.chosen];
        canvas.darken(area);
        canvas.spots.clear();
        let room = canvas.dialog(area, 34, 2, DANGER);
        let question = Line::styled("Delete this game for good?", ink(DANGER).bold());
        canvas.lines(room, [question, Line::raw(format!("{label}, {status}"))].map(Line::centered));
        let answers = [Binding::letter('y', "delete"), Binding::letter('n', "keep")];
        canvas.key_bar(canvas.area().cut_bottom(1), &answers);
    }

    fn draw_main(&mut self, canvas: &mut Canvas, area: Rect) {
        let count = self.entries.len() as u16;
        let list_height = if area.width >= 2 * COLUMN_WIDTH { count.div_ceil(2) } else { count };
        let title_height = title::height(area.width, area.height.saturating_sub(list_height + 4));
        let mut area = centered(area, area.width, title_height + list_height + 5);
        area.cut_top(1);
        title::draw(canvas, area.cut_top(title_height));
        area.cut_top(1);
        let list = area.cut_top(list_height);
        if list_height == count {
            self.draw_list(canvas, centered(list, LIST_WIDTH, list_height));
        } else {
            let mut right = centered(list, 2 * COLUMN_WIDTH + 2, list_height);
            let left = right.cut_left(COLUMN_WIDTH);
            right.cut_left(2);
            for (row, index) in left.rows().chain(right.rows()).zip(0..self.entries.len()) {
                self.draw_entry(canvas, row, index);
            }
        }
        area.cut_top(1);
        let about = wrap(&self.entries[self.chosen].about, area.width, theme::SOFT);
        canvas.lines(area, about.into_iter().map(Line::centered));
    }

    fn draw_page(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut area = centered(area, 130, 34);
        area.cut_top(u16::from(area.height > 18));
        canvas.line(
            area.cut_top(2).inner(Margin::new(1, 0)),
            Line::styled(pages::heading(self.page), theme::TITLE),
        );
        let about = match area.width >= 72 {
            true => {
                let mut about = area;
                area = about.cut_left((area.width * 9 / 20).min(LIST_WIDTH));
                about.cut_left(2);
                about.cut_bottom(1);
                canvas.fill(about, theme::PANEL);
                about.inner(Margin::new(1, 1))
            }
            false => area.cut_bottom(3),
        };
        self.draw_list(canvas, area);
        if let Some(entry) = self.entries.get(self.chosen) {
            draw_about(canvas, about, entry);
        }
    }
}

fn draw_about(canvas: &mut Canvas, mut area: Rect, entry: &Entry) {
    let level = entry.choice.level().filter(|_| area.height > 3);
    let mut lines =
        Vec::from_iter(level.map(|level| Line::styled(front::title(level), theme::TITLE)));
    lines.extend(wrap(&entry.about, area.width, theme::TEXT));
    canvas.prose(area.cut_top(lines.len() as u16 + 1), lines);
    level.inspect(|level| preview::draw(canvas, area, level));
}

impl Screen for MenuScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let keys = area.cut_bottom(1);
        let mut bindings = vec![Binding(KeyCode::Down, "move"), Binding(KeyCode::Enter, "choose")];
        if self
            .entries
            .get(self.chosen)
            .is_some_and(|entry| entry.choice.saved().is_some_and(SavedEntry::can_be_deleted))
        {
            bindings.extend([
                Binding::letter('v', "review"),
                Binding::letter('w', "watch"),
                Binding::letter('r', "start again"),
                Binding::letter('d', "delete"),
            ]);
        }
        bindings.push(Binding::letter('q', "quit"));
        bindings.extend((self.page != Page::Main).then_some(Binding(KeyCode::Esc, "back")));
        canvas.key_bar(keys, &bindings);
        let area = area.inner(Margin::new(1, 0));
        if self.page == Page::Main {
            self.draw_main(canvas, area);
        } else {
            self.draw_page(canvas, area);
        }
        if self.deleting {
            self.draw_question(canvas, area);
        }
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let count = self.entries.len();
        let Some(entry) = self.entries.get(self.chosen) else { return Go::Back };
        match act {
            // Enter is not a yes, since it may be pressed out of habit. F2 is, on any layout.
            Act::Key(key) if self.deleting => {
                self.deleting = false;
                if matches!(key, KeyCode::Char('y') | KeyCode::F(2)) {
                    self.delete(profile);
                }
                return if self.entries.is_empty() { Go::Back } else { Go::Stay };
            }
            Act::Key(KeyCode::Char('d') | KeyCode::Delete) => {
                self.deleting = entry.choice.saved().is_some_and(SavedEntry::can_be_deleted);
            }
            Act::Key(KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k')) => {
                self.chosen = (self.chosen + count - 1) % count
            }
            Act::Key(KeyCode::Down | KeyCode::Tab | KeyCode::Char('j')) => {
                self.chosen = (self.chosen + 1) % count
            }
            Act::Key(KeyCode::Left | KeyCode::Right) if self.page == Page::Main => {
                let half = count.div_ceil(2);
                self.chosen = ((self.chosen + half) % (2 * half)).min(count - 1);
            }
            Act::Key(KeyCode::Home | KeyCode::PageUp) => self.chosen = 0,
            Act::Key(KeyCode::End | KeyCode::PageDown) => self.chosen = count - 1,
            Act::Point(Spot::Item(index)) => self.chosen = index,
            Act::Click(Spot::Item(index)) => {
                self.chosen = index;
                return self.entries[index].choice.take(profile);
            }
            Act::Key(KeyCode::Enter | KeyCode::Char(' ')) => return entry.choice.take(profile),
            Act::Key(KeyCode::Char('v')) => return entry.choice.open(Way::Review, profile),
            Act::Key(KeyCode::Char('w')) => return entry.choice.open(Way::Replay, profile),
            Act::Key(KeyCode::Char('r')) => return entry.choice.open(Way::StartAgain, profile),
            Act::Key(KeyCode::Esc) if self.page != Page::Main => return Go::Back,
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            _ => {}
        }
        if self.chosen + 1 == self.games {
            self.games += GAMES_AT_ONCE;
            self.enter(profile);
        }
        Go::Stay
    }

    fn tick(&mut self, _: Duration, profile: &mut Profile) -> Go {
        if self.day != Some((profile.today)()) && !self.deleting {
            self.enter(profile);
        }
        Go::Stay
    }

    /// Games and records change behind its back, so the entries are made afresh.
    fn enter(&mut self, profile: &mut Profile) {
        let was = self.entries.get(self.chosen).map(|entry| entry.label.clone());
        let (entries, suggested) = pages::entries(self.page, self.games, profile);
        let alike = (0..entries.len()).filter(|&index| Some(&entries[index].label) == was.as_ref());
        let same = alike.min_by_key(|index| index.abs_diff(self.chosen));
        self.chosen = same.filter(|_| suggested == self.suggested).unwrap_or(suggested);
        (self.entries, self.suggested) = (entries, suggested);
        self.day = Some((profile.today)());
    }
}
