//! The full-screen games.

mod almanac;
mod app;
mod battles;
mod board;
mod briefing;
mod camp;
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
use avb_core::front::Profile;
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

fn open(route: Route, profile: Profile) -> App {
    let menu = matches!(route, Route::Play(_) | Route::Camp(_)).then_some(Route::Menu(Page::Main));
    App::new(profile, screen_at, menu.into_iter().chain([route]))
}

/// The one place that knows every screen.
fn screen_at(route: Route, profile: &mut Profile) -> Box<dyn Screen> {
    match route {
        Route::Menu(page) => Box::new(menu::MenuScreen::new(page)),
        Route::Briefing(briefing) => Box::new(briefing::BriefingScreen::new(*briefing)),
        Route::Play(game) => Box::new(play::PlayScreen::new(*game, profile)),
        Route::Replay(session) => Box::new(replay::ReplayScreen::new(&session)),
        Route::Review(session) => Box::new(review::ReviewScreen::new(&session)),
        Route::Almanac(species, chosen) => {
            Box::new(almanac::AlmanacScreen::new(species, chosen, &profile.roster))
        }
        Route::Help(topic, species) => {
            Box::new(help::HelpScreen::new(topic, species, &profile.roster))
        }
        Route::Camp(camp) => Box::new(camp::CampScreen::new(*camp, profile)),
        Route::Battles(battles) => Box::new(battles::BattlesScreen::new(battles)),
        Route::Records => Box::new(records::RecordsScreen::new(profile)),
        Route::Notes(notes) => Box::new(notes::NotesScreen::new(notes)),
        Route::NewGame => Box::new(new_game::NewGameScreen::new(profile)),
        Route::Loading(slot, loading, purpose) => {
            Box::new(loading::LoadingScreen::new(slot, loading, purpose))
        }
    }
}
