//! What each key and click does in a game.

use avb_core::front::{Action, Held, Helper, Profile, Prospect};
use avb_core::text::Input;
use ratatui::crossterm::event::KeyCode;

use super::{Message, PlayScreen};
use crate::screen::app::Act;
use crate::screen::paint::Spot;
use crate::screen::question;
use crate::screen::route::{Go, Notes, Route};

impl PlayScreen {
    pub(super) fn control(&mut self, act: Act, profile: &mut Profile) -> Go {
        match act {
            Act::Away if self.game.countdown().is_some() => {
                return self.perform(Action::Pause, profile);
            }
            _ if self.game.is_paused() => return self.while_paused(act, profile),
            _ if self.prompt.is_open() => return self.type_in(act, profile),
            Act::Point(Spot::Log(news)) => self.news = news,
            Act::Point(Spot::Place(place)) | Act::Drag(Spot::Place(place))
                if self.ending.is_none() && (place != self.cursor || self.news.is_some()) =>
            {
                (self.cursor, self.news) = (place, None);
                // The pointer crosses the board on its way to the report.
                self.message.take_if(|message| !matches!(message, Message::Report));
                if let (Act::Drag(_), Some(from)) = (act, self.dragged_from) {
                    self.place_along(from, place, profile);
                }
            }
            Act::Key(KeyCode::Esc) if self.plays_itself() => {
                return self.perform(Action::StopHelp, profile);
            }
            Act::Key(_) | Act::Shift(_) | Act::Click(_) => return self.press(act, profile),
            _ if self.motion.is_none() => {
                return self.choose_ending(act, profile).unwrap_or(Go::Stay);
            }
            _ => {}
        }
        Go::Stay
    }

    fn while_paused(&mut self, act: Act, profile: &mut Profile) -> Go {
        match act {
            Act::Key(KeyCode::Char('p' | ' ') | KeyCode::Enter) => {
                return self.perform(Action::Resume, profile);
            }
            Act::Key(key @ (KeyCode::Char('q' | '?') | KeyCode::Esc)) => {
                return self.key(key, profile);
            }
            Act::Key(key @ KeyCode::Char(':' | 's')) => {
                _ = self.perform(Action::Resume, profile);
                return self.key(key, profile);
            }
            _ => {}
        }
        Go::Stay
    }

    fn type_in(&mut self, act: Act, profile: &mut Profile) -> Go {
        let line = match act {
            Act::Type(key) => self.prompt.edit(key),
            Act::Key(button) => self.prompt.edit(button.into()),
            _ => None,
        };
        let Some(line) = line else { return Go::Stay };
        match Input::parse(&line, self.board().level()) {
            Ok(Some(input)) => return self.command(input, profile),
            Ok(None) => {}
            Err(error) => self.refuse(error),
        }
        Go::Stay
    }

    fn press(&mut self, act: Act, profile: &mut Profile) -> Go {
        // The report stays until something else is said, so a key that skips to it leaves it there.
        self.message.take_if(|message| !matches!(message, Message::Report));
        (self.news, self.dragged_from) = (None, None);
        if self.game.question().is_some() {
            let yes = question::answer(act) == Some(true);
            return self.perform(if yes { Action::Confirm } else { Action::Decline }, profile);
        }
        // Any key skips the animation. Those that people hit to skip things do no more than that, and
        // no key chooses from an ending that has not been seen.
        if self.motion.take().is_some() {
            let skips = matches!(
                act,
                Act::Click(_) | Act::Key(KeyCode::Enter | KeyCode::Char(' ') | KeyCode::Esc)
            );
            let seen = self.ending.is_none() || matches!(act, Act::Key(KeyCode::Char('q' | ':')));
            if skips || !seen {
                return Go::Stay;
            }
        }
        if let Some(go) = self.choose_ending(act, profile) {
            return go;
        }
        match act {
            Act::Key(key) => return self.key(key, profile),
            Act::Shift(arrow) if self.held.is_from_the_board() => self.steer(arrow),
            Act::Shift(arrow) if self.ending.is_none() => self.place_onwards(arrow, profile),
            Act::Click(Spot::Queen(row)) if self.board().level().power(row).is_some() => {
                self.hold(self.held.with_queen(self.board(), row));
            }
            Act::Click(Spot::Item(card)) => self.choose(card),
            Act::Click(Spot::Place(place)) => {
                self.cursor = place;
                let is_a_card = !self.held.is_from_the_board()
                    && !matches!(self.prospect(), Prospect::TakeUp(_));
                self.dragged_from = is_a_card.then_some(place);
                return self.key(KeyCode::Enter, profile);
            }
            _ => {}
        }
        Go::Stay
    }

    /// `None` if there is no ending, or `act` means nothing to it.
    fn choose_ending(&mut self, act: Act, profile: &mut Profile) -> Option<Go> {
        Some(match self.ending.as_mut()?.act(act, &self.game, profile)? {
            go @ (Go::Replace(_) | Go::Start(_) | Go::Back) => self.leave_for(go, profile),
            go => go,
        })
    }

    fn key(&mut self, key: KeyCode, profile: &mut Profile) -> Go {
        let input = match key {
            // These may still be held down when the game ends.
            KeyCode::Char('e' | ' ' | 'h' | 'a' | 'd' | 'g' | 'v' | 'w' | 'z')
            | KeyCode::F(2)
            | KeyCode::Delete
                if self.ending.is_some() =>
            {
                return Go::Stay;
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.play_here(profile);
                return Go::Stay;
            }
            KeyCode::Char('d') | KeyCode::Delete => Input::Dismiss(self.cursor),
            KeyCode::Char('i') => return self.look_up(),
            KeyCode::Char('l') => {
                return Go::Push(Notes::log(self.game.session()).into());
            }
            KeyCode::Char('k') if let Some(run) = self.game.expedition() => {
                return Go::Push(Notes::kit(run).into());
            }
            KeyCode::Char('e') => Input::End,
            KeyCode::Char('z') => Input::Wait,
            KeyCode::Char('u') | KeyCode::Backspace => Input::Undo,
            KeyCode::Char('r') => Input::Redo,
            KeyCode::F(2) if matches!(self.game.helper(), Helper::Hinting(_)) => {
                return self.accept_hint(profile);
            }
            KeyCode::Char('a')
                if matches!(self.game.helper(), Helper::Thinking(_) | Helper::Hinting(_)) =>
            {
                return self.accept_hint(profile);
            }
            // F9 and F12 arrive as `v` and `w`, which have their own use once the game is over.
            KeyCode::Char('a' | 'v') => return self.perform(Action::Rebuild, profile),
            KeyCode::Char('g' | 'w') => return self.perform(Action::PlayOut, profile),
            KeyCode::Char('h') | KeyCode::F(2) => Input::Hint,
            KeyCode::Char('t') => Input::Threat,
            KeyCode::Char('p') => Input::Pause,
            KeyCode::Char('?') => Input::Help,
            KeyCode::Char('q') => Input::Quit,
            KeyCode::Esc if self.held.is_from_the_board() => {
                self.held = Held::Nothing;
                return Go::Stay;
            }
            KeyCode::Esc if matches!(self.game.helper(), Helper::Idle) => {
                return self.leave_for(Go::Back, profile);
            }
            KeyCode::Esc => return self.perform(Action::StopHelp, profile),
            _ => {
                self.look(key);
                return Go::Stay;
            }
        };
        self.command(input, profile)
    }

    /// Opens the almanac at the insect under the cursor, or else at the card in hand.
    fn look_up(&self) -> Go {
        let insect = self.scene.insects().find(|insect| insect.place() == self.cursor);
        let page = insect.map_or(self.card, |insect| insect.species().index());
        Go::Push(Route::Almanac(self.board().level().species().into(), page))
    }

    fn accept_hint(&mut self, profile: &mut Profile) -> Go {
        _ = self.perform(Action::AcceptHint, profile);
        if !matches!(self.message, Some(Message::Refusal(_))) {
            self.tell("The bot would now end the turn.");
        }
        Go::Stay
    }

    /// The keys that are no command of the game's.
    fn look(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(':') => self.prompt.open(String::new()),
            KeyCode::Char('s') => {
                let name: String = self.board().level().slug().chars().take(32).collect();
                self.prompt.open(format!("save {name}-{}.json", self.game.session().seed()));
            }
            _ => self.steer(key),
        }
    }
}
