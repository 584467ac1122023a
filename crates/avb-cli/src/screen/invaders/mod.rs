//! Space Invaders in half-block pixels.

mod field;
mod keys;
mod view;

use std::io;
use std::time::Instant;

use avb_core::front::invaders::{Action, InvadersGame, PlayState};
use avb_core::front::{Go, Profile};
use avb_core::invaders::SpaceInvaders;

use super::{Input, Terminal};
use keys::Keys;

/// Plays `game`, and further games, until the player leaves.
pub fn play(terminal: &mut Terminal, profile: &mut Profile, game: SpaceInvaders) -> io::Result<()> {
    let mouse = terminal.capture_mouse(false)?;
    let steering = terminal.steer_with(keys::steers);
    let keys = Keys::new(terminal.report_key_releases(true)?);
    let played =
        Playing { invaders: InvadersGame::new(game, profile), keys, profile }.run(terminal);
    terminal.steer_with(steering);
    // A terminal that has hung up cannot be set back, and need not be.
    _ = terminal.report_key_releases(false);
    _ = terminal.capture_mouse(mouse);
    played
}

struct Playing<'a> {
    invaders: InvadersGame,
    keys: Keys,
    profile: &'a mut Profile,
}

impl Playing<'_> {
    fn run(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        let mut clock = Instant::now();
        loop {
            let (colors, mut fits) = (terminal.colors(), true);
            terminal.draw(|frame| fits = view::draw(frame, &self.invaders, &self.keys, colors))?;
            if !fits {
                _ = self.invaders.act(Action::Pause, self.profile);
            }

            let running = self.invaders.play_state() == PlayState::Running;
            let due = running.then(|| clock + self.invaders.driver().until_update());
            // While the game runs, input only sets the controls: frames come with the updates.
            while let Some(input) = terminal.wait(due.map(|due| due - Instant::now()))? {
                if !self.answer(input) {
                    return Ok(());
                }
                if !running {
                    break;
                }
            }

            let since = std::mem::replace(&mut clock, Instant::now());
            if running {
                self.invaders.advance(clock - since, self.profile);
            }
        }
    }

    /// Tells whether to go on.
    fn answer(&mut self, input: Input) -> bool {
        let action = match input {
            Input::Quit => Some(Action::Leave),
            Input::Away => Some(Action::Pause),
            Input::Key(key) => self.keys.press(key, &mut self.invaders),
            Input::KeyUp(key) => {
                self.keys.release(key, &mut self.invaders);
                None
            }
            Input::Mouse(_) | Input::SecondClick(_) | Input::Redraw => None,
        };
        action.is_none_or(|action| matches!(self.invaders.act(action, self.profile), Go::Stay))
    }
}
