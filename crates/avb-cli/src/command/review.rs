use avb_core::bot::{Estimate, Luck, TurnReview};
use avb_core::front::options::file_argument;
use avb_core::front::pages::review::ReviewPage;
use avb_core::text::typed;
use avb_core::{Command, Level, Roster};
use serde_json::{Value, json};

use super::replay::{load, profile_for, tell_why_unfought};
use crate::error::{Result, warn};
use crate::screen::{self, Route};
use crate::{args, console, line, progress};

pub fn run(args: &args::Review, roster: &Roster) -> Result {
    let (path, session) = match load("review", &args.source, roster) {
        Ok(loaded) => loaded,
        Err(error) if args.json => return Err(error),
        Err(error) => return tell_why_unfought(error, &args.source, false),
    };
    if !(args.json || args.plain) && console::allows_full_screen() {
        return Ok(screen::run(Route::review(&session), profile_for(&session, roster))?);
    }
    warn(session.divergence_notice());
    let mut page = ReviewPage::new(&session, &mut profile_for(&session, roster));
    let bar = progress::bar(page.review().turn_count() as u64, "turns");
    while page.advance() {
        bar.set_position(page.review().turns().len() as u64);
    }
    drop(bar);
    let review = page.review();
    if args.json {
        let turns: Value =
            review.turns().iter().map(|turn| as_json(turn, session.level())).collect();
        let costliest: Value = review.costliest().iter().map(|turn| turn.turn).collect();
        let whole = json!({"turns": turns, "costliest": costliest, "caveat": review.caveat()});
        return Ok(crate::json::print(&whole)?);
    }
    let file = path.to_str().and_then(file_argument).unwrap_or_else(|| "FILE".to_owned());
    let text = line::review::review(&page, &session, args.source.battle.is_none().then_some(&file));
    Ok(writeln!(console::out(), "{text}")?)
}

fn as_json(turn: &TurnReview, level: &Level) -> Value {
    let commands = |commands: &[Command]| -> Value {
        commands.iter().map(|&command| typed(command, level)).collect()
    };
    let estimate = |estimate: Estimate| {
        json!({
            "chance": estimate.chance(), "margin": estimate.margin(),
            "queens": estimate.queens(), "partial": estimate.is_partial(),
        })
    };
    json!({
        "turn": turn.turn,
        "played": commands(&turn.played),
        "advised": commands(&turn.advised),
        "before": estimate(turn.before),
        "after_placing": estimate(turn.after_placing),
        "after_dice": estimate(turn.after_dice),
        "mistake": turn.mistake,
        "luck": turn.luck.map(|luck| if luck == Luck::Good { "good" } else { "bad" }),
    })
}
