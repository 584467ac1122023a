//! The rows of the title, the packs, a pack's levels and the saved games.

use avb_core::front::pages::levels::{LevelEntry, LevelsPage};
use avb_core::front::pages::packs::{PackEntry, Standing};
use avb_core::front::pages::title::{Entry, Item, TitlePage};
use avb_core::front::palette::{BEE, HIVE};
use avb_core::front::{Fate, Go, Profile, SavedEntry, SavesAction, SavesPage, Shelf, Way};
use ratatui::text::{Line, Span};

use super::{Menu, Row};
use crate::screen::paint::theme::{self, chip, ink};

fn plain(status: &str) -> Span<'_> {
    Span::styled(status, theme::SOFT)
}

fn golden(status: String) -> Span<'static> {
    Span::styled(status, ink(BEE))
}

/// All but the pages that only the window has.
fn offered(page: &TitlePage) -> impl Iterator<Item = &Entry> {
    page.entries.iter().filter(|entry| !matches!(entry.item, Item::Workshop | Item::Settings))
}

impl Menu for TitlePage {
    fn heading(&self) -> Option<Line<'static>> {
        None
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let rows = offered(self).map(|Entry { item, label, status, about, is_won }| Row {
            label,
            status: if *is_won { golden(format!("{status} ★")) } else { plain(status) },
            about: about.clone(),
            saved: self.left.as_ref().filter(|_| *item == Item::Continue),
            ..Row::default()
        });
        rows.collect()
    }

    fn choose(&mut self, index: usize, profile: &mut Profile) -> Go {
        let item = offered(self).nth(index).map(|entry| entry.item);
        item.map_or(Go::Stay, |item| self.take(item, profile))
    }

    fn refresh(&mut self, chosen: usize, profile: &mut Profile) -> usize {
        // The first row is always the likeliest, whichever that has become.
        let was = offered(self).nth(chosen).map(|entry| entry.item).filter(|_| chosen > 0);
        *self = Self::new(profile);
        offered(self).position(|entry| Some(entry.item) == was).unwrap_or(0)
    }

    fn is_outdated(&self, _: usize, profile: &Profile) -> bool {
        self.is_outdated(profile)
    }
}

pub struct Packs(pub Vec<PackEntry>);

impl Menu for Packs {
    fn heading(&self) -> Option<Line<'static>> {
        Some(Line::styled("Packs of levels", theme::TITLE))
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.0.iter().map(|entry| Row {
            label: entry.pack.name(),
            status: golden(format!("{} ★", entry.stars())),
            about: format!("{}.\n{}", entry.wins(), entry.pack.description()),
            ..Row::default()
        });
        rows.collect()
    }

    fn choose(&mut self, index: usize, _: &mut Profile) -> Go {
        self.0[index].open()
    }

    fn refresh(&mut self, chosen: usize, profile: &mut Profile) -> usize {
        self.0 = PackEntry::all(profile);
        chosen
    }
}

impl Menu for LevelsPage {
    fn heading(&self) -> Option<Line<'static>> {
        let name = Span::styled(self.whole.pack.name().to_owned(), theme::TITLE);
        Some(name + golden(format!("  {} ★", self.whole.stars())))
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let pack = &self.whole.pack;
        let rows = self.entries.iter().enumerate().map(|(index, entry)| {
            let (chapter, is_locked) = (pack.chapter_of(index), entry.standing == Standing::Locked);
            let begins = pack.chapters().len() > 1 && chapter.levels().start == index;
            let about = if is_locked { chapter.problem() } else { entry.level.description() };
            Row {
                heading: begins.then(|| chapter.name()),
                label: &entry.name,
                status: standing(entry),
                about: format!("{about} {}", entry.remark).trim_start().to_owned(),
                is_locked,
                level: Some(&entry.level).filter(|_| !is_locked),
                saved: entry.begun.as_ref(),
                ..Row::default()
            }
        });
        rows.collect()
    }

    fn choose(&mut self, index: usize, profile: &mut Profile) -> Go {
        self.show(index);
        self.play(profile)
    }

    fn refresh(&mut self, chosen: usize, profile: &mut Profile) -> usize {
        self.show(chosen);
        self.refresh(profile);
        self.shown()
    }
}

fn standing(entry: &LevelEntry) -> Span<'_> {
    let star = |nth| if nth < entry.standing.stars() { "★" } else { "☆" };
    match (&entry.begun, entry.standing) {
        (Some(game), _) => plain(&game.status),
        (_, Standing::Locked) => plain("locked"),
        (_, Standing::Open) => plain("☆ ☆ ☆"),
        (_, Standing::WonWithHelp) => plain("✓ ☆ ☆ ☆"),
        (_, Standing::Won(_)) => golden([0, 1, 2].map(star).join(" ")),
    }
}

impl Menu for SavesPage {
    fn heading(&self) -> Option<Line<'static>> {
        let tab = |shelf: Shelf| {
            let style = if shelf == self.shelf() { chip(HIVE) } else { theme::SOFT };
            Span::styled(format!(" {} ", shelf.label()), style)
        };
        let name = Span::styled("Saved games  ", theme::TITLE);
        Some([name].into_iter().chain(Shelf::ALL.map(tab)).chain([plain(" ←→")]).collect())
    }

    fn rows(&self) -> Vec<Row<'_>> {
        self.entries().iter().map(saved).collect()
    }

    fn choose(&mut self, index: usize, profile: &mut Profile) -> Go {
        let saved = &self.entries()[index];
        let is_watched = saved.fate != Fate::Unfinished && saved.ways().contains(&Way::Replay);
        saved.take(if is_watched { Way::Replay } else { saved.ways()[0] }, profile)
    }

    fn refresh(&mut self, chosen: usize, profile: &mut Profile) -> usize {
        let wants_more = self.is_outdated(chosen, profile);
        self.act(if wants_more { SavesAction::More } else { SavesAction::Refresh }, profile);
        chosen
    }

    fn when_empty(&self) -> &'static str {
        self.shelf().when_empty()
    }

    fn has_tabs(&self) -> bool {
        true
    }

    fn turn(&mut self, profile: &mut Profile) {
        let other = Shelf::ALL.into_iter().find(|&shelf| shelf != self.shelf());
        self.act(other.map_or(SavesAction::Refresh, SavesAction::Show), profile);
    }

    fn is_outdated(&self, chosen: usize, _: &Profile) -> bool {
        self.has_more() && chosen + 1 == self.entries().len()
    }
}

fn saved(saved: &SavedEntry) -> Row<'_> {
    Row {
        label: &saved.name,
        status: plain(&saved.status),
        details: saved.details(),
        about: format!("Its file takes {}.", saved.size),
        level: saved.level(),
        saved: Some(saved),
        ..Row::default()
    }
}
