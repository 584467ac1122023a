//! Asks before help costs a game its stars.

use avb_core::front::{Action, Question};

use crate::paint::{RectExt, Style, theme, vec2};
use crate::screen::parts::star;
use crate::ui::{Button, KeyCode, Ui};

/// The answer, once there is one.
pub fn ask(ui: &mut Ui, question: &Question) -> Option<Action> {
    // Space would choose the button in focus, when it is meant to end a turn.
    ui.key(KeyCode::Space);
    ui.veil(theme::fade(theme::INK, 0.45));
    let rect = ui
        .bounds()
        .centred((ui.bounds().w - 16.0).min(520.0), if ui.is_phone() { 250.0 } else { 290.0 });
    let mut room = ui.panel(rect, question.text());
    let stars = room.cut_top(64.0).center();
    for across in [-60.0, 0.0, 60.0] {
        ui.stamp(star(stars + vec2(across, 0.0), 52.0, false));
    }
    let [yes, no] = room.cut_bottom(54.0).columns(14.0);
    ui.paragraph(question.cost(), room, Style::plain(21.0, theme::INK).centred());
    let yes = Button::new("Yes").primary().show(ui, yes) || ui.letter('y');
    let no = Button::new("No").show(ui, no) || ui.letter('n') || ui.key(KeyCode::Escape);
    yes.then_some(Action::Confirm).or(no.then_some(Action::Decline))
}
