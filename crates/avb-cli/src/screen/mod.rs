//! The full-screen games.

mod app;
mod board;
mod color;
mod help;
mod home;
mod inbox;
pub mod invaders;
mod keys;
mod log;
mod menu;
mod paint;
mod play;
mod presses;
mod replay;
mod review;
#[cfg(unix)]
mod signals;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;

use app::{App, Screen};
use avb_core::store::Store;
use avb_core::{Roster, Session};
pub use color::ColorDepth;
use home::Home;
use menu::Menu;
pub use terminal::{Input, Terminal};

use crate::game::Game;

/// The first screen to show.
pub enum Opening<'a> {
    Menu,
    Play(Box<Game>),
    Replay(&'a Session),
    Review(&'a Session),
}

/// Takes over the terminal until the player leaves.
pub fn run(opening: Opening, roster: &Roster, store: Store) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    let mut app = open(opening, Home::new(roster, store));
    let ran = app.run(&mut terminal);
    drop(terminal);
    // After a hang-up there is no one to say it to.
    _ = app.home.say_goodbye();
    ran
}

fn open<'a>(opening: Opening, mut home: Home<'a>) -> App<'a> {
    let screens: Vec<Box<dyn Screen>> = match opening {
        Opening::Menu => vec![Box::new(Menu::main())],
        Opening::Play(game) => vec![Box::new(Menu::main()), Box::new(play::Play::new(*game))],
        Opening::Replay(session) => {
            home.notify(session.divergence_notice());
            vec![Box::new(replay::Viewer::new(session))]
        }
        Opening::Review(session) => {
            home.notify(session.divergence_notice());
            vec![Box::new(review::Reviewer::new(session))]
        }
    };
    App::new(home, screens)
}
