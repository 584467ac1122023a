//! The command line, and the screen that it opens on.

use std::error::Error;
use std::path::PathBuf;

use avb_core::front::Profile;
use avb_core::front::options::GameOptions;
use avb_core::store::read_save;
use clap::Parser;

use crate::app::App;
use crate::screen::Route;

/// The options that choose a game to play.
const CHOOSING: [&str; 11] = [
    "invaders", "level", "cards", "size", "bees", "food", "seed", "timer", "load", "resume",
    "daily",
];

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
    #[arg(long, conflicts_with_all = ["level", "cards", "size", "bees", "food", "timer", "load", "resume", "daily"])]
    invaders: bool,
    /// With --invaders, the rules [default: arcade]
    #[arg(long, value_enum, requires = "invaders", ignore_case = true)]
    mode: Option<avb_core::invaders::Mode>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Take the mouse for a finger, on a touch screen that the system presents as a mouse
    #[arg(long)]
    pub touch: bool,
    /// Print the licence notices of the embedded fonts
    #[arg(long, exclusive = true)]
    pub licenses: bool,
}

impl Args {
    pub fn app(&self, mut profile: Profile) -> Result<App, Box<dyn Error>> {
        profile.settings.muted |= self.mute;
        if self.mode.is_some() && !self.invaders {
            profile.notify("--mode was ignored: it needs --invaders");
        }
        self.game.tell_of_ignored(&mut profile);
        let route = self.route(&mut profile)?;
        Ok(App::new(profile, route))
    }

    fn route(&self, profile: &mut Profile) -> Result<Option<Route>, Box<dyn Error>> {
        Ok(Some(if let Some(file) = &self.replay {
            Route::Replay(Box::new(read_save(file, &profile.roster)?))
        } else if let Some(file) = &self.review {
            Route::Review(Box::new(read_save(file, &profile.roster)?))
        } else if self.invaders {
            Route::Invaders(self.mode.unwrap_or_default(), self.game.seed())
        } else if self.game.is_empty() {
            return Ok(None);
        } else {
            Route::play(self.game.game(profile)?)
        }))
    }
}
