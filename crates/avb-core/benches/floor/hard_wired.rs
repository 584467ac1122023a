//! The `classic` level played by the `baseline` bot, hard-wired into flat arrays, with no traits,
//! events or checks. It is a yardstick for the engine, and no design for one.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const SIZE: usize = 5;
const BEES: usize = 50;
const HARVESTER: u8 = 1; // also its cost and its armor
const THROWER: u8 = 2; // likewise

struct Game {
    rng: ChaCha8Rng,
    ant: [[u8; SIZE]; SIZE],
    armor: [[u8; SIZE]; SIZE],
    bees_on: [[u8; SIZE]; SIZE],
    bees: [(u8, u8); BEES],
    flying: usize,
    in_hive: usize,
    hive_row: usize,
    food: u32,
    harvesters: u32,
    throwers: u32,
    queens: u8,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut game = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            ant: Default::default(),
            armor: Default::default(),
            bees_on: Default::default(),
            bees: [(0, 0); BEES],
            flying: 0,
            in_hive: BEES,
            hive_row: 0,
            food: 2,
            harvesters: 0,
            throwers: 0,
            queens: (1 << SIZE) - 1,
        };
        game.hive_row = game.below(SIZE);
        game
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * bound as u64) >> 32) as usize
    }

    fn place_in_column(&mut self, ant: u8, col: usize) -> bool {
        let free = (0..SIZE).find(|&row| self.ant[row][col] == 0 && self.bees_on[row][col] == 0);
        let Some(row) = free.filter(|_| self.food >= u32::from(ant)) else {
            return false;
        };
        self.food -= u32::from(ant);
        (self.ant[row][col], self.armor[row][col]) = (ant, ant);
        *self.count_of(ant) += 1;
        true
    }

    fn count_of(&mut self, ant: u8) -> &mut u32 {
        if ant == HARVESTER { &mut self.harvesters } else { &mut self.throwers }
    }

    fn play_baseline(&mut self) {
        if self.harvesters < 3 && self.in_hive > 0 && self.place_in_column(HARVESTER, 0) {
            return;
        }
        (1..SIZE - 1).rev().any(|col| self.place_in_column(THROWER, col));
    }

    /// Returns where the bee is afterwards, if it is still on the board.
    fn fly(&mut self, row: usize, col: usize) -> Option<(usize, usize)> {
        let (top, bottom) = (row.saturating_sub(1), (row + 1).min(SIZE - 1));
        let to = top + self.below(bottom - top + 1);
        if col == 0 {
            self.queens &= !(1 << to);
            return None;
        }
        let ant = self.ant[to][col - 1];
        if ant == 0 {
            return Some((to, col - 1));
        }
        self.armor[to][col - 1] -= 1;
        if self.armor[to][col - 1] == 0 {
            self.ant[to][col - 1] = 0;
            *self.count_of(ant) -= 1;
        }
        (ant == HARVESTER).then_some((row, col))
    }

    fn land(&mut self, row: usize, col: usize) {
        self.bees_on[row][col] += 1;
        self.bees[self.flying] = (row as u8, col as u8);
        self.flying += 1;
    }

    fn end_turn(&mut self) {
        for index in 0..std::mem::take(&mut self.flying) {
            let (row, col) = (usize::from(self.bees[index].0), usize::from(self.bees[index].1));
            self.bees_on[row][col] -= 1;
            if let Some((row, col)) = self.fly(row, col) {
                self.land(row, col);
            }
        }
        for _ in 0..(1 + self.below(5)).min(self.in_hive) {
            let up = self.hive_row == SIZE - 1 || (self.hive_row > 0 && self.below(2) == 0);
            self.land(if up { self.hive_row - 1 } else { self.hive_row + 1 }, SIZE - 1);
            self.in_hive -= 1;
        }
        self.food += self.harvesters;
    }
}

/// Plays a game for each seed, and returns how many were won and the turns that they all took.
pub fn play(seeds: std::ops::Range<u64>) -> (u64, u64) {
    let (mut won, mut turns) = (0, 0);
    for seed in seeds {
        let mut game = Game::new(seed);
        won += loop {
            game.play_baseline();
            game.end_turn();
            turns += 1;
            if game.queens == 0 {
                break 0;
            } else if game.in_hive + game.flying == 0 {
                break 1;
            } else if game.food + game.harvesters + game.throwers == 0 {
                break 0;
            }
        };
    }
    (won, turns)
}
