//! The JSON protocol, on standard input and output.

use std::io::{self, Write};

use avb_core::Replay;
use avb_core::chat::json::{introduction, line};
use avb_core::chat::{Chat, Context, Voice};
use avb_core::front::Profile;
use avb_core::front::pages::remarks::Remarks;
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{Result, warn};
use crate::line::style::PEN;
use crate::model::{Model, Question, while_the_parent_lives};
use crate::reader::Lines;
use crate::requests::{Next, answer};

pub fn play(context: Context, profile: Profile) -> Result {
    let mut chat = Chat::hosted(context, Voice::Json, PEN, profile);
    warn(chat.profile.take_notices());
    send(&chat.opening())?;
    let (mut model, is_wanted) = (Model::default(), while_the_parent_lives());
    for line in Lines::new(io::stdin().lock()) {
        let line = line?;
        if let Some(question) = line.as_deref().ok().and_then(Question::read) {
            let board = chat.context.game().map(|game| game.board());
            let reply = question.and_then(|question| model.answer(question, board, &is_wanted));
            send(&reply.unwrap_or_else(|why| chat.refuse(why)))?;
            continue;
        }
        match answer(&mut chat, line) {
            Next::Say(reply) => send(&reply)?,
            Next::Nothing | Next::HideTheBoard => {}
            Next::Quit => break,
        }
        warn(chat.profile.take_notices());
    }
    Ok(())
}

pub fn replay(mut replay: Replay, remarks: &Remarks) -> Result {
    let tell = |mut extra: Value, events: &[_], replay: &Replay| {
        let refused = Vec::from_iter(remarks.refused_after(replay.position()));
        if !refused.is_empty() {
            extra["refused"] = json!(refused);
        }
        if remarks.forfeit.is_some() && replay.position() == replay.len() {
            extra["forfeit"] = json!(remarks.forfeit);
        }
        send(&line(true, extra, events, replay.board()))
    };
    tell(introduction(replay.board(), Some(replay.seed())), &[], &replay)?;
    while let Some(events) = replay.forward() {
        tell(json!({}), &events, &replay)?;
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
