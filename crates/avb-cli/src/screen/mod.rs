//! The full-screen games.

mod almanac;
mod app;
mod battles;
mod board;
mod briefing;
mod camp;
mod celebration;
mod color;
mod facts;
mod help;
mod inbox;
pub mod invaders;
mod keys;
mod layout;
mod loading;
mod log;
mod menu;
mod new_game;
mod notes;
mod paint;
mod play;
mod presses;
mod preview;
mod question;
mod records;
mod replay;
mod review;
mod route;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;

use app::{App, Screen};
use avb_core::front::{Profile, Route as Shared};
pub use color::ColorDepth;
pub use route::{Page, Route};
pub use terminal::{Input, Terminal};

/// Takes over the terminal, from the screen at `route` until the player leaves.
pub fn run(route: Route, profile: Profile) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    let mut app = open(route, profile);
    let ran = app.run(&mut terminal);
    drop(terminal);
    // After a hang-up there is no one to say it to.
    _ = app.say_goodbye();
    ran
}

fn open(route: Route, mut profile: Profile) -> App {
    let is_played =
        matches!(route, Route::Shared(Shared::Play(_) | Shared::Lobby | Shared::Camp(_)));
    let menu = is_played.then_some(Route::Menu(Page::Main));
    let missed = profile.missed_celebration().map(|missed| Route::Shared(missed.into()));
    App::new(profile, screen_at, menu.into_iter().chain([route]).chain(missed))
}

/// The one place that knows every screen.
fn screen_at(route: Route, profile: &mut Profile) -> Box<dyn Screen> {
    let route = match route {
        Route::Shared(route) => route,
        Route::Menu(page) => return Box::new(menu::MenuScreen::new(page)),
        Route::Battles(battles) => return Box::new(battles::BattlesScreen::new(battles)),
        Route::Notes(notes) => return Box::new(notes::NotesScreen::new(notes)),
        Route::Help(topic, species) => {
            return Box::new(help::HelpScreen::new(topic, species, &profile.roster));
        }
        Route::Almanac(species, chosen) => {
            return Box::new(almanac::AlmanacScreen::new(species, chosen, &profile.roster));
        }
    };
    match route {
        Shared::Briefing(briefing) => Box::new(briefing::BriefingScreen::new(*briefing)),
        Shared::Celebration(it) => Box::new(celebration::CelebrationScreen(*it)),
        Shared::Play(game) => Box::new(play::PlayScreen::new(*game, profile)),
        Shared::Replay(session) => Box::new(replay::ReplayScreen::new(&session)),
        Shared::Lobby => Box::new(camp::LobbyScreen::new(profile)),
        Shared::Review(session) => Box::new(review::ReviewScreen::new(&session, profile)),
        Shared::Camp(camp) => Box::new(camp::CampScreen::new(*camp, profile)),
        Shared::Records => Box::new(records::RecordsScreen::new(profile)),
        Shared::NewGame => Box::new(new_game::NewGameScreen::new(profile)),
        Shared::Loading(opening) => Box::new(loading::LoadingScreen(*opening)),
        _ => Box::new(menu::MenuScreen::new(Page::Main)),
    }
}
