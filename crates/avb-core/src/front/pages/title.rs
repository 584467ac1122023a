//! The first page, and the way to all the others.

use crate::campaign::{Daily, Pack, Records};
use crate::front::pages::levels::best;
use crate::front::{Go, Profile, Route, SavedEntry, Way};
use crate::invaders::Mode;
use crate::text::with_commas;

/// Where an entry leads. A front end leaves out those that it has no page for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named for its page")]
pub enum Item {
    /// The game or run that was left last.
    Continue,
    /// The campaign's level at this index.
    NextLevel(usize),
    Campaign,
    Expedition,
    Daily,
    Packs,
    NewGame,
    Help,
    Almanac,
    Records,
    Saves,
    Workshop,
    Settings,
    Invaders,
    Quit,
}

/// One choice on the title.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it leads.
    pub item: Item,
    /// A word or two.
    pub label: &'static str,
    /// How it stands in a few words, or nothing.
    pub status: String,
    /// A sentence or two.
    pub about: String,
    /// Whether it has been won today.
    pub is_won: bool,
}

/// What the title offers, the likeliest first.
#[derive(Debug)]
pub struct TitlePage {
    /// One for each item that leads somewhere.
    pub entries: Vec<Entry>,
    /// The game or run that [`Item::Continue`] leads to.
    pub left: Option<SavedEntry>,
    /// That the player's progress may not be kept. Offer [`Profile::export`] with it.
    pub risk: Option<&'static str>,
    day: Daily,
}

impl TitlePage {
    /// As things now stand.
    pub fn new(profile: &mut Profile) -> Self {
        let (left, records, day) = (profile.left_last(), profile.records(), (profile.today)());
        let lead = left.as_ref().map(go_on).or_else(|| next_level(&records));
        let games = games(&records, day, profile);
        let entries = lead.into_iter().chain(games).chain(others(&records)).collect();
        Self { entries, left, risk: profile.risk(), day }
    }

    /// Whether midnight has brought another daily hive.
    pub fn is_outdated(&self, profile: &Profile) -> bool {
        self.day != (profile.today)()
    }

    /// Where `item` leads.
    pub fn take(&mut self, item: Item, profile: &mut Profile) -> Go {
        Go::Push(match item {
            Item::Continue => {
                // It is looked for afresh, since another program may have played on in it.
                *self = Self::new(profile);
                return self.left.as_ref().map_or(Go::Stay, |it| it.take(Way::Continue, profile));
            }
            Item::NextLevel(index) => profile.open_level(&Pack::campaign(), index),
            Item::Campaign => Route::Pack(Box::new(Pack::campaign())),
            Item::Expedition => Route::Lobby,
            Item::Daily => profile.open_daily((profile.today)()),
            Item::Packs => Route::Packs,
            Item::NewGame => Route::NewGame,
            Item::Help => Route::Help(Vec::new()),
            Item::Almanac => Route::Almanac,
            Item::Records => Route::Records,
            Item::Saves => Route::Saves,
            Item::Workshop => Route::Workshop(None),
            Item::Settings => Route::Settings,
            Item::Invaders => Route::InvadersLobby,
            Item::Quit => return Go::Quit,
        })
    }
}

fn entry(item: Item, label: &'static str, status: &str, about: &str) -> Entry {
    Entry { item, label, status: status.into(), about: about.into(), is_won: false }
}

fn go_on(left: &SavedEntry) -> Entry {
    entry(Item::Continue, "Continue", &left.caption(), &(left.details().join(". ") + "."))
}

/// The level that the latest win has opened, or else one that was passed by.
fn next_level(records: &Records) -> Option<Entry> {
    let pack = Pack::campaign();
    let progress = records.progress(&pack);
    let latest = Some(progress.levels_open() - 1).filter(|&latest| latest > 0)?;
    let index = if progress.is_cleared(latest) { progress.next()? } else { latest };
    let level = pack.levels()[index].level();
    Some(entry(Item::NextLevel(index), "Next level", level.name(), level.description()))
}

fn games(records: &Records, day: Daily, profile: &mut Profile) -> [Entry; 5] {
    let pack = Pack::campaign();
    let progress = records.progress(&pack);
    let stars = match progress.levels_open() {
        1 => "Start here".to_owned(),
        _ => format!("{} of {} stars", progress.stars(), progress.most_stars()),
    };
    let run = match profile.left_run(|_| true) {
        Some((_, run)) => format!("Go on: battle {} of {}", run.battles_won() + 1, run.length()),
        None => "A new run each time".to_owned(),
    };
    let battles = "Nine battles that are never the same twice, with new ants and gifts on the way.";
    let record = records.daily(day).map(|record| best(record, day.session().level()));
    let hive = record.as_deref().unwrap_or("Everyone faces the same waves today.");
    let hive = format!("{hive} The next hive comes at midnight UTC.");
    let daily = entry(Item::Daily, "Daily hive", &format!("{day} UTC"), &hive);
    let packs = "The first campaign, the puzzles, and the packs in your data folder.";
    let any = "Any level, with a size, a timer and a seed of your choice. Or watch a bot play it.";
    [
        entry(Item::Campaign, "Campaign", &stars, pack.description()),
        entry(Item::Expedition, "Expedition", &run, battles),
        Entry { is_won: record.is_some(), ..daily },
        entry(Item::Packs, "More levels", "Puzzles and packs", packs),
        entry(Item::NewGame, "New game", "Any level and seed", any),
    ]
}

fn others(records: &Records) -> [Entry; 8] {
    let score = match records.best_score(Mode::default()) {
        0 => String::new(),
        score => format!("Best {}", with_commas(score.into())),
    };
    let bests = "The best expeditions, the daily streak, and the insects that you have met.";
    [
        entry(Item::Help, "How to play", "", "The game in pictures, and its controls."),
        entry(Item::Almanac, "Almanac", "", "Every ant's reach, and every bee's flight."),
        entry(Item::Records, "Records", "", bests),
        entry(Item::Saves, "Saved games", "", "Go on with an earlier game, watch it or review it."),
        entry(Item::Workshop, "Workshop", "", "Make a level of your own."),
        entry(Item::Settings, "Settings", "", "Sound, motion and the size of text."),
        entry(Item::Invaders, "Space Invaders", &score, "The other swarm."),
        entry(Item::Quit, "Quit", "", "Your games are saved as you play."),
    ]
}
