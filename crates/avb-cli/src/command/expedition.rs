use std::path::PathBuf;

use avb_core::Roster;
use avb_core::campaign::{ColonyKind, Expedition, Week};
use avb_core::chat::Context;
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::{Camp, Profile, Route};
use avb_core::store;
use clap::builder::RangedI64ValueParser;

use crate::error::{Error, Result, warn};
use crate::{console, json, line, screen};

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The colony, even if it is not open yet: mound, raft, pyre or farm [default: mound]
    #[arg(long, value_name = "KEY")]
    colony: Option<ColonyKind>,
    /// The seed that the run is drawn from [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The rank, from 0 to 9: each adds a handicap [default: 0]
    #[arg(long, value_name = "N", value_parser = rank())]
    rank: Option<u8>,
    /// Play this week's expedition, or that of a week such as 2026-W52
    #[arg(long, value_name = "WEEK", conflicts_with_all = ["colony", "seed", "rank"])]
    week: Option<Option<Week>>,
    /// Go on with the latest unfinished expedition
    #[arg(long = "continue", conflicts_with_all = ["colony", "seed", "rank", "week"])]
    resume: bool,
    /// Go on with the expedition in a file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["colony", "seed", "rank", "week", "resume"])]
    load: Option<PathBuf>,
    /// Play line by line with typed commands, and a grid after each
    #[arg(long)]
    plain: bool,
    /// Play with typed commands and plain sentences, as suits a screen reader
    #[arg(long, conflicts_with = "json")]
    prose: bool,
    /// Read typed commands, and write one JSON object for each
    #[arg(long, conflicts_with = "plain")]
    json: bool,
}

pub fn rank() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(0..=i64::from(Expedition::TOP_RANK))
}

pub fn run(args: &Args, roster: &Roster) -> Result {
    let is_person = !args.json && console::is_interactive();
    // A script changes no file, unless it goes on with the player's own run.
    let open = if is_person || args.resume { Profile::own } else { Profile::read_only };
    let mut profile = open(roster.clone());
    let camp = camp(args, is_person, &mut profile).inspect_err(|_| warn(profile.take_notices()))?;
    match camp {
        Some(camp) if args.json => json::play(camp.into(), profile),
        _ if is_person && !(args.plain || args.prose) && console::allows_full_screen() => {
            Ok(screen::run(camp.map_or(Route::Lobby, Camp::route).into(), profile)?)
        }
        _ => {
            let context =
                camp.map_or_else(|| Context::Lobby(Lobby::new(&mut profile)), Context::from);
            line::play(context, None, line::voice(args.prose), profile)
        }
    }
}

/// A person goes on with the same run if they left it, and a script starts afresh. `None` leaves
/// the choice to the lobby.
fn camp(args: &Args, is_person: bool, profile: &mut Profile) -> Result<Option<Camp>> {
    let (seed, rank) = (args.seed.unwrap_or_else(profile.new_seed), args.rank.unwrap_or(0));
    let colony = args.colony.unwrap_or_default();
    let week = args.week.map(|week| week.unwrap_or_else(|| Week::of((profile.today)())));
    Ok(Some(match (week, &args.load) {
        _ if args.resume => Camp::unfinished(profile, |_| true).ok_or(Error::NoExpedition)?,
        (_, Some(file)) => Camp::of_copy(store::read_expedition(file, &profile.roster)?, profile),
        (Some(week), _) if is_person => Camp::weekly(week, profile),
        (Some(week), _) => Camp::new(week.expedition(), profile),
        _ if !is_person => {
            Camp::new(Expedition::of_colony(colony, seed, rank, &profile.roster), profile)
        }
        _ if args.colony.is_none() && args.seed.is_none() && args.rank.is_none() => {
            return Ok(None);
        }
        _ => Camp::seeded(colony, seed, rank, profile),
    }))
}
