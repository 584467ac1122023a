//! An expedition between its battles: where it stands, and what is on offer.

mod lobby;
mod offer;
mod region;
mod run;

use std::time::Duration;

use avb_core::campaign::{Expedition, Offer, Phase};
use avb_core::front::pages::camp::Action;
use avb_core::front::palette::{DANGER, FOOD, HIVE, SKY};
use avb_core::front::{Camp, Profile};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

pub use lobby::LobbyScreen;

use super::app::{Act, Parting, Screen};
use super::paint::theme::{self, chip, ink};
use super::paint::{Binding, Canvas, Confetti, Cut, List, Scroll, Spot, centered, wrap};
use super::route::{Go, Notes, Route};

/// Offers stand side by side if each gets this much, and otherwise in a list.
const CARD: (u16, u16) = (25, 12);
const WIDEST_CARD: u16 = 60;
const REWARD_HEIGHT: u16 = 18;
const LIST_WIDTH: u16 = 39;

pub struct CampScreen {
    camp: Camp,
    list: List,
    story: Scroll,
    confetti: Confetti,
}

/// Draws the sentences under a heading, and cuts their room off `area`.
fn draw_lines(canvas: &mut Canvas, area: &mut Rect, line: &str, remark: Option<&str>) {
    let mut lines = wrap(line, area.width, theme::SOFT);
    lines.extend(remark.into_iter().flat_map(|it| wrap(it, area.width, ink(HIVE))));
    canvas.prose(area.cut_top((lines.len() as u16).min(area.height / 4)), lines);
}

/// Draws a list of titles and labels, and returns the room for the chosen one's card.
fn draw_list(canvas: &mut Canvas, mut area: Rect, list: &mut List, rows: Vec<[String; 2]>) -> Rect {
    let room = match area.width >= 2 * LIST_WIDTH {
        true => area.cut_left(LIST_WIDTH).inner(Margin::new(0, 1)).cut_left(LIST_WIDTH - 1),
        false => area.cut_top((rows.len() as u16).min(area.height / 2)),
    };
    // The card has the label too.
    let row = |[title, label]: [String; 2]| {
        let fits = title.len() + label.len() + 3 <= room.width.into();
        [Line::raw(title), Line::styled(if fits { label } else { String::new() }, theme::SOFT)]
    };
    list.draw(canvas, room, rows.into_iter().map(row).collect());
    area.cut_top(REWARD_HEIGHT).cut_left(WIDEST_CARD)
}

/// Moves among `count` choices if `act` means that, and returns the one that it picks.
fn choose(act: Act, list: &mut List, count: usize) -> Option<usize> {
    match act {
        Act::Key(KeyCode::Enter) => return Some(list.chosen),
        Act::Click(Spot::Item(index)) => return Some(index),
        Act::Point(Spot::Item(index)) if index < count => list.chosen = index,
        Act::Key(KeyCode::Left) => _ = list.step(KeyCode::Up, count),
        Act::Key(KeyCode::Right) => _ = list.step(KeyCode::Down, count),
        Act::Key(key) => _ = list.step(key, count),
        _ => {}
    }
    None
}

fn help() -> Go {
    Go::Push(avb_core::front::Route::Help(Vec::new()).into())
}

impl CampScreen {
    pub fn new(camp: Camp, profile: &Profile) -> Self {
        let won = camp.run().phase() == Phase::Won;
        let confetti = Confetti::new(won && !profile.settings.reduced_motion);
        Self { list: List::at(camp.first_choice()), camp, story: Scroll::default(), confetti }
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: &mut Rect) {
        let verdict =
            |color| Line::styled(format!(" {} ", self.camp.heading()), chip(color).bold());
        let heading = match self.camp.run().phase() {
            Phase::Won => verdict(FOOD),
            Phase::Lost => verdict(DANGER),
            Phase::Abandoned => verdict(HIVE),
            _ => Line::styled(self.camp.heading(), theme::TITLE),
        };
        let mut row = area.cut_top(1);
        canvas.line(row.cut_left(heading.width() as u16 + 1), heading);
        canvas.line(row, run::standing(&self.camp).right_aligned());
        draw_lines(canvas, area, &self.camp.line(), self.camp.remark().as_deref());
    }

    fn draw_offers(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let (wares, chosen) = (self.camp.wares(), self.list.chosen);
        if self.camp.run().phase() == Phase::Route {
            let map = area.cut_top(region::HEIGHT + if area.height >= 28 { 4 } else { 0 });
            region::draw(canvas, map, &self.camp.run().map(), chosen);
            return offer::draw_site(canvas, area, wares[chosen].offer);
        }
        let width = (area.width / wares.len() as u16).min(WIDEST_CARD);
        if width < CARD.0 || area.height < CARD.1 {
            let rows = wares.iter().map(|&it| [it.offer.title.clone(), offer::terms(it)]).collect();
            let card = draw_list(canvas, area, &mut self.list, rows);
            return offer::draw_card(canvas, card, wares[chosen], false);
        }
        let mut row = centered(area, width * wares.len() as u16, REWARD_HEIGHT);
        for (index, &ware) in wares.iter().enumerate() {
            let card = row.cut_left(width);
            offer::draw_card(canvas, card, ware, index == chosen);
            canvas.spot(card, Spot::Item(index));
        }
    }

    fn story(run: &Expedition, width: u16) -> Vec<Line<'static>> {
        let paragraph =
            |text: String| wrap(&text, width, theme::TEXT).into_iter().chain([Line::default()]);
        let share = wrap(&run.share().unwrap_or_default(), width, ink(SKY));
        let how = Line::styled("These lines are printed when you quit, to copy.", theme::SOFT);
        run.story().into_iter().flat_map(paragraph).chain(share).chain([how]).collect()
    }

    fn has_fought(&self) -> bool {
        self.camp.fought().next().is_some()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self.camp.run().is_over() {
            true => {
                vec![Binding(KeyCode::Enter, "set out again"), Binding(KeyCode::Down, "scroll")]
            }
            false => vec![Binding(KeyCode::Enter, "choose"), Binding(KeyCode::Right, "next")],
        };
        bindings.extend(self.has_fought().then_some(Binding::letter('w', "battles")));
        bindings.extend([Binding::letter('k', "kit"), Binding::letter('i', "almanac")]);
        bindings.extend([Binding(KeyCode::Esc, "menu"), Binding::letter('q', "quit")]);
        bindings
    }

    /// The almanac of the chosen offer's insects, and then of the hand.
    fn look_up(&self) -> Route {
        let offer = self.camp.wares().get(self.list.chosen).map(|ware| ware.offer);
        let bees = offer.into_iter().flat_map(Offer::swarm).map(|(bee, _)| bee.clone());
        let prize = offer.and_then(|offer| offer.species.clone());
        let hand = self.camp.run().hand().into_iter().map(|(ant, _)| ant);
        Route::Almanac(bees.chain(prize).chain(hand).collect(), 0)
    }
}

impl Screen for CampScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (screen, run) = (canvas.above_keys(&self.bindings()), self.camp.run());
        let width = if run.is_over() { 100 } else { 150 };
        let mut area = centered(screen.inner(Margin::new(1, 0)), width, 40);
        let gap = u16::from(area.height >= 30);
        self.draw_heading(canvas, &mut area);
        if area.height >= 16 {
            area.cut_top(gap);
            run::draw_trail(canvas, area.cut_top(1 + gap), &self.camp.trail());
            let kit = run::kit(run, area.width);
            canvas.prose(area.cut_bottom((kit.len() as u16).min(3 + gap)), kit);
        }
        if !run.is_over() {
            return self.draw_offers(canvas, area);
        }
        let mut area = area.inner(Margin::new(0, 1));
        let story = Self::story(run, area.width - 2);
        if usize::from(area.height) > story.len() + usize::from(run::NEST_HEIGHT) {
            run::draw_nest(canvas, area.cut_top(run::NEST_HEIGHT + 1), run);
        }
        self.story.draw(canvas, area, story);
        self.confetti.draw(canvas, screen);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let is_over = self.camp.run().is_over();
        match act {
            Act::Key(KeyCode::Char('w' | 'v')) if self.has_fought() => {
                Go::Push(Route::Battles(self.camp.fought().cloned().collect()))
            }
            Act::Key(KeyCode::Char('k')) => Go::Push(Notes::kit(self.camp.run()).into()),
            Act::Key(KeyCode::Char('i')) => Go::Push(self.look_up()),
            Act::Key(KeyCode::Char('?')) => help(),
            Act::Key(KeyCode::Char('q')) => Go::Quit,
            Act::Key(KeyCode::Esc) => Go::Back,
            Act::Key(KeyCode::Enter) if is_over => {
                self.camp.act(Action::SetOutAgain, profile).widen()
            }
            Act::Key(key) if is_over && self.story.step(key) => Go::Stay,
            _ => {
                let wares = self.camp.wares();
                let chosen = choose(act, &mut self.list, wares.len());
                let Some(index) = chosen.and_then(|at| wares.get(at)?.pick()) else {
                    return Go::Stay;
                };
                let go = self.camp.act(Action::Pick(index), profile);
                self.list = List::at(self.camp.first_choice());
                go.widen()
            }
        }
    }

    fn wake_in(&self, _: &Profile) -> Option<Duration> {
        self.confetti.wake_in()
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Profile) -> Go {
        self.confetti.advance(elapsed);
        Go::Stay
    }

    fn leave(&mut self, _: &mut Profile) -> Parting {
        Parting::of_expedition(self.camp.run(), self.camp.is_saved())
    }
}
