//! The options of `avb arena`.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use avb_core::campaign::ColonyKind;
use avb_core::front::options::LevelOptions;
use avb_core::text::printable;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};

/// What changes a level, and so does not suit a pack or an expedition.
const CHANGES: [&str; 4] = ["cards", "size", "bees", "food"];

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    pub lineup: Lineup,
    /// Play every level of a pack, such as campaign, or of a folder
    #[arg(long, value_name = "NAME|FOLDER", conflicts_with_all = CHANGES)]
    pub pack: Option<PathBuf>,
    /// Play whole expeditions, and rank by the battles won
    #[arg(long, conflicts_with_all = CHANGES, conflicts_with_all = ["level", "pack"])]
    pub expedition: bool,
    /// With --expedition, the colony: mound, raft, pyre or farm [default: each in turn]
    #[arg(long, value_name = "KEY", requires = "expedition")]
    #[arg(conflicts_with_all = CHANGES, conflicts_with_all = ["level", "pack"])]
    pub colony: Option<ColonyKind>,
    /// With --expedition, the rank, from 0 to 9 [default: 0]
    #[arg(long, value_name = "N", requires = "expedition")]
    #[arg(conflicts_with_all = CHANGES, conflicts_with_all = ["level", "pack"])]
    #[arg(value_parser = crate::command::expedition::rank())]
    pub rank: Option<u8>,
    /// How many games of each level each bot plays, from 1 to 1,000,000
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub games: u64,
    /// The seed of the first game; each further game adds 1 [default: drawn, and shown at the end]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The time for each answer, from 0.001 to 3,600. The first includes the program's start
    #[arg(long, value_name = "SECONDS", default_value = "5")]
    #[arg(value_parser = |text: &str| seconds(text, 3_600.0))]
    pub move_time: Duration,
    /// The time for all the answers and questions of a game or a battle, from 0.001 to 86,400
    /// [default: 60, or twelve times --move-time if that is more]
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| seconds(text, 86_400.0))]
    game_time: Option<Duration>,
    /// How many games at once, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Count a game as unfinished after this many turns
    #[arg(long, value_name = "N", default_value_t = 1_000, conflicts_with = "expedition")]
    #[arg(value_parser = value_parser!(u32).range(1..=100_000))]
    pub max_turns: u32,
    /// Write a CSV file with a row for each game
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write a CSV file with a row for each entrant
    #[arg(long, value_name = "FILE")]
    pub summary: Option<PathBuf>,
    /// Save each bot's three worst games, to replay and review
    #[arg(long, value_name = "FOLDER")]
    pub keep_worst: Option<PathBuf>,
    /// Save every game, in a folder that holds no kept games yet
    #[arg(long, value_name = "FOLDER")]
    pub keep_all: Option<PathBuf>,
    /// Let through what the programs write to standard error
    #[arg(long)]
    pub show_stderr: bool,
    /// Write the results as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Args {
    pub fn game_time(&self) -> Duration {
        self.game_time.unwrap_or((12 * self.move_time).max(Duration::from_secs(60)))
    }
}

/// Who plays what. It is read by hand, because clap's derive forgets the order of two options.
#[derive(Debug)]
pub struct Lineup {
    /// In the order named.
    pub entrants: Vec<Entrant>,
    /// Each `--level`.
    pub levels: Vec<PathBuf>,
    /// What changes each of them.
    pub options: LevelOptions,
}

#[derive(Debug)]
pub struct Entrant {
    pub name: Option<String>,
    /// A built-in bot's name, or a command line.
    pub bot: String,
}

impl Entrant {
    /// What the results call it. It is safe to show.
    pub fn title(&self) -> String {
        printable(self.name.as_ref().unwrap_or(&self.bot))
    }
}

impl Lineup {
    /// Fails unless each name that was given stands for one row of the results.
    pub fn check(&self) -> Result<(), String> {
        let (named, unnamed): (Vec<_>, Vec<_>) =
            self.entrants.iter().partition(|it| it.name.is_some());
        let mut taken: HashSet<_> = unnamed.iter().map(|it| it.title().trim().to_owned()).collect();
        for entrant in named {
            let name = entrant.title();
            if entrant.bot.starts_with('-') {
                let option = printable(&entrant.bot);
                return Err(format!(
                    "--entrant takes a name and a bot, not '{name}' and '{option}'"
                ));
            }
            if name.trim().is_empty() || !taken.insert(name.trim().to_owned()) {
                return Err(format!("each entrant needs a name of its own, not '{name}'"));
            }
        }
        Ok(())
    }
}

impl clap::Args for Lineup {
    fn augment_args(command: Command) -> Command {
        let bots = Arg::new("bots")
            .value_name("BOT")
            .num_args(1..)
            .required_unless_present("entrant")
            .help(r#"Each a built-in bot, such as greedy, or a command line, such as "python3 bot.py""#);
        let entrant = Arg::new("entrant")
            .long("entrant")
            .value_names(["NAME", "BOT"])
            .allow_hyphen_values(true)
            .help("A bot with a name for the results. Give it once for each");
        let command = command.args([bots, entrant].map(|arg| arg.action(ArgAction::Append)));
        LevelOptions::augment_args(command).mut_arg("level", |level| {
            let help = "A level's name or a level file. Give it once for each [default: standard]";
            level.action(ArgAction::Append).help(help)
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Lineup {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let placed = |id| {
            let places = matches.indices_of(id).into_iter().flatten();
            Vec::from_iter(
                places.zip(matches.get_many::<String>(id).into_iter().flatten().cloned()),
            )
        };
        let (named, mut entrants) = (placed("entrant"), Vec::new());
        for [(place, name), (_, bot)] in named.as_chunks().0 {
            entrants.push((*place, Entrant { name: Some(name.clone()), bot: bot.clone() }));
        }
        let unnamed = placed("bots").into_iter();
        entrants.extend(unnamed.map(|(place, bot)| (place, Entrant { name: None, bot })));
        entrants.sort_by_key(|(place, _)| *place);
        Ok(Self {
            entrants: entrants.into_iter().map(|(_, entrant)| entrant).collect(),
            levels: matches.get_many("level").into_iter().flatten().cloned().collect(),
            options: LevelOptions::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|lineup| *self = lineup)
    }
}

fn seconds(text: &str, most: f64) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=most).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(format!("use a number from 0.001 to {most}"))
}
