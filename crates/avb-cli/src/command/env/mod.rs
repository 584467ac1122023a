//! `avb env`: many games of a level as numbers, stepped in one exchange, for those who train agents.

mod games;

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};

use avb_core::chat::words::Words;
use avb_core::chat::{Pen, Voice, json};
use avb_core::front::options::LevelOptions;
use avb_core::{Level, Roster, agent, wire};
use clap::value_parser;
use games::Games;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ascii::escaped_json;
use crate::error::{Result, warn};
use crate::model::{Model, Question, while_the_parent_lives};

/// As much as a pipe holds, so that the numbers are still in the processor's cache when they are read.
const CHUNK: usize = 64 << 10;

#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    level: LevelOptions,
    /// How many games are played side by side, from 1 to 65,536
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=65_536))]
    games: u32,
    /// Truncate an episode after this many turns
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    max_turns: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    /// An action for each game.
    Step(Vec<usize>),
    /// A seed for each game, or none to leave it as it is.
    Reset(Vec<Option<u64>>),
    /// These games begin their next episodes.
    Restart(Vec<usize>),
    Render(usize),
    About(usize, Question),
}

enum Reply {
    Numbers,
    Line(String),
}

pub fn run(args: &Args, roster: &Roster) -> Result {
    let level = args.level.level(roster)?;
    warn(level.warnings().to_vec());
    let (mut games, mut model) =
        (Games::new(&level, args.games as usize, args.max_turns), Model::default());
    let mut out = BufWriter::with_capacity(CHUNK, raw_output()?);
    let is_wanted = while_the_parent_lives();
    writeln!(out, "{}", escaped_json(&opening(&level, &games).to_string()))?;
    out.flush()?;
    for line in io::stdin().lock().split(b'\n') {
        let request = serde_json::from_slice(&line?);
        let request = request.map_err(|cause| format!("the request is wrong: {cause}"));
        let reply = request.and_then(|request| match request {
            Request::Step(actions) => games.step(&actions).map(|()| Reply::Numbers),
            Request::Reset(seeds) => games.reset(&seeds).map(|()| Reply::Numbers),
            Request::Restart(which) => games.restart(&which).map(|()| Reply::Numbers),
            Request::Render(game) => {
                let text =
                    Words { voice: Voice::Grid, pen: Pen::PLAIN }.position(games.board(game)?);
                Ok(Reply::Line(json!({"ok": true, "text": text}).to_string()))
            }
            Request::About(game, question) => {
                model.answer(question, Some(games.board(game)?), &is_wanted).map(Reply::Line)
            }
        });
        let refusal = |error| Reply::Line(json!({"ok": false, "error": error}).to_string());
        match reply.unwrap_or_else(refusal) {
            Reply::Numbers => {
                writeln!(out, r#"{{"ok":true,"bytes":{}}}"#, games.bytes())?;
                games.write(&mut out)?;
            }
            Reply::Line(line) => writeln!(out, "{}", escaped_json(&line))?,
        }
        out.flush()?;
    }
    Ok(())
}

fn opening(level: &Level, games: &Games) -> Value {
    // Some numbers stand for moves off the board, which cannot be typed.
    let commands = (0..agent::action_count(level)).map(|action| {
        let command = agent::command(level, action)?;
        agent::action(level, command).map(|_| wire::Command::new(command, level))
    });
    let mut opening = json::introduction(games.board(0).expect("there is at least one"), None);
    opening["ok"] = true.into();
    opening["shape"] = json!(agent::shape(level));
    opening["commands"] = json!(Vec::from_iter(commands));
    opening
}

/// Standard output without its buffer, which would search the numbers for the ends of lines.
fn raw_output() -> io::Result<File> {
    #[cfg(unix)]
    let own = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let own = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    own.map(File::from)
}
