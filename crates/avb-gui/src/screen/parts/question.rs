//! Asks before help costs a game its stars.

use avb_core::front::{Question, TakeUp};

use crate::art::Sprite;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};

/// Whether the answer is yes, once there is one.
pub fn ask(ui: &mut Ui, question: &Question) -> Option<bool> {
    // Space would choose the button in focus, when it is meant to end a turn.
    ui.key(KeyCode::Space);
    let stars = strip([(); 3].map(|()| sprite(Sprite::NO_STAR, Span::Target))).middle();
    let answers = [
        button("Yes", true).primary().letter('y'),
        button("No", false).letter('n').key(KeyCode::Escape),
    ];
    Dialog::new(question.text(), column([stars, text(question.cost()).centred()]), answers).show(ui)
}

/// The same, of playing on from a replay or a review.
pub fn ask_to_take_up(ui: &mut Ui, question: &Question) -> Option<TakeUp> {
    ask(ui, question).map(|is_yes| if is_yes { TakeUp::Confirm } else { TakeUp::Decline })
}
