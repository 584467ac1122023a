//! Choosing a game: its level, size, seed and timer, and who plays.

use avb_core::front::Profile;
use avb_core::front::pages::new_game::{Action, Field, NewGamePage};

use super::parts::level::line_up;
use super::parts::plan;
use super::{Go, Screen};
use crate::art::{Country, Sprite};
use crate::paint::theme;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

impl Screen for NewGamePage {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let choices = Field::ALL.map(|field| {
            let place = (self.index(field), self.count(field));
            stepper(field.label(), self.value(field), place, move |to| Action::Choose(field, to))
        });
        let seed = digits("Seed", self.seed(), Action::Seed).shown("Random, or a number");
        let form = column(choices).with([seed]).gap(Gap::None);
        let start = button("Start", Action::Start).icon(Sprite::PLAY).primary();
        let start = start.key(KeyCode::Enter).enabled(!ui.has_wrong_field());
        // The form comes first, so that a longer description moves none of its arrows.
        let body = split([form.share(5), preview(self).share(4)]);
        match Page::new("New game", body).wide().footer([start]).show(ui) {
            Reply::Back => Go::Back,
            Reply::Act(action) => self.act(action, profile),
            Reply::Nothing => Go::Stay,
        }
    }
}

/// What the level is about, its map, and who is in it.
fn preview(page: &NewGamePage) -> Node<'_, Action> {
    let (board, level) = (page.opening(), page.level());
    let map = plan::map(board, Country::of(level));
    well([
        text(level.description()).ink(theme::INK),
        map.height(Span::Picture).grow(),
        picture(|ui, room| line_up(ui, room, level)).height(Span::Target),
        aside(page.numbers()),
    ])
    .centred()
}
