//! An expedition in the JSON protocol: the usual objects, each with an `expedition` beside them.

use std::io;

use avb_core::campaign::{Expedition, Offer};
use avb_core::front::{Camp, Game, Profile, Update};
use avb_core::{Event, Gift, wire};
use serde_json::{Value, json};

use super::{Answer, COMMANDS};
use crate::error::{Result, warn};
use crate::json::{Message, details, opening, print};
use crate::reader::{Line, Lines};
use crate::typed::{self, Refused, Reply};

/// The run, and the battle that is being fought in it.
struct Player {
    camp: Camp,
    battle: Option<Game>,
}

/// What a line that was not refused leads to.
enum Said {
    Nothing,
    /// What to add to the usual keys, and the events.
    Reply(Value, Vec<Event>),
    Goodbye,
}

pub fn play(camp: Camp, profile: &mut Profile) -> Result {
    let mut player = Player { battle: camp.battle().map(Game::without_questions), camp };
    warn(profile.take_notices());
    player.send(true, player.opening(), &[])?;
    for line in Lines::new(io::stdin().lock()) {
        match player.obey(line?, profile) {
            Ok(Said::Nothing) => {}
            Ok(Said::Goodbye) => break,
            Ok(Said::Reply(extra, events)) => player.send(true, extra, &events)?,
            Err(refused) => player.send(false, json!({"error": refused.to_string()}), &[])?,
        }
        warn(profile.take_notices());
    }
    Ok(())
}

impl Player {
    fn obey(&mut self, line: Line, profile: &mut Profile) -> std::result::Result<Said, Refused> {
        let Some(game) = &mut self.battle else {
            let answer = super::obey(line, Some(self.camp.run()), self.camp.offers().len())?;
            return answer.map_or(Ok(Said::Nothing), |answer| self.answer(answer, profile));
        };
        let said = match typed::obey(line, game, profile)? {
            None => Said::Nothing,
            Some(Reply::Quit) => Said::Goodbye,
            Some(Reply::Update(Update::Played { events, .. })) => Said::Reply(json!({}), events),
            Some(reply) => Said::Reply(details(&reply, game.board()), Vec::new()),
        };
        if let Some(camp) = self.battle.take_if(|game| game.is_over()).and_then(|game| game.camp())
        {
            self.camp = camp;
        }
        Ok(said)
    }

    fn answer(
        &mut self,
        answer: Answer,
        profile: &mut Profile,
    ) -> std::result::Result<Said, Refused> {
        let extra = match answer {
            Answer::Quit => return Ok(Said::Goodbye),
            Answer::Help => json!({"help": COMMANDS}),
            Answer::Saved(_) => json!({}),
            Answer::Pick(index) => {
                self.battle = self.camp.pick(index, profile)?.map(Game::without_questions);
                self.opening()
            }
        };
        Ok(Said::Reply(extra, Vec::new()))
    }

    /// The keys with which `avb play --json` opens, if a battle is being fought.
    fn opening(&self) -> Value {
        let of_battle = |game: &Game| opening(game.board(), game.session().seed());
        self.battle.as_ref().map_or(json!({}), of_battle)
    }

    fn send(&self, ok: bool, mut extra: Value, events: &[Event]) -> io::Result<()> {
        let run = self.battle.as_ref().and_then(Game::expedition).unwrap_or(self.camp.run());
        extra["expedition"] = standing(run);
        match run.battles().last() {
            Some(battle) => print(&Message::new(ok, extra, events, battle.board())),
            None => {
                (extra["ok"], extra["events"], extra["state"]) =
                    (ok.into(), json!([]), Value::Null);
                print(&extra)
            }
        }
    }
}

fn standing(run: &Expedition) -> Value {
    let hand = Vec::from_iter(run.hand().iter().map(|(ant, _)| wire::Species::from(ant)));
    let mut standing = json!({
        "phase": run.phase(),
        "seed": run.seed().to_string(),
        "rank": run.rank(),
        "handicaps": run.handicaps(),
        "battles": run.length(),
        "battles_won": run.battles_won(),
        "queens": run.queens(),
        "hand": hand,
        "gifts": Vec::from_iter(run.gifts().into_iter().map(gift)),
        "score": run.score(),
        "assisted": run.is_assisted(),
        "choices": Vec::from_iter(run.offers().iter().map(choice)),
    });
    if run.is_over() {
        (standing["story"], standing["share"]) = (run.story().into(), run.share().into());
    }
    standing
}

fn gift(gift: Gift) -> Value {
    json!({"key": gift.key(), "name": gift.name(), "power": gift.power(), "description": gift.description()})
}

fn choice(offer: &Offer) -> Value {
    json!({
        "kind": offer.kind(),
        "title": offer.title,
        "line": offer.line,
        "detail": offer.detail,
        "ant": offer.species.as_ref().map(wire::Species::from),
        "gift": offer.gift.map(gift),
        "egg": offer.hatches,
        "level": offer.board.as_ref().map(|board| board.level()),
    })
}
