//! What each menu offers.

use avb_core::campaign::{self, Daily, Record, Records};
use avb_core::invaders::Mode;
use avb_core::options::random_seed;
use avb_core::store::Slot;
use avb_core::text::{counted, ending, with_commas};
use avb_core::{Level, Outcome, Session};

use super::Menu;
use crate::screen::app::Go;
use crate::screen::help::Help;
use crate::screen::home::Home;
use crate::screen::play::Play;
use crate::screen::replay::Viewer;

/// Each listed game is loaded whole, so the list has an end.
const MOST_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    Campaign,
    Levels,
    Games,
}

pub struct Entry {
    pub label: String,
    /// A word or two at the end of its row.
    pub status: String,
    pub about: String,
    pub choice: Choice,
}

pub enum Choice {
    Open(Page),
    Start(Level),
    Daily(Daily),
    /// A game from the store, unfinished or not.
    Saved(Slot, Box<Session>),
    Locked,
    Invaders,
    Help,
    Quit,
}

impl Choice {
    pub fn take(&self, home: &mut Home) -> Go {
        let game = match self {
            Self::Open(page) => return Go::push(Menu::of(*page)),
            Self::Start(level) => home.new_game(Session::new(level, random_seed())),
            Self::Daily(daily) => {
                let (slot, session) = home.store.daily_game(*daily, home.roster);
                home.game(slot, session)
            }
            Self::Saved(_, game) if game.board().outcome().is_some() => {
                return Go::push(Viewer::new(game));
            }
            Self::Saved(slot, game) => home.game(slot.clone(), Session::clone(game)),
            Self::Locked => return Go::Stay,
            Self::Invaders => return Go::Invaders,
            Self::Help => return Go::push(Help::new(home.roster.species())),
            Self::Quit => return Go::Quit,
        };
        Go::push(Play::new(game))
    }

    pub fn played(&self) -> Option<&Session> {
        if let Self::Saved(_, session) = self { Some(session) } else { None }
    }

    pub fn level(&self) -> Option<&Level> {
        if let Self::Start(level) = self { Some(level) } else { self.played().map(Session::level) }
    }

    fn entry(self, label: &str, status: impl Into<String>, about: impl Into<String>) -> Entry {
        Entry { label: label.into(), status: status.into(), about: about.into(), choice: self }
    }
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "Ants versus Bees",
            Self::Campaign => "Campaign",
            Self::Levels => "New game",
            Self::Games => "Saved games",
        }
    }

    /// The entries, and the one to start on.
    pub fn entries(self, home: &mut Home) -> (Vec<Entry>, usize) {
        let records = home.store.records();
        match self {
            Self::Main => (main(home, &records), 0),
            Self::Campaign => (campaign(home, &records), records.levels_open() - 1),
            Self::Levels => {
                let (levels, usual) = (home.roster.levels(), home.roster.default_level());
                let entry = |level: &Level| {
                    Choice::Start(level.clone()).entry(level.name(), "", level.description())
                };
                (
                    levels.iter().map(entry).collect(),
                    levels.iter().position(|it| *it == usual).unwrap_or(0),
                )
            }
            Self::Games => {
                let mut games: Vec<_> =
                    home.store.unfinished(home.roster).take(MOST_GAMES).map(saved).collect();
                games.extend(home.store.finished(home.roster).take(MOST_GAMES).map(saved));
                (games, 0)
            }
        }
    }
}

fn main(home: &mut Home, records: &Records) -> Vec<Entry> {
    let latest = home.store.unfinished(home.roster).next();
    let has_games = latest.is_some() || home.store.finished(home.roster).next().is_some();
    let mut entries = Vec::from_iter(latest.map(saved).map(|entry| {
        let status = format!("{}, {}", entry.label, entry.status);
        Entry { label: "Continue".into(), status, ..entry }
    }));
    let (levels, today) = (campaign::levels(), Daily::today());
    let earned = records.total_stars();
    let about = format!(
        "{} levels, each with an idea of its own. The first ones teach the game.",
        levels.len()
    );
    let progress = format!("{earned}/{} ★", 3 * levels.len());
    entries.push(Choice::Open(Page::Campaign).entry("Campaign", progress, about));
    entries.push(Choice::Open(Page::Levels).entry(
        Page::Levels.title(),
        "",
        "One level, against a hive that is new each time.",
    ));
    let best = records.daily(today);
    let status = format!("{today} {}", best.map(stars).unwrap_or_default());
    let about =
        format!("Everyone faces the same waves today.{}", best.map(boast).unwrap_or_default());
    entries.push(Choice::Daily(today).entry("Daily hive", status.trim_end(), about));
    let about = "Go on with an earlier game, watch one, or review one.";
    entries
        .extend(has_games.then(|| Choice::Open(Page::Games).entry(Page::Games.title(), "", about)));
    let score = Some(records.best_score(Mode::default())).filter(|&score| score > 0);
    let status =
        score.map(|score| format!("best {}", with_commas(score.into()))).unwrap_or_default();
    entries.push(Choice::Invaders.entry("Space Invaders", status, "The other swarm."));
    entries.push(Choice::Help.entry("How to play", "", "The keys, the rules and the insects."));
    entries.push(Choice::Quit.entry("Quit", "", "Your games are saved as you play."));
    entries
}

fn campaign(home: &mut Home, records: &Records) -> Vec<Entry> {
    let (levels, open) = (campaign::levels(), records.levels_open());
    let entry = |(index, level): (usize, &Level)| {
        let label = format!("{:2} {}", index + 1, level.name());
        if index >= open {
            return Choice::Locked.entry(
                &label,
                "locked",
                format!("Win {} to open it.", levels[index - 1].name()),
            );
        }
        let (status, remark) = match records.campaign(level) {
            Some(record) => (stars(record), boast(record)),
            None if records.is_cleared(level) => {
                ("✓ ☆ ☆ ☆".into(), " Won with help, which earns no stars.".into())
            }
            None => ("☆ ☆ ☆".into(), String::new()),
        };
        Choice::Start(level.clone()).entry(
            &label,
            status,
            format!("{}{remark}", level.description()),
        )
    };
    let mut entries: Vec<_> = levels.iter().enumerate().map(entry).collect();
    let begun = home.store.campaign_game(home.roster).filter(|&(index, ..)| index < open);
    if let Some((index, slot, session)) = begun {
        entries[index] = Entry { label: entries[index].label.clone(), ..saved((slot, session)) };
    }
    entries
}

fn saved((slot, session): (Slot, Session)) -> Entry {
    let (board, name) = (session.board(), session.level().name().to_owned());
    let queens = format!("{} of {}", board.queens_alive(), counted(board.size() as u64, "queen"));
    let status = match board.outcome() {
        None => format!("turn {}", board.turn()),
        Some(Outcome::Won) => format!("won, {queens}"),
        Some(_) => "lost".to_owned(),
    };
    let about = ending(board).unwrap_or_else(|| {
        format!("{queens} alive, and {} in the hive.", counted(board.bees_in_hive().into(), "bee"))
    });
    let about = format!("{about} Seed {}.", session.seed());
    Choice::Saved(slot, Box::new(session)).entry(&name, status, about)
}

fn stars(record: Record) -> String {
    [1, 2, 3].map(|star| if star <= record.stars() { "★" } else { "☆" }).join(" ")
}

fn boast(record: Record) -> String {
    let (queens, turns) =
        (counted(record.queens() as u64, "queen"), counted(record.turns().into(), "turn"));
    format!(" Your best: {queens} in {turns}.")
}
