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
use avb_core::front::pages::levels::LevelsPage;
use avb_core::front::pages::title::TitlePage;
use avb_core::front::{Profile, Route as Shared, SavesPage};
pub use color::ColorDepth;
use menu::MenuScreen;
pub use route::Route;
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
    let menu = is_played.then_some(Route::Title);
    let missed = profile.missed_celebration().map(|missed| Route::Shared(missed.into()));
    App::new(profile, screen_at, menu.into_iter().chain([route]).chain(missed))
}

/// The one place that knows every screen. `None` for a page that is no screen of the terminal's.
fn screen_at(route: Route, profile: &mut Profile) -> Option<Box<dyn Screen>> {
    let almanac = |species, chosen| almanac::AlmanacScreen::new(species, chosen, &profile.roster);
    Some(match route {
        Route::Title => Box::new(MenuScreen::new(TitlePage::new(profile), 0)),
        Route::Battles(battles) => Box::new(battles::BattlesScreen::new(battles)),
        Route::Notes(notes) => Box::new(notes::NotesScreen::new(notes)),
        Route::Almanac(species, chosen) => Box::new(almanac(species, chosen)),
        Route::Shared(route) => match route {
            Shared::Packs => Box::new(MenuScreen::new(menu::Packs(Vec::new()), 0)),
            Shared::Pack(pack) => {
                let page = LevelsPage::new(*pack, profile);
                let latest = page.shown();
                Box::new(MenuScreen::new(page, latest))
            }
            Shared::Saves => Box::new(MenuScreen::new(SavesPage::new(profile), 0)),
            Shared::Help(in_play) => Box::new(help::HelpScreen::new(in_play, &profile.roster)),
            Shared::Almanac => Box::new(almanac(profile.roster.species().into(), 0)),
            Shared::Briefing(briefing) => Box::new(briefing::BriefingScreen::new(*briefing)),
            Shared::Celebration(it) => Box::new(celebration::CelebrationScreen(*it)),
            Shared::Play(game) => Box::new(play::PlayScreen::new(*game, profile)),
            Shared::Replay(viewer) => Box::new(replay::ReplayScreen::new(*viewer)),
            Shared::Review(session) => Box::new(review::ReviewScreen::new(&session, profile)),
            Shared::Lobby => Box::new(camp::LobbyScreen::new(profile)),
            Shared::Camp(camp) => Box::new(camp::CampScreen::new(*camp, profile)),
            Shared::Records => Box::new(records::RecordsScreen::new(profile)),
            Shared::NewGame => Box::new(new_game::NewGameScreen::new(profile)),
            Shared::Loading(opening) => opening,
            // Space Invaders borrows the whole terminal, and only the window has the others.
            Shared::InvadersLobby | Shared::Invaders(..) => return None,
            Shared::Settings | Shared::Workshop(_) => return None,
        },
    })
}
