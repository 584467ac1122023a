//! The first screen, and the way to all the others.

mod poster;

use avb_core::campaign::{Daily, Pack, Records};
use avb_core::front::{Profile, SavedEntry, Way};

use super::parts::{Sizes, star, tiles};
use super::{Go, Route, Screen};
use crate::art::Sprite;
use crate::paint::theme::{self, mix};
use crate::paint::{Form, Rect, RectExt, Stamp, Style, vec2};
use crate::ui::{Button, Errand, Ui};

/// A label, an icon, and where it leads.
type Tool = (&'static str, Sprite, fn() -> Go);

const TOOLS: &[Tool] = &[
    ("How to play", Sprite::QUESTION, || Go::Push(Route::Help(Vec::new()))),
    ("Almanac", Sprite::BOOK, || Go::Push(Route::Almanac)),
    ("Records", Sprite::CUP, || Go::Push(Route::Records)),
    ("Saved games", Sprite::FOLDER, || Go::Push(Route::Saves)),
    ("Workshop", Sprite::HAMMER, || Go::Push(Route::Workshop(None))),
    ("Settings", Sprite::GEAR, || Go::Push(Route::Settings)),
    ("Space Invaders", Sprite::INVADER, || Go::Push(Route::InvadersLobby)),
    #[cfg(not(target_arch = "wasm32"))]
    ("Quit", Sprite::DISMISS, || Go::Quit),
];

pub struct Title {
    /// A few words on the latest unfinished game.
    unfinished: Option<String>,
    /// That the browser may not keep the player's progress.
    risk: Option<&'static str>,
    records: Records,
    /// A few words on how far the campaign has come.
    campaign: String,
    /// The same for an expedition.
    expedition: String,
}

impl Title {
    pub fn new(profile: &mut Profile) -> Self {
        let describe = |saved: SavedEntry| format!("{}, {}", saved.name, saved.status);
        let records = profile.records();
        let progress = records.progress(&Pack::campaign());
        let campaign = match progress.levels_open() {
            1 => "Start here".to_owned(),
            _ => format!("{} of {} stars", progress.stars(), progress.most_stars()),
        };
        let expedition = match profile.store.unfinished_expeditions(&profile.roster).next() {
            Some((_, run)) => {
                format!("Go on: battle {} of {}", run.battles_won() + 1, run.length())
            }
            None => "A new run each time".to_owned(),
        };
        Self {
            unfinished: profile.left_last().map(describe),
            risk: profile.risk(),
            records,
            campaign,
            expedition,
        }
    }

    /// The one large button, with the campaign beside it if that is not the one.
    fn first_choice(&mut self, ui: &mut Ui, mut row: Rect, profile: &mut Profile) -> Option<Go> {
        let (mut campaign, mut go) = (Button::new("Campaign").note(&self.campaign), None);
        let Some(note) = &self.unfinished else {
            campaign = campaign.icon(Sprite::PLAY).primary();
            return campaign
                .show(ui, row)
                .then_some(Go::Push(Route::Pack(Box::new(Pack::campaign()))));
        };
        let beside = row.cut_right(row.w * 0.38);
        row.cut_right(Sizes::of(ui).gap);
        if Button::new("Continue").note(note).icon(Sprite::PLAY).primary().show(ui, row) {
            // It is looked for afresh, since the terminal game may have played on in it.
            go = profile.left_last().map(|saved| saved.take(Way::Continue, profile));
            self.unfinished.take_if(|_| go.is_none());
        }
        campaign
            .show(ui, beside)
            .then_some(Go::Push(Route::Pack(Box::new(Pack::campaign()))))
            .or(go)
    }

    fn other_games(&self, ui: &mut Ui, room: Rect, profile: &mut Profile) -> Option<Go> {
        let today = (profile.today)();
        let date = format!("{today} UTC");
        type Opens = fn(Daily, &mut Profile) -> Route;
        let games: [(&str, &str, Opens); 4] = [
            ("Expedition", &self.expedition, |_, _| Route::Lobby),
            ("Daily hive", &date, |today, profile| profile.open_daily(today)),
            ("More levels", "Puzzles and packs", |_, _| Route::Packs),
            ("New game", "Any level and seed", |_, _| Route::NewGame),
        ];
        let places = tiles::places(room, games.len(), 2, Sizes::of(ui).gap);
        let mut go = None;
        for ((label, note, route), rect) in games.into_iter().zip(places) {
            if Button::new(label).note(note).show(ui, rect) {
                go = Some(Go::Push(route(today, profile)));
            }
            if note == date && self.records.daily(today).is_some() {
                ui.stamp(star(rect.point() + vec2(rect.w - 8.0, 6.0), 28.0, true));
            }
        }
        go
    }
}

/// All that is not a game of ants, set quietly in the soil.
fn tools(ui: &mut Ui, room: Rect) -> Option<Go> {
    let across = TOOLS.len().div_ceil(if ui.form() == Form::Upright { 2 } else { 1 });
    let (style, icon) = if ui.is_phone() { (12.0, 22.0) } else { (16.0, 26.0) };
    let mut go = None;
    for (&(label, sprite, way), rect) in
        TOOLS.iter().zip(tiles::places(room, TOOLS.len(), across, 4.0))
    {
        let focused = ui.focusable(rect);
        let lit = focused || ui.hovers(rect);
        ui.round(rect, 12.0, if lit { theme::HIVE } else { mix(theme::INK, theme::SOIL, 0.35) });
        let (ink, mut inside) = (if lit { theme::INK } else { theme::PAPER }, rect.inset(2.0, 4.0));
        ui.text(label, inside.cut_bottom(style + 4.0), Style::bold(style, ink).centred());
        ui.stamp(Stamp::new(sprite, inside.center(), icon).tinted(ink));
        if ui.chosen(rect, focused) {
            go = Some(way());
        }
    }
    go
}

impl Screen for Title {
    fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let (mut room, gap) = (ui.bounds(), Sizes::of(ui).gap);
        let (strip, mut menu) = match ui.form() {
            Form::Desktop => {
                let strip = room.cut_bottom(80.0).centred(960.0, 62.0);
                (strip, room.centred(420.0, 540.0).cut_bottom(270.0))
            }
            Form::Upright => {
                let strip = room.cut_bottom(112.0).inset(6.0, 6.0);
                (strip, room.cut_bottom(232.0).inset(12.0, 8.0))
            }
            Form::Sideways => {
                let strip = room.cut_bottom(58.0).inset(6.0, 5.0);
                (strip, room.cut_right(360.0).centred(336.0, 216.0))
            }
        };
        poster::paint(ui, room, menu);
        let first = menu.cut_top(menu.h * 0.35);
        menu.cut_top(gap + 4.0);
        let go = self.first_choice(ui, first, profile).or(self.other_games(ui, menu, profile));
        let go = go.or(tools(ui, strip));
        if let Some(risk) = self.risk {
            let line = ui.bounds().cut_top(48.0).centred(ui.bounds().w.min(760.0) - 8.0, 44.0);
            if Button::new("Download all").note(risk).show(ui, line) {
                ui.ask(Errand::Save(profile.export()));
            }
        }
        go.unwrap_or(Go::Stay)
    }

    fn resume(&mut self, profile: &mut Profile) {
        *self = Self::new(profile);
    }
}
