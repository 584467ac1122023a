//! The choice of an expedition.

use avb_core::front::Profile;
use avb_core::front::pages::lobby::{ColonyEntry, Lobby};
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

/// They are listed after the entries, to be looked at.
fn closed(lobby: &Lobby) -> impl Iterator<Item = &ColonyEntry> {
    lobby.colonies.iter().filter(|colony| colony.entry.is_none())
}

impl Screen for LobbyScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        let bindings = [
            Binding(KeyCode::Enter, "choose"),
            Binding(KeyCode::Down, "next"),
            Binding(KeyCode::Esc, "back"),
            Binding::letter('q', "quit"),
        ];
        let Lobby { heading, line, remark, entries, colonies, .. } = &self.lobby;
        let mut area = centered(canvas.above_keys(&bindings).inner(Margin::new(1, 0)), 100, 40);
        canvas.line(area.cut_top(1), Line::styled(*heading, theme::TITLE));
        draw_lines(canvas, &mut area, line, remark.as_deref());

        let colony_at = |index| colonies.iter().find(|it| it.entry == Some(index));
        let open = entries.iter().enumerate().map(|(index, entry)| {
            let label = colony_at(index).map_or(entry.label(), |it| &it.standing);
            ([&*entry.title, label, &entry.line, &entry.detail].map(String::from), colony_at(index))
        });
        let closed = closed(&self.lobby).map(|it| {
            let rule = it.rule.map(|rule| rule.description()).unwrap_or_default();
            let (deed, about) = (
                format!("To open it: {}", it.standing),
                format!("{} {rule}", it.kind.description()),
            );
            ([it.kind.name(), "Locked", &deed, &about].map(String::from), Some(it))
        });
        let all = Vec::from_iter(open.chain(closed));
        let rows =
            all.iter().map(|([title, label, ..], _)| [title.clone(), label.clone()]).collect();
        let card = draw_list(canvas, area, &mut self.list, rows).cut_top(CARD_HEIGHT);
        let ([title, label, line, detail], colony) = &all[self.list.chosen];
        let mut inside = offer::draw_frame(canvas, card, (label, theme::SOFT), title, false);
        let mut words = wrap(line, inside.width, theme::TEXT);
        words.extend(wrap(detail, inside.width, theme::SOFT));
        let picture = { inside }.cut_top(inside.height.saturating_sub(words.len() as u16 + 1));
        let cast = colony
            .map_or(vec![Figure::named("queen")], |it| it.cards.iter().map(Figure::of).collect());
        let used = offer::draw_figures(canvas, picture, &cast);
        inside.cut_top(used + u16::from(used > 0));
        canvas.prose(inside, words);
    }

    fn act(&mut self, act: Act, profile: &mut Profile) -> Go {
        let count = self.lobby.entries.len();
        let go = match act {
            Act::Key(KeyCode::Char('?')) => return help(),
            Act::Key(KeyCode::Char('q')) => return Go::Quit,
            Act::Key(KeyCode::Esc) => self.lobby.back(profile),
            _ => match choose(act, &mut self.list, count + closed(&self.lobby).count()) {
                Some(index) if index < count => self.lobby.act(index, profile),
                _ => return Go::Stay,
            },
        };
        self.list = List::default();
        go.widen()
    }
}
