//! How to play: the game in four pictures, the keys and signs, and the rules in full.

use avb_core::chat::words::guide::commands;
use avb_core::front::Profile;
use avb_core::front::almanac::{GOALS, POWERS};
use avb_core::front::palette::HIVE;
use avb_core::text::{FURTHER_RULES, HOW_TO_PLAY};
use avb_core::{Power, Roster, Species};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::app::{Act, Screen};
use super::paint::art::Figure;
use super::paint::theme::{self, chip};
use super::paint::{Binding, Canvas, Cut, Scroll, Spot, centered, definition, wrap};
use super::route::{Go, Route};

const WIDEST: u16 = 86;
const TERM_WIDTH: usize = 16;
const TABS: [(Topic, &str); 4] = [
    (Topic::Basics, " Basics "),
    (Topic::Keys, " Keys "),
    (Topic::Signs, " Signs "),
    (Topic::Rules, " Rules "),
];

/// Two figures with a sign between them, a title, and a sentence.
const BASICS: [([&str; 3], &str, &str); 4] = [
    (
        ["queen", "←", "bee"],
        "Keep the queens alive",
        "A bee that gets past column a kills the queen of its row. Outlast the hive, and you win.",
    ),
    (
        ["harvester", "+", "flowers"],
        "Gather food",
        "Harvesters bring in food each turn, and food buys ants. Place them early, and out of harm's way.",
    ),
    (
        ["thrower", "✗", "bee"],
        "Stand in the way",
        "A bee stings the ant that it runs into, and a fighter hits back. Place one where the odds are high.",
    ),
    (
        ["killer", "←", "hive"],
        "Read the swarm",
        "The next wave is announced, and the almanac shows how each bee flies. End the turn when you are ready.",
    ),
];

const KEYS: [(&str, &str); 25] = [
    ("Arrows", "Move the cursor. Home, End, PgUp, PgDn: to the edges"),
    ("Tab, 1 to 9", "Choose an ant"),
    ("Enter, Space", "Place it. A click does too"),
    ("Shift+arrows", "Place it along a row or a column. A drag does too"),
    ("Delete, d", "Dismiss the ant at the cursor, if the level allows it"),
    ("Enter on an ant", "Pick it up, if it can be moved. Enter puts it down"),
    ("0", "Take up the next queen's power, as a click on her does"),
    ("F5, e", "End the turn. Any key skips the bees' flight"),
    ("F8, z", "Wait: end turns until there is something to decide"),
    ("F9, a", "Rebuild the ants that were lost last turn"),
    ("F12, g", "Play it out, once nothing can hurt a queen"),
    ("Backspace, u", "Undo. Undoing an ended turn counts as help"),
    ("F6, r", "Redo, or start a finished game again"),
    ("F3, t", "Show or hide the threat"),
    ("F2, h", "Ask for a hint. A win with help earns no stars"),
    ("F2 again, a", "Accept the hint"),
    ("F4, l", "The log of every turn"),
    ("F11, k", "An expedition's cards, traits, gifts and handicaps"),
    ("F1 then Tab, i", "The almanac, with the reach or flight of each insect"),
    ("F7, p", "Pause a timed game"),
    ("Insert, s", "Save to a file. Every move is autosaved anyway"),
    (":", "Type a command"),
    ("F9, v; F12, w", "Review a finished or saved game; watch its replay"),
    ("Esc", "Back to the menu"),
    ("F10, q", "Quit"),
];

const SIGNS: [(&str, &str); 19] = [
    ("T ♥♡  T♥1  T1", "A thrower with 1 armor left"),
    ("3b 1k", "Three bees and a killer"),
    ("×12", "Twelve bees, of several species"),
    ("←", "This bee has only one way to go, or is steered"),
    ("z  O  ^", "This insect is slowed, shielded, strengthened"),
    ("!  &", "The goal is about this insect; this ant can be moved"),
    ("#2#", "A leaf, which bars the way for 2 more turns"),
    ("|", "The goal is to keep every bee behind this line"),
    ("here", "What is in your hand can be played here"),
    ("→c3  Gust", "The bot would move this ant, or play this power here"),
    ("+4", "This insect holds 4 food"),
    ("+T  ✗", "The bot would place a thrower here, or dismiss this ant"),
    ("33%", "The chance that a bee flies here, or stings this ant"),
    ("✗33%", "The chance of a sting that kills this ant or queen"),
    ("←33%", "The chance that a bee gets here, one flight from a queen"),
    ("T1!", "This ant may be stung, and there is no room for the odds"),
    ("###  ~~~  ***", "Rock, water and flowers, where squares are small"),
    ("Thrower★", "This card has a trait"),
    ("in 2", "This card can be bought again in 2 turns"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Basics,
    Keys,
    Signs,
    Rules,
}

pub struct HelpScreen {
    /// For the almanac.
    species: Vec<Species>,
    basics: Vec<[Figure; 2]>,
    topic: Topic,
    scroll: Scroll,
}

impl HelpScreen {
    /// With the species of a game `in_play`, it opens on that game's keys.
    pub fn new(in_play: Vec<Species>, roster: &Roster) -> Self {
        let (topic, species) = match in_play.is_empty() {
            true => (Topic::Basics, roster.species().into()),
            false => (Topic::Keys, in_play),
        };
        let figure = |name: &str| {
            let species = roster.species().iter().find(|species| species.key() == name);
            species.map_or_else(|| Figure::named(name), Figure::of)
        };
        let basics = BASICS.iter().map(|([left, _, right], ..)| [figure(left), figure(right)]);
        Self { species, basics: basics.collect(), topic, scroll: Scroll::default() }
    }

    fn draw_basics(&self, canvas: &mut Canvas, mut area: Rect) {
        let height = (area.height / 4).min(6);
        let (width, rows) = if height == 6 { (13, 5) } else { (9, 3) };
        for (([_, sign, _], title, text), [left, right]) in BASICS.into_iter().zip(&self.basics) {
            let mut words = area.cut_top(height);
            let mut picture = Rect { height: rows, ..words.cut_left(2 * width + 5) };
            canvas.fill(Rect { width: 2 * width + 3, ..picture }, theme::STAGE);
            canvas.figure(picture.cut_left(width), *left);
            canvas.line(centered(picture.cut_left(3), 1, 1), Line::styled(sign, theme::TITLE));
            canvas.figure(picture.cut_left(width), *right);
            canvas.line(words.cut_top(1), Line::styled(title, theme::TITLE));
            canvas.prose(words, wrap(text, words.width, theme::TEXT));
        }
    }

    fn text(&self, width: u16) -> Vec<Line<'static>> {
        let entry = |(term, meaning): (&str, &str)| {
            let term = Span::styled(format!("{term:TERM_WIDTH$}"), theme::TEXT.bold());
            definition(term, meaning, width, theme::SOFT)
        };
        let section = |(title, text): (&'static str, &str)| {
            let title = [Line::styled(title, theme::TITLE)].into_iter();
            title.chain(wrap(text, width, theme::TEXT)).chain([Line::default()])
        };
        match self.topic {
            Topic::Basics => BASICS.into_iter().flat_map(|it| section((it.1, it.2))).collect(),
            Topic::Keys => {
                let typed =
                    [Line::default(), Line::styled("Typed commands, after :", theme::TITLE)];
                let keys = KEYS.into_iter().flat_map(entry).chain(typed);
                keys.chain(commands(None).into_iter().flat_map(entry)).collect()
            }
            Topic::Signs => SIGNS.into_iter().flat_map(entry).collect(),
            Topic::Rules => {
                let rules = HOW_TO_PLAY.iter().chain(FURTHER_RULES).copied();
                let rules = rules.chain([("Goals", GOALS), ("Powers", POWERS)]).flat_map(section);
                rules
                    .chain(Power::ALL.iter().flat_map(|it| entry((it.name(), it.description()))))
                    .collect()
            }
        }
    }
}

impl Screen for HelpScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [
            Binding(KeyCode::Right, "next page"),
            Binding(KeyCode::Down, "scroll"),
            Binding(KeyCode::Tab, "almanac"),
            Binding(KeyCode::Esc, "back"),
        ];
        let area = canvas.above_keys(&bindings);
        let mut area = centered(area.inner(Margin::new(1, 0)), WIDEST, area.height);
        let mut tabs = area.cut_top(2).cut_top(1);
        for (index, (topic, name)) in TABS.into_iter().enumerate() {
            let tab = tabs.cut_left(name.len() as u16 + 1);
            let style = if topic == self.topic { chip(HIVE) } else { theme::SOFT };
            canvas.line(tab, Line::styled(name, style));
            canvas.spot(tab, Spot::Item(index));
        }
        if self.topic == Topic::Basics && area.width >= 70 && area.height >= 16 {
            return self.draw_basics(canvas, area);
        }
        let lines = self.text(area.width - 2);
        self.scroll.draw(canvas, area, lines);
    }

    fn act(&mut self, act: Act, _: &mut Profile) -> Go {
        let tab = match act {
            Act::Key(KeyCode::Left) => self.topic as usize + TABS.len() - 1,
            Act::Key(KeyCode::Right) => self.topic as usize + 1,
            Act::Click(Spot::Item(tab)) => tab,
            Act::Key(KeyCode::Tab | KeyCode::Char('i')) => {
                return Go::Push(Route::Almanac(self.species.clone(), 0));
            }
            Act::Key(KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q' | '?')) => return Go::Back,
            Act::Key(key) if self.scroll.step(key) => return Go::Stay,
            _ => return Go::Stay,
        };
        (self.topic, self.scroll) = (TABS[tab % TABS.len()].0, Scroll::default());
        Go::Stay
    }
}
