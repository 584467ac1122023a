//! What the player has achieved, in both games.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::built_in::ORIGINAL_KEY;
use super::expedition::Honours;
use super::first_wins::FirstWin;
use super::pack::OWN;
use super::streaks::Timeliness;
use super::{Daily, Pack, Progress, Record};
use crate::invaders::{Mode, SpaceInvaders};
use crate::order::gather;
use crate::{Level, Outcome, Session};

/// Progress in every pack, and best results. Entries only ever improve.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    // The original pack's wins, under the keys that stored records have them by.
    cleared: BTreeSet<String>,
    campaign: BTreeMap<String, Record>,
    packs: BTreeMap<String, Wins>,
    pub(super) daily: BTreeMap<String, Record>,
    /// The daily hives whose dice the player has met, so that another game of one is a retry.
    dailies_tried: BTreeSet<String>,
    pub(super) timeliness: Timeliness,
    /// The first wins that have yet to be celebrated here. They do not move with other records.
    pub(super) to_celebrate: BTreeSet<FirstWin>,
    invaders: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "crate::is_default")]
    pub(super) expeditions: Honours,
    /// The keys of the species in the games that have ended.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) met: BTreeSet<String>,
}

/// The levels of one pack that have been won, by slug.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Wins {
    /// With or without help.
    cleared: BTreeSet<String>,
    best: BTreeMap<String, Record>,
}

pub(super) fn is_a_win(session: &Session) -> bool {
    session.board().outcome() == Some(Outcome::Won) && session.is_from_opening()
}

impl Records {
    /// Takes note of a game, if it is a won daily hive or level of a built-in pack. An assisted
    /// win opens the next level, but sets no record. A game that is not
    /// [from the opening](Session::is_from_opening) does neither. A daily hive counts as tried
    /// from its second turn.
    pub fn enter(&mut self, session: &Session) {
        let Some(daily) = Daily::of(session) else {
            return Pack::built_in().iter().for_each(|pack| self.enter_in(pack, session));
        };
        if session.has_shown_dice() {
            self.dailies_tried.insert(daily.to_string());
        }
        if is_a_win(session) {
            Record::enter(&mut self.daily, daily.to_string(), session);
        }
    }

    /// Takes note of a game in the same way, if it is a won level of `pack`.
    pub fn enter_in(&mut self, pack: &Pack, session: &Session) {
        if !is_a_win(session) || pack.position(session.level()).is_none() {
            return;
        }
        let (cleared, best) = if pack.key() == ORIGINAL_KEY {
            (&mut self.cleared, &mut self.campaign)
        } else {
            let wins = self.packs.entry(pack.key().to_owned()).or_default();
            (&mut wins.cleared, &mut wins.best)
        };
        cleared.insert(session.level().record_key());
        Record::enter(best, session.level().record_key(), session);
    }

    /// Takes note of a game that the player has played `today`, with all that follows from it. `pack`
    /// is its level's, if it has one.
    pub(crate) fn enter_played(&mut self, session: &Session, pack: Option<&Pack>, today: Daily) {
        self.note_the_day(session, today);
        match pack {
            Some(pack) => {
                self.note_a_first_win(pack, session);
                self.enter_in(pack, session);
            }
            None => self.enter(session),
        }
        if session.board().outcome().is_some() {
            self.meet(session.board());
        }
    }

    /// Gives the stars of each own pack in a folder of `moved` to the folder that it maps to.
    pub(crate) fn move_packs(&mut self, moved: &BTreeMap<String, String>) {
        for (key, wins) in std::mem::take(&mut self.packs) {
            let folder = key.strip_prefix(OWN).and_then(|folder| moved.get(folder));
            let key = folder.map_or(key.clone(), |folder| format!("{OWN}{folder}"));
            self.merge(Self { packs: gather([(key, wins)]), ..Self::default() });
        }
    }

    /// Adds what the player has achieved elsewhere.
    pub(crate) fn merge(&mut self, other: Self) {
        self.merge_timeliness(&other);
        let Self {
            cleared,
            campaign,
            packs,
            daily,
            dailies_tried,
            invaders,
            expeditions,
            met,
            timeliness: _,
            to_celebrate: _,
        } = other;
        let keep_best = |own: &mut _, other: BTreeMap<String, Record>| {
            other.into_iter().for_each(|(name, record)| record.compete(own, name));
        };
        self.cleared.extend(cleared);
        self.dailies_tried.extend(dailies_tried);
        self.met.extend(met);
        self.expeditions.merge(expeditions);
        keep_best(&mut self.campaign, campaign);
        keep_best(&mut self.daily, daily);
        for (key, wins) in packs {
            let own = self.packs.entry(key).or_default();
            own.cleared.extend(wins.cleared);
            keep_best(&mut own.best, wins.best);
        }
        for (mode, score) in invaders {
            let own = self.invaders.entry(mode).or_default();
            *own = score.max(*own);
        }
    }

    /// How far the player has come in `pack`.
    pub fn progress(&self, pack: &Pack) -> Progress {
        match self.packs.get(pack.key()) {
            _ if pack.key() == ORIGINAL_KEY => Progress::new(pack, &self.cleared, &self.campaign),
            Some(wins) => Progress::new(pack, &wins.cleared, &wins.best),
            None => Progress::new(pack, &BTreeSet::new(), &BTreeMap::new()),
        }
    }

    /// Whether this level of the [original](Pack::original) campaign has been won, with or without
    /// help. For any pack, see [`progress`](Self::progress).
    pub fn is_cleared(&self, level: &Level) -> bool {
        self.cleared.contains(&level.slug())
    }

    /// How many levels of the original campaign are [open](Progress::levels_open).
    pub fn levels_open(&self) -> usize {
        self.progress(&Pack::original()).levels_open()
    }

    /// The record on a level of the original campaign.
    pub fn campaign(&self, level: &Level) -> Option<Record> {
        self.campaign.get(&level.slug()).copied()
    }

    /// The stars of all the original campaign's levels together.
    pub fn total_stars(&self) -> u32 {
        self.progress(&Pack::original()).stars()
    }

    /// The record on a daily hive.
    pub fn daily(&self, daily: Daily) -> Option<Record> {
        self.daily.get(&daily.to_string()).copied()
    }

    /// A new game of a daily hive, which is a [retry](Session::is_retry) if it has been tried.
    pub fn new_daily_game(&self, daily: Daily) -> Session {
        let mut session = daily.session();
        session.retry =
            self.dailies_tried.contains(&daily.to_string()) || self.daily(daily).is_some();
        session
    }

    /// The best score in a mode of Space Invaders, or 0.
    pub fn best_score(&self, mode: Mode) -> u32 {
        self.invaders.get(&mode.to_string()).copied().unwrap_or(0)
    }

    /// Takes note of the score in a game of Space Invaders, finished or not, if the game is
    /// [standard](SpaceInvaders::is_standard).
    pub fn enter_score(&mut self, game: &SpaceInvaders) {
        if game.is_standard() && game.score() > self.best_score(game.mode()) {
            self.invaders.insert(game.mode().to_string(), game.score());
        }
    }
}
