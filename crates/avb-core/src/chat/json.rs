//! The replies of the JSON protocol, for bots in any language.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Value, json};

use super::words::guide::{CHOOSING, commands};
use super::{Answer, Context};
use crate::campaign::{Access, Expedition, Offer, Waypoint};
use crate::front::Update;
use crate::text::typed;
use crate::{Board, Event, Gift, Level, Place, wire};

#[derive(Serialize)]
struct Message<'a> {
    ok: bool,
    #[serde(flatten)]
    extra: Value,
    events: Events<'a>,
    state: &'a Board,
}

/// Written one at a time, because a turn may have very many.
struct Events<'a>(&'a [Event], &'a Level);

impl Serialize for Events<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        // Through a `Value`, whose keys are sorted, for scripts that match an event as text.
        to.collect_seq(self.0.iter().map(|&event| json!(wire::Event::new(event, self.1))))
    }
}

/// One line of the protocol, with the keys of `extra` beside the usual ones.
pub fn line(ok: bool, extra: Value, events: &[Event], state: &Board) -> String {
    let message = Message { ok, extra, events: Events(events, state.level()), state };
    serde_json::to_string(&message).expect("a message has only text for keys")
}

/// In a run, each line has the `expedition` too.
fn line_in(context: &Context, ok: bool, mut extra: Value, events: &[Event]) -> String {
    if let Some(run) = context.run() {
        extra["expedition"] = standing(run);
    }
    let Some(session) = context.session() else {
        (extra["ok"], extra["events"], extra["state"]) = (ok.into(), json!([]), Value::Null);
        return extra.to_string();
    };
    line(ok, extra, events, session.board())
}

pub(super) fn opening(context: &Context) -> String {
    let extra = context.game().map(|game| introduction(game.board(), Some(game.session().seed())));
    line_in(context, true, extra.unwrap_or(json!({})), &[])
}

pub(super) fn reply(answer: &Answer, context: &Context) -> String {
    match (answer, context.game()) {
        (Answer::Pick(_), _) => opening(context),
        (Answer::Update(Update::Played { events, .. }), _) => {
            line_in(context, true, json!({}), events)
        }
        (_, Some(game)) => line_in(context, true, details(answer, game.board()), &[]),
        (_, None) => line_in(context, true, json!({"help": CHOOSING}), &[]),
    }
}

pub(super) fn granted(context: &Context) -> String {
    line_in(context, true, json!({}), &[])
}

pub(super) fn refused(why: impl Display, context: &Context) -> String {
    line_in(context, false, json!({"error": why.to_string()}), &[])
}

/// What the first line of a game adds. The arena tells no seed.
pub fn introduction(board: &Board, seed: Option<u64>) -> Value {
    let species: Vec<_> = board.level().species().iter().map(wire::Species::from).collect();
    let mut extra = json!({"level": board.level(), "species": species});
    if let Some(seed) = seed {
        extra["seed"] = seed.to_string().into();
    }
    extra
}

/// What the line for `answer` adds.
pub fn details(answer: &Answer, board: &Board) -> Value {
    let rows = || 0..board.rows();
    match answer {
        Answer::Hint(hint) => {
            let commands = hint.placements().iter().map(|&command| typed(command, board.level()));
            let (chance, partial) = (hint.estimate().chance(), hint.estimate().is_partial());
            json!({"hint": commands.collect::<Value>(), "chance": chance, "partial": partial})
        }
        Answer::Threat(threat) => {
            let row = |row| {
                (0..board.cols()).map(|col| threat.place(Place::new(row, col))).collect::<Value>()
            };
            let queens: Value = rows().map(|row| threat.queen(row)).collect();
            json!({"threat": {"places": rows().map(row).collect::<Value>(), "queens": queens}})
        }
        Answer::Help => json!({"help": commands(Some(board.level()))}),
        _ => json!({}),
    }
}

fn standing(run: &Expedition) -> Value {
    let hand = Vec::from_iter(run.hand().iter().map(|(ant, _)| wire::Species::from(ant)));
    let mut standing = json!({
        "phase": run.phase(),
        "seed": run.seed().to_string(),
        "rank": run.rank(),
        "colony": run.colony(),
        "nectar": run.nectar(),
        "market": run.is_at_market(),
        "too_dear": Vec::from_iter(run.too_dear().iter().map(choice)),
        "map": Vec::from_iter(run.map().iter().map(|sites| Vec::from_iter(sites.iter().map(waypoint)))),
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
    json!({"key": gift.key(), "kind": gift.kind(), "name": gift.name(), "power": gift.power(), "description": gift.description()})
}

fn waypoint(site: &Waypoint) -> Value {
    let (access, choice) = match site.access {
        Access::Taken => ("taken", None),
        Access::Open(index) => ("open", Some(index + 1)),
        Access::Ahead => ("ahead", None),
        Access::Missed => ("missed", None),
    };
    json!({
        "name": site.name,
        "kind": site.kind,
        "prize": site.prize,
        "nectar": site.nectar,
        "market": site.market,
        "boss": site.boss.as_ref().map(crate::Species::key),
        "next": site.next,
        "access": access,
        "pick": choice,
    })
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
        "price": offer.price,
        "nectar": offer.nectar,
        "goal": offer.goal,
        "warning": offer.warning,
        "level": offer.board.as_ref().map(|board| board.level()),
    })
}
