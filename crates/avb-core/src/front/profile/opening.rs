//! Which game a choice in a menu opens, and loading it.

use super::{Keeping, Profile};
use crate::campaign::{Daily, Expedition, Pack};
use crate::front::{Briefing, Camp, Game, Go, Route, SavedEntry, Viewer, Way, title};
use crate::store::{Content, Filed, SavedGame, Slot};
use crate::{Loading, Session};

/// Most games load in so many steps, and should not flash a page that says so.
const QUICK_STEPS: usize = 4;

/// A saved game that is being loaded, a step at a time, so that the player can stop it.
#[derive(Debug)]
pub struct Loader {
    caption: String,
    way: Way,
    /// `None` once it has been handed on.
    game: Option<(Slot, Loading)>,
}

impl Loader {
    /// Which game it is, as in `The Flood, turn 9`.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.game.as_ref().map_or(1.0, |(_, loading)| loading.progress())
    }

    /// Loads for a few milliseconds, and says where to go if that was enough.
    pub fn advance(&mut self, profile: &mut Profile) -> Go {
        let done = self.game.take_if(|(_, loading)| loading.advance());
        let Some((slot, loading)) = done else { return Go::Stay };
        let game = profile.resume(slot, loading.finish());
        Go::Replace(match self.way {
            Way::Continue | Way::LookBack => Route::play(game),
            Way::StartAgain => Route::play(game.start_again(profile)),
            Way::Replay | Way::Review if !Viewer::allows(game.session()) => {
                profile.notify(Viewer::HIDDEN);
                return Go::Back;
            }
            Way::Replay => Route::replay(game.session()),
            Way::Review => Route::review(game.session()),
        })
    }
}

/// The game that the player last played and has left unfinished.
#[derive(Debug)]
pub struct Latest(SavedGame);

impl Latest {
    /// Its level's name.
    pub fn name(&self) -> &str {
        title(self.0.summary().level())
    }

    /// The turn that it has reached.
    pub fn turn(&self) -> u32 {
        self.0.summary().turn()
    }

    /// Goes on with it. `load` takes it to its end, and may show its progress. If it cannot be read,
    /// there is a notice.
    pub fn resume(&self, profile: &mut Profile, load: fn(Loading) -> Session) -> Option<Game> {
        let (slot, loading) = profile.begin_loading(&self.0)?;
        Some(profile.resume(slot, load(loading)))
    }
}

impl Profile {
    /// The latest unfinished game, for a front end that takes typed lines. Runs are not among them.
    pub fn latest_game(&mut self) -> Option<Latest> {
        self.store.under_way(&self.roster).next().map(Latest)
    }

    /// The game or run that `Continue` leads to.
    pub fn left_last(&mut self) -> Option<SavedEntry> {
        Some(SavedEntry::of(self.filed_last()?, self))
    }

    /// The same, if it is a run.
    pub fn run_left_last(&mut self) -> Option<Camp> {
        let (slot, run) = self.filed_last()?.into_run()?;
        Some(Camp::resumed(run, slot, self))
    }

    fn filed_last(&mut self) -> Option<Filed> {
        self.store.all_filed(false, &self.roster).find(|filed| !filed.is_restarted)
    }

    /// What to tell a player at a calm moment, if they have progress that the storage may not keep.
    /// Offer them [`export`](Self::export) with it.
    pub fn risk(&mut self) -> Option<&'static str> {
        let warning = match self.keeping {
            Keeping::Safe => return None,
            Keeping::AtRisk => {
                "This browser may clear your progress if you stay away. Keep a copy."
            }
            Keeping::Fleeting => "This browser keeps nothing once the page closes. Keep a copy.",
        };
        self.store.has_progress().then_some(warning)
    }

    /// The game that was left in each level of `pack`, if one was.
    pub fn games_begun(&mut self, pack: &Pack) -> Vec<Option<SavedEntry>> {
        let mut begun = vec![None; pack.levels().len()];
        for filed in self.store.filed_under_way(&self.roster) {
            if let Content::Game(game) = &filed.content
                && let Some(index) = pack.position(game.level())
            {
                begun[index].get_or_insert(filed);
            }
        }
        begun.into_iter().map(|filed| Some(SavedEntry::of(filed?, self))).collect()
    }

    /// To the level at `index` of `pack`: its unfinished game, with whatever hand, or else the choice
    /// of cards if it has one, or else a new game.
    pub fn open_level(&mut self, pack: &Pack, index: usize) -> Route {
        let level = &pack.levels()[index];
        let begun = self.go_on_with(|game| pack.position(game.summary().level()) == Some(index));
        begun.unwrap_or_else(|| match level.chooses_hand() {
            true => Route::Briefing(Box::new(Briefing::new(pack, index, (self.new_seed)()))),
            false => Route::play(self.begin(&level.level())),
        })
    }

    /// To the game of `daily` that was left, or else to the ending of its last game, where it can be
    /// shared or tried again, or else to a new one.
    pub fn open_daily(&mut self, daily: Daily) -> Route {
        let own = daily.session();
        let begun = self.go_on_with(|game| game.is_of(&own)).or_else(|| {
            let ended = self.store.list_finished(&self.roster).find(|game| game.is_of(&own))?;
            self.open_game(&ended, Way::LookBack)
        });
        begun.unwrap_or_else(|| Route::play(Game::new(self.records().new_daily_game(daily))))
    }

    /// To the latest unfinished game that `is_wanted`.
    pub(super) fn go_on_with(
        &mut self,
        is_wanted: impl FnMut(&SavedGame) -> bool,
    ) -> Option<Route> {
        let begun = self.store.under_way(&self.roster).find(is_wanted)?;
        self.open_game(&begun, Way::Continue)
    }

    /// To a run where it stands, to a game that goes on, or to the replay of one that has ended.
    pub(in crate::front) fn open(&mut self, filed: Filed) -> Option<Route> {
        let way = if filed.has_ended() { Way::Replay } else { Way::Continue };
        match filed.content {
            Content::Run(run) => Some(Camp::resumed(*run, filed.slot, self).route()),
            Content::Game(_) => self.open_game(&filed.into_game()?, way),
        }
    }

    /// `None`, with a notice, if it cannot be read or may not be shown.
    pub(in crate::front) fn open_game(&mut self, saved: &SavedGame, way: Way) -> Option<Route> {
        let game = Some(self.begin_loading(saved)?);
        let caption =
            format!("{}, turn {}", title(saved.summary().level()), saved.summary().turn());
        let mut opening = Loader { caption, way, game };
        for _ in 0..QUICK_STEPS {
            match opening.advance(self) {
                Go::Stay => {}
                Go::Replace(route) => return Some(route),
                _ => return None,
            }
        }
        Some(Route::Loading(Box::new(opening)))
    }

    /// Starts to load a saved game, or gives a notice of why it cannot be read.
    fn begin_loading(&mut self, saved: &SavedGame) -> Option<(Slot, Loading)> {
        let error = match self.store.begin_loading(saved, &self.roster) {
            Ok(begun) => return Some(begun),
            Err(error) => error.to_string(),
        };
        // The store tells of a damaged file itself, and says where it has put it.
        if !self.notices().iter().any(|notice| notice.starts_with(&error)) {
            self.notify(error);
        }
        None
    }

    /// Goes on with a saved game.
    pub(in crate::front) fn resume(&mut self, slot: Slot, session: Session) -> Game {
        self.tell_of_divergence(Some(&session));
        Game::resumed(slot, session)
    }

    /// Gives a notice if `game`, which has just been read, no longer plays as it was recorded.
    pub fn tell_of_divergence(&mut self, game: Option<&Session>) {
        game.and_then(Session::divergence_notice).into_iter().for_each(|it| self.notify(it));
    }

    /// The latest unfinished run that `is_wanted`.
    pub(in crate::front) fn left_run(
        &mut self,
        is_wanted: impl Fn(&Expedition) -> bool,
    ) -> Option<(Slot, Expedition)> {
        self.store.unfinished_expeditions(&self.roster).find(|(_, run)| is_wanted(run))
    }
}
