//! The panel under the board that says how a game ended, and offers what to do next.

use avb_core::front::palette::{BEE, DANGER, FOOD, HIVE, PAPER, SKY};
use avb_core::front::{Choice, Ending, Game, Profile, Statistics};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::screen::app::Act;
use crate::screen::celebration::draw_moment;
use crate::screen::paint::art::Figure;
use crate::screen::paint::theme::{self, Rgb, chip, ink};
use crate::screen::paint::{Canvas, Confetti, Cut, List, Spot, flow, wrap};
use crate::screen::route::Go;

const CHOICES_WIDTH: u16 = 34;
/// Under this width the choices stand under the story, not beside it.
const SIDE_BY_SIDE: u16 = 70;
/// From this width on there is room for a portrait, which is this large.
const PORTRAIT: (u16, (u16, u16)) = (110, (20, 7));
/// The panel's background and its banner: a green morning, or a cold night.
const WON: [Rgb; 2] = [[34, 54, 24], FOOD];
const LOST: [Rgb; 2] = [[30, 28, 44], DANGER];

pub struct EndingPanel {
    ending: Ending,
    list: List,
    pub confetti: Confetti,
}

fn key_of(choice: &Choice) -> char {
    match choice {
        Choice::Next(_) | Choice::Onward => 'c',
        Choice::Retry => 'r',
        Choice::ChangeCards => 'k',
        Choice::NewSeed | Choice::ChooseLevel => 'n',
        Choice::Review => 'v',
        Choice::Replay => 'w',
    }
}

impl EndingPanel {
    pub fn new(ending: Ending, profile: &Profile) -> Self {
        let confetti = Confetti::new(ending.won && !profile.settings.reduced_motion);
        Self { ending, list: List::default(), confetti }
    }

    /// Whether a new ant, or the end of a campaign, is to be seen before the choices.
    fn has_a_moment_first(&self) -> bool {
        self.ending.celebration.is_some()
    }

    /// `None` if `act` means nothing here.
    pub fn act(&mut self, act: Act, game: &Game, profile: &mut Profile) -> Option<Go> {
        if self.has_a_moment_first() {
            matches!(act, Act::Key(KeyCode::Enter) | Act::Click(_)).then_some(())?;
            self.ending.celebration = self.ending.celebration.take()?.seen(profile);
            return Some(Go::Stay);
        }
        let (choices, count) = (&self.ending.choices, self.ending.choices.len());
        let (chosen, taken) = match act {
            Act::Key(key) if self.list.step(key, count) => (self.list.chosen, false),
            Act::Key(KeyCode::Enter) => (self.list.chosen, true),
            Act::Key(KeyCode::Char(key)) => {
                (choices.iter().position(|it| key_of(it) == key)?, true)
            }
            Act::Point(Spot::Item(index)) if index < count => (index, false),
            Act::Click(Spot::Item(index)) if index < count => (index, true),
            _ => return None,
        };
        self.list.chosen = chosen;
        Some(if taken { choices[chosen].take(game, profile).widen() } else { Go::Stay })
    }

    /// Draws the panel at the foot of `area`, and cuts its room off it. `note` names the game.
    pub fn draw(&mut self, canvas: &mut Canvas, area: &mut Rect, note: Line) {
        let [background, color] = if self.ending.won { WON } else { LOST };
        let is_pictured = area.width >= PORTRAIT.0 && area.height >= 30;
        let (portrait, least) = if is_pictured { PORTRAIT.1 } else { (0, 0) };
        let beside = if area.width >= SIDE_BY_SIDE { CHOICES_WIDTH } else { 0 };
        let width = (area.width - portrait - beside - 2).min(76);
        let (lines, choices) = (self.lines(canvas, width), self.ending.choices.len() as u16);
        let height = match beside {
            0 => lines.len() as u16 + choices,
            _ => choices.max(lines.len() as u16).max(least),
        };
        let gap = u16::from(is_pictured);
        let mut panel = area.cut_bottom(1 + height + 2 * gap);
        canvas.fill(panel, background);
        self.draw_banner(canvas, panel.cut_top(1), color, note);
        let mut panel = panel.inner(Margin::new(0, gap));
        let figure = Figure::named(if self.ending.won { "queen" } else { "grave" });
        canvas.figure(Rect { height: least, ..panel.cut_left(portrait) }, figure);
        let under = (beside == 0).then(|| panel.cut_bottom(choices));
        let story = panel.cut_left(width + 2).inner(Margin::new(1, 0));
        let menu = under.unwrap_or_else(|| panel.cut_left(CHOICES_WIDTH + 6));
        let row = |choice: &Choice| {
            let key = Span::styled(format!("{} ", key_of(choice)), theme::TITLE);
            [vec![key, Span::raw(choice.description())].into(), Line::default()]
        };
        if !self.has_a_moment_first() {
            canvas.prose(story, lines);
            self.list.draw(canvas, menu, self.ending.choices.iter().map(row).collect());
        }
    }

    /// What lies over the board: confetti, and then a new ant or the end of a campaign.
    pub fn draw_over(&self, canvas: &mut Canvas, board: Rect, screen: Rect) {
        if self.has_a_moment_first() {
            canvas.spots.retain(|(_, spot)| matches!(spot, Spot::Key(_)));
            canvas.darken(screen);
        }
        self.confetti.draw(canvas, board);
        self.ending.celebration.as_ref().inspect(|it| draw_moment(canvas, screen, it.highlight()));
    }

    fn draw_banner(&self, canvas: &mut Canvas, mut row: Rect, color: Rgb, note: Line) {
        let Ending { headline, stars, is_recorded, .. } = self.ending;
        let mut title = vec![Span::styled(format!("  {headline}  "), chip(color).bold())];
        if is_recorded && let stars @ 1.. = usize::from(stars) {
            let stars = format!(" {}{}", "★ ".repeat(stars), "☆ ".repeat(3 - stars));
            title.push(Span::styled(stars, ink(BEE).bold()));
        }
        let title = Line::from(title);
        canvas.line(row, Line::styled("━".repeat(row.width.into()), ink(color)));
        row.cut_left(1);
        canvas.line(row.cut_left(title.width() as u16), title);
        row.cut_left(1);
        canvas.line(row, note.right_aligned());
    }

    fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        let Ending { story, remarks, lesson, share, statistics, .. } = &self.ending;
        let mut lines = wrap(story, width, theme::TEXT);
        lines.extend(lesson.iter().chain(remarks).flat_map(|it| wrap(it, width, ink(HIVE))));
        lines.extend(flow(statistics.iter().flat_map(figures).collect(), "  ", width));
        if let Some(share) = share {
            lines.extend(wrap(&share.to_string(), width, ink(SKY)));
            lines.extend(wrap("This is printed when you quit, to copy.", width, canvas.faint()));
        }
        lines
    }
}

fn figures(statistics: &Statistics) -> Vec<Line<'static>> {
    let best = statistics.best_ant.as_ref();
    let best = best.map(|(ant, kills)| ("Most kills", format!("{} ({kills})", ant.name())));
    let figure = |(label, value): (&str, String)| {
        let label = Span::styled(format!("{label} "), theme::SOFT);
        Line::from(vec![label, Span::styled(value, ink(PAPER).bold())])
    };
    statistics.rows().into_iter().chain(best).map(figure).collect()
}
