use avb_core::Roster;
use avb_core::front::Profile;
use avb_core::front::options::Player;

use crate::args::Play;
use crate::error::{Result, warn};
use crate::screen::{self, Route};
use crate::{console, json, line, progress};

pub fn run(args: &Play, roster: &Roster) -> Result {
    let at_a_terminal = !args.json && console::is_interactive();
    let player = if at_a_terminal { Player::Person } else { Player::Script };
    // A script changes no file, but that help marks the player's game if it continues one.
    let writes = at_a_terminal || args.game.continues();
    let open = if writes { Profile::own } else { Profile::read_only };
    let mut profile = open(roster.clone());
    let full_screen = at_a_terminal && !(args.plain || args.prose) && console::allows_full_screen();
    if full_screen && args.game.is_empty() {
        return Ok(screen::run(Route::Title, profile)?);
    }
    // A script that asks for a game could not play an expedition.
    match if at_a_terminal { args.game.run(&mut profile)? } else { None } {
        Some(camp) if full_screen => return Ok(screen::run(camp.route().into(), profile)?),
        Some(camp) => return line::play(camp.into(), None, line::voice(args.prose), profile),
        None => {}
    }
    let game = args.game.game_for(player, &mut profile, progress::load);
    let mut game = game.inspect_err(|_| warn(profile.take_notices()))?;
    if full_screen {
        Ok(screen::run(Route::play(game), profile)?)
    } else if args.json {
        game.waive_timer(&mut profile);
        json::play(game.into(), profile)
    } else {
        let may_offer = at_a_terminal && args.game.is_empty();
        let offer = may_offer.then(|| profile.latest_game()).flatten();
        line::play(game.into(), offer, line::voice(args.prose), profile)
    }
}
