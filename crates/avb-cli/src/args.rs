//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use avb_core::front::options::{self, GameOptions, LevelOptions};
use avb_core::text::printable;
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};

use crate::ascii;

/// Ants versus Bees: place ants to gather food and defend your queens from the hive.
#[derive(Debug, Parser)]
#[command(name = "avb", version, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Write no character beyond ASCII, for a terminal that shows others wrongly
    #[arg(long, global = true, display_order = 900)]
    ascii: bool,
}

impl Args {
    /// The process's arguments. `--ascii` takes effect here, so that it holds for errors too.
    pub fn read() -> Result<Self, clap::Error> {
        let mut words: Vec<_> = std::env::args_os().collect();
        // Taken out, since clap would allow no subcommand after it.
        let options = words.iter().take_while(|word| *word != "--").count();
        if words.extract_if(..options, |word| word == "--ascii").count() > 0 {
            ascii::turn_on();
        }
        options::parse(&words, |word| ascii::json(&printable(word)).into_owned())
    }

    /// Wrong usage that clap cannot see, told with the usage of that subcommand.
    pub fn misuse(subcommand: &str, cause: &str) -> clap::Error {
        let mut avb = Self::command();
        avb.build();
        let subcommand = avb.find_subcommand_mut(subcommand).expect("it is one of ours");
        subcommand.error(ErrorKind::ValueValidation, cause)
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game (the default)
    Play(Play),
    /// Go on an expedition: nine battles, with new ants and gifts between them
    Expedition(crate::command::expedition::Args),
    /// Show a saved game, command by command
    Replay(Replay),
    /// Go over a saved game, and tell bad luck from bad play
    Review(Review),
    /// Let a bot play many games, and count how they end
    Simulate(Simulate),
    /// Let several bots, your own among them, play the same games, and rank them
    Arena(crate::arena::Args),
    /// Serve many games of a level as numbers, to a program that trains an agent
    Env(crate::command::env::Args),
    /// List the levels and your progress, or check a level of your own
    Levels(Levels),
    /// Move your games, records and levels to or from another computer or a browser
    #[command(subcommand)]
    Progress(crate::command::progress::Args),
    /// Explain how to play, and the insects
    Rules,
    /// Play Space Invaders
    Invaders(crate::command::invaders::Args),
    /// Write a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Debug, clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub game: GameOptions,
    /// Play line by line with typed commands, and a grid after each
    #[arg(long)]
    pub plain: bool,
    /// Play with typed commands and plain sentences, as suits a screen reader
    #[arg(long, conflicts_with = "json")]
    pub prose: bool,
    /// Read typed commands, and write one JSON object for each
    #[arg(long, conflicts_with_all = ["plain", "timer"])]
    pub json: bool,
}

/// The game to replay or review.
#[derive(Debug, clap::Args)]
pub struct Source {
    /// A save [default: the last game that you finished]
    pub file: Option<PathBuf>,
    /// Take this battle, from 1, of the expedition in FILE [default: of the one last played]
    #[arg(long, value_name = "N")]
    pub battle: Option<NonZeroUsize>,
}

#[derive(Debug, clap::Args)]
pub struct Replay {
    #[command(flatten)]
    pub source: Source,
    /// Check that the commands still give the recorded turns, and name the first that differs
    #[arg(long)]
    pub verify: bool,
    /// Print the whole game as lines, even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Tell the whole game in sentences, as suits a screen reader
    #[arg(long, conflicts_with = "json")]
    pub prose: bool,
    /// Write the objects that `avb play --json` would
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct Review {
    #[command(flatten)]
    pub source: Source,
    /// Print the review as lines, even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Write the review as one JSON object
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Simulate {
    #[command(flatten)]
    pub level: LevelOptions,
    /// Play whole expeditions, 200 by default or 20 for search, and count those completed as won
    #[arg(long, conflicts_with_all = ["LevelOptions", "max_turns"])]
    pub expedition: bool,
    /// With --expedition, the colony: mound, raft, pyre or farm [default: each in turn]
    #[arg(long, value_name = "KEY", requires = "expedition", conflicts_with = "LevelOptions")]
    pub colony: Option<avb_core::campaign::ColonyKind>,
    /// With --expedition, the rank, from 0 to 9 [default: 0]
    #[arg(long, value_name = "N", requires = "expedition", conflicts_with = "LevelOptions")]
    #[arg(value_parser = crate::command::expedition::rank())]
    pub rank: Option<u8>,
    /// With --expedition, choose routes and rewards at random, and not by trying them
    #[arg(long, requires = "expedition", conflicts_with = "LevelOptions")]
    pub random_choices: bool,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "greedy")]
    #[arg(value_parser = PossibleValuesParser::new(avb_core::bot::NAMES))]
    pub bot: String,
    /// How many games [default: 10000, or 100 for search]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    /// The seed of the first game; each further game adds 1
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Count a game as unfinished after this many turns
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    pub max_turns: u32,
    /// Write the counts as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Levels {
    #[command(subcommand)]
    pub command: Option<LevelsCommand>,
    /// Write the levels as a JSON array
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub enum LevelsCommand {
    /// Write a level as a level file, to start your own from
    Show {
        /// The level's name
        name: String,
    },
    /// Say what is wrong with a level file or a pack, and how the bots fare on it
    Check {
        /// A level file, or a folder of them
        path: PathBuf,
        /// Only read it, and let no bot play
        #[arg(long)]
        no_bots: bool,
    },
}
