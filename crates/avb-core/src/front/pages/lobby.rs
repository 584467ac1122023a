//! The choice of an expedition: one that was left, a new one, or the week's.

use super::camp::{Camp, standing};
use crate::campaign::{ColonyKind, Expedition, PickError, Week};
use crate::front::{Go, Profile, SavedEntry};
use crate::store::{Content, Filed, Slot};
use crate::text::{counted, with_commas};
use crate::words::list;
use crate::{Gift, Roster, Species};

/// The ways to set out, or else a colony's ranks, or the runs that can be abandoned.
#[derive(Debug)]
pub struct Lobby {
    /// A few words.
    pub heading: &'static str,
    /// A sentence to go under them.
    pub line: &'static str,
    /// What opens the next colony or rank, if there is one.
    pub remark: Option<String>,
    /// One at least, the likeliest first.
    pub entries: Vec<Entry>,
    /// On the first page, every colony, open or not.
    pub colonies: Vec<ColonyEntry>,
    is_first_page: bool,
}

#[derive(Debug)]
pub struct ColonyEntry {
    pub kind: ColonyKind,
    pub cards: Vec<Species>,
    pub rule: Option<Gift>,
    /// The highest rank that is open to it, or else what opens it.
    pub standing: String,
    /// The index of its entry, once it is open.
    pub entry: Option<usize>,
}

/// One thing that the lobby offers.
#[derive(Debug)]
pub struct Entry {
    /// Its name.
    pub title: String,
    /// A sentence on it.
    pub line: String,
    /// More, maybe none. For a saved run, what tells it from the others.
    pub detail: String,
    action: Action,
}

#[derive(Clone, Debug)]
enum Action {
    /// With the highest that is open.
    AskForRank(ColonyKind, u8),
    Begin(ColonyKind, u8),
    Weekly(Week),
    Continue(Saved),
    LookBack(Saved),
    AskToAbandon,
    Abandon(Saved),
    GoBack,
}

#[derive(Clone, Debug)]
struct Saved {
    slot: Slot,
    run: Box<Expedition>,
    identity: String,
}

impl Lobby {
    /// The runs to continue, each open colony, the week's expedition, the story of the last run, and
    /// a way to abandon one.
    pub fn new(profile: &mut Profile) -> Self {
        let (records, week) = (profile.records(), Week::of((profile.today)()));
        let left = unfinished(profile);
        let ended = profile.store.filed_runs(true, &profile.roster).next();
        let abandon = (!left.is_empty()).then(|| {
            Entry::new("Abandon an expedition", "End one that you left.", Action::AskToAbandon)
        });
        let (open, closed): (Vec<_>, Vec<_>) =
            ColonyKind::ALL.iter().copied().partition(|&colony| records.is_colony_open(colony));
        let colony =
            |colony| Entry::of_colony(colony, records.rank_open_to(colony), &profile.roster);
        let first = left.len();
        let entries = (left.into_iter().map(|it| it.entry_to("Go on with", Action::Continue)))
            .chain(open.iter().copied().map(colony))
            .chain([Entry::weekly(week, records.week_score(week))])
            .chain(ended.and_then(|filed| Saved::of(filed, profile)).map(Entry::look_back))
            .chain(abandon);
        let shown = |kind: ColonyKind| {
            let entry = open.iter().position(|&it| it == kind).map(|nth| first + nth);
            let standing = match kind.opened_by().filter(|_| entry.is_none()) {
                Some(deed) => deed.to_owned(),
                None => format!("Rank {}", records.rank_open_to(kind)),
            };
            let (cards, rule) = (kind.cards(&profile.roster), kind.rule(&profile.roster));
            ColonyEntry { kind, cards, rule, standing, entry }
        };
        let deed =
            |it: &ColonyKind| Some(format!("To open the {it}: {}", it.opened_by()?.to_lowercase()));
        Self {
            heading: "Expedition",
            line: "Nine battles, new ants, traits and gifts on the way, and five queens to last it.",
            remark: closed.first().and_then(deed),
            entries: entries.collect(),
            colonies: ColonyKind::ALL.iter().copied().map(shown).collect(),
            is_first_page: true,
        }
    }

    /// Each rank that is `open` to `colony`, from the highest down.
    fn ranks(colony: ColonyKind, open: u8) -> Self {
        let back =
            Entry::new("Another colony", "Each climbs the ranks on its own.", Action::GoBack);
        Self {
            heading: colony.name(),
            line: colony.description(),
            remark: (open < Expedition::TOP_RANK)
                .then(|| format!("Complete rank {open} without help to open rank {}.", open + 1)),
            entries: (0..=open)
                .rev()
                .map(|rank| Entry::set_out(colony, rank))
                .chain([back])
                .collect(),
            colonies: Vec::new(),
            is_first_page: false,
        }
    }

    /// The way back comes first, so that a second Enter is harmless.
    fn abandoning(profile: &mut Profile) -> Self {
        let back = Entry::new("Abandon nothing", "Your expeditions wait for you.", Action::GoBack);
        let doomed =
            unfinished(profile).into_iter().map(|it| it.entry_to("Abandon", Action::Abandon));
        Self {
            heading: "Abandon an expedition?",
            line: "It ends where it stands, and keeps the score that it has.",
            remark: None,
            entries: [back].into_iter().chain(doomed).collect(),
            colonies: Vec::new(),
            is_first_page: false,
        }
    }

    /// Takes the entry at `index`, from 0. That leads to a run, or else this page has changed.
    ///
    /// # Errors
    /// There is no such entry.
    pub fn pick(&mut self, index: usize, profile: &mut Profile) -> Result<Option<Camp>, PickError> {
        let entry = self.entries.get(index).ok_or(PickError::NoSuchOffer(self.entries.len()))?;
        Ok(Some(match entry.action.clone() {
            Action::Begin(colony, rank) => {
                let seed = (profile.new_seed)();
                Camp::new(Expedition::of_colony(colony, seed, rank, &profile.roster), profile)
            }
            Action::AskForRank(colony, open) => {
                *self = Self::ranks(colony, open);
                return Ok(None);
            }
            Action::Weekly(week) => Camp::weekly(week, profile),
            Action::Continue(saved) | Action::LookBack(saved) => {
                Camp::resumed(*saved.run, saved.slot, profile)
            }
            Action::Abandon(saved) => Camp::abandoned(*saved.run, saved.slot, profile),
            Action::AskToAbandon => {
                *self = Self::abandoning(profile);
                return Ok(None);
            }
            Action::GoBack => {
                *self = Self::new(profile);
                return Ok(None);
            }
        }))
    }

    /// The same, for a front end with pages.
    pub fn act(&mut self, index: usize, profile: &mut Profile) -> Go {
        let camp = self.pick(index, profile).ok().flatten();
        camp.map_or(Go::Stay, |camp| Go::Replace(camp.route()))
    }

    /// Goes back to its first page, or else leaves.
    pub fn back(&mut self, profile: &mut Profile) -> Go {
        if self.is_first_page {
            return Go::Back;
        }
        *self = Self::new(profile);
        Go::Stay
    }
}

/// The latest first.
fn unfinished(profile: &mut Profile) -> Vec<Saved> {
    let filed = Vec::from_iter(profile.store.filed_runs(false, &profile.roster));
    filed.into_iter().filter_map(|filed| Saved::of(filed, profile)).collect()
}

impl Saved {
    fn of(filed: Filed, profile: &Profile) -> Option<Self> {
        let SavedEntry { identity, branch, .. } = SavedEntry::of(filed.clone(), profile);
        let Content::Run(run) = filed.content else { return None };
        let identity = branch.map_or(format!("{identity}."), |it| format!("{identity}. {it}."));
        Some(Self { slot: filed.slot, run, identity })
    }

    /// An entry whose title is `verb` and which run it is.
    fn entry_to(self, verb: &str, action: fn(Self) -> Action) -> Entry {
        let title = match self.run.week() {
            Some(week) => format!("{verb} the {}", week.name()),
            None => format!("{verb} the {} at rank {}", self.run.colony(), self.run.rank()),
        };
        self.entry(title, action)
    }

    fn entry(self, title: String, action: fn(Self) -> Action) -> Entry {
        let queens = self.run.queens().iter().filter(|&&alive| alive).count();
        let line = match self.run.is_over() {
            true => "Its story, and each battle to replay or review.".to_owned(),
            false => format!("{}, with {}.", standing(&self.run), counted(queens as u64, "queen")),
        };
        let detail = format!("{} points. {}", with_commas(self.run.score().into()), self.identity);
        Entry { title, line, detail, action: action(self) }
    }
}

impl Entry {
    /// Its sort, in a word or two.
    pub fn label(&self) -> &'static str {
        match self.action {
            Action::AskForRank(..) | Action::Begin(..) => "New",
            Action::Weekly(_) => "This week",
            Action::Continue(_) => "Continue",
            Action::LookBack(_) => "Look back",
            Action::AskToAbandon | Action::Abandon(_) => "Abandon",
            Action::GoBack => "Go back",
        }
    }

    fn new(title: impl Into<String>, line: impl Into<String>, action: Action) -> Self {
        Self { title: title.into(), line: line.into(), detail: String::new(), action }
    }

    /// With only rank 0 `open`, there is nothing to ask.
    fn of_colony(colony: ColonyKind, open: u8, roster: &Roster) -> Self {
        let action =
            if open == 0 { Action::Begin(colony, 0) } else { Action::AskForRank(colony, open) };
        let cards = list(colony.cards(roster).iter().map(|ant| ant.key()), "and");
        let rule = colony.rule(roster).map(|rule| format!(" {}", rule.description()));
        let entry = Self::new(format!("Set out with the {colony}"), colony.description(), action);
        Self { detail: format!("Cards: {cards}.{}", rule.unwrap_or_default()), ..entry }
    }

    fn set_out(colony: ColonyKind, rank: u8) -> Self {
        let line =
            Expedition::handicap(rank).unwrap_or("A new expedition, with no handicap.".into());
        let detail = if rank > 1 { "The handicaps of the lower ranks hold too." } else { "" };
        let entry = Self::new(format!("Set out at rank {rank}"), line, Action::Begin(colony, rank));
        Self { detail: detail.into(), ..entry }
    }

    fn weekly(week: Week, best: Option<u32>) -> Self {
        let best = best.filter(|&score| score > 0).map(|score| with_commas(score.into()));
        let detail = best.map(|best| format!("Your best is {best} points.")).unwrap_or_default();
        let title = format!("The {}", week.name());
        let line = format!("The same for everyone, with the {}.", week.colony());
        Self { detail, ..Self::new(title, line, Action::Weekly(week)) }
    }

    fn look_back(saved: Saved) -> Self {
        saved.entry("The last expedition".into(), Action::LookBack)
    }
}
