//! An expedition in line mode.

use avb_core::campaign::{Expedition, Offer, Phase, PickError};
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::pages::scouting;
use avb_core::front::{Camp, Profile};
use avb_core::text::prose;
use avb_core::{Board, Place};

use super::{Answer, COMMANDS, obey, pluses};
use crate::console;
use crate::error::{Result, warn};
use crate::line::prompt::{self, Prompt};
use crate::line::style::{BAD, COOL, GOOD, STRONG, WARM, paint, wrapped};
use crate::line::{Voice, echo, fight, guide, say};

const INDENT: &str = "     ";

/// Plays `camp`, or else a run that is chosen in the lobby, until it or the input ends.
pub fn play(camp: Option<Camp>, voice: Voice, profile: &mut Profile) -> Result {
    let prompt = Prompt::new();
    let camp = camp.map_or_else(|| set_out(&prompt, voice, profile), |camp| Ok(Some(camp)))?;
    let Some(mut camp) = camp else { return Ok(()) };
    while !camp.run().is_over() {
        if let Some(game) = camp.battle() {
            let game = fight(game, &prompt, voice, profile)?;
            camp = game.camp().unwrap_or(camp);
            let Some(ending) = game.ending(profile) else { break };
            say(paint(if ending.won { GOOD } else { BAD }, wrapped(&ending.story, "")) + "\n")?;
        } else {
            let Some(index) = Choices::of_camp(&camp, voice).ask(&prompt, voice, profile)? else {
                break;
            };
            camp.pick(index, profile).expect("it was on offer");
        }
    }
    warn(profile.take_notices());
    if camp.run().is_over() {
        say(farewell(&camp))?;
    } else if camp.is_saved() {
        say(guide::EXPEDITION_SAVED)?;
    }
    Ok(())
}

/// `None` if the player leaves instead.
fn set_out(prompt: &Prompt, voice: Voice, profile: &mut Profile) -> Result<Option<Camp>> {
    let mut lobby = Lobby::new(profile);
    while let Some(index) = Choices::of_lobby(&lobby).ask(prompt, voice, profile)? {
        if let Ok(Some(camp)) = lobby.pick(index, profile) {
            return Ok(Some(camp));
        }
    }
    Ok(None)
}

/// A page of numbered choices.
struct Choices<'a> {
    head: Vec<String>,
    choices: Vec<String>,
    run: Option<&'a Expedition>,
}

impl<'a> Choices<'a> {
    fn of_lobby(lobby: &Lobby) -> Self {
        let choices = (1..).zip(&lobby.entries).map(|(number, entry)| {
            choice(number, &entry.title, entry.label(), [&entry.line, &entry.detail])
        });
        let head = head(lobby.heading, lobby.line, lobby.remark.clone());
        Self { head, choices: choices.collect(), run: None }
    }

    fn of_camp(camp: &'a Camp, voice: Voice) -> Self {
        let head = [head(camp.heading(), &camp.line(), camp.remark()), standing(camp.run())];
        let choices = (1..).zip(camp.offers()).map(|(number, it)| offer(number, it, voice));
        Self { head: head.concat(), choices: choices.collect(), run: Some(camp.run()) }
    }

    fn page(&self) -> String {
        let [pick, help, quit] = ["pick 1", "help", "quit"].map(|word| paint(STRONG, word));
        let (head, choices) = (self.head.join("\n"), self.choices.join("\n"));
        format!("{head}\n{choices}\n\nType {pick} or another number, {help} or {quit}.")
    }

    /// Shows them, and prompts until one is picked or the player leaves.
    fn ask(&self, prompt: &Prompt, voice: Voice, profile: &mut Profile) -> Result<Option<usize>> {
        let count = self.choices.len();
        let refuse = |why: &dyn std::fmt::Display| say(format!("{} {why}", paint(BAD, "Refused:")));
        say(self.page())?;
        loop {
            warn(profile.take_notices());
            write!(console::out(), "> ")?;
            let prompt::Answer::Typed(line) = prompt.wait(None)? else {
                return Ok(say("").map(|()| None)?);
            };
            echo(&line)?;
            match obey(line, self.run, count) {
                Ok(None) => {}
                Ok(Some(Answer::Pick(index))) if index < count => {
                    return Ok(say("").map(|()| Some(index))?);
                }
                Ok(Some(Answer::Pick(_))) => refuse(&PickError::NoSuchOffer(count))?,
                Ok(Some(Answer::Quit)) => return Ok(None),
                Ok(Some(Answer::Saved(file))) => say(format!("Saved to {file}."))?,
                Ok(Some(Answer::Help)) => {
                    let hand = self.run.into_iter().flat_map(Expedition::hand);
                    let hand = Vec::from_iter(hand.map(|(ant, _)| ant));
                    let cards = if hand.is_empty() { String::new() } else { voice.almanac(&hand) };
                    say(format!("{}\n{cards}\n{}", guide::table(&COMMANDS), self.page()))?;
                }
                Err(why) => refuse(&why)?,
            }
        }
    }
}

fn head(heading: &str, line: &str, remark: Option<String>) -> Vec<String> {
    let remark = remark.map(|remark| wrapped(&remark, ""));
    [paint(WARM, heading), wrapped(line, "")].into_iter().chain(remark).collect()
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

fn choice(number: usize, title: &str, label: &str, sentences: [&str; 2]) -> String {
    let title = paint(STRONG, format!("{number:>3}. {title}"));
    let sentences = sentences.into_iter().filter(|line| !line.is_empty());
    let lines = sentences.map(|line| format!("\n{}", wrapped(line, INDENT)));
    format!("\n{title} ({}){}", label.to_lowercase(), String::from_iter(lines))
}

fn offer(number: usize, offer: &Offer, voice: Voice) -> String {
    let words = choice(number, &offer.title, offer.kind().label(), [&offer.line, &offer.detail]);
    let Some(board) = &offer.board else { return words };
    let ground = match voice {
        Voice::Grid => map(board),
        Voice::Prose => wrapped(&prose::ground(board).join(" "), INDENT),
    };
    format!("{words}\n{ground}\n{}", wrapped(&scouting::waves_told(board).join(" "), INDENT))
}

/// The ground as a level file draws it, with the hives' exits in brackets as a game has them.
fn map(board: &Board) -> String {
    let cell = |place| match board.ground(place).symbol() {
        ground if board.is_exit(place) => format!("[{ground}]"),
        ground => format!(" {ground} "),
    };
    let letters = (0..board.cols()).map(|col| format!("  {}", Place::new(0, col).letter()));
    let rows = (0..board.rows()).map(|row| {
        let queen = if board.is_queen_alive(row) { 'Q' } else { 'x' };
        let cells = String::from_iter((0..board.cols()).map(|col| cell(Place::new(row, col))));
        format!("\n{INDENT}{} {queen} {}", row + 1, cells.trim_end())
    });
    format!("{INDENT}   {}{}", String::from_iter(letters), String::from_iter(rows))
}

fn farewell(camp: &Camp) -> String {
    let run = camp.run();
    let style = match run.phase() {
        Phase::Won => GOOD,
        Phase::Lost => BAD,
        _ => WARM,
    };
    let heading = paint(style, camp.heading());
    let said = [camp.line()].into_iter().chain(run.story()).chain(camp.remark());
    let mut parts =
        Vec::from_iter([heading].into_iter().chain(said.map(|text| wrapped(&text, ""))));
    let look_back = "Look back at a battle: avb review --battle N, or avb replay --battle N";
    parts.extend((camp.is_saved() && camp.fought().count() > 0).then(|| look_back.to_owned()));
    parts.extend(run.share().map(|share| format!("To share:\n\n{share}")));
    parts.join("\n\n")
}
