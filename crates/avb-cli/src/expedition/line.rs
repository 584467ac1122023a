//! An expedition in line mode.

use std::ops::ControlFlow;

use avb_core::campaign::{Expedition, Offer, Phase};
use avb_core::front::{Camp, Game, Profile};
use avb_core::text::prose;
use avb_core::{Board, Place};

use super::{Answer, COMMANDS, obey, pluses};
use crate::console;
use crate::error::{Result, warn};
use crate::line::prompt::{self, Prompt};
use crate::line::style::{BAD, COOL, GOOD, STRONG, WARM, paint, wrapped};
use crate::line::{Voice, echo, fight, guide, say};

const INDENT: &str = "     ";

/// Plays until the run or the input ends.
pub fn play(mut camp: Camp, voice: Voice, profile: &mut Profile) -> Result {
    let prompt = Prompt::new();
    while !camp.run().is_some_and(Expedition::is_over) {
        let flow = match camp.battle() {
            Some(game) => {
                let game = fight(game, &prompt, voice, profile)?;
                camp = game.camp().unwrap_or(camp);
                tell_ending(&game, profile)?
            }
            None => choose(&mut camp, &prompt, voice, profile)?,
        };
        if flow.is_break() {
            warn(profile.take_notices());
            return Ok(camp.is_saved().then_some(guide::EXPEDITION_SAVED).map_or(Ok(()), say)?);
        }
    }
    warn(profile.take_notices());
    Ok(say(farewell(&camp))?)
}

/// Says how a battle ended. If it has not, the player has left it.
fn tell_ending(game: &Game, profile: &mut Profile) -> Result<ControlFlow<()>> {
    let Some(ending) = game.ending(profile) else { return Ok(ControlFlow::Break(())) };
    say(paint(if ending.won { GOOD } else { BAD }, wrapped(&ending.story, "")) + "\n")?;
    Ok(ControlFlow::Continue(()))
}

/// Shows the offers, and prompts until one is picked.
fn choose(
    camp: &mut Camp,
    prompt: &Prompt,
    voice: Voice,
    profile: &mut Profile,
) -> Result<ControlFlow<()>> {
    say(page(camp, voice))?;
    loop {
        warn(profile.take_notices());
        write!(console::out(), "> ")?;
        let prompt::Answer::Typed(line) = prompt.wait(None)? else {
            return Ok(ControlFlow::Break(say("")?));
        };
        echo(&line)?;
        match obey(line, camp, profile) {
            Ok(None) => {}
            Ok(Some(Answer::Picked(_))) => return Ok(ControlFlow::Continue(say("")?)),
            Ok(Some(Answer::Quit)) => return Ok(ControlFlow::Break(())),
            Ok(Some(Answer::Saved(file))) => say(format!("Saved to {file}."))?,
            Ok(Some(Answer::Help)) => {
                let hand = camp.run().map(Expedition::hand).unwrap_or_default();
                let hand = Vec::from_iter(hand.into_iter().map(|(ant, _)| ant));
                let cards = if hand.is_empty() { String::new() } else { voice.almanac(&hand) };
                say(format!("{}\n{cards}\n{}", guide::table(&COMMANDS), page(camp, voice)))?;
            }
            Err(refused) => say(format!("{} {refused}", paint(BAD, "Refused:")))?,
        }
    }
}

fn page(camp: &Camp, voice: Voice) -> String {
    let mut lines = vec![paint(WARM, camp.heading()), wrapped(&camp.line(), "")];
    lines.extend(camp.remarks().iter().map(|remark| wrapped(remark, "")));
    lines.extend(camp.run().map(standing).unwrap_or_default());
    lines.extend((1..).zip(camp.offers()).map(|(number, it)| offer(number, it, voice)));
    let [pick, help, quit] = ["pick 1", "help", "quit"].map(|word| paint(STRONG, word));
    lines.push(format!("\nType {pick} or another number, {help} or {quit}."));
    lines.join("\n")
}

fn standing(run: &Expedition) -> Vec<String> {
    let alive = run.queens().iter().filter(|&&alive| alive).count();
    let card = |(ant, upgrades): (avb_core::Species, u32)| ant.key().to_owned() + &pluses(upgrades);
    let hand = Vec::from_iter(run.hand().into_iter().map(card)).join(", ");
    let mut lines = vec![format!("Queens: {alive} of {}. Cards: {hand}.", run.queens().len())];
    let gifts = Vec::from_iter(run.gifts().into_iter().map(|gift| gift.name()));
    lines.extend((!gifts.is_empty()).then(|| format!("Gifts: {}.", gifts.join(", "))));
    if run.battles().is_empty() {
        lines.push(format!("Seed {}, rank {}.", run.seed(), run.rank()));
        lines.extend_from_slice(run.handicaps());
    }
    lines.iter().map(|line| paint(COOL, wrapped(line, ""))).collect()
}

fn offer(number: usize, offer: &Offer, voice: Voice) -> String {
    let title = paint(STRONG, format!("{number:>3}. {}", offer.title));
    let mut lines = vec![format!("\n{title} ({})", offer.kind.to_lowercase())];
    let sentences = [&offer.line, &offer.detail].into_iter().filter(|line| !line.is_empty());
    lines.extend(sentences.map(|line| wrapped(line, INDENT)));
    lines.extend(offer.board.as_ref().map(|board| match voice {
        Voice::Grid => map(board),
        Voice::Prose => wrapped(&prose::ground(board).join(" "), INDENT),
    }));
    lines.join("\n")
}

/// The ground alone, as a level file draws it.
fn map(board: &Board) -> String {
    let row = |row| {
        let queen = if board.is_queen_alive(row) { 'Q' } else { 'x' };
        let ground =
            (0..board.cols()).flat_map(|col| [' ', board.ground(Place::new(row, col)).symbol()]);
        format!("{INDENT}{queen}{}", String::from_iter(ground))
    };
    Vec::from_iter((0..board.rows()).map(row)).join("\n")
}

fn farewell(camp: &Camp) -> String {
    let Some(run) = camp.run() else { return String::new() };
    let heading = paint(if run.phase() == Phase::Won { GOOD } else { BAD }, camp.heading());
    let said = [camp.line()].into_iter().chain(run.story()).chain(camp.remarks().iter().cloned());
    let mut parts =
        Vec::from_iter([heading].into_iter().chain(said.map(|text| wrapped(&text, ""))));
    let look_back = "Look back at a battle: avb review --battle N, or avb replay --battle N";
    parts.extend(camp.is_saved().then(|| look_back.to_owned()));
    parts.extend(run.share().map(|share| format!("To share:\n\n{share}")));
    parts.join("\n\n")
}
