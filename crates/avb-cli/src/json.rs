//! The JSON protocol, on standard input and output.

use std::io::{self, Write};

use avb_core::Replay;
use avb_core::chat::json::{introduction, line};
use avb_core::chat::{Chat, Scene, Voice};
use avb_core::front::Profile;
use serde::Serialize;
use serde_json::json;

use crate::error::{Result, warn};
use crate::line::style::PEN;
use crate::reader::Lines;
use crate::requests::{Next, answer};

pub fn play(scene: Scene, profile: Profile) -> Result {
    let mut chat = Chat::hosted(scene, Voice::Json, PEN, profile);
    warn(chat.profile.take_notices());
    send(&chat.opening())?;
    for line in Lines::new(io::stdin().lock()) {
        match answer(&mut chat, line?) {
            Next::Say(reply) => send(&reply)?,
            Next::Nothing | Next::HideTheBoard => {}
            Next::Quit => break,
        }
        warn(chat.profile.take_notices());
    }
    Ok(())
}

pub fn replay(mut replay: Replay) -> Result {
    send(&line(true, introduction(replay.board(), Some(replay.seed())), &[], replay.board()))?;
    while let Some(events) = replay.forward() {
        send(&line(true, json!({}), &events, replay.board()))?;
    }
    Ok(())
}

/// Writes `value` as one line, flushed.
pub fn print(value: &impl Serialize) -> io::Result<()> {
    send(&serde_json::to_string(value)?)
}

fn send(json: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", crate::ascii::json(json))?;
    out.flush()
}
