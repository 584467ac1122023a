//! The best expeditions, the daily hive's streak, and the insects that have been met.

use avb_core::Species;
use avb_core::front::Profile;
use avb_core::front::pages::records::{RecordsPage, RunEntry};

use super::parts::tiles;
use super::{Go, Screen};
use crate::art::{Look, Sprite};
use crate::paint::{Color, Stamp, theme};
use crate::ui::Ui;
use crate::ui::view::*;

const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.35);

#[derive(Clone, Copy, PartialEq, Hash)]
enum Tab {
    Expeditions,
    Insects,
}

pub struct Records {
    page: RecordsPage,
    tab: Tab,
}

impl Records {
    pub fn new(profile: &mut Profile) -> Self {
        Self { page: RecordsPage::of(profile), tab: Tab::Expeditions }
    }
}

impl Screen for Records {
    fn frame(&mut self, ui: &mut Ui, _: &mut Profile) -> Go {
        let RecordsPage { facts, runs, insects } = &self.page;
        let fact =
            |(label, value): &(&str, String)| well([aside(*label), heading(value)]).gap(Gap::None);
        let facts = buttons(facts.iter().map(|it| fact(it).centred().least(Span::Label)));
        let list = match self.tab {
            Tab::Expeditions if runs.is_empty() => no_runs(),
            Tab::Expeditions => column(runs.iter().map(run)).gap(Gap::Small),
            Tab::Insects => grid(Span::Tile, insects.iter().map(insect)).gap(Gap::Small),
        };
        let tabs = [("Expeditions", Tab::Expeditions), ("Insects", Tab::Insects)];
        let tabs = tabs.map(|(name, it)| tab(name, self.tab == it, it));
        let page = Page::new("Records", column([facts, list]).id(self.tab)).wide().tall();
        match page.footer(tabs).show(ui) {
            Reply::Back => return Go::Back,
            Reply::Act(tab) => self.tab = tab,
            Reply::Nothing => {}
        }
        Go::Stay
    }
}

fn no_runs() -> Node<'static, Tab> {
    let cup = picture(|ui, room| {
        ui.stamp(Stamp::new(Sprite::CUP, room.center(), room.h).tinted(theme::FADED));
    });
    let words = text(format!("No expedition is on record. {}", RecordsPage::NO_RUNS));
    column([cup.square(Span::Portrait), words.width(Span::Dialog)]).grow().centred()
}

fn run(run: &RunEntry) -> Node<'_, Tab> {
    let feat = row([
        heading(format!("{} points", run.score)).least(Span::Label),
        text(&run.result).least(Span::Label),
    ]);
    let game =
        aside(format!("The {} · Rank {} · {} · seed {}", run.colony, run.rank, run.date, run.seed));
    well([row([feat.least(Span::Column), game.least(Span::Column)]).gap(Gap::Small)])
}

fn insect((species, is_met): &(Species, bool)) -> Node<'_, Tab> {
    let portrait = picture(move |ui, room| match is_met {
        true => tiles::alive(ui, room, species),
        false => {
            ui.stamp(Stamp::new(Look::of(species).sprite, room.center(), room.h).tinted(SHADOW))
        }
    });
    let name = if *is_met { caption(species.name()) } else { caption("?").named("Not met yet") };
    let tile = card([portrait.square(Span::Portrait), name]).gap(Gap::None).centred();
    tile.color(if *is_met { theme::PAPER } else { theme::SAND })
}
