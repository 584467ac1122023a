//! Choosing a game: its level, size, seed and timer, and who plays.

use avb_core::front::{Field, Profile, Setup};
use avb_core::{Board, Colony};

use super::parts::level::{line_up, numbers};
use super::parts::{Sheet, Sizes, keypad, plan, tiles};
use super::{Go, Route, Screen};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::{Form, Rect, RectExt, Style, theme, vec2};
use crate::ui::{Button, KeyCode, Ui};

const ROWS: usize = Field::ALL.len() + 1;

pub struct NewGame {
    setup: Setup,
    /// The chosen level as it opens, and where it is set.
    opening: (Board, Country),
    /// Whether the seed is being tapped in.
    keypad: bool,
}

fn opening(setup: &Setup) -> (Board, Country) {
    (Colony::new(setup.level(), 0).board().clone(), Country::of(setup.level()))
}

impl NewGame {
    pub fn new(profile: &mut Profile) -> Self {
        let setup = Setup::new(profile);
        Self { opening: opening(&setup), setup, keypad: false }
    }

    fn form(&mut self, ui: &mut Ui, room: Rect) {
        ui.has_short_labels = true;
        let rows: Vec<_> = tiles::places(room, ROWS, 1, 0.0).collect();
        for (field, &row) in Field::ALL.into_iter().zip(&rows) {
            let (mut index, count) = (self.setup.index(field), self.setup.count(field));
            if ui.stepper(row, field.label(), &self.setup.value(field), &mut index, count) {
                self.setup.choose(field, index);
                self.opening = opening(&self.setup);
            }
        }
        ui.number_field(rows[ROWS - 1], "Seed", "Random, or a number", &mut self.setup.seed);
        self.keypad = ui.clicked(rows[ROWS - 1]) && ui.is_finger();
    }

    /// What the level is about, its map, and who is in it.
    fn preview(&self, ui: &mut Ui, rect: Rect) {
        let (sizes, (board, country)) = (Sizes::of(ui), &self.opening);
        ui.round(rect, 14.0, theme::SAND);
        let mut inside = rect.inset(sizes.gap, sizes.gap / 2.0);
        let about = Style { color: theme::INK, ..sizes.body.centred() };
        ui.paragraph(board.level().description(), inside.cut_top(2.0 * sizes.line), about);
        ui.paragraph(
            &numbers(board.level()),
            inside.cut_bottom(1.5 * sizes.line),
            sizes.aside.centred(),
        );
        line_up(ui, inside.cut_bottom(1.7 * sizes.line), board.level());
        plan::paint(ui, inside, board, *country);
    }
}

impl Screen for NewGame {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        ui.scenery(Scenery::Meadow);
        let (sizes, mut sheet) = (Sizes::of(ui), Sheet::open(ui, "New game", vec2(968.0, 540.0)));
        if self.keypad {
            let done = keypad(ui, sheet.room, "Seed", "Random", &mut self.setup.seed);
            self.keypad = !(sheet.way_back(ui) || done);
            return Go::Stay;
        }
        let (start, mut room) = (sheet.main_button(ui), sheet.room);
        let form = match ui.form() {
            Form::Upright => {
                room.cut_bottom((room.h * 0.5).max((sizes.button + 1.0) * ROWS as f32))
            }
            _ => room.cut_right(room.w * 0.56),
        };
        self.form(ui, form);
        self.preview(ui, room.inset(4.0, 3.0).offset(vec2(-2.0, -2.0)));
        let start = Button::new("Start").icon(Sprite::PLAY).primary().show(ui, start);
        let go = (start || ui.key(KeyCode::Enter)).then(|| Route::play(self.setup.game(profile)));
        sheet.close(ui, go.map(Go::Start))
    }
}
