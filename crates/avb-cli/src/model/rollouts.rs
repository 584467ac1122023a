//! Many games played on from one position by a built-in bot, and how they ended.

use std::collections::HashMap;

use avb_core::bot::{self, Bot, Seat};
use avb_core::{Board, Colony, Command, Dice, Outcome, wire};
use serde::Serialize;

use super::IsWanted;
use super::question::Rollouts;

const MOST_ROLLOUTS: u32 = 1_000_000;
const USUAL_TURNS: u32 = 1_000;
/// It plays rollouts itself, and could not be stopped in time.
const TOO_SLOW: &str = "search";
/// Asking whether to go on costs as much as a quick turn.
const TURNS_BETWEEN_ASKING: u64 = 32;

/// The bots that have played, which keep what they have learnt of the level.
#[derive(Default)]
pub struct Players(HashMap<String, Box<dyn Bot + Send>>);

/// Sums over the rollouts of one plan.
#[derive(Default, Serialize)]
pub struct Tally {
    games: u64,
    won: u64,
    unfinished: u64,
    /// The living queens of the games that were won.
    queens_saved: u64,
    /// Those of the games that were not lost.
    queens_alive: u64,
    turns: u64,
}

impl Players {
    /// Every plan meets the same dice, so that luck hides less of the difference between two.
    pub fn roll_out(
        &mut self,
        asked: &Rollouts,
        board: &Board,
        seeds: &Dice,
        is_wanted: IsWanted,
    ) -> Result<Vec<Tally>, String> {
        if !(1..=MOST_ROLLOUTS).contains(&asked.count) {
            return Err(format!("'count' is from 1 to {MOST_ROLLOUTS}"));
        }
        let plans = match &asked.plans {
            Some(plans) => plans.iter().map(|it| resolve(it, board)).collect::<Result<_, _>>()?,
            None => vec![Vec::new()],
        };
        let mut roller = Roller {
            bot: self.named(asked.bot.as_deref().unwrap_or("random"))?,
            colony: board.fork(0),
            last_turn: board.turn().saturating_add(asked.turns.unwrap_or(USUAL_TURNS)),
            work: 0,
            is_wanted,
        };
        let tally = |plan: &Vec<Command>| {
            let (mut seeds, mut tally) = (seeds.clone(), Tally::default());
            for _ in 0..asked.count {
                tally.count(board, roller.play(board, plan, seeds.next_seed())?);
            }
            Some(tally)
        };
        let tallies: Option<_> = plans.iter().map(tally).collect();
        tallies.ok_or_else(|| "there was no time left for the rollouts".to_owned())
    }

    fn named(&mut self, name: &str) -> Result<&mut dyn Bot, String> {
        let Some(bot) = bot::named(name).filter(|_| name != TOO_SLOW) else {
            let names = Vec::from_iter(bot::NAMES.iter().copied().filter(|it| *it != TOO_SLOW));
            return Err(format!("'bot' is one of {}", names.join(", ")));
        };
        Ok(&mut **self.0.entry(name.to_owned()).or_insert(bot))
    }
}

/// What comes after an `end` depends on the dice, so only the commands before it must be legal.
fn resolve(plan: &[wire::Command], board: &Board) -> Result<Vec<Command>, String> {
    let commands: Result<Vec<_>, _> = plan.iter().map(|it| it.resolve(board.level())).collect();
    let (commands, mut trial) = (commands.map_err(|cause| cause.to_string())?, board.fork(0));
    for &command in commands.iter().take_while(|&&command| command != Command::End) {
        trial.apply_silently(command).map_err(|refusal| refusal.to_string())?;
    }
    Ok(commands)
}

struct Roller<'a> {
    bot: &'a mut dyn Bot,
    colony: Colony,
    last_turn: u32,
    work: u64,
    is_wanted: IsWanted<'a>,
}

impl Roller<'_> {
    /// The last board of one rollout, unless it is no longer wanted.
    fn play(&mut self, board: &Board, plan: &[Command], seed: u64) -> Option<&Board> {
        board.fork_into(&mut self.colony, seed);
        let mut dice = Dice::new(seed);
        self.go_on()?;
        for &command in plan {
            self.colony.apply_silently(command).ok();
            self.go_on()?;
        }
        while self.colony.board().outcome().is_none() && self.colony.board().turn() < self.last_turn
        {
            self.bot.play(&mut Seat::new(&mut self.colony, &mut dice));
            self.colony.apply_silently(Command::End).ok();
            self.go_on()?;
        }
        Some(self.colony.board())
    }

    fn go_on(&mut self) -> Option<()> {
        self.work += 1;
        (!self.work.is_multiple_of(TURNS_BETWEEN_ASKING) || (self.is_wanted)()).then_some(())
    }
}

impl Tally {
    fn count(&mut self, start: &Board, end: &Board) {
        let (is_won, is_unfinished) =
            (end.outcome() == Some(Outcome::Won), end.outcome().is_none());
        let queens = end.queens_alive() as u64;
        self.games += 1;
        self.won += u64::from(is_won);
        self.unfinished += u64::from(is_unfinished);
        self.queens_saved += if is_won { queens } else { 0 };
        self.queens_alive += if is_won || is_unfinished { queens } else { 0 };
        self.turns += u64::from(end.turn() - start.turn());
    }
}
