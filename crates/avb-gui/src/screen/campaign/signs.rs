//! What is written on the map: the pack and the chapter in the sky, and one level in the soil.

use avb_core::front::pages::levels::{LevelEntry, LevelsPage};
use avb_core::front::pages::packs::Standing;

use super::{Action, leg};
use crate::art::Sprite;
use crate::paint::theme;
use crate::screen::parts::level::line_up;
use crate::screen::{Go, Route};
use crate::ui::KeyCode;
use crate::ui::view::*;

pub(super) fn header(page: &LevelsPage) -> Node<'_, Action> {
    let back = tool(Sprite::LEFT, "Back", Action::Go(Go::Back)).key(KeyCode::Escape);
    let stars = [
        sprite(Sprite::STAR, Span::Icon),
        words(Type::Subheading, page.whole.stars()).ink(theme::BEE),
    ];
    let name = words(Type::Subheading, page.whole.pack.name()).grow().unbroken();
    let tally = row([name, strip(stars).gap(Gap::Small)]).gap(Gap::Small);
    let packs = button("Packs", Action::Go(Go::Start(Route::Packs)));
    let tally = column([plate([tally]).middle().width(Span::Column).grow()]).grow();
    let bar = strip([back, tally, packs]).stretched();
    padded([row([bar, column([chapter(page)])].map(|half| half.least(Span::Bar)))])
}

/// The chapter's name and problem, between arrows to the legs on either side.
fn chapter(page: &LevelsPage) -> Node<'_, Action> {
    let (pack, here) = (&page.whole.pack, leg(&page.whole.pack, page.shown()));
    let (chapter, number) = (pack.chapter_of(here.start), pack.levels()[here.start].chapter() + 1);
    let (name, line) = match pack.chapters() {
        [_] => (format!("Levels {} to {}", here.start + 1, here.end), pack.description()),
        _ => (format!("Chapter {number}: {}", chapter.name()), chapter.problem()),
    };
    let turn = |to: Option<usize>, icon, name, key| {
        let there = to.filter(|&to| to < page.entries.len()).map(|to| leg(pack, to));
        let arrow = there.map(|leg| {
            let latest = page.whole.latest().clamp(leg.start, leg.end - 1);
            tool(icon, name, Action::Show(latest)).key(key)
        });
        strip(arrow).width(Span::Target)
    };
    let (back, on) = ("Back along the trail (Page Up)", "On along the trail (Page Down)");
    strip([
        turn(here.start.checked_sub(1), Sprite::PREVIOUS, back, KeyCode::PageUp),
        card([heading(name), aside(line)]).gap(Gap::None).centred().grow(),
        turn(Some(here.end), Sprite::NEXT, on, KeyCode::PageDown),
    ])
    .width(Span::Sheet)
}

pub(super) fn level(entry: &LevelEntry) -> Node<'_, Action> {
    let is_open = entry.standing != Standing::Locked;
    let play = button(if entry.begun.is_some() { "Go on" } else { "Play" }, Action::Play);
    let play = play.primary().enabled(is_open).width(Span::Label);
    let play = play.icon(if is_open { Sprite::PLAY } else { Sprite::LOCK });
    let cast = picture(|ui, room| line_up(ui, room, &entry.level)).height(Span::Cast);
    let facts = column([cast, aside(&entry.remark).centred()]).gap(Gap::None).grow();
    let words = column([title(&entry.name), text(entry.level.description()).ink(theme::INK)]);
    let halves = [words.gap(Gap::None), strip([facts, play])].map(|half| half.least(Span::Column));
    padded([card([well([row(halves)]).color(theme::PAPER)]).middle().width(Span::Wide).grow()])
}
