//! The sheet beside the board: how the game ended, and what it came to.

use avb_core::Session;
use avb_core::front::Ending;
use avb_core::text::counted;

use super::weather;
use crate::animation::spring;
use crate::art::{Look, Sprite};
use crate::board::frame::notes;
use crate::paint::theme::{self, DUSK, fade, mix};
use crate::paint::{Canvas, Rect, Stamp, vec2};
use crate::screen::parts::{self, star};
use crate::ui::Ui;
use crate::ui::view::*;

/// `since` is the time since it arrived. A win is ink on paper, and a loss pale on dusk.
pub fn node<'a, A: 'a>(ending: &'a Ending, session: &Session, since: f32) -> Node<'a, A> {
    let (paper, ink, faint, bright) = match ending.won {
        true => (theme::PAPER, theme::INK, theme::PENCIL, theme::BEE),
        false => {
            (DUSK, theme::PAPER, mix(theme::SKY, DUSK, 0.25), mix(theme::SKY, theme::WHITE, 0.5))
        }
    };
    let emblem = picture(move |ui, rect| emblem(ui, rect, ending, since));
    let emblem = if ending.stars > 0 {
        emblem.named(format!("{} of 3 stars", ending.stars))
    } else {
        emblem
    };
    let crest = [banner(ending.headline).ink(bright), emblem.height(Span::Portrait)];
    let count = |(label, number)| {
        well([title(number).ink(ink), words(Type::Fine, label).ink(faint)]).gap(Gap::None)
    };
    let mut counts = ending
        .statistics
        .iter()
        .flat_map(|it| it.rows())
        .map(|it| count(it).color(fade(faint, 0.14)));
    let mut pair = || {
        strip(counts.by_ref().take(2).map(Node::grow))
            .gap(Gap::Small)
            .stretched()
            .least(Span::Label)
    };
    let best =
        ending.statistics.as_ref().and_then(|it| it.best_ant.as_ref()).map(|(ant, kills)| {
            let portrait = picture(|ui, rect| {
                ui.dot(rect.center(), rect.w / 2.0, theme::SAND);
                Look::of(ant).portrait(ui, rect.center(), (rect.w * 0.86).floor());
            });
            let praise = format!("Best ant: {}, with {}", ant.name(), counted(*kills, "kill"));
            strip([portrait.square(Span::Target), caption(praise).grow()])
        });
    // A browser shares a link in place of the command.
    let share = ending
        .share
        .as_ref()
        .map(|it| if crate::IN_BROWSER { it.lines.clone() } else { it.to_string() });
    let remarks = Vec::from_iter(ending.lesson.iter().chain(&ending.remarks).cloned()).join(" ");
    let contents = column([
        row(crest.map(|it| it.least(Span::Label))).gap(Gap::None).centred(),
        text(&ending.story).centred(),
        aside(remarks).centred(),
        row([pair(), pair()]).gap(Gap::Small).stretched().centred(),
    ])
    .with(best)
    .with(share.map(|lines| well([words(Type::Fine, lines)]).ink(theme::INK)))
    .with([spacer(), aside(parts::caption(session)).ink(faint).centred()]);
    notes([contents.ink(ink).grow()]).color(paper).height(Span::Board).share(12)
}

/// A win's stars, or a loss's queen.
fn emblem(ui: &mut Ui, rect: Rect, ending: &Ending, since: f32) {
    if !ending.won {
        // A moon, for her to lie against.
        ui.dot(rect.center(), rect.h * 0.48, mix(theme::SKY, theme::PAPER, 0.6));
        let centre = rect.center() - vec2(0.0, rect.h * 0.12);
        return ui.sprite(Sprite::DEAD_QUEEN, centre, (rect.h * 0.86).floor());
    }
    let time = ui.time.idle;
    weather::rays(ui, rect, time);
    // Three empty stars would be a poor prize for a win that had none at stake.
    let crown = Stamp::new(Sprite::CROWN, rect.center(), (rect.h * 0.9).floor());
    match ending.stars {
        0 => ui.stamp(crown.scaled(spring(since / 0.3))),
        earned => stars(ui, rect, earned, since),
    }
}

fn stars(canvas: &mut Canvas, row: Rect, earned: u8, since: f32) {
    let side = (row.h * 0.86).min(row.w / 3.2).floor();
    for index in 0..3 {
        let centre = row.center()
            + vec2(1.06 * (f32::from(index) - 1.0), if index == 1 { -0.08 } else { 0.04 }) * side;
        canvas.stamp(star(centre, side, false));
        let progress = (since - 0.25 * f32::from(index)) / 0.3;
        if index < earned && progress > 0.0 {
            canvas.stamp(star(centre, side, true).scaled(spring(progress)));
        }
    }
}
