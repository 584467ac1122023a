//! The buttons around the board, and the keys that do the same.

use avb_core::Countdown;
use avb_core::front::{Game, Helper, Profile};

use super::hand::Hand;
use crate::art::Sprite;
use crate::paint::{Rect, RectExt, Stamp, Style, theme, vec2};
use crate::ui::{Button, Input, KeyCode, Ui};

/// The last seconds of a timed turn, which tick and show in red.
pub const URGENT: f32 = 3.0;

pub const OTHER_SCRIPT: &str = "the letter keys need a Latin layout. On any layout, F5 ends the turn and F1 lists the other keys";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    EndTurn,
    /// Dismisses the ant at the cursor.
    Dismiss,
    /// Makes the next ant that is chosen one to dismiss, or stops that.
    ChooseToDismiss,
    Undo,
    Redo,
    Threat,
    /// Asks for a hint, or accepts the one that is showing.
    Hint,
    Bot,
    Pause,
    Help,
    /// A letter of another script, which no key here stands for.
    OtherScript,
}

/// Each control has a key that is the same on every layout, and most have a letter too.
pub fn key(ui: &mut Ui) -> Option<Control> {
    let control = match ui.input()? {
        Input::Key { repeat: true, .. } | Input::Char { repeat: true, .. } => return None,
        Input::Key { code, shift, ctrl, .. } => match (code, ctrl) {
            (KeyCode::Space | KeyCode::F5, _) => Control::EndTurn,
            (KeyCode::Backspace, _) | (KeyCode::Z, true) if shift => Control::Redo,
            (KeyCode::Backspace, _) | (KeyCode::Z, true) => Control::Undo,
            (KeyCode::F6, _) | (KeyCode::Y, true) => Control::Redo,
            (KeyCode::Escape | KeyCode::F7, _) => Control::Pause,
            (KeyCode::Delete, _) => Control::Dismiss,
            (KeyCode::F1, _) => Control::Help,
            (KeyCode::F2, _) => Control::Hint,
            (KeyCode::F3, _) => Control::Threat,
            (KeyCode::F4, _) => Control::Bot,
            _ => return None,
        },
        Input::Char { character, .. } => match character.to_ascii_lowercase() {
            'e' => Control::EndTurn,
            'u' => Control::Undo,
            'r' => Control::Redo,
            'p' => Control::Pause,
            '?' => Control::Help,
            'h' => Control::Hint,
            't' => Control::Threat,
            'b' => Control::Bot,
            other if is_of_another_script(other) => Control::OtherScript,
            _ => return None,
        },
        _ => return None,
    };
    ui.take(|_| true).then_some(control)
}

/// Accented letters are not: on a French keyboard they are a slip on the way to a digit.
fn is_of_another_script(letter: char) -> bool {
    const LAST_LATIN: char = '\u{24f}';
    letter.is_alphabetic() && letter > LAST_LATIN
}

/// The menu and mute buttons, cut from the right of `header`.
pub fn corner(ui: &mut Ui, header: &mut Rect, profile: &mut Profile) -> Option<Control> {
    let [mute, pause] = header.cut_right(104.0).columns(6.0);
    header.cut_right(8.0);
    let (icon, tip) = match profile.settings.muted {
        true => (Sprite::MUTED, "Turn the sound on (M)"),
        false => (Sprite::SOUND, "Mute (M)"),
    };
    if Button::tool(icon, tip).show(ui, mute) {
        let muted = !profile.settings.muted;
        profile.set(|settings| settings.muted = muted);
    }
    Button::tool(Sprite::PAUSE, "Pause and menu (Esc)").show(ui, pause).then_some(Control::Pause)
}

pub fn bar(
    ui: &mut Ui,
    mut bar: Rect,
    game: &Game,
    hand: &Hand,
    threat_map: bool,
) -> Option<Control> {
    let (session, helper, live) = (game.session(), game.helper(), !game.is_over());
    let end = Button::new("End turn").primary().enabled(live).shortcut("End the turn (Space)");
    let mut chosen = end.show(ui, bar.cut_right(170.0)).then_some(Control::EndTurn);
    if let Some(countdown) = &game.countdown() {
        clock(ui, bar.cut_right(124.0).inset(6.0, 0.0), countdown);
    }
    let dismisses = session.level().allows_dismissing();
    let roomy = bar.w > if dismisses { 680.0 } else { 620.0 };
    let lit = |on: bool| if on { theme::SKY } else { theme::PAPER };
    let accepting = !helper.suggestions().is_empty();
    let hint = match accepting {
        true => Button::new("Accept").icon(Sprite::TICK).shortcut("Make the suggested moves (H)"),
        false => Button::new("Hint")
            .icon(Sprite::BULB)
            .shortcut("Ask the bot (H). A game with help sets no record."),
    };
    let watching = matches!(helper, Helper::Playing(_));
    let bot_tip = if watching {
        "Take over from the bot (B)"
    } else {
        "Watch the bot play (B). A game with help sets no record."
    };
    let optional = |label| if roomy { (label, 118.0_f32) } else { ("", 50.0) };
    let ((threat, wide), (bot, _)) = (optional("Threat"), optional("Bot"));
    let (dismiss, _) = optional("Dismiss");
    let dismiss = Button::new(dismiss)
        .icon(Sprite::DISMISS)
        .shortcut(
            "Take an ant off the board: click here and then on it, or point at it and press Delete",
        )
        .colored(lit(hand.is_dismissing()));
    let (undo, undo_width) = if dismisses && !roomy { ("", 50.0) } else { ("Undo", 104.0) };
    let undo = Button::new(undo)
        .icon(Sprite::UNDO)
        .shortcut("Undo (Backspace). Undoing an ended turn counts as help.");
    let threat =
        Button::new(threat).icon(Sprite::EYE).shortcut("Show where bees may strike next (T)");
    let buttons = [
        (Control::ChooseToDismiss, if roomy { 132.0 } else { 50.0 }, dismiss.enabled(live)),
        (Control::Undo, undo_width, undo.repeating().enabled(session.can_undo())),
        (
            Control::Redo,
            50.0,
            Button::tool(Sprite::REDO, "Redo (R)").repeating().enabled(session.can_redo()),
        ),
        (Control::Threat, wide, threat.colored(lit(threat_map))),
        (Control::Hint, 120.0, hint.colored(lit(accepting)).enabled(live)),
        (
            Control::Bot,
            wide.min(96.0),
            Button::new(bot)
                .icon(Sprite::ROBOT)
                .shortcut(bot_tip)
                .colored(lit(watching))
                .enabled(live),
        ),
    ];
    for (control, width, button) in buttons.into_iter().skip(usize::from(!dismisses)) {
        chosen = chosen.or(button.show(ui, bar.cut_left(width)).then_some(control));
        bar.cut_left(6.0);
    }
    chosen
}

fn clock(ui: &mut Ui, rect: Rect, countdown: &Countdown) {
    let (left, allowed) = (countdown.left().as_secs_f32(), countdown.allowed().as_secs_f32());
    let urgent = left <= URGENT.min(allowed / 2.0);
    let color = if urgent { theme::mix(theme::DANGER, theme::PAPER, 0.2) } else { theme::PAPER };
    ui.plate(rect);
    let mut inside = rect.inset(12.0, 6.0);
    ui.meter(inside.cut_bottom(7.0), left / allowed, color);
    ui.stamp(
        Stamp::new(Sprite::CLOCK, inside.cut_left(28.0).center() - vec2(3.0, 0.0), 22.0)
            .tinted(color),
    );
    let text = match left.ceil() as u32 {
        ..=9 => format!("{left:.1}"),
        whole @ ..60 => whole.to_string(),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    };
    ui.text(&text, inside.inset(2.0, 0.0), Style::bold(26.0, color));
}
