//! The expedition: a run of battles, drawn from a seed, with rewards between them.

mod autopilot;
mod colony;
mod counts;
mod deck;
mod draw;
mod file;
mod goal;
mod honours;
mod kit;
mod map;
mod market;
mod offer;
mod plan;
mod progress;
mod region;
mod reward;
mod site;
mod soundness;
mod story;
mod swarm;
mod terrain;
mod travel;
mod trial;
mod tuning;
mod upgrade;
mod warning;
mod week;
mod wording;

use serde::{Deserialize, Serialize};

pub use autopilot::Choosing;
pub use colony::{ColonyKind, ParseColonyError};
pub use counts::BattleCounts;
pub use deck::Prize;
pub use file::ExpeditionError;
pub(super) use honours::Honours;
pub use honours::RunRecord;
use kit::Kit;
pub use map::{Access, Waypoint};
pub use market::Earnings;
pub(crate) use offer::swarm;
pub use offer::{Offer, OfferKind};
use plan::Plan;
pub use progress::PickError;
use reward::Reward;
use site::Site;
use tuning::Tuning;
pub use week::{ParseWeekError, Week};

use crate::dice::Stream;
use crate::{Dice, Gift, Outcome, Roster, Session, Species, is_default};

const BATTLES_IN_A_REGION: usize = 3;

/// A run of battles through three regions. Between them the player [picks](Self::pick) among
/// [offers](Self::offers), and in them [applies](Self::apply) the usual commands.
///
/// ```
/// use avb_core::campaign::{Expedition, Phase};
/// use avb_core::{Command, Roster};
///
/// let mut run = Expedition::new(7, 0, &Roster::new());
/// while run.phase() != Phase::Lost {
///     match run.phase() {
///         Phase::Battle => drop(run.apply(Command::End)?),
///         _ => run.pick(0)?,
///     }
/// }
/// println!("{}", run.story().join("\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expedition {
    roster: Roster,
    state: State,
    /// One for each leg.
    battles: Vec<Session>,
    /// Tells it from the player's other runs with the same dice. The store numbers them.
    attempt: u32,
    /// Whether it has had help outside its battles, as by going back to an earlier copy.
    helped: bool,
}

/// Where an [`Expedition`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The next battle is to be chosen.
    Route,
    /// A battle is being fought.
    Battle,
    /// A reward is to be chosen, or the wares of a [market](Expedition::is_at_market).
    Reward,
    /// An ant was chosen with the hand full, or a sale at a market, and a card must go.
    GiveUp,
    /// The last battle was won.
    Won,
    /// A battle was lost.
    Lost,
    /// The player ended it where it stood.
    Abandoned,
}

impl Phase {
    pub(crate) fn is_over(self) -> bool {
        match self {
            Self::Route | Self::Battle | Self::Reward | Self::GiveUp => false,
            Self::Won | Self::Lost | Self::Abandoned => true,
        }
    }
}

/// Here and in its parts, a new field is left out at its default, so that a file without it keeps its
/// check value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct State {
    #[serde(with = "file::as_text")]
    seed: u64,
    rank: u8,
    week: Option<String>,
    retry: bool,
    phase: Phase,
    kit: Kit,
    legs: Vec<Leg>,
    /// The rewards of each site on offer. Once one is chosen, those of its rewards that are left.
    spoils: Vec<Vec<Reward>>,
    /// Which reward waits for room in the hand.
    waiting: usize,
    plan: Plan,
    /// A file of format 1 or 2 names none, which tells its dice from those of any later run.
    #[serde(default, skip_serializing_if = "is_default")]
    colony: Option<ColonyKind>,
}

/// One battle that was begun, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Leg {
    site: usize,
    took: Vec<Reward>,
    gave_up: Vec<String>,
    /// Each pick at its market.
    #[serde(default, skip_serializing_if = "is_default")]
    bought: Vec<Reward>,
}

impl Expedition {
    /// The most cards in the hand.
    pub const MAX_HAND: usize = super::PackLevel::MAX_HAND;
    /// The most traits on a card.
    pub const MAX_TRAITS: usize = 2;
    /// The highest rank.
    pub const TOP_RANK: u8 = 9;

    /// A new run of the first colony. A `rank` past [the top](Self::TOP_RANK) is taken as that. The
    /// ants that were added to `roster` turn up as rewards.
    pub fn new(seed: u64, rank: u8, roster: &Roster) -> Self {
        Self::of_colony(ColonyKind::default(), seed, rank, roster)
    }

    /// The same for any colony, whether or not the player has opened it.
    pub fn of_colony(colony: ColonyKind, seed: u64, rank: u8, roster: &Roster) -> Self {
        let rank = rank.min(Self::TOP_RANK);
        let (plan, kit) = Plan::draw(colony, rank, roster, &mut Dice::on(Stream::Expedition, seed));
        let state = State {
            seed,
            rank,
            week: None,
            retry: false,
            phase: Phase::Route,
            kit,
            legs: Vec::new(),
            spoils: Vec::new(),
            waiting: 0,
            plan,
            colony: Some(colony),
        };
        let (roster, battles) = (roster.clone(), Vec::new());
        let mut run = Self { roster, state, battles, attempt: 0, helped: false };
        run.offer_routes();
        run
    }

    /// The handicap that `rank` adds to those below it. Rank 0 has none.
    #[doc(hidden)]
    pub fn handicap(rank: u8) -> Option<String> {
        Some(Tuning::read().ranks.into_iter().nth(usize::from(rank).checked_sub(1)?)?.handicap)
    }

    /// The seed that it was drawn from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The colony that it set out with.
    pub fn colony(&self) -> ColonyKind {
        self.state.colony.unwrap_or_default()
    }

    /// Its rank, from 0.
    pub fn rank(&self) -> u8 {
        self.state.rank
    }

    /// A sentence for each of its handicaps.
    pub fn handicaps(&self) -> &[String] {
        &self.state.plan.handicaps
    }

    /// The week whose expedition it is, if any's.
    pub fn week(&self) -> Option<Week> {
        self.state.week.as_deref()?.parse().ok()
    }

    /// Where it stands.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Whether it has been won, lost or abandoned.
    pub fn is_over(&self) -> bool {
        self.phase().is_over()
    }

    /// Whether the player has had help. Such a run sets no record and opens no rank.
    pub fn is_assisted(&self) -> bool {
        self.helped || !self.battles.iter().all(Session::can_set_records)
    }

    pub(crate) fn attempt(&self) -> u32 {
        self.attempt
    }

    /// Takes over what the store has found out about it.
    pub(crate) fn mark(&mut self, attempt: u32, is_assisted: bool, is_retry: bool) {
        self.attempt = attempt;
        self.helped |= is_assisted;
        self.state.retry |= is_retry;
    }

    /// How many battles a whole run has.
    pub fn length(&self) -> usize {
        self.state.plan.stages.len()
    }

    /// The battles begun so far, to replay or review. In [`Phase::Battle`] the last goes on.
    pub fn battles(&self) -> &[Session] {
        &self.battles
    }

    /// The battle that is being fought.
    pub fn battle(&self) -> Option<&Session> {
        self.battles.last().filter(|_| self.phase() == Phase::Battle)
    }

    /// How many battles have been won.
    pub fn battles_won(&self) -> usize {
        let is_won = |battle: &&Session| battle.board().outcome() == Some(Outcome::Won);
        self.battles.iter().take_while(is_won).count()
    }

    /// For each row, whether its queen was alive when the last battle ended, or has hatched since.
    pub fn queens(&self) -> &[bool] {
        &self.state.kit.queens
    }

    /// The cards, with their numbers and their [traits](Species::traits). The count is of the upgrades
    /// to a card's numbers, which only a run from a file of format 1 or 2 has.
    pub fn hand(&self) -> Vec<(Species, u32)> {
        let kit = &self.state.kit;
        kit.hand.iter().map(|card| (kit.shown(card, &self.roster), card.upgrades)).collect()
    }

    /// Its colony's rule, and the gifts and pacts that have been taken: see [`Gift::kind`].
    pub fn gifts(&self) -> Vec<Gift> {
        self.state
            .kit
            .gifts
            .iter()
            .filter_map(|(key, &power)| self.roster.gift(key, power))
            .collect()
    }

    /// The site of the battle at `stage` if that has been begun, or else one like it.
    fn site(&self, stage: usize) -> &Site {
        &self.state.plan.stages[stage][self.state.legs.get(stage).map_or(0, |leg| leg.site)]
    }

    /// The key of the country of the battle at `stage`, from 0.
    pub(crate) fn scenery(&self, stage: usize) -> &str {
        self.site(stage).level.scenery.as_deref().unwrap_or_default()
    }

    /// The boss of the battle at `stage`, if it has one.
    pub(crate) fn boss(&self, stage: usize) -> Option<&Species> {
        self.roster.find(self.site(stage).boss.as_deref()?)
    }
}
