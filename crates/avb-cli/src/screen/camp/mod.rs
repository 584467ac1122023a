//! An expedition between its battles: where it stands, and what is on offer.

mod offer;
mod run;

use std::time::Duration;

use avb_core::campaign::{Expedition, Offer, Phase};
use avb_core::front::palette::{DANGER, FOOD, HIVE, SKY};
use avb_core::front::{Camp, Profile};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::app::{Act, Parting, Screen};
use super::paint::theme::{self, chip, ink};
use super::paint::{Binding, Canvas, Confetti, Cut, List, Scroll, Spot, centered, wrap};
use super::route::{Go, Notes, Route, Topic};

/// Offers stand side by side if each gets this much, and otherwise in a list.
const CARD: (u16, u16) = (25, 12);
const WIDEST_CARD: u16 = 60;
/// A card with no map on it needs no more.
const REWARD_HEIGHT: u16 = 18;
const LOBBY_HEIGHT: u16 = 15;
const LIST_WIDTH: u16 = 38;

pub struct CampScreen {
    camp: Camp,
    list: List,
    story: Scroll,
    confetti: Confetti,
}

impl CampScreen {
    pub fn new(camp: Camp, profile: &Profile) -> Self {
        let won = camp.run().is_some_and(|run| run.phase() == Phase::Won);
        let confetti = Confetti::new(won && !profile.settings.reduced_motion);
        Self { list: Self::list_of(&camp), camp, story: Scroll::default(), confetti }
    }

    /// A second Enter after choosing an ant must not give up the first card.
    fn list_of(camp: &Camp) -> List {
        let mut list = List::default();
        if camp.run().is_some_and(|run| run.phase() == Phase::GiveUp) {
            list.chosen = camp.offers().len() - 1;
        }
        list
    }

    fn ended(&self) -> Option<&Expedition> {
        self.camp.run().filter(|run| run.is_over())
    }

    fn pick(&mut self, index: usize, profile: &mut Profile) -> Go {
        match self.camp.pick(index, profile) {
            Ok(Some(game)) => return Go::Replace(Route::play(game)),
            Ok(None) => (self.list, self.story) = (Self::list_of(&self.camp), Scroll::default()),
            Err(error) => profile.notify(error.to_string()),
        }
        Go::Stay
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: &mut Rect) {
        let heading = match self.ended().map(Expedition::phase) {
            Some(phase) => {
                let color = if phase == Phase::Won { FOOD } else { DANGER };
                Line::styled(format!(" {} ", self.camp.heading()), chip(color).bold())
            }
            None => Line::styled(self.camp.heading(), theme::TITLE),
        };
        let mut row = area.cut_top(1);
        canvas.line(row.cut_left(heading.width() as u16 + 1), heading);
        self.camp.run().inspect(|run| canvas.line(row, run::standing(run).right_aligned()));
        let mut lines = wrap(&self.camp.line(), area.width, theme::SOFT);
        lines.extend(self.camp.remarks().iter().flat_map(|it| wrap(it, area.width, ink(HIVE))));
        canvas.prose(area.cut_top((lines.len() as u16).min(area.height / 4)), lines);
    }

    fn draw_offers(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let (offers, chosen) = (self.camp.offers(), self.list.chosen);
        let width = (area.width / offers.len() as u16).min(WIDEST_CARD);
        if self.camp.run().is_some() && width >= CARD.0 && area.height >= CARD.1 {
            let height = if offers[0].board.is_some() { area.height } else { REWARD_HEIGHT };
            let mut row = centered(area, width * offers.len() as u16, height);
            for (index, offer) in offers.iter().enumerate() {
                let card = row.cut_left(width);
                offer::draw_card(canvas, card, offer, index == chosen);
                canvas.spot(card, Spot::Item(index));
            }
            return;
        }
        let list = match area.width >= 2 * LIST_WIDTH {
            true => area.cut_left(LIST_WIDTH).inner(Margin::new(0, 1)).cut_left(LIST_WIDTH - 1),
            false => area.cut_top((offers.len() as u16).min(area.height / 2)),
        };
        let row =
            |offer: &Offer| [Line::raw(offer.title.clone()), Line::styled(offer.kind, theme::SOFT)];
        self.list.draw(canvas, list, offers.iter().map(row).collect());
        let height = if self.camp.run().is_some() { REWARD_HEIGHT } else { LOBBY_HEIGHT };
        let card = area.cut_top(height).cut_left(WIDEST_CARD);
        offer::draw_card(canvas, card, &offers[chosen], false);
    }

    fn story(run: &Expedition, width: u16) -> Vec<Line<'static>> {
        let paragraph =
            |text: String| wrap(&text, width, theme::TEXT).into_iter().chain([Line::default()]);
        let share = wrap(&run.share().unwrap_or_default(), width, ink(SKY));
        let how = Line::styled("These lines are printed when you quit, to copy.", theme::SOFT);
        run.story().into_iter().flat_map(paragraph).chain(share).chain([how]).collect()
    }

    fn battles(&self) -> Vec<avb_core::Session> {
        self.camp.trail().iter().filter_map(|stop| stop.ended.cloned()).collect()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.ended() {
            Some(_) => {
                vec![Binding(KeyCode::Enter, "set out again"), Binding(KeyCode::Down, "scroll")]
            }
            None => vec![Binding(KeyCode::Enter, "choose"), Binding(KeyCode::Right, "next")],
        };
        if let Some(run) = self.camp.run() {
            bindings.extend((!run.battles().is_empty()).then_some(Binding::letter('w', "battles")));
            bindings.extend([Binding::letter('k', "gifts"), Binding::letter('i', "almanac")]);
        }
        bindings.extend([Binding(KeyCode::Esc, "menu"), Binding::letter('q', "quit")]);
        bindings
    }

    /// The almanac of the chosen offer's insects, and then of the hand.
    fn look_up(&self, run: &Expedition) -> Route {
        let offer = &self.camp.offers()[self.list.chosen];
        let bees = offer.swarm().into_iter().map(|(bee, _)| bee.clone());
        let hand = run.hand().into_iter().map(|(ant, _)| ant);
        Route::Almanac(bees.chain(offer.species.clone()).chain(hand).collect(), 0)
    }
}

impl Screen for CampScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        canvas.key_bar(area.cut_bottom(1), &self.bindings());
        let screen = area;
        let is_wide = self.camp.run().is_some_and(|run| !run.is_over());
        let mut area = centered(area.inner(Margin::new(1, 0)), if is_wide { 170 } else { 100 }, 40);
        let gap = u16::from(area.height >= 30);
        self.draw_heading(canvas, &mut area);
        if let Some(run) = self.camp.run().filter(|_| area.height >= 16) {
            area.cut_top(gap);
            run::draw_trail(canvas, area.cut_top(1 + gap), &self.camp.trail());
            let kit = run::kit(run, area.width);
            canvas.prose(area.cut_bottom((kit.len() as u16).min(3 + gap)), kit);
        }
        match self.camp.run().filter(|run| run.is_over()) {
            Some(run) => {
                let mut area = area.inner(Margin::new(0, 1));
                let story = Self::story(run, area.width - 2);
                if usize::from(area.height) > story.len() + usize::from(run::NEST_HEIGHT) {
                    run::draw_nest(canvas, area.cut_top(run::NEST_HEIGHT + 1), run);
                }
                self.story.draw(canvas, area, story);
            }
            None => self.draw_offers(canvas, area),
        }
        self.confetti.draw(canvas, screen);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let (count, is_over) = (self.camp.offers().len(), self.ended().is_some());
        match (act, self.camp.run()) {
            (Act::Key(key), _) if is_over && self.story.step(key) => {}
            (Act::Key(KeyCode::Left), _) => _ = self.list.step(KeyCode::Up, count),
            (Act::Key(KeyCode::Right), _) => _ = self.list.step(KeyCode::Down, count),
            (Act::Key(key), _) if self.list.step(key, count) => {}
            (Act::Point(Spot::Item(index)), _) if index < count => self.list.chosen = index,
            (Act::Click(Spot::Item(index)), _) => return self.pick(index, profile),
            (Act::Key(KeyCode::Enter), _) => return self.pick(self.list.chosen, profile),
            (Act::Key(KeyCode::Char('w' | 'v')), Some(_)) if !self.battles().is_empty() => {
                return Go::Push(Route::Battles(self.battles()));
            }
            (Act::Key(KeyCode::Char('k')), Some(run)) => return Go::Push(Notes::kit(run).into()),
            (Act::Key(KeyCode::Char('i')), Some(run)) => return Go::Push(self.look_up(run)),
            (Act::Key(KeyCode::Char('?')), _) => {
                return Go::Push(Route::Help(Topic::Basics, profile.roster.species().into()));
            }
            (Act::Key(KeyCode::Esc), _) => return Go::Back,
            (Act::Key(KeyCode::Char('q')), _) => return Go::Quit,
            _ => {}
        }
        Go::Stay
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        self.confetti.wake_in()
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Profile) -> Go {
        self.confetti.advance(elapsed);
        Go::Stay
    }

    fn leave(&mut self, _: &mut Profile) -> Parting {
        let parting = |run| Parting::of_expedition(run, self.camp.is_saved());
        self.camp.run().map(parting).unwrap_or_default()
    }
}
