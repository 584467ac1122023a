//! The pause menu, beside the board. A timed game hides its insects, so that a pause buys no time.

use avb_core::front::{Game, PauseChoice, Profile, Share};

use super::PlayScreen;
use crate::art::Sprite;
use crate::board::frame::{Beside, Frame, notes};
use crate::paint::{RectExt, Style, theme};
use crate::screen::{Go, parts};
use crate::ui::view::*;
use crate::ui::{Errand, KeyCode, Ui};

const HIDDEN: &str = "The clock has stopped, and the insects are hidden until it runs again.";

/// A choice of the model's, or Share, which is an errand for the window.
pub enum Pick<Choice> {
    Choice(Choice),
    Share,
}

impl<Choice> Pick<Choice> {
    /// An expedition is shared only as a whole.
    pub fn share<'a>(game: &Game) -> Node<'a, Self>
    where
        Choice: 'a,
    {
        let share = button("Share", Self::Share).color(theme::SKY).letter('c');
        share.tip("Give a friend this same game (C)").when(game.expedition().is_none())
    }

    /// Shares `game`, or else gives the choice.
    pub fn choice(self, ui: &mut Ui, game: &Game, profile: &mut Profile) -> Option<Choice> {
        match self {
            Self::Choice(choice) => return Some(choice),
            Self::Share => ui.ask(Errand::Share(Share::of(game.session(), profile)?)),
        }
        None
    }
}

impl PlayScreen {
    pub(super) fn paused(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let menu = Beside::Notes(menu(&self.game, profile).share(8));
        let pick = Frame::new(self.diorama.node(), menu).show(ui);
        let (view, board) = (&self.diorama.view, self.game.board());
        let layout = self.diorama.whole(ui, board);
        if self.game.countdown().is_some() {
            view.paint_ground(ui, &layout, board);
            let (cover, style) =
                (layout.fit.whole().inset(-5.0, -5.0), ui.sizes.style(Type::Heading));
            ui.round(cover, 14.0, theme::fade(theme::INK, 0.7));
            ui.paragraph(
                HIDDEN,
                cover.inset(12.0, 0.0),
                Style { color: theme::PAPER, ..style.centred() },
            );
        } else {
            view.paint(ui, &layout, board, &profile.settings);
        }
        let choice = pick.and_then(|pick| pick.choice(ui, &self.game, profile));
        choice.map_or(Go::Stay, |choice| choice.take(&mut self.game, profile))
    }
}

fn menu<'a>(game: &Game, profile: &Profile) -> Node<'a, Pick<PauseChoice>> {
    use PauseChoice::{BotPlays, Help, Leave, Replay, Resume, Settings, StartAgain};
    let offer = |it: PauseChoice| button(it.label(), Pick::Choice(it)).enabled(it.is_open(game));
    let resume = offer(Resume).icon(Sprite::PLAY).primary().autofocus(true);
    let others = [StartAgain, Replay, Help, Settings, BotPlays].map(offer);
    let others = others.into_iter().chain([Pick::share(game), offer(Leave)]);
    let choices = buttons(others.map(|it| it.least(Span::Label)));
    let saving = game.saving(profile);
    let ink = if saving.is_a_warning() { theme::RUST } else { theme::PENCIL };
    notes([
        title("Paused").centred(),
        aside(parts::caption(game.session())).centred(),
        resume.key(KeyCode::Escape).key(KeyCode::F7).letter('p'),
        choices.gap(Gap::Small),
        spacer(),
        aside(saving.sentence()).ink(ink).centred(),
    ])
}
