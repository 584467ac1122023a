//! The command line, and the screen that it opens on.

use std::error::Error;
use std::path::PathBuf;

use avb_core::options::GameOptions;
use avb_core::store::read_save;
use clap::Parser;

use crate::app::App;
use crate::home::Home;
use crate::screen::{Analysis, Game, Invaders, Screen, Viewer};

/// The options that choose a game to play.
const CHOOSING: [&str; 10] =
    ["invaders", "level", "size", "bees", "food", "seed", "timer", "load", "resume", "daily"];

/// Ants versus Bees in a window. Any option that chooses a game goes straight to it.
#[derive(Debug, Parser)]
#[command(name = "avb-gui", version)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    /// Watch a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = CHOOSING)]
    replay: Option<PathBuf>,
    /// Review a saved game: where it turned, and whether by play or by luck
    #[arg(long, value_name = "FILE", conflicts_with_all = CHOOSING, conflicts_with = "replay")]
    review: Option<PathBuf>,
    /// Play Space Invaders
    #[arg(long, conflicts_with_all = ["level", "size", "bees", "food", "timer", "load", "resume", "daily"])]
    invaders: bool,
    /// With --invaders, the rules [default: arcade]
    #[arg(long, value_enum, requires = "invaders", ignore_case = true)]
    mode: Option<avb_core::invaders::Mode>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Print the licence notices of the embedded fonts
    #[arg(long, exclusive = true)]
    pub licenses: bool,
}

impl Args {
    pub fn app(&self, mut home: Home) -> Result<App, Box<dyn Error>> {
        home.settings.muted |= self.mute;
        let screen = self.screen(&mut home)?;
        Ok(App::new(home, screen))
    }

    fn screen(&self, home: &mut Home) -> Result<Option<Box<dyn Screen>>, Box<dyn Error>> {
        Ok(Some(if let Some(file) = &self.replay {
            Box::new(Viewer::new(&read_save(file, &home.roster)?))
        } else if let Some(file) = &self.review {
            Box::new(Analysis::new(&read_save(file, &home.roster)?))
        } else if self.invaders {
            Box::new(Invaders::new(self.mode.unwrap_or_default(), self.game.seed(), home))
        } else if self.game.is_empty() {
            return Ok(None);
        } else {
            let (slot, session) = self.game.start(&home.roster, &mut home.store)?;
            Box::new(Game::resumed(slot, session, home))
        }))
    }
}
