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

use avb_core::front::pages::levels::LevelsPage;
use avb_core::front::pages::lobby::Lobby;
use avb_core::front::pages::new_game::NewGamePage;
use avb_core::front::pages::packs::PackEntry;
use avb_core::front::pages::title::TitlePage;
pub use avb_core::front::{Go, Route};
use avb_core::front::{Highlight, Profile, SavesPage};

use crate::ui::Ui;

pub trait Screen {
    /// Handles the input that `ui` carries, lets its time pass, and paints.
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go;

    /// Runs when the screens above this one have closed.
    fn resume(&mut self, _profile: &mut Profile) {}

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// The screen beneath all the others.
pub fn title(profile: &mut Profile) -> Box<dyn Screen> {
    Box::new(TitlePage::new(profile))
}

/// The screen that `route` leads to.
pub fn open(route: Route, profile: &mut Profile) -> Box<dyn Screen> {
    match route {
        Route::Briefing(briefing) => briefing,
        Route::Packs => Box::new(packs::Packs(PackEntry::all(profile))),
        Route::Pack(pack) => Box::new(LevelsPage::new(*pack, profile)),
        Route::Celebration(celebration) => match celebration.highlight().clone() {
            Highlight::NewAnt(ant) => {
                Box::new(reward::RewardScreen::new(&ant, *celebration, profile))
            }
            Highlight::Finale(finale) => Box::new(finale::FinaleScreen::new(finale, *celebration)),
        },
        Route::Lobby => Box::new(Lobby::new(profile)),
        Route::Camp(camp) => Box::new(camp::CampScreen::new(*camp)),
        Route::Records => Box::new(records::Records::new(profile)),
        Route::NewGame => Box::new(NewGamePage::new(profile)),
        Route::Saves => Box::new(SavesPage::new(profile)),
        Route::Help(in_play) => Box::new(help::Help::new(&in_play, profile)),
        Route::Almanac => Box::new(help::Help::almanac(profile)),
        Route::Workshop(draft) => Box::new(workshop::Workshop::new(draft.map(|it| *it), profile)),
        Route::Settings => Box::new(settings::SettingsScreen),
        Route::Loading(opening) => opening,
        Route::Play(game) => Box::new(play::PlayScreen::new(*game)),
        Route::Replay(viewer) => Box::new(replay::ReplayScreen::new(*viewer)),
        Route::Review(session) => Box::new(review::ReviewScreen::new(&session, profile)),
        Route::InvadersLobby => Box::new(invaders::Lobby::new(profile)),
        Route::Invaders(mode, seed) => Box::new(invaders::Invaders::new(mode, seed, profile)),
    }
}
