//! The numbers and the words of a draft, as the rows of a form.

use std::ops::RangeInclusive;

use super::{Draft, Stroke};
use crate::level::Moment;
use crate::limits::*;
use crate::{GoalSpec, LevelSpec, Side, Species, StatsSpec};

/// A number that can be stepped up and down.
#[derive(Clone, Debug)]
pub struct Dial {
    /// What its row is called.
    pub label: &'static str,
    /// What it stands at.
    pub value: u32,
    /// What it can stand at.
    pub range: RangeInclusive<u32>,
    sets: Setter,
}

#[derive(Clone, Copy, Debug)]
enum Setter {
    Level(fn(&mut Draft, u32)),
    /// With the species' key, and its usual number.
    Stat(&'static str, u32, fn(&mut StatsSpec) -> &mut Option<u32>),
}

impl Dial {
    pub(in crate::front) fn stroke(&self) -> Stroke {
        match self.sets {
            Setter::Level(_) => Stroke::Turn(self.label, None),
            Setter::Stat(key, ..) => Stroke::Turn(self.label, Some(key)),
        }
    }

    /// What its row shows.
    pub fn shown(&self) -> String {
        match self.sets {
            Setter::Stat(_, usual, _) if usual != self.value => {
                format!("{} (was {usual})", self.value)
            }
            Setter::Level(_) if self.value == 0 => "None".into(),
            _ => self.value.to_string(),
        }
    }
}

/// A line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The level's name.
    Name,
    /// The line about it.
    Description,
    /// The tip of the moment with this key.
    Tip(&'static str),
}

impl Line {
    /// The most characters that fit where the game shows it.
    pub fn limit(self) -> usize {
        if self == Self::Name { 40 } else { 200 }
    }

    /// Says by how much `text` is too long for this line, if it is.
    pub fn excess(self, text: &str) -> Option<String> {
        let (length, limit) = (text.chars().count(), self.limit());
        let what = match self {
            Self::Name => "name",
            Self::Description => "description",
            Self::Tip(_) => "tip",
        };
        (length > limit)
            .then(|| format!("The {what} has {length} characters, and the limit is {limit}."))
    }

    /// Every line with its label, which for a tip is the moment at which it is shown.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        let tips = Moment::ALL.map(|moment| (Self::Tip(moment.key()), moment.phrase()));
        [(Self::Name, "Name"), (Self::Description, "Description")].into_iter().chain(tips)
    }
}

impl Draft {
    /// The rows and the columns of its board.
    pub fn size_dials(&self) -> [Dial; 2] {
        let (rows, cols) = (self.rows() as u32, self.cols() as u32);
        [
            dial("Rows", rows, SIZE, |it, rows| it.resize(rows as usize, it.cols())),
            dial("Columns", cols, SIZE, |it, cols| it.resize(it.rows(), cols as usize)),
        ]
    }

    /// The numbers of its rules.
    pub fn dials(&self) -> [Dial; 4] {
        let (spec, rows) = (&self.spec, self.rows() as u32);
        let food = spec.food.unwrap_or(LevelSpec::USUAL_FOOD);
        [
            dial("Food", food, FOOD, |it, food| it.spec.food = Some(food)),
            dial("Queens needed", spec.queens_needed.unwrap_or(1), 1..=rows, |it, queens| {
                it.spec.queens_needed = Some(queens).filter(|&queens| queens > 1);
            }),
            dial("Timer, seconds", spec.timer.unwrap_or(0), 0..=*TIMER.end(), |it, seconds| {
                it.spec.timer = Some(seconds).filter(|&seconds| seconds > 0);
            }),
            dial("Dusk, turn", spec.dusk.unwrap_or(0), 0..=*DUSK.end(), |it, turn| {
                it.spec.dusk = Some(turn).filter(|&turn| turn > 0);
            }),
        ]
    }

    /// The turn by which its goal must be met, if that can have one.
    pub fn goal_dial(&self) -> Option<Dial> {
        let goal = self.spec.goal.as_ref().filter(|it| it.win_by.is_some() || it.kill.is_some())?;
        let turns = u32::from(goal.kill.is_none())..=*DUSK.end();
        let set = |it: &mut Self, turn| match &mut it.spec.goal {
            Some(GoalSpec { win_by: Some(last), .. }) => *last = turn,
            Some(goal) => goal.by = Some(turn).filter(|&turn| turn > 0),
            None => {}
        };
        Some(dial("By turn", goal.win_by.or(goal.by).unwrap_or(0), turns, set))
    }

    /// The numbers of its swarm, if the dice draw its waves.
    pub fn dice_dials(&self) -> impl Iterator<Item = Dial> {
        let (spec, [least, most]) = (&self.spec, wave(&self.spec));
        let bees = spec.bees.unwrap_or(LevelSpec::USUAL_BEES);
        let by_dice = [
            dial("Bees", bees, BEES, |it, bees| it.spec.bees = Some(bees)),
            dial("Smallest wave", least, 1..=most, |it, n| {
                it.spec.wave = Some([n, wave(&it.spec)[1]])
            }),
            dial("Largest wave", most, least..=*WAVE.end(), |it, n| {
                it.spec.wave = Some([wave(&it.spec)[0], n])
            }),
            dial("Calm turns", spec.calm.unwrap_or(0), CALM, |it, turns| {
                it.spec.calm = Some(turns).filter(|&turns| turns > 0);
            }),
        ];
        by_dice.into_iter().filter(|_| !self.is_scripted())
    }

    /// The numbers that a level can give one of the roster's species.
    pub fn dials_of(&self, species: &Species) -> Vec<Dial> {
        let (stats, is_ant, reach) =
            (species.stats(), species.side() == Side::Ant, species.reach());
        let mut given = self.spec.stats.get(species.key()).copied().unwrap_or_default();
        let mut dial = |label, usual, range, field: fn(&mut StatsSpec) -> &mut Option<u32>| {
            let sets = Setter::Stat(species.key(), usual, field);
            Dial { label, value: field(&mut given).unwrap_or(usual), range, sets }
        };
        let dials = [
            (is_ant, dial("Cost", stats.cost(), COST, |it| &mut it.cost)),
            (true, dial("Armor", stats.armor(), ARMOR, |it| &mut it.armor)),
            (stats.damage() > 0, dial("Damage", stats.damage(), DAMAGE, |it| &mut it.damage)),
            (species.income() > 0, dial("Income", species.income(), INCOME, |it| &mut it.income)),
            (reach > 0, dial("Reach", reach as u32, REACH, |it| &mut it.reach)),
            (is_ant, dial("Recharge", species.recharge(), RECHARGE, |it| &mut it.recharge)),
        ];
        dials.into_iter().filter_map(|(matters, dial)| matters.then_some(dial)).collect()
    }

    /// Sets one of those numbers.
    pub(crate) fn turn(&mut self, dial: &Dial, value: u32) {
        let value = value.min(*dial.range.end()).max(*dial.range.start());
        match dial.sets {
            Setter::Level(set) => set(self, value),
            Setter::Stat(key, usual, field) => {
                *field(self.spec.stats.entry(key.into()).or_default()) =
                    (value != usual).then_some(value);
                self.spec.stats.retain(|_, stats| *stats != StatsSpec::default());
            }
        }
    }

    /// Whether ants can be dismissed.
    pub fn allows_dismissing(&self) -> bool {
        self.spec.dismiss
    }

    /// Sets that.
    pub(crate) fn allow_dismissing(&mut self, allowed: bool) {
        self.spec.dismiss = allowed;
    }

    /// The key of the country that it is set in, if it names one.
    pub fn scenery(&self) -> Option<&str> {
        self.spec.scenery.as_deref()
    }

    /// Sets it in a country.
    pub(crate) fn set_scenery(&mut self, key: &str) {
        self.spec.scenery = Some(key.into());
    }

    /// What `line` says.
    pub fn text(&self, line: Line) -> &str {
        match line {
            Line::Name => &self.spec.name,
            Line::Description => &self.spec.description,
            Line::Tip(moment) => self.spec.tips.get(moment).map_or("", String::as_str),
        }
    }

    /// Has `line` say `text`.
    pub fn write(&mut self, line: Line, text: String) {
        match line {
            Line::Name => self.spec.name = text,
            Line::Description => self.spec.description = text,
            Line::Tip(moment) if text.is_empty() => drop(self.spec.tips.remove(moment)),
            Line::Tip(moment) => drop(self.spec.tips.insert(moment.into(), text)),
        }
    }
}

fn dial(
    label: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
    set: fn(&mut Draft, u32),
) -> Dial {
    Dial { label, value, range, sets: Setter::Level(set) }
}

fn wave(spec: &LevelSpec) -> [u32; 2] {
    spec.wave.unwrap_or(LevelSpec::USUAL_WAVE)
}
