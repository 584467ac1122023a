//! An expedition between its battles: what is on offer, and at the end its story.

mod journal;
mod trail;
mod wares;

pub use journal::{Belonging, Passage, Thing, belongings, full_name, gift_kind, pluses, result};
pub(in crate::front) use trail::standing;
pub use trail::{Stop, StopState};
pub use wares::{Stock, Ware};

use crate::campaign::{ColonyKind, Earnings, Expedition, Offer, Phase, PickError, Week};
use crate::front::{Game, Go, Profile, Route};
use crate::store::Slot;
use crate::text::with_commas;
use crate::words::list;

/// A run, and whatever there is to choose in it. It saves itself after each pick.
#[derive(Debug)]
pub struct Camp {
    run: Expedition,
    slot: Slot,
    unsaved: bool,
    /// The run's, which take too long to make for each frame.
    offers: Vec<Offer>,
    too_dear: Vec<Offer>,
    /// A market's wares in their places, those that are gone included.
    shelf: Vec<Offer>,
    /// The place on it that was picked last.
    last_picked: Option<usize>,
    earned: Option<String>,
    /// The colonies whose deeds the run has done, once it is over.
    opened: Vec<ColonyKind>,
}

/// What the player can do in a camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Takes the offer at this index.
    Pick(usize),
    /// Presses a ware that cannot be had, which does nothing.
    PickInVain,
    /// Watches the battle at this index of those that were [fought](Camp::fought).
    Replay(usize),
    /// Reviews it.
    Review(usize),
    /// Goes to the lobby.
    SetOutAgain,
}

impl Camp {
    /// Saves a run that has just begun, and makes its camp.
    pub fn new(run: Expedition, profile: &mut Profile) -> Self {
        Self::saved(run, Slot::default(), false, profile)
    }

    /// The same for a run that was read from a file, and that the store may have another copy of.
    pub fn of_copy(run: Expedition, profile: &mut Profile) -> Self {
        let slot = Slot::of_copy(run.attempt());
        profile.tell_of_divergence(run.battle());
        Self::saved(run, slot, false, profile)
    }

    /// The latest unfinished run for which `is_wanted` holds.
    pub fn unfinished(
        profile: &mut Profile,
        is_wanted: impl Fn(&Expedition) -> bool,
    ) -> Option<Self> {
        profile.left_run(is_wanted).map(|(slot, run)| Self::resumed(run, slot, profile))
    }

    /// The run of `colony`, `seed` and `rank` that was left unfinished, or else a new one.
    pub fn seeded(colony: ColonyKind, seed: u64, rank: u8, profile: &mut Profile) -> Self {
        let is_it =
            |run: &Expedition| (run.colony(), run.seed(), run.rank()) == (colony, seed, rank);
        Self::unfinished(profile, is_it).unwrap_or_else(|| {
            Self::new(Expedition::of_colony(colony, seed, rank, &profile.roster), profile)
        })
    }

    /// The run of `week` that was left unfinished, or else a new one.
    pub fn weekly(week: Week, profile: &mut Profile) -> Self {
        Self::unfinished(profile, |run| run.week() == Some(week))
            .unwrap_or_else(|| Self::new(profile.records().new_weekly_expedition(week), profile))
    }

    /// Goes on with a run that was read from `slot`.
    pub(in crate::front) fn resumed(run: Expedition, slot: Slot, profile: &mut Profile) -> Self {
        profile.tell_of_divergence(run.battle());
        Self::of(run, slot, false)
    }

    /// The camp of a run that is saved in `slot`.
    pub(in crate::front) fn of(run: Expedition, slot: Slot, unsaved: bool) -> Self {
        let opened = (run.is_over() && !run.is_assisted()).then(|| run.colonies_opened());
        let (opened, earned) = (opened.into_iter().flatten().collect(), earned(&run));
        let (offers, too_dear, shelf, last_picked) =
            (run.offers(), run.too_dear(), Vec::new(), None);
        let mut camp =
            Self { offers, too_dear, shelf, last_picked, earned, opened, run, slot, unsaved };
        camp.stock(Vec::new());
        camp
    }

    /// Ends `run` where it stands. Deleting it would give the week's expedition a second first try.
    pub(super) fn abandoned(mut run: Expedition, slot: Slot, profile: &mut Profile) -> Self {
        run.abandon();
        Self::saved(run, slot, false, profile)
    }

    fn saved(mut run: Expedition, mut slot: Slot, failed: bool, profile: &mut Profile) -> Self {
        let saved = profile.keep_run(&mut slot, &mut run);
        Self::of(run, slot, profile.tell_of_failure(saved, failed))
    }

    /// The run, for its phase, queens, hand, gifts and score.
    pub fn run(&self) -> &Expedition {
        &self.run
    }

    /// Whether the store has the run as it stands.
    pub fn is_saved(&self) -> bool {
        self.slot.is_saved() && !self.unsaved
    }

    /// A few words, such as `Choose a reward`.
    pub fn heading(&self) -> &'static str {
        match self.run.phase() {
            Phase::Route => "Choose the next battle",
            Phase::Battle => "A battle goes on",
            Phase::Reward if self.is_shopping() => "The market",
            Phase::Reward => "Choose a reward",
            Phase::GiveUp if self.run.newcomer().is_none() => "Sell a card",
            Phase::GiveUp => "Give up a card",
            Phase::Won => "The expedition is complete!",
            Phase::Lost => "The expedition is lost",
            Phase::Abandoned => "The expedition is abandoned",
        }
    }

    /// A sentence to go under the heading.
    pub fn line(&self) -> String {
        let run = &self.run;
        match run.phase() {
            Phase::Route if run.battles().is_empty() => {
                "Your queens must last all the way: one that dies stays dead.".into()
            }
            Phase::Route => standing(run) + ". Each queen brings food.",
            Phase::Battle => standing(run) + ".",
            Phase::Reward if run.is_at_market() => {
                format!("You have {} nectar. Buy what you like, and then leave.", run.nectar())
            }
            Phase::Reward if run.picks_left() > 1 => {
                "A fierce battle gives two: choose one, and then another.".into()
            }
            Phase::Reward => "Take one. It lasts for the rest of the expedition.".into(),
            Phase::GiveUp => match run.newcomer() {
                Some(Offer { title, line, .. }) => {
                    format!("One of the six must make way for the {}. {line}", title.to_lowercase())
                }
                None => "The market buys one card, with its traits.".into(),
            },
            Phase::Won | Phase::Lost | Phase::Abandoned => {
                let (rank, won, all) = (run.rank(), run.battles_won(), run.length());
                format!("{} at rank {rank}, with {won} of {all} battles won.", self.points())
            }
        }
    }

    /// As in `1,200 points`.
    pub fn points(&self) -> String {
        format!("{} points", with_commas(self.run.score().into()))
    }

    /// That the run has had help, what it has opened, or what its last battle has paid.
    pub fn remark(&self) -> Option<String> {
        let run = &self.run;
        let is_choosing_a_prize = matches!(run.phase(), Phase::Reward | Phase::GiveUp);
        let help = (run.is_assisted() && !is_choosing_a_prize)
            .then(|| "With help, this expedition sets no record and opens nothing.".to_owned());
        let next = Some(run.rank() + 1).filter(|_| run.phase() == Phase::Won && help.is_none());
        let rank =
            next.and_then(|it| Some(format!("Rank {it} is open. {}", Expedition::handicap(it)?)));
        let colonies = self.opened.iter().map(|it| format!("{} is open.", it.name()));
        let said =
            Vec::from_iter(self.earned.clone().into_iter().chain(help).chain(rank).chain(colonies));
        (!said.is_empty()).then(|| said.join(" "))
    }

    /// The key of the country to draw behind it.
    pub fn scenery(&self) -> &str {
        self.run.scenery(trail::stage(&self.run))
    }

    /// What may be picked: at most seven things, and none in a battle or at the end.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Takes the offer at `index`, from 0. That leads into a battle, whose [ending](crate::front::Ending)
    /// leads to a new camp, or else this one has changed.
    ///
    /// # Errors
    /// There is no such offer.
    pub fn pick(&mut self, index: usize, profile: &mut Profile) -> Result<Option<Game>, PickError> {
        let mut run = self.run.clone();
        run.pick(index)?;
        let place = self.wares().iter().position(|ware| ware.pick() == Some(index));
        let last_picked = if self.is_shopping() { place } else { self.last_picked };
        let shelf = std::mem::take(&mut self.shelf);
        *self = Self::saved(run, self.slot.clone(), self.unsaved, profile);
        self.stock(shelf);
        self.last_picked = last_picked.filter(|_| self.run.is_at_market());
        Ok(self.battle())
    }

    /// Does it. An action that names nothing does nothing.
    pub fn act(&mut self, action: Action, profile: &mut Profile) -> Go {
        let go = match action {
            Action::Pick(index) => {
                self.pick(index, profile).ok().flatten().map(Route::play).map(Go::Replace)
            }
            Action::Replay(nth) => self.fought().nth(nth).map(Route::replay).map(Go::Push),
            Action::Review(nth) => self.fought().nth(nth).map(Route::review).map(Go::Push),
            Action::PickInVain => None,
            Action::SetOutAgain => Some(Go::Replace(Route::Lobby)),
        };
        go.unwrap_or(Go::Stay)
    }

    /// The battle that goes on, if one does.
    pub fn battle(&self) -> Option<Game> {
        Game::of_expedition(&self.run, &self.slot, self.unsaved)
    }

    /// Where to go first: into the battle that goes on, or else here.
    pub fn route(self) -> Route {
        match self.battle() {
            Some(game) => Route::play(game),
            None => Route::Camp(Box::new(self)),
        }
    }
}

/// A sentence on the nectar that the last battle has paid, while its rewards are on offer.
fn earned(run: &Expedition) -> Option<String> {
    let stage = run.battles().len().checked_sub(1);
    let stage = stage.filter(|_| run.phase() == Phase::Reward && !run.is_at_market())?;
    let Earnings { goal, spare_food } = run.earnings(stage);
    let parts = [(goal, "the goal"), (spare_food, "spare food")].into_iter().filter(|it| it.0 > 0);
    let parts = list(parts.map(|(nectar, what)| format!("{nectar} nectar for {what}")), "and");
    (!parts.is_empty()).then(|| format!("You earned {parts}."))
}
