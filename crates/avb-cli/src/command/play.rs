use avb_core::Roster;
use avb_core::store::Store;

use crate::args::Play;
use crate::error::Result;
use crate::game::Game;
use crate::screen::{self, Opening};
use crate::{console, json, line};

pub fn run(args: &Play, roster: &Roster) -> Result {
    let at_a_terminal = !args.json && console::is_interactive();
    // A script's games must not get into the player's autosaves and records.
    let store = if at_a_terminal { Store::open() } else { Store::open().read_only() };
    let full_screen = at_a_terminal && !args.plain && console::allows_full_screen();
    if full_screen && args.game.is_empty() {
        return Ok(screen::run(Opening::Menu, roster, store)?);
    }
    let mut game = Game::start(&args.game, roster, store)?;
    if full_screen {
        let mut store = game.store().clone();
        // The game gives these itself.
        store.take_notices();
        return Ok(screen::run(Opening::Play(Box::new(game)), roster, store)?);
    }
    if args.json {
        return json::play(game);
    }
    let may_offer = at_a_terminal && args.game.is_empty();
    let offer = may_offer.then(|| game.store().unfinished(roster).next()).flatten();
    line::play(game, offer, roster)
}
