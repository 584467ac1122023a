//! The screens. None imports another: each asks for the next by a [`Route`], and what several of
//! them show is in `parts`.

mod campaign;
mod help;
mod invaders;
mod loading;
mod new_game;
mod parts;
mod play;
mod replay;
mod review;
mod route;
mod saves;
mod settings;
mod title;

use avb_core::front::Profile;

pub use route::{Go, Purpose, Route};

use crate::ui::Ui;

pub trait Screen {
    /// Handles the input that `ui` carries, lets its time pass, and paints.
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go;

    /// Runs when the screens above this one have closed.
    fn resume(&mut self, _profile: &mut Profile) {}
}

/// The screen beneath all the others.
pub fn title(profile: &mut Profile) -> Box<dyn Screen> {
    Box::new(title::Title::new(profile))
}

/// The screen that `route` leads to. If it leads nowhere, the player has been told why.
pub fn open(route: Route, profile: &mut Profile) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Campaign => Box::new(campaign::Map::new(profile)),
        Route::NewGame => Box::new(new_game::NewGame::new(&profile.roster)),
        Route::Saves => Box::new(saves::Saves::new(profile)),
        Route::Help => Box::new(help::Help::default()),
        Route::Settings => Box::new(settings::Settings),
        Route::Load(saved, purpose) => {
            let mut screen = loading::LoadingScreen::new(&saved, purpose, profile)?;
            // Most games load at once, and should not flash a screen that says so.
            match screen.work(profile) {
                Go::Stay => Box::new(screen),
                Go::Replace(route) => return open(route, profile),
                _ => return None,
            }
        }
        Route::Play(game) => Box::new(play::PlayScreen::new(*game)),
        Route::Replay(session) => Box::new(replay::ReplayScreen::new(&session)),
        Route::Review(session) => Box::new(review::ReviewScreen::new(&session)),
        Route::InvadersLobby => Box::new(invaders::Lobby::new(profile)),
        Route::Invaders(mode, seed) => Box::new(invaders::Invaders::new(mode, seed, profile)),
    })
}
