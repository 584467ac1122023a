//! The choice of cards, beside the map and the swarm that they will meet.

use avb_core::campaign::PackLevel;
use avb_core::front::palette::{DANGER, FOOD, HIVE, SKY};
use avb_core::front::scene::Scene;
use avb_core::front::{Briefing, Profile};
use avb_core::text::waves;
use avb_core::{Side, Species};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::board::{BoardView, Grid};
use super::paint::art::Figure;
use super::paint::theme::{self, chip, ink};
use super::paint::{Binding, Canvas, Cut, Spot, wrap};
use super::route::{Go, Route};

const LIST_WIDTH: u16 = 26;

pub struct BriefingScreen {
    briefing: Briefing,
    scene: Scene,
    grid: Grid,
    /// The card at the cursor.
    card: usize,
    refusal: Option<String>,
}

impl BriefingScreen {
    pub fn new(briefing: Briefing) -> Self {
        let scene = Scene::of(briefing.board());
        let grid = Grid::new(briefing.level());
        Self { briefing, scene, grid, card: 0, refusal: None }
    }

    fn draw_cards(&self, canvas: &mut Canvas, mut area: Rect) {
        let held = self.briefing.hand().count();
        canvas.heading(area.cut_top(1), &format!("Cards: {held} of {}", PackLevel::MAX_HAND));
        let first = (self.card + 1).saturating_sub(area.height.into());
        let cards = self.briefing.cards().iter().enumerate().skip(first);
        for (row, (index, card)) in area.rows().zip(cards) {
            let (mark, style) = match self.briefing.is_chosen(index) {
                true => ("[x]", theme::TEXT.bold()),
                false => ("[ ]", theme::SOFT),
            };
            canvas.line(row, Line::styled(format!("{mark} {}", card.name()), style));
            let cost = Line::styled(format!(" {} ", card.stats().cost()), ink(FOOD));
            canvas.line(row, cost.right_aligned());
            if index == self.card {
                canvas.restyle(row, chip(HIVE));
            }
            canvas.spot(row, Spot::Item(index));
        }
    }

    /// Draws the swarm at the foot of `area`, and cuts its room off it.
    fn draw_swarm(&self, canvas: &mut Canvas, area: &mut Rect) {
        let level = self.briefing.level();
        let bees = level.species().iter().filter(|species| species.side() == Side::Bee);
        let lines: Vec<_> = bees.map(describe).collect();
        let mut room = area.cut_bottom((lines.len() as u16 + 1).min(area.height / 2));
        canvas.heading(room.cut_top(1), &waves(level));
        canvas.lines(room, lines);
    }
}

fn describe(species: &Species) -> Line<'static> {
    let (stats, name) = (species.stats(), format!("{} {}", species.letter(), species.name()));
    let about = format!(" ♥{} hits {}. {}", stats.armor(), stats.damage(), species.description());
    let name = Span::styled(name, ink(Figure::of(species).accent()).bold());
    Line::from(vec![name, Span::styled(about, theme::SOFT)])
}

impl Screen for BriefingScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let bindings = [
            Binding(KeyCode::Enter, "play"),
            Binding(KeyCode::Char(' '), "take or put back"),
            Binding(KeyCode::Down, "move"),
            Binding::letter('r', "usual hand"),
            Binding(KeyCode::Esc, "back"),
            Binding::letter('?', "help"),
        ];
        canvas.key_bar(area.cut_bottom(1), &bindings);
        let (mut area, level) = (area.inner(Margin::new(1, 0)), self.briefing.level());
        let facts = format!("  {}, {} food", self.briefing.chapter().name(), level.food());
        let title =
            vec![Span::styled(level.name(), theme::TITLE), Span::styled(facts, theme::SOFT)];
        canvas.line(area.cut_top(1), title);
        let about = wrap(level.description(), area.width, ink(SKY));
        canvas.prose(area.cut_top((about.len() as u16).min(2)), about);
        let words = match &self.refusal {
            Some(why) => wrap(&format!("✗ {why}"), area.width, ink(DANGER).bold()),
            None => wrap(
                &describe(&self.briefing.cards()[self.card]).to_string(),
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
        let count = self.briefing.cards().len();
        let mut refused = None;
        match act {
            Act::Key(KeyCode::Up | KeyCode::BackTab) => self.card = (self.card + count - 1) % count,
            Act::Key(KeyCode::Down | KeyCode::Tab) => self.card = (self.card + 1) % count,
            Act::Point(Spot::Item(card)) if card != self.card => self.card = card,
            Act::Key(KeyCode::Char(' ')) => refused = self.briefing.toggle(self.card).err(),
            Act::Click(Spot::Item(card)) => {
                self.card = card;
                refused = self.briefing.toggle(card).err();
            }
            Act::Key(KeyCode::Char('r')) => self.briefing.reset(),
            Act::Key(KeyCode::Enter) => match self.briefing.game() {
                Ok(game) => return Go::Replace(Route::play(game)),
                Err(why) => refused = Some(why),
            },
            Act::Key(KeyCode::Char('?')) => {
                let bees =
                    self.briefing.level().species().iter().filter(|it| it.side() == Side::Bee);
                let species = self.briefing.cards().iter().chain(bees);
                return Go::Push(Route::Help(species.cloned().collect()));
            }
            Act::Key(KeyCode::Esc) => return Go::Back,
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            Act::Key(key) => _ = self.grid.pan(key),
            _ => return Go::Stay,
        }
        self.refusal = refused.map(|why| why.to_string());
        Go::Stay
    }
}
