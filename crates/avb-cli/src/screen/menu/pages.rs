//! What each menu offers.

use std::rc::Rc;

use avb_core::Level;
use avb_core::campaign::{Pack, PackLevel, Progress, Record, Records};
use avb_core::front::{Camp, Profile, Route as Shared, SavedEntry, Shelf, Way};
use avb_core::invaders::Mode;
use avb_core::text::{counted, with_commas};

use crate::screen::route::{Go, Page, Route, Topic};

/// The saved games are listed this many at a time, so that only those near the screen are read.
pub const GAMES_AT_ONCE: usize = 30;

pub struct Entry {
    /// A line to show above it, where a chapter begins.
    pub heading: Option<String>,
    pub label: String,
    /// A word or two at the end of its row.
    pub status: String,
    pub about: String,
    pub choice: Choice,
}

pub enum Choice {
    Open(Page),
    NewGame,
    /// A level of a pack, by its index.
    Start(Rc<Pack>, usize, Level),
    Daily,
    /// A game from the store, unfinished or not.
    Saved(Box<SavedEntry>),
    Locked,
    Invaders,
    Help,
    Almanac,
    Expedition,
    Records,
    Quit,
}

impl Choice {
    pub fn take(&self, profile: &mut Profile) -> Go {
        Go::Push(match self {
            Self::Open(page) => Route::Menu(*page),
            Self::NewGame => Shared::NewGame.into(),
            Self::Start(pack, index, _) => profile.open_level(pack, *index).into(),
            Self::Daily => profile.open_daily((profile.today)()).into(),
            Self::Saved(game) => {
                let is_watched = game.ways()[0] == Way::Review;
                return self.open(if is_watched { Way::Replay } else { game.ways()[0] }, profile);
            }
            Self::Help => Route::Help(Topic::Basics, profile.roster.species().into()),
            Self::Almanac => Route::Almanac(profile.roster.species().into(), 0),
            Self::Expedition => Shared::Lobby.into(),
            Self::Records => Shared::Records.into(),
            Self::Locked => return Go::Stay,
            Self::Invaders => Shared::InvadersLobby.into(),
            Self::Quit => return Go::Quit,
        })
    }

    /// Takes `way`, if it is a saved game.
    pub fn open(&self, way: Way, profile: &mut Profile) -> Go {
        self.saved().map_or(Go::Stay, |game| game.take(way, profile).widen())
    }

    pub fn saved(&self) -> Option<&SavedEntry> {
        if let Self::Saved(game) = self { Some(game) } else { None }
    }

    pub fn level(&self) -> Option<&Level> {
        if let Self::Start(.., level) = self { Some(level) } else { self.saved()?.level() }
    }

    fn entry(self, label: &str, status: impl Into<String>, about: impl Into<String>) -> Entry {
        Entry {
            heading: None,
            label: label.into(),
            status: status.into(),
            about: about.into(),
            choice: self,
        }
    }
}

pub fn heading(page: Page) -> &'static str {
    match page {
        Page::Main => "Ants versus Bees",
        Page::Pack(0) => "Campaign",
        Page::Pack(1) => "First campaign",
        Page::Pack(_) => "Puzzles",
        Page::OwnPacks | Page::OwnPack(_) => "Your packs",
        Page::Games => "Saved games",
    }
}

/// The entries of `page`, with no more than `games` saved games, and the one to start on.
pub fn entries(page: Page, games: usize, profile: &mut Profile) -> (Vec<Entry>, usize) {
    let records = profile.records();
    match page {
        Page::Main => (main(profile, &records), 0),
        Page::Pack(pack) => levels_of(Pack::built_in().swap_remove(pack), profile, &records),
        Page::OwnPacks => {
            let packs = profile.store.own_packs(&profile.roster);
            let entry = |(index, pack): (_, &Pack)| {
                pack_entry(pack.name(), Page::OwnPack(index), pack, &records)
            };
            (packs.iter().enumerate().map(entry).collect(), 0)
        }
        Page::OwnPack(index) => {
            let pack = profile.store.own_packs(&profile.roster).into_iter().nth(index);
            pack.map(|pack| levels_of(pack, profile, &records)).unwrap_or_default()
        }
        Page::Games => {
            let mut entries = Shelf::Unfinished.list(games, profile);
            entries.extend(Shelf::Finished.list(games - entries.len(), profile));
            let entries = entries.into_iter().map(saved).collect();
            (entries, 0)
        }
    }
}

fn main(profile: &mut Profile, records: &Records) -> Vec<Entry> {
    let expedition = expedition(profile, records);
    let latest = profile.left_last();
    let has_latest = latest.is_some();
    let has_games = Shelf::ALL.iter().any(|shelf| !shelf.list(1, profile).is_empty());
    let open = |page, status, about| Choice::Open(page).entry(heading(page), status, about);
    let mut entries = Vec::from_iter(latest.map(saved).map(|entry| {
        let status = format!("{}, {}", entry.label, entry.status);
        Entry { label: "Continue".into(), status, ..entry }
    }));
    for (index, pack) in Pack::built_in().iter().enumerate() {
        entries.push(pack_entry(heading(Page::Pack(index)), Page::Pack(index), pack, records));
    }
    if records.progress(&Pack::campaign()).levels_open() == 1 {
        entries[usize::from(has_latest)].status = "start here".to_owned();
    }
    let own = profile.store.own_packs(&profile.roster).len();
    let about = "The folders of levels in your data folder, each a campaign.";
    entries.extend((own > 0).then(|| open(Page::OwnPacks, own.to_string(), about.to_owned())));
    entries.insert(usize::from(has_latest) + 1, expedition);
    let about =
        "Any level, with a size, a timer and a seed of your choice. Or watch a bot play it.";
    entries.push(Choice::NewGame.entry("New game", "", about));

    let today = (profile.today)();
    let best = records.daily(today);
    let status = format!("{today} UTC {}", best.map(stars).unwrap_or_default());
    let about = "Everyone faces the same waves today. The next hive comes at midnight UTC.";
    let about = format!("{about}{}", best.map(boast).unwrap_or_default());
    entries.push(Choice::Daily.entry("Daily hive", status.trim_end(), about));

    let about = "Go on with an earlier game, watch one, or review one.";
    entries.extend(has_games.then(|| open(Page::Games, String::new(), about.into())));
    let about = "The best expeditions, the daily streak, and the insects that you have met.";
    entries.push(Choice::Records.entry("Records", "", about));
    let score = Some(records.best_score(Mode::default())).filter(|&score| score > 0);
    let status = score.map(|score| format!("best {}", with_commas(score.into())));
    entries.push(Choice::Invaders.entry(
        "Space Invaders",
        status.unwrap_or_default(),
        "The other swarm.",
    ));
    entries.push(Choice::Help.entry(
        "How to play",
        "",
        "The game in four pictures, its keys and its rules.",
    ));
    entries.push(Choice::Almanac.entry(
        "Almanac",
        "",
        "Every ant's reach, and every bee's flight.",
    ));
    entries.push(Choice::Quit.entry("Quit", "", "Your games are saved as you play."));
    entries
}

fn expedition(profile: &mut Profile, records: &Records) -> Entry {
    let status = match Camp::unfinished(profile, |_| true).as_ref().map(Camp::run) {
        Some(run) => format!("battle {} of {}", run.battles_won() + 1, run.length()),
        None => format!("rank {}", records.rank_open()),
    };
    let about = "Nine battles that are never the same twice, with new ants and gifts on the way.";
    Choice::Expedition.entry("Expedition", status, about)
}

fn pack_entry(label: &str, page: Page, pack: &Pack, records: &Records) -> Entry {
    let (progress, levels) = (records.progress(pack), counted(pack.levels().len() as u64, "level"));
    let stars = format!("{}/{} ★", progress.stars(), progress.most_stars());
    Choice::Open(page).entry(
        label,
        stars,
        format!("{}, in {levels}. {}", pack.name(), pack.description()),
    )
}

fn levels_of(pack: Pack, profile: &mut Profile, records: &Records) -> (Vec<Entry>, usize) {
    let pack = &Rc::new(pack);
    let (progress, levels) = (records.progress(pack), pack.levels().iter().map(|it| it.level()));
    let begun = profile.games_begun(pack);
    let (mut entries, mut previous) = (Vec::new(), String::new());
    for (index, level) in levels.enumerate() {
        let (label, chapter) =
            (format!("{:2} {}", index + 1, level.name()), pack.chapter_of(index));
        let before = std::mem::replace(&mut previous, level.name().to_owned());
        let entry = if index >= progress.levels_open() {
            let about = format!("Win {before} to open it.\n{}", chapter.problem());
            Choice::Locked.entry(&label, "locked", about)
        } else if let Some(game) = &begun[index] {
            Entry { label, ..saved(game.clone()) }
        } else {
            let (status, remark) = standing(&pack.levels()[index], &progress, index);
            let about = format!("{}{remark}", level.description());
            Choice::Start(Rc::clone(pack), index, level).entry(&label, status, about)
        };
        let is_named = pack.chapters().len() > 1 || pack.folder().is_some();
        let begins = is_named && chapter.levels().start == index;
        entries.push(Entry { heading: begins.then(|| chapter.name().to_owned()), ..entry });
    }
    (entries, progress.levels_open() - 1)
}

/// A level's stars, and a sentence on its record or its prize.
fn standing(level: &PackLevel, progress: &Progress, index: usize) -> (String, String) {
    match progress.record(index) {
        Some(record) => (stars(record), boast(record)),
        None if progress.is_cleared(index) => {
            ("✓ ☆ ☆ ☆".into(), " Won with help, which earns no stars.".into())
        }
        None => {
            let prize = level.reward().map(|ant| format!(" A win gives: {}.", ant.name()));
            ("☆ ☆ ☆".into(), prize.unwrap_or_default())
        }
    }
}

fn saved(game: SavedEntry) -> Entry {
    let SavedEntry { name, status, standing, identity, branch, size, .. } = game.clone();
    let branch = branch.map(|branch| format!("\n{branch}.")).unwrap_or_default();
    let about = format!("{standing}.{branch}\n{identity}, {size}.");
    Choice::Saved(Box::new(game)).entry(&name, status, about)
}

fn stars(record: Record) -> String {
    [1, 2, 3].map(|star| if star <= record.stars() { "★" } else { "☆" }).join(" ")
}

fn boast(record: Record) -> String {
    let (queens, turns) =
        (counted(record.queens() as u64, "queen"), counted(record.turns().into(), "turn"));
    format!(" Your best: {queens} in {turns}.")
}
