//! How a game ended, and where to go from it. The board stays in sight.

mod sheet;
mod weather;

use avb_core::front::{Choice, Ending, Game, Profile};

use crate::board::{GAP, Layout};
use crate::paint::{Rect, RectExt, Style, theme};
use crate::screen::parts::{Arrival, caption, confetti, tiles, transfer};
use crate::screen::{Go, Route};
use crate::sound::effects;
use crate::ui::{Button, KeyCode, Ui};

/// By then the last star has landed, and the confetti has fallen.
const SETTLED: f32 = 2.6;

pub struct EndingPanel {
    ending: Ending,
    arrival: Arrival,
}

impl EndingPanel {
    pub fn new(ui: &mut Ui, ending: Ending) -> Self {
        ui.play(if ending.won { effects::WIN } else { effects::LOSE });
        ui.reset_focus();
        Self { ending, arrival: Arrival::new(SETTLED) }
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        game: &Game,
        profile: &mut Profile,
    ) -> Go {
        let age = self.arrival.advance(ui, &profile.settings);
        if self.ending.won {
            confetti(ui, age / SETTLED);
        } else {
            let time = ui.time.idle;
            weather::rain(ui, (age / 1.2).min(1.0), time);
        }
        let sheet = layout.parts.side;
        let foot =
            sheet::paint(ui, sheet, &self.ending, &caption(game.session()), age - Arrival::DEAF);
        if let Some(lines) = self.ending.share.as_ref().filter(|_| !ui.is_phone()) {
            // The last line is a command, and a browser shares a link in its place.
            let lines =
                lines.rsplit_once('\n').filter(|_| crate::IN_BROWSER).map_or(&**lines, |it| it.0);
            let well = Rect { h: foot.h.min(130.0), ..foot }.inset(2.0, 6.0);
            ui.round(well, 12.0, theme::SAND);
            ui.paragraph(lines, well.inset(8.0, 4.0), Style::plain(16.0, theme::INK));
        }
        self.ways_on(ui, layout.parts.bar, game, profile)
    }

    /// A row of games to play next, over a row of ways to look back, share or leave.
    fn ways_on(&mut self, ui: &mut Ui, mut bar: Rect, game: &Game, profile: &mut Profile) -> Go {
        let gap = if ui.is_phone() { GAP } else { 8.0 };
        let looks_back = |choice: &&Choice| matches!(choice, Choice::Review | Choice::Replay);
        let (back, games): (Vec<_>, Vec<_>) = self.ending.choices.iter().partition(looks_back);
        // An expedition is shared as a whole.
        let shares = game.expedition().is_none();
        let mut lower =
            row(bar.cut_bottom(bar.h * 0.46), back.len() + 1 + usize::from(shares), gap);
        // Far from where End turn was: one click too many must not leave, or fill the clipboard.
        let (leave, share) = (lower.next(), shares.then(|| lower.next()).flatten());
        bar.cut_bottom(gap);
        let cells = row(bar, games.len(), gap).chain(lower);
        let mut go = Go::Stay;
        for (index, (choice, rect)) in games.into_iter().chain(back).zip(cells).enumerate() {
            let tip = choice.description();
            // Beside Retry, "New game" would not say what is new.
            let label = if *choice == Choice::NewSeed { "Another hive" } else { choice.label() };
            let button = Button::new(label).tip(&tip);
            if if index == 0 { button.primary() } else { button }.show(ui, rect)
                || key_of(choice).is_some_and(|key| ui.key(key))
            {
                go = follow(choice, game, profile);
            }
        }
        if let Some(rect) = share {
            transfer::share(ui, rect, game.session(), profile);
        }
        let leaves = leave.is_some_and(|rect| Button::new("Leave").show(ui, rect));
        if leaves || ui.key(KeyCode::Escape) { Go::Back } else { go }
    }
}

fn row(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    tiles::places(rect, count, count, gap)
}

fn key_of(choice: &Choice) -> Option<KeyCode> {
    match choice {
        Choice::Retry => Some(KeyCode::F6),
        Choice::Review => Some(KeyCode::F9),
        Choice::Replay => Some(KeyCode::F12),
        _ => None,
    }
}

fn follow(choice: &Choice, game: &Game, profile: &mut Profile) -> Go {
    if let Choice::Next(level) = choice
        && let Some((pack, index)) = profile.pack_of(level)
    {
        // A new chapter is first seen on the map.
        let is_latest = profile.records().progress(&pack).levels_open() == index + 1;
        if is_latest && pack.chapter_of(index).levels().start == index {
            return Go::Start(Route::Pack(Box::new(pack)));
        }
    }
    choice.take(game, profile)
}
