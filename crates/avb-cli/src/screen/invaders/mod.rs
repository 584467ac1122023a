//! Space Invaders in half-block pixels.

mod field;
mod keys;
mod view;

use std::io;
use std::time::Instant;

use avb_core::front::invaders::{InvadersGame, Phase};
use avb_core::front::options::random_seed;
use avb_core::invaders::{Mode, SpaceInvaders};
use avb_core::store::Store;

use super::{Input, Terminal};
use keys::{Keys, Wish};

/// Plays `game`, and further games, until the player leaves. Returns what they should be told
/// about the records.
pub fn play(
    terminal: &mut Terminal,
    store: &mut Store,
    game: SpaceInvaders,
) -> io::Result<Vec<String>> {
    let mouse = terminal.capture_mouse(false)?;
    let steering = terminal.steer_with(keys::steers);
    let keys = Keys::new(terminal.report_key_releases(true)?);
    let mut scene = Scene { invaders: insert(game, store), keys, store, notices: Vec::new() };
    let played = scene.run(terminal);
    scene.record();
    terminal.steer_with(steering);
    // A terminal that has hung up cannot be set back, and need not be.
    _ = terminal.report_key_releases(false);
    _ = terminal.capture_mouse(mouse);
    scene.notices.extend(scene.store.take_notices());
    played.map(|()| scene.notices)
}

fn insert(game: SpaceInvaders, store: &mut Store) -> InvadersGame {
    let best = store.records().best_score(game.mode());
    InvadersGame::new(game, best)
}

struct Scene<'a> {
    invaders: InvadersGame,
    keys: Keys,
    store: &'a mut Store,
    notices: Vec<String>,
}

impl Scene<'_> {
    fn run(&mut self, terminal: &mut Terminal) -> io::Result<()> {
        let mut clock = Instant::now();
        loop {
            let (colors, mut fits) = (terminal.colors(), true);
            terminal.draw(|frame| fits = view::draw(frame, &self.invaders, &self.keys, colors))?;
            if !fits {
                self.pause();
            }

            let running = self.invaders.phase() == Phase::Running;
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
                self.invaders.advance(clock - since);
                if self.invaders.phase() != Phase::Running {
                    self.record();
                }
            }
        }
    }

    /// Tells whether to go on.
    fn answer(&mut self, input: Input) -> bool {
        match input {
            Input::Quit => return false,
            Input::Away => self.pause(),
            Input::KeyUp(key) => self.keys.release(key, &mut self.invaders),
            Input::Key(key) => match self.keys.press(key, &mut self.invaders) {
                Some(Wish::Leave) => return false,
                Some(Wish::Pause) => self.pause(),
                Some(Wish::Resume) => self.invaders.set_paused(false),
                Some(Wish::Again) => self.start(self.invaders.game().restarted(random_seed())),
                Some(Wish::OtherMode) => {
                    let mode = other_mode(self.invaders.game().mode());
                    self.start(SpaceInvaders::standard(mode, random_seed()));
                }
                None => {}
            },
            Input::Mouse(_) | Input::SecondClick(_) | Input::Redraw => {}
        }
        true
    }

    fn pause(&mut self) {
        self.invaders.set_paused(true);
    }

    fn start(&mut self, game: SpaceInvaders) {
        self.record();
        self.invaders = insert(game, self.store);
    }

    fn record(&mut self) {
        if self.invaders.is_record()
            && let Err(error) = self.store.update_records(|it| it.enter_score(self.invaders.game()))
        {
            self.notices = vec![format!("the best score was not saved: {error}")];
        }
    }
}

fn other_mode(mode: Mode) -> Mode {
    if mode == Mode::Arcade { Mode::Classic } else { Mode::Arcade }
}
