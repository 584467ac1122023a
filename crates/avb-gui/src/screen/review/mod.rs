//! The review of a game: where it turned, and whether by play or by luck.

mod graph;
mod notes;

use avb_core::Session;
use avb_core::front::pages::review::{Browse, ReviewPage};
use avb_core::front::{Profile, TakeUp, Update};

use super::parts::question;
use super::{Go, Screen};
use crate::art::Sprite;
use crate::board::frame::{Beside, Frame, Need, command};
use crate::board::{Diorama, hive, hud, marks};
use crate::paint::{Color, Rect, theme};
use crate::slice;
use crate::ui::view::*;
use crate::ui::{KeyCode, Ui};
use graph::Graph;

enum Act {
    Browse(Browse),
    TakeUp(TakeUp),
    Back,
}

pub struct ReviewScreen {
    page: ReviewPage,
    diorama: Diorama,
    /// The index of the turn that the diorama shows.
    shown: usize,
}

impl ReviewScreen {
    pub fn new(session: &Session, profile: &mut Profile) -> Self {
        let page = ReviewPage::new(session, profile);
        Self { diorama: Diorama::new(page.board()), shown: page.index(), page }
    }

    fn key(&self, ui: &mut Ui) -> Option<Act> {
        let keys = [
            (KeyCode::Down, Browse::NextMistake),
            (KeyCode::F2, Browse::NextMistake),
            (KeyCode::Up, Browse::PreviousMistake),
            (KeyCode::Tab, Browse::ShowAdvice(!self.page.shows_advice())),
        ];
        // In a browser, Tab is the way out of the game.
        let is_ours = |key| key != KeyCode::Tab || !crate::IN_BROWSER || self.page.shows_advice();
        keys.into_iter().find(|it| is_ours(it.0) && ui.key(it.0)).map(|it| Act::Browse(it.1))
    }

    fn paint(&mut self, ui: &mut Ui, profile: &Profile) -> Option<Act> {
        let (by_key, board) = (self.key(ui), self.page.board());
        let mut layout = self.diorama.layout(ui, board);
        self.diorama.camera.follow(ui, &mut layout, true);
        let view = &self.diorama.view;
        let plan = |ui: &mut Ui| {
            marks::plan(
                ui,
                &layout.grid,
                board,
                self.page.placements(),
                color(self.page.shows_advice()),
            );
        };
        view.paint_ground(ui, &layout, board);
        view.paint_life(ui, &layout, board, &profile.settings, plan);
        let act = self.panels(ui).show(ui);
        view.list_places(ui, &layout, board);
        by_key.or(act)
    }

    fn panels(&self, ui: &Ui) -> Frame<'_, Act> {
        let (page, board, is_roomy) = (&self.page, self.page.board(), ui.sizes.is_roomy());
        let step = |icon, name, to, key| {
            tool(icon, name, Act::Browse(to)).key(key).repeating().unfocusable()
        };
        let graph = move |ui: &mut Ui, rect: Rect| {
            let graph =
                Graph::new(rect, ui.sizes, page.review().turn_count(), board.level().queens());
            graph.paint(ui, page.review(), page.index());
            let index = graph.index_at(ui.pointer().filter(|_| ui.grips(rect))?);
            (index != page.index()).then_some(Act::Browse(Browse::To(index)))
        };
        let graph = leaf(graph).named("The queens that a bot would save, turn by turn");
        let turns = [
            step(Sprite::PREVIOUS, "Previous turn (Left)", Browse::Back, KeyCode::Left)
                .enabled(page.index() > 0),
            counter([graph::legend(page.review(), ui.sizes), graph.height(Span::Chart)]).grow(),
            step(Sprite::NEXT, "Next turn (Right)", Browse::Forward, KeyCode::Right)
                .enabled(page.index() + 1 < page.review().turn_count()),
        ];
        let whose = |advice, [long, short]: [&str; 2]| {
            let is_shown = advice == page.shows_advice();
            button(
                if is_roomy && !ui.sizes.is_enlarged() { long } else { short },
                Act::Browse(Browse::ShowAdvice(advice)),
            )
            .selected(is_shown)
            .color(if is_shown { color(advice) } else { theme::PAPER })
            .tip("Whose moves the board shows (Tab)")
            .unfocusable()
        };
        let resume = button("Play from here", Act::TakeUp(TakeUp::Ask)).key(KeyCode::Enter);
        Frame {
            counters: Some(hud::counters(ui, &self.diorama, board, Vec::new())),
            hive: if is_roomy { hive::counters(ui, &self.diorama, board) } else { Vec::new() },
            under: vec![strip(turns).gap(Gap::Small)],
            tools: vec![
                command(ui, Sprite::LEFT, ("Back", Need::Great), Act::Back).key(KeyCode::Escape),
                whose(false, ["Your ants", "Yours"]),
                whose(true, ["Bot's ants", "Bot's"]),
            ],
            main: Some(
                resume.tip("Take the game up from this turn (Enter)").primary().unfocusable(),
            ),
            ..Frame::new(self.diorama.node(), Beside::Notes(notes::node(page).map(Act::Browse)))
        }
    }
}

fn color(of_advice: bool) -> Color {
    if of_advice { theme::SKY } else { theme::BEE }
}

impl Screen for ReviewScreen {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if !self.page.is_done() {
            ui.animate();
            if ui.time.step > 0.0 {
                slice::work(|| self.page.advance());
            }
        }
        if std::mem::replace(&mut self.shown, self.page.index()) != self.page.index() {
            self.diorama.view.show(Update::Jumped, self.page.board());
            if let Some(turn) = self.page.turn() {
                ui.announce(format!(
                    "Turn {}. {}",
                    turn.turn,
                    turn.comment(self.page.board().level()).join(" ")
                ));
            }
        }
        let act = match self.page.question().cloned() {
            Some(asked) => {
                ui.inert(|ui| self.paint(ui, profile));
                question::ask_to_take_up(ui, &asked).map(Act::TakeUp)
            }
            None => self.paint(ui, profile),
        };
        match act {
            Some(Act::Browse(to)) => {
                self.page.browse(to);
                ui.repaint();
            }
            Some(Act::TakeUp(said)) => return self.page.play_from_here(said, profile),
            Some(Act::Back) => return Go::Back,
            None => {}
        }
        Go::Stay
    }
}
