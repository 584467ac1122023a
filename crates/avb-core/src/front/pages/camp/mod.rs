//! An expedition between its battles: one screen of offers, from setting out to the run's story.

mod lobby;
mod trail;

pub use trail::Stop;
pub(in crate::front) use trail::standing;

use crate::campaign::{Expedition, Offer, Phase, PickError, Week};
use crate::front::{Game, Profile, Route};
use crate::store::Slot;
use crate::text::with_commas;

/// Whatever there is to choose in an expedition. A front end shows the [heading](Self::heading),
/// the [line](Self::line), the [offers](Self::offers) and, once there is one, the
/// [run](Self::run) with its [trail](Self::trail). It saves itself after each pick.
#[derive(Debug)]
pub struct Camp {
    /// `None` while the player chooses which expedition to go on.
    run: Option<Expedition>,
    slot: Slot,
    unsaved: bool,
    offers: Vec<Offer>,
    /// What each offer does.
    ways: Vec<Way>,
    remarks: Vec<String>,
}

#[derive(Clone, Debug)]
enum Way {
    Begin(u8),
    Weekly(Week),
    Open(Slot, Box<Expedition>),
    Lobby,
    /// To the choice of a run to abandon.
    Doubt,
    Abandon(Slot, Box<Expedition>),
    Fight,
    Pick(usize),
}

impl Camp {
    /// The camp of a run that is saved in `slot`.
    pub(in crate::front) fn of(run: Expedition, slot: Slot, unsaved: bool) -> Self {
        let (offers, ways) = match run.phase() {
            Phase::Battle => {
                let name = run.battle().map_or("", |battle| battle.level().name());
                (vec![Offer::new("Battle", name, "Go on with the battle.")], vec![Way::Fight])
            }
            Phase::Won | Phase::Lost | Phase::Abandoned => (
                vec![Offer::new("Again", "Another expedition", "Set out again.")],
                vec![Way::Lobby],
            ),
            _ => run.offers().into_iter().zip((0..).map(Way::Pick)).unzip(),
        };
        let helped = "With help, this expedition sets no record and opens no rank.";
        let opened = Expedition::handicap(run.rank() + 1).filter(|_| run.phase() == Phase::Won);
        let remark = match opened {
            _ if run.is_assisted() => Some(helped.to_owned()),
            Some(handicap) => Some(format!("Rank {} is open. {handicap}", run.rank() + 1)),
            None => None,
        };
        Self { run: Some(run), slot, unsaved, offers, ways, remarks: Vec::from_iter(remark) }
    }

    /// Saves a run that has just begun, and makes its camp.
    pub fn new(run: Expedition, profile: &mut Profile) -> Self {
        Self::saved(run, Slot::default(), false, profile)
    }

    /// The same for a run that was read from a file, and that the store may have another copy of.
    pub fn of_copy(run: Expedition, profile: &mut Profile) -> Self {
        let slot = Slot::of_copy(run.attempt());
        Self::saved(run, slot, false, profile)
    }

    fn saved(mut run: Expedition, mut slot: Slot, failed: bool, profile: &mut Profile) -> Self {
        let saved = profile.keep_run(&mut slot, &mut run);
        Self::of(run, slot, profile.tell_of_failure(saved, failed))
    }

    /// The run, for its queens, hand, gifts, score, story and share lines. `None` before one is chosen.
    pub fn run(&self) -> Option<&Expedition> {
        self.run.as_ref()
    }

    /// A few words, such as `Choose a reward`.
    pub fn heading(&self) -> &'static str {
        match self.run().map(Expedition::phase) {
            None if self.is_in_doubt() => "Abandon an expedition?",
            None => "Expedition",
            Some(Phase::Route) => "Choose the next battle",
            Some(Phase::Battle) => "A battle goes on",
            Some(Phase::Reward) => "Choose a reward",
            Some(Phase::GiveUp) => "Give up a card",
            Some(Phase::Won) => "The expedition is complete!",
            Some(Phase::Lost) => "The expedition is lost",
            Some(Phase::Abandoned) => "The expedition is abandoned",
        }
    }

    /// A sentence to go under the heading.
    pub fn line(&self) -> String {
        let Some(run) = self.run() else {
            if self.is_in_doubt() {
                return "It ends where it stands, and keeps the score that it has.".into();
            }
            return "Nine battles, new ants and gifts on the way, and five queens to last it."
                .into();
        };
        match run.phase() {
            Phase::Route if run.battles().is_empty() => {
                "Your queens must last all the way: one that dies stays dead.".into()
            }
            Phase::Route => trail::standing(run) + ". Each queen brings food.",
            Phase::Battle => trail::standing(run) + ".",
            Phase::Reward if run.picks_left() > 1 => {
                "A fierce battle gives two: choose one, and then another.".into()
            }
            Phase::Reward => "Take one. It lasts for the rest of the expedition.".into(),
            Phase::GiveUp => {
                let Offer { title, line, .. } = run.newcomer().unwrap_or_default();
                format!("One of the six must make way for the {}. {line}", title.to_lowercase())
            }
            Phase::Won | Phase::Lost | Phase::Abandoned => {
                let (score, won) = (with_commas(run.score().into()), run.battles_won());
                format!(
                    "{score} points at rank {}, with {won} of {} battles won.",
                    run.rank(),
                    run.length()
                )
            }
        }
    }

    /// Further sentences: that a rank has opened, what opens the next, or that the run had help.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// The key of the country to draw behind it.
    pub fn scenery(&self) -> &str {
        self.run().map_or("meadow", |run| run.scenery(trail::stage(run)))
    }

    /// What may be picked: one thing at least. A run has at most seven.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// Takes the offer at `index`, from 0. That leads into a battle, whose [ending](crate::front::Ending)
    /// leads to a new camp, or else this one has changed.
    ///
    /// # Errors
    /// There is no such offer.
    pub fn pick(&mut self, index: usize, profile: &mut Profile) -> Result<Option<Game>, PickError> {
        *self =
            match self.ways.get(index).cloned().ok_or(PickError::NoSuchOffer(self.ways.len()))? {
                Way::Begin(rank) => {
                    Self::new(Expedition::new((profile.new_seed)(), rank, &profile.roster), profile)
                }
                Way::Weekly(week) => Self::weekly(week, profile),
                Way::Open(slot, run) => Self::of(*run, slot, false),
                Way::Lobby => Self::lobby(profile),
                Way::Doubt => Self::doubt(profile),
                Way::Abandon(slot, run) => Self::abandon(*run, slot, profile),
                Way::Fight => return Ok(self.battle()),
                Way::Pick(index) => {
                    let mut run = self.run.clone().ok_or(PickError::Over)?;
                    run.pick(index)?;
                    Self::saved(run, self.slot.clone(), self.unsaved, profile)
                }
            };
        Ok(self.battle())
    }

    /// The battle that goes on, if one does.
    pub fn battle(&self) -> Option<Game> {
        Game::of_expedition(self.run()?, &self.slot, self.unsaved)
    }

    /// Where to go first: into the battle that goes on, or else here.
    pub fn route(self) -> Route {
        match self.battle() {
            Some(game) => Route::play(game),
            None => Route::Camp(Box::new(self)),
        }
    }

    /// Whether the store has the run as it stands.
    pub fn is_saved(&self) -> bool {
        self.slot.is_saved() && !self.unsaved
    }
}
