//! The JSON protocol, for bots in any language.

use std::io::{self, Write};

use avb_core::front::{Game, Profile, Update};
use avb_core::text::typed;
use avb_core::{Board, Event, Level, Place, Replay, wire};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Result, warn};
use crate::line::guide::COMMANDS;
use crate::reader::Lines;
use crate::typed::{Reply, obey};

/// One line of output.
#[derive(Serialize)]
pub struct Message<'a> {
    ok: bool,
    #[serde(flatten)]
    extra: Value,
    events: Events<'a>,
    state: &'a Board,
}

impl<'a> Message<'a> {
    pub fn new(ok: bool, extra: Value, events: &'a [Event], state: &'a Board) -> Self {
        Self { ok, extra, events: Events(events, state.level()), state }
    }
}

/// Written one at a time, because a turn may have very many.
struct Events<'a>(&'a [Event], &'a Level);

impl Serialize for Events<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        // Through a `Value`, whose keys are sorted, for scripts that match an event as text.
        to.collect_seq(self.0.iter().map(|&event| json!(wire::Event::new(event, self.1))))
    }
}

pub fn play(game: Game, profile: &mut Profile) -> Result {
    let mut game = game.without_questions();
    game.waive_timer(profile);
    warn(profile.take_notices());
    open(game.board(), game.session().seed())?;
    for line in Lines::new(io::stdin().lock()) {
        let (reply, board) = (obey(line?, &mut game, profile), game.board());
        match reply {
            Ok(None) => {}
            Ok(Some(Reply::Quit)) => break,
            Ok(Some(Reply::Update(Update::Played { events, .. }))) => {
                send(true, json!({}), &events, board)?
            }
            Ok(Some(reply)) => send(true, details(&reply, board), &[], board)?,
            Err(refused) => send(false, json!({"error": refused.to_string()}), &[], board)?,
        }
        warn(profile.take_notices());
    }
    Ok(())
}

pub fn replay(mut replay: Replay) -> Result {
    open(replay.board(), replay.seed())?;
    while let Some(events) = replay.forward() {
        send(true, json!({}), &events, replay.board())?;
    }
    Ok(())
}

/// Writes `value` as one line, flushed.
pub fn print(value: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if crate::ascii::is_on() {
        write!(out, "{}", crate::ascii::json(&serde_json::to_string(value)?))?;
    } else {
        serde_json::to_writer(&mut out, value)?;
    }
    writeln!(out)?;
    out.flush()
}

fn send(ok: bool, extra: Value, events: &[Event], state: &Board) -> io::Result<()> {
    print(&Message::new(ok, extra, events, state))
}

fn open(board: &Board, seed: u64) -> io::Result<()> {
    send(true, opening(board, seed), &[], board)
}

/// What the opening object adds.
pub fn opening(board: &Board, seed: u64) -> Value {
    let mut extra = introduction(board);
    extra["seed"] = seed.to_string().into();
    extra
}

/// The same without the seed, for the arena.
pub fn introduction(board: &Board) -> Value {
    let species: Vec<_> = board.level().species().iter().map(wire::Species::from).collect();
    json!({"level": board.level(), "species": species})
}

pub fn details(reply: &Reply, board: &Board) -> Value {
    let rows = || 0..board.rows();
    match reply {
        Reply::Hint(hint) => {
            let commands = hint.placements().iter().map(|&command| typed(command, board.level()));
            let (chance, partial) = (hint.estimate().chance(), hint.estimate().is_partial());
            json!({"hint": commands.collect::<Value>(), "chance": chance, "partial": partial})
        }
        Reply::Threat(threat) => {
            let row = |row| {
                (0..board.cols()).map(|col| threat.place(Place::new(row, col))).collect::<Value>()
            };
            let queens: Value = rows().map(|row| threat.queen(row)).collect();
            json!({"threat": {"places": rows().map(row).collect::<Value>(), "queens": queens}})
        }
        Reply::Help => json!({"help": COMMANDS}),
        _ => json!({}),
    }
}
