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
        Ok(App::new(home, None))
    }
}
