//! The command line, and the screen that it opens on.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use avb_core::Roster;
use avb_core::front::options::{self, FileKind, GameOptions, OptionsError};
use avb_core::front::pages::remarks::Remarks;
use avb_core::front::{Profile, Viewer};
use avb_core::store::read_save;
use avb_core::text::printable;
use clap::Parser;

use crate::app::App;
use crate::paint::font;
use crate::screen::Route;
use crate::ui::Answer;
use crate::window::desktop;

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
    /// Play the game that a link to the browser's version names
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = CHOOSING, conflicts_with_all = ["replay", "review"])]
    link: Option<String>,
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
    touch: bool,
    /// Print the licence notices of the embedded fonts
    #[arg(long, exclusive = true)]
    licenses: bool,
}

impl Args {
    pub fn app(&self, mut profile: Profile) -> Result<App, Box<dyn Error>> {
        profile.settings.muted |= self.mute;
        if self.mode.is_some() && !self.invaders {
            profile.notify("--mode was ignored: it needs --invaders");
        }
        self.game.tell_of_ignored(&mut profile);
        let route = self.route(&mut profile).map_err(explained)?;
        let mut app = App::new(profile, route);
        app.hear(self.link.clone().map(Answer::Link));
        Ok(app)
    }

    fn route(&self, profile: &mut Profile) -> Result<Option<Route>, OptionsError> {
        Ok(Some(if let Some(file) = &self.replay {
            let viewer = Viewer::new(&read_save(file, &profile.roster)?);
            Route::Replay(Box::new(viewer.with_remarks(Remarks::read(file, None))))
        } else if let Some(file) = &self.review {
            Route::Review(Box::new(read_save(file, &profile.roster)?))
        } else if self.invaders {
            Route::Invaders(self.mode.unwrap_or_default(), self.game.seed())
        } else if self.game.is_empty() {
            return Ok(None);
        } else if let Some(camp) = self.game.run(profile)? {
            camp.route()
        } else {
            Route::play(self.game.game(profile)?)
        }))
    }
}

fn explained(error: OptionsError) -> String {
    let advice = |kind| match kind {
        FileKind::Save | FileKind::Run => "open it with --load",
        FileKind::Progress => "add it to yours by dropping it on the window",
        FileKind::Level => "play it with --level",
        FileKind::Pack => "play one of its level files with --level",
    };
    let told =
        if let OptionsError::Store(it) = &error { FileKind::explain(it, advice) } else { None };
    told.unwrap_or_else(|| error.to_string())
}

/// The whole program, on a desktop.
pub fn run(roster: Roster) -> ExitCode {
    desktop::attach_console();
    let args = options::parse(&Vec::from_iter(std::env::args_os()), printable);
    match start(&args.unwrap_or_else(|usage| usage.exit()), roster) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn start(args: &Args, roster: Roster) -> Result<(), Box<dyn Error>> {
    if args.licenses {
        // A reader that stops early, such as `head`, is no failure.
        io::stdout().write_all(font::NOTICES.as_bytes()).ok();
        return Ok(());
    }
    Ok(desktop::open(args.app(Profile::own(roster))?, args.touch)?)
}
