//! Games side by side, and the block of numbers that tells of them all.

use std::io::{self, Write};

use avb_core::agent::{self, Environment};
use avb_core::front::options::random_seed;
use avb_core::{Board, Dice, Level};
use bytemuck::cast_slice;

use crate::arena::MOST_COMMANDS_A_TURN;

pub struct Games {
    games: Vec<Game>,
    observation: Vec<f32>,
    mask: Vec<bool>,
}

struct Game {
    environment: Environment,
    seed: u64,
    /// The seeds of the episodes to come.
    later: Dice,
    steps_this_turn: u32,
    last: Last,
}

/// What the last step came to.
#[derive(Default)]
struct Last {
    reward: f32,
    terminated: bool,
    truncated: bool,
    refused: bool,
}

impl Games {
    pub fn new(level: &Level, count: usize, max_turns: u32) -> Self {
        let game = |_| {
            let mut game = Game {
                environment: Environment::new(level, max_turns),
                seed: 0,
                later: Dice::new(random_seed() << 32 | random_seed()),
                steps_this_turn: 0,
                last: Last::default(),
            };
            game.restart();
            game
        };
        Self {
            games: (0..count).map(game).collect(),
            observation: vec![0.0; agent::shape(level).iter().product()],
            mask: vec![false; agent::action_count(level)],
        }
    }

    pub fn board(&self, game: usize) -> Result<&Board, String> {
        let none = || format!("there is no game {game}: the last is {}", self.games.len() - 1);
        self.games.get(game).map(|game| game.environment.board()).ok_or_else(none)
    }

    pub fn step(&mut self, actions: &[usize]) -> Result<(), String> {
        self.one_each(actions.len(), "action")?;
        if let Some(action) = actions.iter().find(|&&action| action >= self.mask.len()) {
            return Err(format!(
                "there is no action {action}: the last is {}",
                self.mask.len() - 1
            ));
        }
        self.games.iter_mut().zip(actions).for_each(|(game, &action)| game.step(action));
        Ok(())
    }

    pub fn reset(&mut self, seeds: &[Option<u64>]) -> Result<(), String> {
        self.one_each(seeds.len(), "seed")?;
        for (game, seed) in self.games.iter_mut().zip(seeds) {
            if let &Some(seed) = seed {
                game.later = Dice::new(seed);
                game.begin(seed);
            }
        }
        Ok(())
    }

    pub fn restart(&mut self, games: &[usize]) -> Result<(), String> {
        games.iter().try_for_each(|&game| self.board(game).map(drop))?;
        games.iter().for_each(|&game| self.games[game].restart());
        Ok(())
    }

    /// How many bytes `write` writes.
    pub fn bytes(&self) -> usize {
        self.games.len() * (8 + 4 + 4 * self.observation.len() + self.mask.len() + 3)
    }

    /// One array after another, the widest numbers first, so that each is aligned.
    pub fn write(&mut self, to: &mut impl Write) -> io::Result<()> {
        let Self { games, observation, mask } = self;
        games.iter().try_for_each(|game| to.write_all(&game.seed.to_ne_bytes()))?;
        games.iter().try_for_each(|game| to.write_all(&game.last.reward.to_ne_bytes()))?;
        for game in &*games {
            agent::observe_into(game.environment.board(), observation);
            to.write_all(cast_slice(observation))?;
        }
        for game in &*games {
            agent::mask_into(game.environment.board(), mask);
            to.write_all(cast_slice(mask))?;
        }
        let flags: [fn(&Last) -> bool; 3] =
            [|it| it.terminated, |it| it.truncated, |it| it.refused];
        for flag in flags {
            games.iter().try_for_each(|game| to.write_all(&[flag(&game.last).into()]))?;
        }
        Ok(())
    }

    fn one_each(&self, given: usize, what: &str) -> Result<(), String> {
        match self.games.len() {
            games if games == given => Ok(()),
            games => Err(format!("give one {what} for each game: {games}, and not {given}")),
        }
    }
}

impl Game {
    fn begin(&mut self, seed: u64) {
        self.environment.reset(seed);
        (self.seed, self.steps_this_turn, self.last) = (seed, 0, Last::default());
    }

    fn restart(&mut self) {
        let seed = self.later.next_seed();
        self.begin(seed);
    }

    fn step(&mut self, action: usize) {
        if self.last.terminated || self.last.truncated {
            return self.restart();
        }
        let turn = self.environment.board().turn();
        self.last = match self.environment.step(action) {
            Ok(agent::Step { reward, terminated, truncated, .. }) => {
                Last { reward, terminated, truncated, refused: false }
            }
            Err(_) => Last { refused: true, ..Last::default() },
        };
        // An agent that ignores the mask could repeat a refused action for ever.
        let is_same_turn = self.environment.board().turn() == turn;
        self.steps_this_turn = if is_same_turn { self.steps_this_turn + 1 } else { 0 };
        self.last.truncated |=
            self.steps_this_turn >= MOST_COMMANDS_A_TURN && !self.last.terminated;
    }
}
