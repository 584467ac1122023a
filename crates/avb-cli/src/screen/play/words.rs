//! What is said under the board, and the keys that are offered.

use avb_core::bot::Hint;
use avb_core::front::palette::{FOOD, HIVE, SKY};
use avb_core::front::{Description, Helper, Preview, Prospect};
use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::{Message, PlayScreen};
use crate::screen::board::Square;
use crate::screen::facts::{alarm, strength};
use crate::screen::paint::theme::{self, ink};
use crate::screen::paint::{Binding, abridged, definition, wrap};
use crate::screen::question;

const PLAY_OUT: &str = "Nothing that is left can hurt a queen. Press g to play it out.";

impl PlayScreen {
    /// What must be said, whatever else is on show. `None` if nothing is pressing.
    pub(super) fn pressing_words(&self, width: u16) -> Option<Vec<Line<'static>>> {
        let advice = |text: &str| wrap(text, width, ink(SKY));
        let aside = |text: &str| wrap(text, width, theme::SOFT);
        if self.prompt.is_open() {
            let key = self.chosen_ant().key();
            let example = format!("As in: {key} a1 a2 · end · undo · hint · save FILE · help");
            return Some(vec![Line::styled(example, theme::SOFT), self.prompt.line(width)]);
        }
        if let Some(question) = self.game.question() {
            return Some(question::words(question, width));
        }
        Some(match (&self.message, self.game.helper(), self.game.tip()) {
            (Some(Message::Refusal(why)), ..) => wrap(&format!("✗ {why}"), width, alarm()),
            (_, Helper::Playing(pilot), _) => {
                aside(&format!("The {} bot is playing. Esc takes over.", pilot.name()))
            }
            _ if self.game.is_playing_out() => aside("The game plays itself out. Esc stops it."),
            _ if self.game.is_waiting() => aside("Waiting for something to decide. Esc stops it."),
            _ if let Some(prompt) = self.held.prompt(self.board()) => {
                let effect = self.foresight.preview().and_then(Preview::remark);
                advice(format!("{prompt} {}", effect.unwrap_or_default()).trim_end())
            }
            (Some(Message::News(news)), ..) => wrap(news, width, ink(FOOD)),
            _ if self.motion.is_some() => aside("Any key skips."),
            _ if self.ending.is_some() => Vec::new(),
            (None | Some(Message::Report), Helper::Thinking(_), _) => {
                advice("The bot is thinking…")
            }
            (None | Some(Message::Report), Helper::Hinting(hint), _) => advice(&advise(hint)),
            (None | Some(Message::Report), _, Some(tip)) => advice(&format!("Tip: {tip}")),
            _ => return None,
        })
    }

    /// The place at the cursor and the card in hand, the more wanted first.
    pub(super) fn idle_words(&self, width: u16, height: u16) -> Vec<Line<'static>> {
        let offer = self.offers_play_out.then(|| Line::styled(PLAY_OUT, ink(FOOD).bold()));
        let place = (!matches!(self.message, Some(Message::Card))).then(|| self.inspect(width));
        let mut lines = Vec::from_iter(offer);
        for piece in place.into_iter().chain([self.describe_card(width)]) {
            lines.extend(abridged(piece, height.saturating_sub(lines.len() as u16)));
        }
        lines
    }

    fn describe_card(&self, width: u16) -> Vec<Line<'static>> {
        let ant = self.chosen_ant();
        let traits = avb_core::front::outlook::traits(ant).join(" ");
        let about = format!("{}. {} {traits}", strength(ant), ant.description());
        definition(Span::styled(ant.name().to_owned(), ink(HIVE)), &about, width, theme::SOFT)
    }

    /// All there is to know about the place at the cursor.
    fn inspect(&self, width: u16) -> Vec<Line<'static>> {
        let place = Square::Place(self.cursor);
        let preview = self.foresight.preview();
        let forecast = preview.map_or(&self.forecast, |it| &it.forecast);
        let effect =
            preview.and_then(Preview::remark).map(|it| format!(" {it}")).unwrap_or_default();
        let facts = format!("{}{effect}", Description::of(self.board(), forecast, place));
        definition(Span::styled(self.cursor.to_string(), theme::TITLE), &facts, width, theme::TEXT)
    }

    /// The most needed first, since a narrow bar drops the later ones.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let (key, menu) = (Binding::letter, Binding(KeyCode::Esc, "menu"));
        let (save, quit, help) = (key('s', "save"), key('q', "quit"), key('?', "help"));
        if self.game.is_paused() {
            return vec![key('p', "go on"), menu, quit, help];
        } else if self.game.question().is_some() {
            return question::bindings();
        } else if self.prompt.is_open() {
            return vec![Binding(KeyCode::Enter, "run"), Binding(KeyCode::Esc, "cancel")];
        } else if self.plays_itself() {
            return vec![Binding(KeyCode::Esc, "take over"), quit, help];
        } else if self.ending.is_some() && self.motion.is_none() {
            let mut bindings = vec![Binding(KeyCode::Enter, "choose")];
            bindings.extend(self.game.expedition().is_none().then_some(key('u', "undo")));
            bindings.extend([key('l', "log"), save, menu, quit, help]);
            return bindings;
        }
        let enter = if let Prospect::TakeUp(_) = self.prospect() { "pick up" } else { "place" };
        let mut bindings = match self.held.is_from_the_board() {
            true => vec![Binding(KeyCode::Enter, "choose"), Binding(KeyCode::Esc, "put down")],
            false => vec![Binding(KeyCode::Enter, enter), key('e', "end turn")],
        };
        let hinted = matches!(self.game.helper(), Helper::Hinting(_));
        let offers = [
            (self.board().powers().next().is_some(), key('0', "power")),
            (self.game.countdown().is_some(), key('p', "pause")),
            (self.motion.is_none() && self.offers_play_out, key('g', "play it out")),
            (
                self.motion.is_none() && !hinted && !self.game.rebuilding().is_empty(),
                key('a', "rebuild"),
            ),
            (true, if hinted { key('a', "accept hint") } else { key('h', "hint") }),
            (true, key('u', "undo")),
            (self.board().level().allows_dismissing(), key('d', "dismiss")),
            (self.game.expedition().is_some(), key('k', "kit")),
            (self.game.session().can_redo(), key('r', "redo")),
        ];
        bindings.extend(offers.into_iter().filter_map(|(offered, key)| offered.then_some(key)));
        bindings.extend([key('z', "wait"), menu, key('i', "almanac"), key('l', "log")]);
        bindings.extend([key('t', "threat"), quit]);
        bindings.extend([key(':', "type"), save, Binding(KeyCode::Tab, "next ant"), help]);
        bindings
    }
}

/// The ghosts say where, so the words need only say why.
fn advise(hint: &Hint) -> String {
    let accept = if hint.placements().is_empty() { "" } else { " Press a to accept." };
    format!("{} The bot's way: {}.{accept}", hint.reason(), hint.odds())
}
