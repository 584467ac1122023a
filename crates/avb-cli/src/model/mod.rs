//! The forward model: questions about a position, and about copies of it that have other dice.
//!
//! It is given a [`Board`], which has no dice, so no answer can depend on those of the real game.

mod question;
mod rollouts;

use std::collections::HashMap;

use avb_core::chat::{Answer, json};
use avb_core::{Board, Colony, Dice, Event, agent, wire};
pub use question::Question;
use rollouts::Players;
use serde_json::{Value, json};

const MOST_COPIES: usize = 10_000;
/// A copy of a horde is large, so the bees of all the copies are limited too.
const MOST_BEES: usize = 10_000_000;

/// Says, during long work, whether the answer is still wanted.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// The copies of one game.
pub struct Model {
    /// By the number that the asker gave each.
    copies: HashMap<usize, Colony>,
    bees: usize,
    /// For a question that gives no seed.
    dice: Dice,
    players: Players,
}

impl Default for Model {
    fn default() -> Self {
        Self { copies: HashMap::new(), bees: 0, dice: Dice::new(0), players: Players::default() }
    }
}

impl Model {
    /// The protocol's line for `question`, or why it is refused. `game` is `None` between battles.
    pub fn answer(
        &mut self,
        question: Question,
        game: Option<&Board>,
        is_wanted: IsWanted,
    ) -> Result<String, String> {
        let told = |extra: Value, board: &Board| json::line(true, extra, &[], board);
        Ok(match question {
            Question::Legal { copy } => {
                let board = find(&self.copies, copy, game)?;
                told(legal(board), board)
            }
            Question::Threat { copy } => {
                let board = find(&self.copies, copy, game)?;
                told(json::details(&Answer::Threat(Box::new(board.threat())), board), board)
            }
            Question::Observe { copy } => {
                let board = find(&self.copies, copy, game)?;
                told(observation(board), board)
            }
            Question::Fork { copy, into, seed } => {
                let seed = self.dice_of(seed).next_seed();
                let fork = find(&self.copies, copy, game)?.fork(seed);
                told(json!({}), self.keep(into, fork)?)
            }
            Question::Play { copy, commands } => {
                let mut played = self.copies.get(&copy).ok_or_else(|| no_copy(copy))?.clone();
                let events = play(&mut played, &commands)?;
                json::line(true, json!({}), &events, self.keep(copy, played)?)
            }
            Question::Rollouts(asked) => {
                let dice = self.dice_of(asked.seed);
                let board = find(&self.copies, asked.copy, game)?;
                let tallies = self.players.roll_out(&asked, board, &dice, is_wanted)?;
                told(json!({"rollouts": tallies}), board)
            }
        })
    }

    /// A copy's seed is drawn from these, and is never the asker's own. Otherwise a bot could try
    /// seeds until a copy went as the game has, and then read the game's future from it.
    fn dice_of(&mut self, seed: Option<u64>) -> Dice {
        Dice::new(seed.unwrap_or_else(|| self.dice.next_seed()))
    }

    fn keep(&mut self, number: usize, copy: Colony) -> Result<&Board, String> {
        let bees = |colony: &Colony| colony.board().bees().count();
        let total = self.bees + bees(&copy) - self.copies.get(&number).map_or(0, bees);
        if number >= MOST_COPIES || total > MOST_BEES {
            let limits = format!("from 0 to {}, and hold {MOST_BEES} bees", MOST_COPIES - 1);
            return Err(format!("copies are numbered {limits} at most: fork into an earlier one"));
        }
        self.bees = total;
        Ok(self.copies.entry(number).insert_entry(copy).into_mut().board())
    }
}

fn find<'a>(
    copies: &'a HashMap<usize, Colony>,
    copy: Option<usize>,
    game: Option<&'a Board>,
) -> Result<&'a Board, String> {
    match copy {
        Some(copy) => copies.get(&copy).map(Colony::board).ok_or_else(|| no_copy(copy)),
        None => game.ok_or_else(|| "no battle is being fought".to_owned()),
    }
}

fn no_copy(number: usize) -> String {
    format!("this game has no copy {number}: make one with 'fork'")
}

fn legal(board: &Board) -> Value {
    let level = board.level();
    let (legal, actions): (Vec<_>, Vec<_>) = board
        .legal_commands()
        .map(|command| (wire::Command::new(command, level), agent::action(level, command)))
        .unzip();
    json!({"legal": legal, "actions": actions})
}

fn observation(board: &Board) -> Value {
    let mut extra = legal(board);
    extra["observation"] = agent::observe(board).into();
    extra["shape"] = json!(agent::shape(board.level()));
    extra["action_count"] = agent::action_count(board.level()).into();
    extra
}

fn play(copy: &mut Colony, commands: &[wire::Command]) -> Result<Vec<Event>, String> {
    let mut events = Vec::new();
    for typed in commands {
        let command = typed.resolve(copy.board().level()).map_err(|cause| cause.to_string())?;
        copy.apply_into(command, &mut events).map_err(|refusal| refusal.to_string())?;
    }
    Ok(events)
}

/// For a model that serves the program which started this one: long work stops if that has gone.
pub fn while_the_parent_lives() -> impl Fn() -> bool {
    #[cfg(unix)]
    let parent = std::os::unix::process::parent_id;
    #[cfg(not(unix))]
    let parent = || 0;
    let first = parent();
    move || parent() == first
}
