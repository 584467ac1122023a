//! The JSON protocol, for bots in any language.

use std::io::{self, Write};

use avb_core::front::{Game, Profile, Update};
use avb_core::text::typed;
use avb_core::{Board, Body, Event, Level, Place, Replay, Species};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Result, warn};
use crate::line::guide::COMMANDS;
use crate::reader::Lines;
use crate::typed::{Reply, obey};

/// One line of output.
#[derive(Serialize)]
struct Message<'a> {
    ok: bool,
    #[serde(flatten)]
    extra: Value,
    events: Events<'a>,
    state: &'a Board,
}

/// Written one at a time, because a turn may have a million.
struct Events<'a>(&'a [Event], &'a Level);

impl Serialize for Events<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().filter_map(|&happened| event(happened, self.1)))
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
    print(&Message { ok, extra, events: Events(events, state.level()), state })
}

fn open(board: &Board, seed: u64) -> io::Result<()> {
    let level = board.level();
    let species: Vec<_> = level.species().iter().map(species).collect();
    send(true, json!({"seed": seed.to_string(), "level": level, "species": species}), &[], board)
}

fn species(species: &Species) -> Value {
    let stats = species.stats();
    json!({
        "key": species.key(), "side": species.side(),
        "cost": stats.cost(), "armor": stats.armor(), "damage": stats.damage(),
        "blocks": species.blocks(), "income": species.income(), "reach": species.reach(),
    })
}

fn details(reply: &Reply, board: &Board) -> Value {
    let lines = || 0..board.size();
    match reply {
        Reply::Hint(hint) => {
            let commands = hint.placements().iter().map(|&command| typed(command, board.level()));
            let (chance, partial) = (hint.estimate().chance(), hint.estimate().is_partial());
            json!({"hint": commands.collect::<Value>(), "chance": chance, "partial": partial})
        }
        Reply::Threat(threat) => {
            let row =
                |row| lines().map(|col| threat.place(Place::new(row, col))).collect::<Value>();
            let queens: Value = lines().map(|row| threat.queen(row)).collect();
            json!({"threat": {"places": lines().map(row).collect::<Value>(), "queens": queens}})
        }
        Reply::Help => json!({"help": COMMANDS}),
        _ => json!({}),
    }
}

fn event(event: Event, level: &Level) -> Option<Value> {
    let id = |insect: Body| u32::from(insect.id());
    let arrival = |kind: &str, side: &str, insect: Body| {
        let (species, place) = (level[insect.species()].key(), insect.place());
        json!({"type": kind, side: id(insect), "species": species, "row": place.row(), "col": place.col()})
    };
    Some(match event {
        Event::Placed { ant, .. } => arrival("placed", "ant", ant),
        Event::Launched { bee, .. } => arrival("launched", "bee", bee),
        Event::Moved { bee, .. } => {
            json!({"type": "moved", "bee": id(bee), "row": bee.place().row(), "col": bee.place().col()})
        }
        Event::Stung { bee, ant, damage, .. } => {
            json!({"type": "stung", "bee": id(bee), "ant": id(ant), "damage": damage})
        }
        Event::Struck { ant, bee, damage, .. } => {
            json!({"type": "struck", "ant": id(ant), "bee": id(bee), "damage": damage})
        }
        Event::Died { insect, .. } => json!({"type": "died", "id": id(insect)}),
        Event::ReachedQueen { bee, row, killed, .. } => {
            json!({"type": "reached_queen", "bee": id(bee), "row": row, "killed": killed})
        }
        Event::Harvested { ant, food, .. } => {
            json!({"type": "harvested", "ant": id(ant), "food": food})
        }
        Event::Ended { outcome, .. } => json!({"type": "ended", "outcome": outcome}),
        _ => return None,
    })
}
