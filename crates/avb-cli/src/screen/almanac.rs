//! A page for each species: its picture, its rule, and its reach or its flight.

use avb_core::front::Profile;
use avb_core::front::almanac::Page;
use avb_core::front::palette::{DANGER, FOOD};
use avb_core::{Place, Roster, Species};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{Country, Square, Tile, Tint, arrow};
use super::facts::accent;
use super::paint::art::{Figure, has_room};
use super::paint::theme::{self, chip, ink};
use super::paint::{Binding, Canvas, Cut, List, Spot, centered, wrap};
use super::route::Go;

const LIST_WIDTH: u16 = 22;
/// Under this width there is no list, and the arrows turn the pages blind.
const LIST_FROM: u16 = 70;
/// The sizes of the portrait, in characters, each with the height of screen that it needs.
const PORTRAITS: [(u16, u16, u16); 3] = [(18, 7, 29), (12, 5, 22), (8, 3, 0)];

pub struct AlmanacScreen {
    species: Vec<Species>,
    list: List,
    page: Page,
}

impl AlmanacScreen {
    /// Opens at the page of `species[chosen]`.
    pub fn new(species: Vec<Species>, chosen: usize, roster: &Roster) -> Self {
        Self { page: Page::of(&species[chosen], roster), species, list: List::at(chosen) }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, theme::PANEL);
        let row = |species: &Species| {
            let letter = Span::styled(format!("{} ", species.letter()), accent(species).bold());
            [vec![letter, Span::raw(species.name().to_owned())].into(), Line::default()]
        };
        self.list.draw(canvas, area, self.species.iter().map(row).collect());
    }

    fn draw_page(&self, canvas: &mut Canvas, mut area: Rect) {
        let species = &self.species[self.list.chosen];
        let fitting = PORTRAITS.into_iter().find(|&(.., needs)| area.height >= needs);
        let (width, height, _) = fitting.unwrap_or(PORTRAITS[2]);
        let mut words = area;
        let portrait = words.cut_left(width + 2).cut_top(height);
        if canvas.has_shades() {
            let tile = Tile::plain(Place::new(0, 3), Page::COLS, Country::named(""));
            canvas.fill(portrait, tile.shade(canvas.colors(), Tint::default()));
        }
        canvas.figure(portrait, Figure::of(species));
        words.cut_left(2);
        let mut lines = vec![Line::styled(species.name(), theme::TITLE)];
        lines.extend(wrap(species.description(), words.width, theme::TEXT));
        lines.extend(wrap(&self.page.facts.join(" "), words.width, theme::SOFT));
        area.cut_top(height.max(lines.len() as u16));
        canvas.prose(words, lines);

        let keys = [
            (!self.page.reach.is_empty()).then(|| Span::styled("+ its reach  ", ink(FOOD))),
            (!self.page.flight.is_empty())
                .then(|| Span::styled("← where it may go next", ink(DANGER))),
        ];
        let key = Line::from_iter(keys.into_iter().flatten());
        let key = if key.width() > 0 {
            key
        } else {
            Line::styled("It keeps to its own place.", theme::SOFT)
        };
        let height = (area.height.saturating_sub(1) / Page::ROWS as u16).min(5);
        let width = (area.width / Page::COLS as u16).min(height * 2 + 4);
        if height > 0 {
            let mut area =
                centered(area, width * Page::COLS as u16, height * Page::ROWS as u16 + 1);
            canvas.line(area.cut_bottom(1), key.centered());
            for (row, col) in
                (0..Page::ROWS).flat_map(|row| (0..Page::COLS).map(move |col| (row, col)))
            {
                let (x, y) = (area.x + col as u16 * width, area.y + row as u16 * height);
                self.draw_square(canvas, Rect { x, y, width, height }, Place::new(row, col));
            }
        }
    }

    fn draw_square(&self, canvas: &mut Canvas, area: Rect, place: Place) {
        let (page, tile) = (&self.page, Tile::plain(place, Page::COLS, Country::named("")));
        let (in_reach, is_aim) = (page.reach.contains(&place), page.flight.contains(&place));
        let tint = Tint { alarm: f64::from(is_aim), in_reach, pointed_at: false };
        let shade = tile.shade(canvas.colors(), tint);
        canvas.fill(area, shade);
        let ant = page.ants.iter().find(|&&(_, at)| at == place).map(|(ant, _)| ant);
        let middle = Rect { y: area.y + (area.height - 1) / 2, ..area };
        let insect = ant.or((place == page.place).then(|| &self.species[self.list.chosen]));
        match insect.map(|species| (species, Figure::of(species))) {
            Some((_, figure)) if has_room(area) => canvas.figure(area, figure),
            Some((species, figure)) => {
                let letter = Line::styled(species.letter().to_string(), chip(figure.accent()));
                canvas.line(middle, letter.centered());
            }
            None if in_reach => canvas.line(middle, Line::styled("+", ink(FOOD)).centered()),
            None if is_aim => {}
            None => tile.decorate(canvas, area, shade, false),
        }
        if is_aim {
            let way = Line::styled(arrow(page.place, Square::Place(place)), chip(DANGER).bold());
            canvas.line(
                middle,
                if insect.is_some() || in_reach { way.right_aligned() } else { way.centered() },
            );
        }
    }
}

impl Screen for AlmanacScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [Binding(KeyCode::Down, "insect"), Binding(KeyCode::Esc, "back")];
        let mut area = canvas.above_keys(&bindings);
        if area.width >= LIST_FROM {
            self.draw_list(canvas, area.cut_left(LIST_WIDTH));
        }
        self.draw_page(canvas, area.inner(Margin::new(1, u16::from(area.height > 30))));
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let count = self.species.len();
        match act {
            Act::Key(KeyCode::Left) => _ = self.list.step(KeyCode::Up, count),
            Act::Key(KeyCode::Right) => _ = self.list.step(KeyCode::Down, count),
            Act::Key(key) if self.list.step(key, count) => {}
            Act::Click(Spot::Item(index)) => self.list.chosen = index,
            Act::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q' | 'i' | '?')) => {
                return Go::Back;
            }
            _ => return Go::Stay,
        }
        self.page = Page::of(&self.species[self.list.chosen], &profile.roster);
        Go::Stay
    }
}
