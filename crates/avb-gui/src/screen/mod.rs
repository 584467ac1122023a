//! The screens. None imports another: each asks for the next by a [`Route`], and what several of
//! them show is in `parts`.

mod briefing;
mod camp;
mod campaign;
mod finale;
mod help;
mod invaders;
mod loading;
mod new_game;
mod packs;
mod parts;
mod play;
mod records;
mod replay;
mod review;
mod reward;
mod saves;
mod settings;
mod title;
mod workshop;

use avb_core::front::pages::lobby::Lobby;
use avb_core::front::pages::new_game::NewGamePage;
use avb_core::front::pages::settings::SettingsPage;
pub use avb_core::front::{Go, Route};
use avb_core::front::{Moment, Profile};

use crate::ui::Ui;

pub trait Screen {
    /// Handles the input that `ui` carries, lets its time pass, and paints.
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go;

    /// The widget that starts with the focus, counted in the order of painting.
    fn first_focus(&self) -> usize {
        0
    }

    /// Runs when the screens above this one have closed.
    fn resume(&mut self, _profile: &mut Profile) {}

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// The screen beneath all the others.
pub fn title(profile: &mut Profile) -> Box<dyn Screen> {
    Box::new(title::Title::new(profile))
}

/// The screen that `route` leads to.
pub fn open(route: Route, profile: &mut Profile) -> Box<dyn Screen> {
    match route {
        Route::Packs => Box::new(packs::Packs::new(profile)),
        Route::Pack(pack) => Box::new(campaign::Map::new(*pack, profile)),
        Route::Briefing(briefing) => briefing,
        Route::Celebration(celebration) => match celebration.moment().clone() {
            Moment::NewAnt(ant) => Box::new(reward::RewardScreen::new(&ant, *celebration, profile)),
            Moment::Finale(finale) => Box::new(finale::FinaleScreen::new(finale, *celebration)),
        },
        Route::Lobby => Box::new(Lobby::new(profile)),
        Route::Camp(camp) => Box::new(camp::CampScreen::new(*camp)),
        Route::Records => Box::new(records::Records::new(profile)),
        Route::NewGame => Box::new(NewGamePage::new(profile)),
        Route::Saves => Box::new(saves::Saves::new(profile)),
        Route::Help(in_play) => Box::new(help::Help::new(&in_play, profile)),
        Route::Almanac => Box::new(help::Help::almanac(profile)),
        Route::Workshop(draft) => Box::new(workshop::Workshop::new(draft.map(|it| *it), profile)),
        Route::Settings => Box::new(SettingsPage),
        Route::Loading(opening) => Box::new(loading::LoadingScreen(*opening)),
        Route::Play(game) => Box::new(play::PlayScreen::new(*game)),
        Route::Replay(session) => Box::new(replay::ReplayScreen::new(&session)),
        Route::Review(session) => Box::new(review::ReviewScreen::new(&session, profile)),
        Route::InvadersLobby => Box::new(invaders::Lobby::new(profile)),
        Route::Invaders(mode, seed) => Box::new(invaders::Invaders::new(mode, seed, profile)),
    }
}
