//! The choice of cards, beside the map and the swarm that they will meet.

use avb_core::Species;
use avb_core::front::pages::briefing::Action;
use avb_core::front::pages::scouting;
use avb_core::front::palette::{DANGER, FOOD, SKY};
use avb_core::front::scene::Scene;
use avb_core::front::{Briefing, Profile};
use avb_core::text::{counted, waves};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{BoardView, Grid};
use super::facts::{accent, strength};
use super::paint::art::{Figure, has_room};
use super::paint::theme::{self, ink};
use super::paint::{Binding, Canvas, Cut, List, Spot, centered, flow, wrap};
use super::preview;
use super::route::{Go, Route};

const LIST_WIDTH: u16 = 26;

pub struct BriefingScreen {
    briefing: Briefing,
    scene: Scene,
    grid: Grid,
    list: List,
}

impl BriefingScreen {
    pub fn new(briefing: Briefing) -> Self {
        let scene = Scene::of(briefing.board());
        let grid = Grid::new(briefing.level());
        Self { briefing, scene, grid, list: List::default() }
    }

    fn draw_cards(&mut self, canvas: &mut Canvas, mut area: Rect) {
        canvas.heading(area.cut_top(1), &self.briefing.tally());
        let row = |(index, card): (usize, &Species)| {
            let (mark, style) = match self.briefing.is_chosen(index) {
                true => ("[x]", theme::TEXT.bold()),
                false => ("[ ]", theme::SOFT),
            };
            let cost = Line::styled(card.stats().cost().to_string(), ink(FOOD));
            [Line::styled(format!("{mark} {}", card.name()), style), cost]
        };
        let rows: Vec<_> = self.briefing.cards().iter().enumerate().map(row).collect();
        self.list.draw(canvas, area.cut_top(rows.len() as u16), rows);
        let picture = centered(area, area.width, area.height.saturating_sub(1).min(7));
        if has_room(picture) && canvas.has_shades() {
            canvas.fill(picture, theme::STAGE);
            canvas.figure(picture, Figure::of(&self.briefing.cards()[self.list.chosen]));
        }
    }

    /// Draws the swarm at the foot of `area`, and cuts its room off it.
    fn draw_swarm(&self, canvas: &mut Canvas, area: &mut Rect) {
        let level = self.briefing.level();
        let bees = scouting::census(self.briefing.board());
        let so_many = |&(bee, count): &(&Species, u32)| {
            Line::from_iter([Span::raw(format!("{count:2} × "))].into_iter().chain(describe(bee)))
        };
        let mut lines: Vec<_> = match level.waves() {
            Some(_) => bees.iter().map(so_many).collect(),
            None => level.swarm().map(|(bee, _)| describe(bee)).collect(),
        };
        // Half a rule would mislead, and the almanac has them whole.
        if !bees.is_empty() && lines.iter().any(|line| line.width() > area.width.into()) {
            lines = flow(preview::swarm(bees), ", ", area.width);
        }
        let mut room = area.cut_bottom((lines.len() as u16 + 1).min(area.height / 2));
        canvas.heading(room.cut_top(1), &waves(level));
        canvas.lines(room, lines);
    }
}

fn describe(species: &Species) -> Line<'static> {
    let about = format!(" {}. {}", strength(species), species.description());
    let name = Span::styled(species.name().to_owned(), accent(species).bold());
    Line::from(vec![name, Span::styled(about, theme::SOFT)])
}

impl Screen for BriefingScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [
            Binding(KeyCode::Enter, "play"),
            Binding(KeyCode::Char(' '), "take or put back"),
            Binding(KeyCode::Down, "move"),
            Binding::letter('r', "usual hand"),
            Binding(KeyCode::Esc, "back"),
            Binding::letter('i', "almanac"),
        ];
        let area = canvas.above_keys(&bindings);
        let (mut area, level) = (area.inner(Margin::new(1, 0)), self.briefing.level());
        let facts = format!(
            "  {}, {} food, keep {}",
            self.briefing.chapter().name(),
            level.food(),
            counted(level.queens_needed() as u64, "queen")
        );
        let title =
            vec![Span::styled(level.name(), theme::TITLE), Span::styled(facts, theme::SOFT)];
        canvas.line(area.cut_top(1), title);
        let about = wrap(level.description(), area.width, ink(SKY));
        canvas.prose(area.cut_top((about.len() as u16).min(2)), about);
        let words = match self.briefing.is_refused() {
            true => {
                wrap(&format!("✗ {}", self.briefing.advice().text), area.width, ink(DANGER).bold())
            }
            false => wrap(
                &describe(&self.briefing.cards()[self.list.chosen]).to_string(),
                area.width,
                theme::TEXT,
            ),
        };
        canvas.prose(area.cut_bottom(2), words);

        self.draw_cards(canvas, area.cut_left(LIST_WIDTH.min(area.width / 2)));
        area.cut_left(2);
        self.draw_swarm(canvas, &mut area);
        self.grid.pan_in(area);
        BoardView::new(self.briefing.board(), &self.scene, None).draw(canvas, &self.grid);
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        let cards = self.briefing.cards();
        let action = match act {
            Act::Key(key) if self.list.step(key, cards.len()) => {
                Action::Read(cards[self.list.chosen].key())
            }
            _ if self.grid.pan(act) => return Go::Stay,
            Act::Point(Spot::Item(card)) if card != self.list.chosen => {
                self.list.chosen = card;
                Action::Read(cards[card].key())
            }
            Act::Click(Spot::Item(card)) => {
                self.list.chosen = card;
                Action::Toggle(card)
            }
            Act::Key(KeyCode::Char(' ')) => Action::Toggle(self.list.chosen),
            Act::Key(KeyCode::Char('r')) => Action::Reset,
            Act::Key(KeyCode::Enter) => Action::Start,
            Act::Key(KeyCode::Char('i' | '?')) => {
                let species = self.briefing.species().cloned().collect();
                return Go::Push(Route::Almanac(species, self.list.chosen));
            }
            _ => return act.way_out(),
        };
        self.briefing.act(action).widen()
    }
}
