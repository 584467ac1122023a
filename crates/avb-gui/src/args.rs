//! The command line, and the screen that it opens on.

use std::error::Error;

use avb_core::Roster;
use avb_core::options::GameOptions;
use avb_core::store::Store;
use clap::Parser;

use crate::app::App;
use crate::home::Home;

/// Ants versus Bees in a window. Any option that chooses a game goes straight to it.
#[derive(Debug, Parser)]
#[command(name = "avb-gui", version)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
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
    pub fn app(&self, roster: Roster, store: Store) -> Result<App, Box<dyn Error>> {
        let mut home = Home::new(roster, store);
        home.settings.muted |= self.mute;
        if self.invaders {
            let mode = self.mode.unwrap_or_default();
            let scene = crate::screen::Invaders::new(mode, self.game.seed(), &mut home);
            return Ok(App::new(home, Some(Box::new(scene))));
        }
        Ok(App::new(home, None))
    }
}
