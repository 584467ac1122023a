//! The choice of an expedition.

use avb_core::front::Profile;
use avb_core::front::pages::lobby::Lobby;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Margin;
use ratatui::text::Line;

use super::{choose, draw_lines, draw_list, help, offer};
use crate::screen::app::{Act, Screen};
use crate::screen::paint::art::Figure;
use crate::screen::paint::{Binding, Canvas, Cut, List, centered, theme, wrap};
use crate::screen::route::Go;

const CARD_HEIGHT: u16 = 15;

pub struct LobbyScreen {
    lobby: Lobby,
    list: List,
}

impl LobbyScreen {
    pub fn new(profile: &mut Profile) -> Self {
        Self { lobby: Lobby::new(profile), list: List::default() }
    }
}

impl Screen for LobbyScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let bindings = [
            Binding(KeyCode::Enter, "choose"),
            Binding(KeyCode::Down, "next"),
            Binding(KeyCode::Esc, "back"),
            Binding::letter('q', "quit"),
        ];
        canvas.key_bar(area.cut_bottom(1), &bindings);
        let Lobby { heading, line, remark, entries, .. } = &self.lobby;
        let mut area = centered(area.inner(Margin::new(1, 0)), 100, 40);
        canvas.line(area.cut_top(1), Line::styled(*heading, theme::TITLE));
        draw_lines(canvas, &mut area, line, remark.as_deref());

        let rows = entries.iter().map(|entry| [&*entry.title, entry.label()]).collect();
        let card = draw_list(canvas, area, &mut self.list, rows).cut_top(CARD_HEIGHT);
        let entry = &entries[self.list.chosen];
        let mut inside =
            offer::draw_frame(canvas, card, (entry.label(), theme::SOFT), &entry.title, false);
        let mut words = wrap(&entry.line, inside.width, theme::TEXT);
        words.extend(wrap(&entry.detail, inside.width, theme::SOFT));
        let picture = { inside }.cut_top(inside.height.saturating_sub(words.len() as u16 + 1));
        let used = offer::draw_figure(canvas, picture, Figure::named("queen"));
        inside.cut_top(used + u16::from(used > 0));
        canvas.prose(inside, words);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let go = match act {
            Act::Key(KeyCode::Char('?')) => return help(),
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            Act::Key(KeyCode::Esc) => self.lobby.back(profile),
            _ => match choose(act, &mut self.list, self.lobby.entries.len()) {
                Some(index) => self.lobby.act(index, profile),
                None => return Go::Stay,
            },
        };
        self.list = List::default();
        go.widen()
    }
}
