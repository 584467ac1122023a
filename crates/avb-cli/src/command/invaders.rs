//! `avb invaders`: on the full screen, or one update for each line of input.

use std::io;

use avb_core::Roster;
use avb_core::front::Profile;
use avb_core::front::options::random_seed;
use avb_core::invaders::{Kind, Mode, Options, SpaceInvaders, Status};
use avb_core::text::printable;
use clap::error::ErrorKind;
use serde::Serialize;

use crate::console;
use crate::error::{Error, Result, warn};
use crate::json::print;
use crate::reader::{Line, Lines};
use crate::screen::{self, Terminal};

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The rules
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    mode: Mode,
    /// The seed for the bombs and the flyer [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the aliens drop no bombs
    #[arg(long)]
    no_bombs: bool,
    /// The width of the game's screen, in its own pixels
    #[arg(long, value_name = "N", default_value_t = SpaceInvaders::WIDTH)]
    width: u32,
    /// The height of the game's screen, in its own pixels
    #[arg(long, value_name = "N", default_value_t = SpaceInvaders::HEIGHT)]
    height: u32,
    /// The fleet's rows [default: 5, or 4 in classic mode]
    #[arg(long, value_name = "N")]
    rows: Option<u32>,
    /// The fleet's columns [default: 11, or 8 in classic mode]
    #[arg(long, value_name = "N")]
    columns: Option<u32>,
    /// Play one update for each line of `left`, `right` and `fire`, and write the game as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, roster: &Roster) -> Result {
    let seed = args.seed.unwrap_or_else(random_seed);
    let options = Options::new().mode(args.mode).seed(seed).bombs(!args.no_bombs);
    let options = args.rows.map_or(options, |rows| options.rows(rows));
    let options = args.columns.map_or(options, |columns| options.columns(columns));
    let game = SpaceInvaders::with_options(args.height, args.width, options).map_err(usage)?;
    if args.json {
        return play_lines(game);
    }
    if !console::allows_full_screen() {
        return Err(usage(
            "Space Invaders needs a terminal with a full screen. From a script, \
             use `avb invaders --json`; for a window, `avb-gui --invaders`",
        ));
    }
    let mut profile = Profile::own(roster.clone());
    screen::invaders::play(&mut Terminal::open()?, &mut profile, game)?;
    warn(profile.take_notices());
    Ok(())
}

fn usage(problem: impl std::fmt::Display) -> Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{problem}\n")).into()
}

fn play_lines(mut game: SpaceInvaders) -> Result {
    print(&Report::of(&game, None))?;
    for line in Lines::new(io::stdin().lock()) {
        let refusal = obey(&mut game, line?).err();
        print(&Report::of(&game, refusal))?;
        if game.status() != Status::Playing {
            break;
        }
    }
    Ok(())
}

/// Plays one update, or changes nothing and says why.
fn obey(game: &mut SpaceInvaders, line: Line) -> std::result::Result<(), String> {
    let line = line.map_err(|bad| bad.to_string())?.to_lowercase();
    let (mut left, mut right, mut fire) = (false, false, false);
    for word in line.trim_start_matches('\u{feff}').split_whitespace() {
        match word {
            "left" => left = true,
            "right" => right = true,
            "fire" => fire = true,
            _ => {
                let word: String = printable(word).chars().take(40).collect();
                return Err(format!("\"{word}\" is not one of left, right and fire"));
            }
        }
    }
    match (left, right) {
        (true, false) => game.move_left(),
        (false, true) => game.move_right(),
        _ => {}
    }
    if fire {
        game.shoot();
    }
    game.update();
    Ok(())
}

/// One line of output.
#[derive(Serialize)]
struct Report {
    tick: u64,
    status: Status,
    width: u32,
    height: u32,
    hit_distance: u32,
    score: u32,
    lives: u32,
    fleet: u32,
    mode: Mode,
    /// A string, because JavaScript and `jq` round large integers.
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    sprites: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    id: u64,
    kind: Kind,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
}

impl Report {
    fn of(game: &SpaceInvaders, error: Option<String>) -> Self {
        let sprites = game.items().map(|sprite| Item {
            id: sprite.id(),
            kind: sprite.kind(),
            x: sprite.x(),
            y: sprite.y(),
            width: sprite.grid().width(),
            height: sprite.grid().height(),
        });
        Self {
            tick: game.tick(),
            status: game.status(),
            width: game.width(),
            height: game.height(),
            hit_distance: game.hit_distance(),
            score: game.score(),
            lives: game.lives(),
            fleet: game.fleet_number(),
            mode: game.mode(),
            seed: game.seed().to_string(),
            error,
            sprites: sprites.collect(),
        }
    }
}
