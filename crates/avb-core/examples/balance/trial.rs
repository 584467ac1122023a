//! All the games that are played on one level.

use avb_core::bot::{self, Bot, Search, simulate};
use avb_core::{Level, Roster};
use clap::builder::PossibleValuesParser;

use crate::Outcome;
use crate::farmer::Farmer;
use crate::games::{Games, MAX_TURNS};

/// Which games are played. A count of 0 leaves its columns empty.
#[derive(clap::Args)]
pub struct Sample {
    /// The first seed.
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The games of `idle`, `habit`, the farmer and `greedy`, on each level.
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The bot whose games are looked at closely.
    #[arg(long, default_value = "search", value_parser = PossibleValuesParser::new(bot::NAMES))]
    expert: String,
    /// The rollouts of `search` in a turn, if not its usual number. Fewer are quicker.
    #[arg(long)]
    rollouts: Option<u32>,
    /// The expert's games, on each level.
    #[arg(long, default_value_t = 20)]
    expert_games: u32,
    /// The ants that the expert also plays without: `new` for the one just won, `none`, or keys.
    #[arg(long, default_value = "new", value_delimiter = ',')]
    without: Vec<String>,
}

/// How the bots fared on one level. A share of no games is NaN.
pub struct Trial {
    pub index: usize,
    pub name: String,
    /// The shares of their games that these bots won.
    pub idle: f64,
    pub habit: f64,
    pub farmer: f64,
    pub greedy: f64,
    pub expert: Games,
    /// How many queens fewer the expert saves in a game without each of these cards.
    pub worths: Vec<(&'static str, f64)>,
}

impl Trial {
    pub fn run(
        index: usize,
        level: &Level,
        new_ant: Option<&str>,
        sample: &Sample,
    ) -> Outcome<Self> {
        let seeds = |count: u32| u64::from(sample.seed)..u64::from(sample.seed) + u64::from(count);
        let wins = |name| {
            let tally = simulate(level, &mut *sample.bot(name), seeds(sample.games), MAX_TURNS);
            tally.won() as f64 / tally.games() as f64
        };
        let play = |level: &Level| {
            Games::play(level, &mut *sample.bot(&sample.expert), seeds(sample.expert_games))
        };
        let (expert, mut worths) = (play(level), Vec::new());
        for key in level.ants().iter().map(|ant| ant.key()) {
            if sample.without.iter().any(|ant| ant == key || ant == "new" && new_ant == Some(key)) {
                let lacking = play(&without(level, key)?);
                worths.push((key, expert.mean(expert.queens) - lacking.mean(lacking.queens)));
            }
        }
        let [idle, habit, farmer, greedy] = ["idle", "habit", "farmer", "greedy"].map(wins);
        Ok(Self { index, name: level.name().into(), idle, habit, farmer, greedy, expert, worths })
    }
}

impl Sample {
    fn bot(&self, name: &str) -> Box<dyn Bot> {
        match (name, self.rollouts) {
            ("farmer", _) => Box::new(Farmer),
            ("search", Some(rollouts)) => Box::new(Search::with_rollouts(rollouts)),
            _ => bot::named(name).expect("it is a built-in bot"),
        }
    }
}

fn without(level: &Level, key: &str) -> Outcome<Level> {
    let mut spec = level.to_spec();
    spec.ants.iter_mut().for_each(|hand| hand.retain(|ant| ant != key));
    Ok(spec.build(&Roster::new())?)
}
