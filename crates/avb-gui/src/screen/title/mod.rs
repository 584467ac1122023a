//! The first screen, and the way to all the others.

mod poster;

use avb_core::front::Profile;
use avb_core::front::pages::title::{Entry, Item, TitlePage};

use super::parts::star;
use super::saves::EXPORT;
use super::{Go, Screen};
use crate::art::Sprite;
use crate::paint::{theme, vec2};
use crate::ui::view::*;
use crate::ui::{Errand, Ui};

enum Action {
    Take(Item),
    Export,
}

impl Screen for TitlePage {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        if self.is_outdated(profile) {
            self.resume(profile);
        }
        let (mut leads, mut games, mut tools) = (Vec::new(), Vec::new(), Vec::new());
        for entry in &self.entries {
            let mut quiet = |icon| tools.push(in_the_soil(entry, icon));
            match entry.item {
                Item::Continue | Item::NextLevel(_) | Item::Campaign => {
                    leads.push(if leads.is_empty() { lead(entry) } else { game(entry).share(3) });
                }
                Item::Expedition | Item::Daily | Item::Packs | Item::NewGame => {
                    games.push(game(entry));
                }
                Item::Help => quiet(Sprite::QUESTION),
                Item::Almanac => quiet(Sprite::BOOK),
                Item::Records => quiet(Sprite::CUP),
                Item::Saves => quiet(Sprite::FOLDER),
                Item::Workshop => quiet(Sprite::HAMMER),
                Item::Settings => quiet(Sprite::GEAR),
                Item::Invaders => quiet(Sprite::INVADER),
                Item::Quit if crate::IN_BROWSER => {}
                Item::Quit => quiet(Sprite::QUIT),
            }
        }
        let mut games = games.into_iter().map(|game| game.least(Span::Label));
        let rows = [leads, games.by_ref().take(2).collect(), games.collect()];
        let menu = column(rows.map(buttons));
        let tools = buttons(tools).gap(Gap::Small).width(Span::Wide);
        let page = padded(self.risk.map(warning)).with([poster::around(menu, ui), tools]);
        match ui.show(page) {
            Some(Action::Take(item)) => return self.take(item, profile),
            Some(Action::Export) => ui.ask(Errand::Save(profile.export())),
            None => {}
        }
        Go::Stay
    }

    fn resume(&mut self, profile: &mut Profile) {
        *self = Self::new(profile);
    }
}

fn lead(entry: &Entry) -> Node<'_, Action> {
    let button = large_button(entry.label, Action::Take(entry.item)).note(&entry.status);
    button.icon(Sprite::PLAY).primary().autofocus(true).share(5)
}

fn game(entry: &Entry) -> Node<'_, Action> {
    button(entry.label, Action::Take(entry.item)).note(&entry.status).overlay(|ui, rect| {
        if entry.is_won {
            ui.stamp(star(vec2(rect.right() - 8.0, rect.y + 6.0), 28.0, true));
        }
    })
}

/// All that is not a game of ants is set quietly.
fn in_the_soil(entry: &Entry, picture: Sprite) -> Node<'_, Action> {
    let tile = plate([icon(picture), caption(entry.label)]).gap(Gap::None).centred();
    tile.color(theme::mix(theme::INK, theme::SOIL, 0.35))
        .least(Span::Tile)
        .unbroken()
        .height(Span::Target)
        .on_press(Action::Take(entry.item))
}

fn warning(risk: &str) -> Node<'_, Action> {
    let download = button(EXPORT, Action::Export).icon(Sprite::DOWNLOAD);
    card([row([aside(risk).least(Span::Label), download]).middle()]).width(Span::Sheet)
}
