//! The buttons around the board.

use avb_core::Command;
use avb_core::front::{Game, Helper, Profile};
use avb_core::text::counted;

use super::controls::Control;
use super::hand::Hand;
use crate::art::Sprite;
use crate::board::GAP;
use crate::paint::{Color, Form, Rect, RectExt, theme};
use crate::ui::{Button, TARGET, Ui};

/// The way to the pause menu, and the mute button where there is room.
pub fn corner(ui: &mut Ui, mut menu: Rect, profile: &mut Profile) -> Option<Control> {
    let side = menu.h.min(menu.w);
    let pause = Button::tool(Sprite::PAUSE, "Pause and menu (Esc)").show(ui, menu.cut_right(side));
    let (icon, tip) = match profile.settings.muted {
        true => (Sprite::MUTED, "Turn the sound on (M)"),
        false => (Sprite::SOUND, "Mute (M)"),
    };
    if menu.w >= side && Button::tool(icon, tip).show(ui, menu.cut_left(side)) {
        let muted = !profile.settings.muted;
        profile.set(|settings| settings.muted = muted);
    }
    pause.then_some(Control::Pause)
}

/// A button of the bar, with its word for where there is room.
struct Tool {
    control: Control,
    word: &'static str,
    icon: Sprite,
    tip: &'static str,
    lit: bool,
    enabled: bool,
}

/// A phone has the bot in its pause menu.
fn tools(game: &Game, hand: &Hand, threat_map: bool, is_phone: bool) -> Vec<Tool> {
    let (session, live) = (game.session(), !game.is_over());
    let tool =
        |control, word, icon, tip| Tool { control, word, icon, tip, lit: false, enabled: live };
    let undo = tool(
        Control::Undo,
        "Undo",
        Sprite::UNDO,
        "Undo (Backspace). Undoing an ended turn counts as help.",
    );
    let redo = tool(Control::Redo, "", Sprite::REDO, "Redo (R)");
    let dismiss = tool(
        Control::ChooseToDismiss,
        "Dismiss",
        Sprite::DISMISS,
        "Take an ant off the board: choose this and then the ant (Delete)",
    );
    let threat =
        tool(Control::Threat, "Threat", Sprite::EYE, "Show where bees may strike next (T)");
    let hint = match game.helper().suggestions() {
        [] => tool(
            Control::Hint,
            "Hint",
            Sprite::BULB,
            "Ask the bot (H). A game with help sets no record.",
        ),
        _ => Tool {
            lit: true,
            ..tool(Control::Hint, "Accept", Sprite::TICK, "Make the suggested moves (H)")
        },
    };
    let bot = match game.helper() {
        Helper::Playing(_) => Tool {
            lit: true,
            ..tool(Control::Bot, "Bot", Sprite::ROBOT, "Take over from the bot (B)")
        },
        _ => tool(
            Control::Bot,
            "Bot",
            Sprite::ROBOT,
            "Watch the bot play (B). A game with help sets no record.",
        ),
    };
    let mut tools = vec![
        Tool { enabled: session.can_undo(), ..undo },
        Tool { enabled: session.can_redo(), ..redo },
    ];
    tools.extend(
        session
            .level()
            .allows_dismissing()
            .then_some(Tool { lit: hand.is_dismissing(), ..dismiss }),
    );
    match (is_phone, bot.lit) {
        (true, true) => tools.push(bot),
        (true, false) => tools.push(hint),
        (false, _) => tools.extend([hint, bot]),
    }
    tools.push(Tool { lit: threat_map, enabled: true, ..threat });
    tools
}

pub fn bar(
    ui: &mut Ui,
    mut bar: Rect,
    game: &Game,
    hand: &Hand,
    threat_map: bool,
) -> Option<Control> {
    let tools = tools(game, hand, threat_map, ui.is_phone());
    let end = match ui.form() {
        Form::Desktop => bar.cut_right(170.0),
        Form::Upright => bar.cut_right(bar.w - (TARGET + GAP) * tools.len() as f32),
        Form::Sideways => bar.cut_bottom((bar.h - 3.0 * (TARGET + GAP)).clamp(TARGET, 76.0)),
    };
    let button =
        Button::new("End turn").primary().enabled(!game.is_over()).shortcut("End the turn (Space)");
    let mut chosen = button.show(ui, end).then_some(Control::EndTurn);
    let width = |word: &str| if word.is_empty() { 50.0 } else { 56.0 + 11.0 * word.len() as f32 };
    let is_roomy = tools.iter().map(|tool| width(tool.word) + 6.0).sum::<f32>() <= bar.w;
    let mut row = Rect::default();
    for (index, Tool { control, word, icon, tip, lit, enabled }) in tools.into_iter().enumerate() {
        // A desktop always has words for the buttons that a newcomer looks for.
        let has_word =
            !ui.is_phone() && (is_roomy || !matches!(control, Control::Threat | Control::Bot));
        let word = if has_word { word } else { "" };
        let rect = match ui.form() {
            Form::Desktop => Rect { w: width(word), ..bar.cut_left(width(word) + 6.0) },
            Form::Upright => Rect { w: TARGET, ..bar.cut_left(TARGET + GAP) },
            Form::Sideways if index % 2 == 1 => row.cut_right(TARGET),
            Form::Sideways if bar.h < TARGET => break,
            Form::Sideways => {
                row = Rect { h: TARGET, ..bar.cut_bottom(TARGET + GAP) };
                row.cut_left(TARGET)
            }
        };
        let button = Button::new(word).icon(icon).shortcut(tip).enabled(enabled);
        let button = if matches!(control, Control::Undo | Control::Redo) {
            button.repeating()
        } else {
            button
        };
        if button.colored(if lit { theme::SKY } else { theme::PAPER }).show(ui, rect) {
            chosen = Some(control);
        }
    }
    chosen
}

/// The shortcut that is on offer, if any, cut from the right of `strip`.
pub fn offer(ui: &mut Ui, strip: &mut Rect, game: &Game) -> Option<Control> {
    const GO: Color = theme::mix(theme::FOOD, theme::PAPER, 0.25);
    let (control, word, icon, tip) = match game.rebuilding() {
        _ if !matches!(game.helper(), Helper::Idle) => return None,
        _ if game.can_play_out() => {
            let tip = "Nothing that is left can hurt a queen, so let the turns run (G). This is not help.";
            (Control::PlayOut, "Play it out", Sprite::NEXT, tip.to_owned())
        }
        [] => return None,
        moves => {
            let cost = |it: &Command| {
                if let Command::Place(ant, _) = *it {
                    game.board().level()[ant].stats().cost()
                } else {
                    0
                }
            };
            let (ants, food) =
                (counted(moves.len() as u64, "ant"), moves.iter().map(cost).sum::<u32>());
            (
                Control::Rebuild,
                "Rebuild",
                Sprite::REBUILD,
                format!("Put back {ants} that you lost last turn, for {food} food (A)"),
            )
        }
    };
    let rect = strip.cut_right(if ui.is_phone() { 98.0 } else { 170.0 });
    strip.cut_right(GAP);
    let button = Button::new(word).colored(GO).shortcut(&tip);
    if ui.is_phone() { button } else { button.icon(icon) }.show(ui, rect).then_some(control)
}
