//! Tries every move against every throw of the dice.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Board, Colony, Command, Outcome};

/// A solution must have won when this turn has ended.
const LAST_TURN: u32 = 8;

#[derive(Default)]
pub struct Solver {
    is_won: HashMap<u64, bool>,
}

impl Solver {
    /// Whether the player can win from `board`, whatever the dice do.
    pub fn can_win(&mut self, board: &Board) -> bool {
        if board.outcome().is_some() || board.turn() > LAST_TURN {
            return board.outcome() == Some(Outcome::Won);
        }
        let key = key(board);
        if let Some(&known) = self.is_won.get(&key) {
            return known;
        }
        let wins =
            self.can_end_turn(board) || moves(board).any(|(_, next)| self.can_win(next.board()));
        self.is_won.insert(key, wins);
        wins
    }

    /// The same, for a player who must end the turn first.
    pub fn can_end_turn(&mut self, board: &Board) -> bool {
        let (throws, mut seen) = (throws(board), HashSet::new());
        // A bee that dies before its go makes fewer throws differ. The chance that so many seeds
        // miss a throw is e to the -30.
        for seed in 0..30 * throws as u64 {
            let mut colony = board.fork(seed);
            if seen.insert(colony.apply(Command::End).unwrap()) && !self.can_win(colony.board()) {
                return false;
            }
            if seen.len() == throws {
                break;
            }
        }
        true
    }
}

/// Every position in which the player could end this turn, and the commands that lead there.
pub fn openings(board: &Board) -> Vec<(Vec<Command>, Colony)> {
    let (mut found, mut keys) = (vec![(Vec::new(), board.fork(0))], HashSet::new());
    let mut next = 0;
    while let Some((plan, colony)) = found.get(next).cloned() {
        let new = moves(colony.board()).filter(|(_, after)| keys.insert(key(after.board())));
        found.extend(new.map(|(command, after)| ([&plan[..], &[command]].concat(), after)));
        next += 1;
    }
    found
}

fn moves(board: &Board) -> impl Iterator<Item = (Command, Colony)> {
    board.legal_commands().filter(|&command| command != Command::End).map(|command| {
        let mut colony = board.fork(0);
        colony.apply_silently(command).unwrap();
        (command, colony)
    })
}

/// In how many ways the bees can choose their flights and their exits this turn.
fn throws(board: &Board) -> usize {
    let flights = board.bees().map(|bee| board.aims(bee).count().max(1));
    let waves = board.next_waves().iter().filter(|wave| wave.turn() == board.turn());
    let exits = waves.flat_map(|wave| {
        wave.bees().iter().map(move |&(_, count)| board.exits_for(wave).count().pow(count))
    });
    flights.chain(exits).product()
}

/// The position, whatever order its ants were bought in.
fn key(board: &Board) -> u64 {
    let hasher = &mut DefaultHasher::new();
    (board.turn(), board.food(), board.queens_alive()).hash(hasher);
    (board.is_power_used(), board.wind(), board.goal_standing()).hash(hasher);
    board.bars().for_each(|bar| bar.hash(hasher));
    board.level().ants().iter().for_each(|ant| board.recharge_left(ant.id()).hash(hasher));
    for it in board.ants().chain(board.bees()) {
        (it.species(), it.place(), it.armor(), it.stored(), it.memory(), it.has_moved())
            .hash(hasher);
        it.statuses().for_each(|status| status.hash(hasher));
    }
    hasher.finish()
}
