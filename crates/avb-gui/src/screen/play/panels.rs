//! All that lies around the board while a game is played.

use avb_core::front::{Game, Held, Helper, Profile};
use avb_core::text::counted;
use avb_core::{Command, Gift};

use super::cards::Cards;
use super::controls::Control;
use super::{PlayScreen, timer};
use crate::art::Sprite;
use crate::board::frame::{Beside, Frame, Need, command};
use crate::board::{Camera, Layout, hive, hud};
use crate::paint::{Rect, RectExt, theme};
use crate::ui::Ui;
use crate::ui::view::*;

impl PlayScreen {
    pub(super) fn panels(&self, ui: &Ui, layout: &Layout, profile: &Profile) -> Frame<'_, Control> {
        let (game, board) = (&self.game, self.game.board());
        let tally = self.diorama.view.tally(board);
        let cards =
            Cards { hand: &self.hand, board, food: tally.food, bees_in_hive: tally.bees_in_hive };
        let mute = match profile.settings.muted {
            true => tool(Sprite::MUTED, "Turn the sound on (M)", Control::Mute),
            false => tool(Sprite::SOUND, "Mute (M)", Control::Mute),
        };
        let pause = tool(Sprite::PAUSE, "Pause and menu (Esc)", Control::Pause);
        let threat = || {
            command(ui, Sprite::EYE, ("Threat", Need::Small), Control::Threat)
                .tip("Show where bees may strike next (T)")
                .selected(profile.settings.threat_map)
        };
        // A phone's bar has room for five tools.
        let is_full = !ui.sizes.is_roomy() && board.level().allows_dismissing();
        let message =
            [self.message(ui).grow(), self.offer(ui), Camera::lens(layout, Control::Lens)];
        let end = button("End turn", Control::EndTurn).tip("End the turn (Space)");
        let beside = Beside::Hand(cards.node(ui), gifts(board.level().gifts()));
        Frame {
            counters: Some(hud::counters(ui, &self.diorama, board, signs(game))),
            hive: hive::counters(ui, &self.diorama, board),
            corner: vec![
                mute.unfocusable().when(ui.sizes.is_roomy()),
                threat().when(is_full),
                pause.unfocusable(),
            ],
            under: vec![
                timer::node(game),
                strip(message).gap(Gap::Small).stretched().height(Span::Message),
            ],
            tools: self.tools(ui, threat().when(!is_full)),
            main: Some(end.primary().enabled(!game.is_over()).unfocusable()),
            ..Frame::new(self.diorama.node().height(Span::Chart).focusable(), beside)
        }
    }

    /// Where room is short, the pause menu has the bot.
    fn tools<'a>(&'a self, ui: &Ui, threat: Node<'a, Control>) -> Vec<Node<'a, Control>> {
        let (session, is_live) = (self.game.session(), !self.game.is_over());
        let (has_bot, is_roomy) =
            (matches!(self.game.helper(), Helper::Playing(_)), ui.sizes.is_roomy());
        let hint = match self.game.helper().suggestions() {
            [] => command(ui, Sprite::BULB, ("Hint", Need::Great), Control::Hint)
                .tip("Ask the bot (H). A game with help sets no record."),
            _ => command(ui, Sprite::TICK, ("Accept", Need::Great), Control::Hint)
                .tip("Make the suggested moves (H)")
                .color(theme::SKY),
        };
        let bot = match has_bot {
            true => "Take over from the bot (B)",
            false => "Watch the bot play (B). A game with help sets no record.",
        };
        vec![
            command(ui, Sprite::UNDO, ("Undo", Need::Great), Control::Undo)
                .tip("Undo (Backspace). Undoing an ended turn counts as help.")
                .enabled(session.can_undo())
                .repeating(),
            tool(Sprite::REDO, "Redo (R)", Control::Redo)
                .enabled(session.can_redo())
                .repeating()
                .unfocusable(),
            command(ui, Sprite::DISMISS, ("Dismiss", Need::Least), Control::ChooseToDismiss)
                .tip("Take an ant off the board: choose this and then the ant (Delete)")
                .selected(self.hand.held == Held::Dismissal)
                .enabled(is_live)
                .when(session.level().allows_dismissing()),
            hint.enabled(is_live).when(is_roomy || !has_bot),
            command(ui, Sprite::ROBOT, ("Bot", Need::Least), Control::Bot)
                .tip(bot)
                .selected(has_bot)
                .enabled(is_live)
                .when(is_roomy || has_bot),
            threat,
            command(ui, Sprite::WAIT, ("Wait", Need::Small), Control::Wait)
                .tip("End turns until there is something to decide (W). This is not help.")
                .enabled(is_live),
        ]
    }

    /// The shortcut that is on offer, if any.
    fn offer(&self, ui: &Ui) -> Node<'_, Control> {
        let (game, moves) = (&self.game, self.game.rebuilding());
        let is_idle = matches!(game.helper(), Helper::Idle) && !self.diorama.view.is_in_a_turn();
        let offer = if is_idle && game.can_play_out() {
            command(ui, Sprite::NEXT, ("Play it out", Need::Always), Control::PlayOut).tip(
                "Nothing that is left can hurt a queen, so let the turns run (G). This is not help.",
            )
        } else {
            let cost = |it: &Command| match *it {
                Command::Place(ant, _) => game.board().level()[ant].stats().cost(),
                _ => 0,
            };
            let (ants, food) =
                (counted(moves.len() as u64, "ant"), moves.iter().map(cost).sum::<u32>());
            command(ui, Sprite::REBUILD, ("Rebuild", Need::Always), Control::Rebuild)
                .tip(format!("Put back {ants} that you lost last turn, for {food} food (A)"))
                .overlay(|ui, rect| self.eyes_rebuilding.set(ui.hovers(rect)))
                .when(is_idle && !moves.is_empty())
        };
        offer.color(theme::mix(theme::FOOD, theme::PAPER, 0.25))
    }
}

/// What must stay in view about the game.
fn signs<'a>(game: &Game) -> Vec<Node<'a, Control>> {
    let unsaved = caption("Not saved").ink(theme::ALARM).tip("The last move could not be saved.");
    let assisted = caption("Assisted").ink(theme::SKY).tip(game.cost_of_help());
    let signs = [game.is_unsaved().then_some(unsaved), game.is_assisted().then_some(assisted)];
    signs.into_iter().flatten().collect()
}

/// Those that an expedition has brought to this battle.
fn gifts(gifts: &[Gift]) -> Node<'_, Control> {
    let gift = |gift: &Gift| {
        let sprite = Sprite::of_gift(*gift);
        let paint = move |ui: &mut Ui, rect: Rect| {
            ui.dot(rect.center(), rect.inset(1.0, 1.0).w / 2.0, theme::SAND);
            ui.sprite(sprite, rect.center(), rect.w);
        };
        let about = format!("{}: {}", gift.name(), gift.description());
        picture(paint).square(Span::Icon).named(&about).tip(about)
    };
    counter([row(gifts.iter().map(gift)).gap(Gap::Fine).middle()]).when(!gifts.is_empty())
}
