//! The queens' powers and the goal of a draft, as rows to choose in.

use super::Draft;
use crate::{GoalSpec, Level, LevelSpec, Place, Power, Roster, Side, Species};

/// The turn that a new goal of time starts with, if the waves allow it.
const USUAL_TURN: u32 = 12;

/// Each with a word or two on what it is about.
type Goals = Vec<(String, GoalSpec)>;

/// What choosing an option makes of the level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The key of each queen's power.
    Powers(Vec<String>),
    /// Its goal, or none.
    Goal(Option<GoalSpec>),
}

/// A row with a few options, of which one is chosen.
#[derive(Clone, Debug)]
pub struct Picker {
    /// What the row is called.
    pub label: String,
    /// Each in a word or two.
    pub options: Vec<(String, Twist)>,
    /// Its index among them, unless the level has something that is not on offer.
    pub chosen: Option<usize>,
}

impl Picker {
    fn new(label: &str, options: impl IntoIterator<Item = (String, Twist)>, now: &Twist) -> Self {
        let options = Vec::from_iter(options);
        Self { label: label.into(), chosen: options.iter().position(|it| it.1 == *now), options }
    }
}

impl Draft {
    /// Makes the change.
    pub(crate) fn twist(&mut self, twist: Twist) {
        match twist {
            Twist::Powers(powers) => self.spec.powers = powers,
            Twist::Goal(goal) => self.spec.goal = goal,
        }
    }

    /// Whether the queens have powers, and then which each has.
    pub fn power_pickers(&self) -> Vec<Picker> {
        let own = Vec::from_iter(self.spec.powers.iter().cycle().take(self.rows()).cloned());
        let all = Power::ALL.iter().take(self.rows()).map(|power| power.key().to_owned());
        let some = if own.is_empty() { all.collect() } else { own.clone() };
        let any = [("None", Vec::new()), ("One each", some)];
        let now = Twist::Powers(own.clone());
        let any =
            Picker::new("Powers", any.map(|(name, it)| (name.into(), Twist::Powers(it))), &now);
        let of_row = |row: usize| {
            let with = |power: &Power| {
                let mut powers = own.clone();
                powers[row] = power.key().into();
                (power.name().into(), Twist::Powers(powers))
            };
            Picker::new(&format!("Queen {}", row + 1), Power::ALL.iter().map(with), &now)
        };
        [any].into_iter().chain((0..own.len()).map(of_row)).collect()
    }

    /// The kind of goal, and then what it is about. A kind with nothing to be about is not offered.
    /// It builds the level, so keep the answer.
    pub(crate) fn goal_pickers(&self, roster: &Roster) -> Vec<Picker> {
        let now = Twist::Goal(self.spec.goal.clone());
        let keys = |it: &GoalSpec| [&it.keep, &it.kill, &it.spare, &it.hold].map(Option::is_some);
        let (mut kinds, mut subject) = (vec![("None".to_owned(), Twist::Goal(None))], None);
        for (name, label, goals) in self.goals(roster) {
            let Some((_, first)) = goals.first() else { continue };
            let is_chosen = self.spec.goal.as_ref().is_some_and(|own| keys(own) == keys(first));
            let option = |(name, goal)| (name, Twist::Goal(Some(goal)));
            kinds.push((
                name.into(),
                if is_chosen { now.clone() } else { option(goals[0].clone()).1 },
            ));
            if is_chosen && !label.is_empty() {
                subject = Some(Picker::new(label, goals.into_iter().map(option), &now));
            }
        }
        [Picker::new("Goal", kinds, &now)].into_iter().chain(subject).collect()
    }

    /// Each kind, with the label of what it is about and the goals of that kind.
    fn goals(&self, roster: &Roster) -> [(&str, &str, Goals); 5] {
        let none = GoalSpec::default;
        let is_ant = |species: &Species| species.side() == Side::Ant;
        let ants = self.starters.iter().filter(|it| it.is(Side::Ant, roster));
        let kept = ants.map(|it| it.place.to_string());
        let kept = kept.map(|at| (at.clone(), GoalSpec { keep: Some(at), ..none() }));
        let level = LevelSpec { goal: None, ..self.clone().into() }.build(roster).ok();
        let cast = || level.as_ref().map_or(&[][..], Level::species).iter();
        let named = |it: &Species, goal| (it.name().to_owned(), goal);
        let by = self.spec.goal.as_ref().and_then(|goal| goal.by);
        let bees = cast().filter(|it| !is_ant(it));
        let bees = bees.map(|it| named(it, GoalSpec { kill: Some(it.key().into()), by, ..none() }));
        let ants = cast().filter(|it| is_ant(it));
        let ants = ants.map(|it| named(it, GoalSpec { spare: Some(it.key().into()), ..none() }));
        let in_time = GoalSpec { win_by: self.last_wave().max(Some(USUAL_TURN)), ..none() };
        let columns = (0..self.cols() - 1).map(|col| Place::new(0, col).letter().to_string());
        let columns = columns.map(|it| (it.clone(), GoalSpec { hold: Some(it), ..none() }));
        [
            ("Keep an ant", "The ant at", kept.collect()),
            ("Kill a kind", "Every", bees.collect()),
            ("Lose none", "No", ants.collect()),
            ("Win in time", "", vec![(String::new(), in_time)]),
            ("Hold a line", "Column", columns.collect()),
        ]
    }
}
