//! How a game ended, and where to go from it. The board stays in sight.

mod sheet;
mod weather;

use avb_core::front::{Choice, Ending, Game, Profile};

use super::pause::Pick;
use crate::board::Diorama;
use crate::board::frame::{Beside, Frame};
use crate::screen::Go;
use crate::screen::parts::{Arrival, confetti};
use crate::sound::effects;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

/// By then the last star has landed, and the confetti has fallen.
const SETTLED: f32 = 2.6;

pub struct EndingPanel {
    ending: Ending,
    arrival: Arrival,
}

impl EndingPanel {
    pub fn new(ui: &mut Ui, ending: Ending) -> Self {
        ui.play(if ending.won { effects::WIN } else { effects::LOSE });
        Self { ending, arrival: Arrival::new(SETTLED) }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        diorama: &Diorama,
        game: &Game,
        profile: &mut Profile,
    ) -> Go {
        let age = self.arrival.advance(ui, &profile.settings);
        // The weather lies over the board, and under the page.
        diorama.view.paint(ui, &diorama.whole(ui, game.board()), game.board(), &profile.settings);
        match (self.ending.won, ui.time.idle) {
            (true, _) => confetti(ui, age / SETTLED),
            (false, time) => weather::shower(ui, age, time),
        }
        let sheet = sheet::node(&self.ending, game.session(), age - Arrival::DEAF);
        let page =
            Frame { under: self.ways_on(game), ..Frame::new(diorama.node(), Beside::Notes(sheet)) };
        match page.show(ui).and_then(|pick| pick.choice(ui, game, profile)) {
            Some(Some(choice)) => choice.take(game, profile),
            Some(None) => Go::Back,
            None => Go::Stay,
        }
    }

    /// A row of games to play next, over a row of ways to leave, share or look back.
    fn ways_on(&self, game: &Game) -> Vec<Node<'_, Pick<Option<&Choice>>>> {
        let offer = |choice| {
            let offer =
                button(Choice::label(choice), Pick::Choice(Some(choice))).tip(choice.description());
            let offer = match choice {
                Choice::Retry => offer.key(KeyCode::F6),
                Choice::Review => offer.key(KeyCode::F9),
                Choice::Replay => offer.key(KeyCode::F12),
                _ => offer,
            };
            if *choice == self.ending.choices[0] { offer.primary().autofocus(true) } else { offer }
        };
        let (back, games): (Vec<_>, Vec<_>) =
            self.ending.choices.iter().partition(|it| it.looks_back());
        // Far from where End turn was: one click too many must not leave, or fill the clipboard.
        let out = [button("Leave", Pick::Choice(None)).key(KeyCode::Escape), Pick::share(game)];
        vec![
            buttons(games.into_iter().map(offer)).gap(Gap::Small),
            buttons(out.into_iter().chain(back.into_iter().map(offer))).gap(Gap::Small),
        ]
    }
}
