//! What is told of a run: its score, its story, and lines for a friend.

use super::{BATTLES_IN_A_REGION, Expedition, Phase, Reward};
use crate::text::{counted, with_commas};
use crate::words::{article, capitalised, list};
use crate::{Gift, Outcome};

const FOR_A_WIN: u32 = 100;
const FOR_A_FIERCE_WIN: u32 = 150;
const FOR_A_BOSS: u32 = 250;
/// For each queen alive after each win.
const FOR_A_QUEEN: u32 = 20;
const FOR_COMPLETING: u32 = 500;
const PERCENT_FOR_A_RANK: u32 = 20;

impl Expedition {
    /// The points so far: for each win and the queens alive after it, for completing the run, and
    /// a fifth more for each rank.
    pub fn score(&self) -> u32 {
        let wins = (0..self.battles_won()).map(|stage| {
            let (site, queens) = (self.site(stage), self.battles[stage].board().queens_alive());
            let win = match site.fierce {
                _ if site.boss.is_some() => FOR_A_BOSS,
                true => FOR_A_FIERCE_WIN,
                false => FOR_A_WIN,
            };
            win + FOR_A_QUEEN * queens as u32
        });
        let points =
            wins.sum::<u32>() + if self.phase() == Phase::Won { FOR_COMPLETING } else { 0 };
        points * (100 + PERCENT_FOR_A_RANK * u32::from(self.rank())) / 100
    }

    /// A paragraph for each region that it has entered, and one for its end.
    pub fn story(&self) -> Vec<String> {
        let won: Vec<_> = (0..self.battles_won()).collect();
        let regions = won.chunks(BATTLES_IN_A_REGION).map(|stages| self.region_story(stages));
        regions.chain(self.last_words()).collect()
    }

    fn region_story(&self, stages: &[usize]) -> String {
        let name = |stage: usize| self.battles[stage].level().name();
        let (bosses, others): (Vec<_>, Vec<_>) =
            stages.iter().copied().partition(|&stage| self.boss(stage).is_some());
        let country = crate::text::printable(self.scenery(stages[0]));
        let mut text = format!(
            "In the {country} the colony won at {}",
            list(others.into_iter().map(name), "and")
        );
        for (stage, boss) in bosses.into_iter().filter_map(|it| Some((it, self.boss(it)?))) {
            text += &format!(", and beat the {} at {}", boss.name().to_lowercase(), name(stage));
        }
        let losses = stages.iter().filter_map(|&stage| {
            let board = self.battles[stage].board();
            let fallen = board.level().queens().saturating_sub(board.queens_alive()) as u64;
            (fallen > 0).then(|| format!("{} at {}", counted(fallen, "queen"), name(stage)))
        });
        let legs = || stages.iter().map(|&stage| &self.state.legs[stage]);
        let rewards = legs().flat_map(|leg| leg.took.iter().chain(&leg.bought));
        let took = Vec::from_iter(rewards.filter_map(|it| self.gain(it)));
        let firsts = took.iter().enumerate().filter(|&(at, gain)| !took[..at].contains(gain));
        let gains = firsts.map(|(_, gain)| match took.iter().filter(|&it| it == gain).count() {
            1 => gain.clone(),
            2 => format!("{gain} twice"),
            times => format!("{gain} {times} times"),
        });
        let given_up =
            legs().flat_map(|leg| &leg.gave_up).map(|key| format!("the {}", self.ant_name(key)));
        let clauses = [
            ("lost", list(losses, "and")),
            ("gained", list(gains, "and")),
            ("left behind", list(given_up, "and")),
        ];
        for (verb, things) in clauses.iter().filter(|clause| !clause.1.is_empty()) {
            text += &format!(". It {verb} {things}");
        }
        text + "."
    }

    fn gain(&self, reward: &Reward) -> Option<String> {
        Some(match reward {
            Reward::Ant(card) => format!("the {}", self.ant_name(&card.key)),
            Reward::Upgrade(key, upgrade) => {
                format!("a {} {}", upgrade.words().0.to_lowercase(), self.ant_name(key))
            }
            Reward::Gift(key, power) => {
                self.roster.gift(key, *power).map_or("a gift", Gift::name).into()
            }
            Reward::Trait(card, key, _) => {
                let how = Gift::find_trait(key)?.name().to_lowercase();
                format!("{} {how} {}", article(&how), self.ant_name(card))
            }
            Reward::Egg => "a new queen".to_owned(),
            Reward::Nectar(_) | Reward::Sale | Reward::Deal | Reward::Leave => return None,
        })
    }

    fn ant_name(&self, key: &str) -> String {
        self.roster.find(key).map_or("ant", |ant| ant.name()).to_lowercase()
    }

    fn last_words(&self) -> Option<String> {
        if self.phase() == Phase::Abandoned {
            let (won, all) = (self.battles_won(), self.length());
            return Some(format!("The expedition was abandoned, with {won} of {all} battles won."));
        }
        let board = self.battles.last().filter(|_| self.is_over())?.board();
        let (stage, name) = (self.battles.len(), board.level().name());
        let place = format!("at {name}, in battle {stage} of {}", self.length());
        let boss = self.boss(stage - 1).map(|boss| boss.name().to_lowercase());
        Some(capitalised(match (board.outcome()?, boss) {
            (Outcome::Won, _) => {
                let queens = counted(board.queens_alive() as u64, "queen");
                format!("the way is clear, and the colony digs its new nest with {queens}.")
            }
            (Outcome::Starved, _) => format!("the colony starved {place}."),
            (Outcome::QueensLost, Some(boss)) => {
                format!("the nest fell to the {boss}'s swarm {place}.")
            }
            (Outcome::QueensLost, None) => format!("the last queen fell {place}."),
        }))
    }

    /// A few lines to paste to a friend, once it is over. The figures are the queens alive after
    /// each battle.
    pub fn share(&self) -> Option<String> {
        self.result().map(|(lines, command)| format!("{lines}\n{command}"))
    }

    /// The lines on how it went, and the command that plays it.
    pub(crate) fn result(&self) -> Option<(String, String)> {
        self.is_over().then_some(())?;
        let (colony, seed, rank) = (self.colony(), self.seed(), self.rank());
        let (which, options) = match self.week() {
            Some(week) => {
                (format!("the {colony}'s expedition, {}", week.name()), format!("--week {week}"))
            }
            None => (
                format!("the {colony}'s expedition at rank {rank}"),
                format!("--colony {colony} --seed {seed} --rank {rank}"),
            ),
        };
        let mark = |stage: usize| match self.battles.get(stage).map(|it| it.board()) {
            Some(board) if stage < self.battles_won() => board.queens_alive().to_string(),
            Some(board) if board.outcome().is_some() => "✗".to_owned(),
            _ => "-".to_owned(),
        };
        let marks: Vec<_> = (0..self.length()).map(mark).collect();
        let trail: Vec<_> = marks.chunks(BATTLES_IN_A_REGION).map(<[_]>::concat).collect();
        let result = match self.phase() {
            Phase::Won => "Complete",
            Phase::Abandoned => "Abandoned",
            _ => "Lost",
        };
        let notes = [(self.state.retry, ", on a retry"), (self.is_assisted(), ", assisted")];
        let notes: String = notes.iter().filter(|note| note.0).map(|note| note.1).collect();
        // Only the sites that 0.1.0 drew have no prize.
        let is_older = self.state.plan.stages.iter().flatten().all(|site| site.prize.is_none());
        let origin = if is_older {
            "\nIt is from version 0.1.0, so its seed now gives another run."
        } else {
            ""
        };
        let lines = format!(
            "Ants versus Bees, {which}\n♛ {} {result}, {} points{notes}{origin}",
            trail.join(" "),
            with_commas(self.score().into()),
        );
        Some((lines, format!("avb expedition {options}")))
    }
}
