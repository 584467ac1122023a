//! All that a run has come to: its story, its colony, and each battle to look back on.

use avb_core::campaign::Phase;
use avb_core::front::Camp;
use avb_core::front::pages::camp::{Action, Passage, result};

use super::{Wish, colony, trail};
use crate::art::{Country, Scenery, Sprite};
use crate::paint::theme;
use crate::ui::view::*;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Tab {
    Story,
    Colony,
    Battles,
}

const TABS: [(&str, Tab); 3] =
    [("Story", Tab::Story), ("Colony", Tab::Colony), ("Battles", Tab::Battles)];

pub(super) fn page(camp: &Camp, open: Tab) -> Page<'_, Wish> {
    let body = match open {
        Tab::Story => story(camp),
        Tab::Colony => colony::list(camp.run()),
        Tab::Battles => battles(camp).map(Wish::Act),
    };
    let is_over = camp.run().is_over();
    let tabs = TABS.map(|(label, it)| {
        tab(label, it == open, Wish::Open(it)).autofocus(it == open && !is_over)
    });
    let share = button("Share", Wish::Share).icon(Sprite::SHARE).color(theme::SKY).letter('c');
    let share = share.tip("Give a friend this same expedition (C)");
    let again = button("Set out again", Wish::Act(Action::SetOutAgain)).primary().autofocus(true);
    Page::new("Expedition", body.id(open))
        .header(buttons(tabs))
        .footer([share.when(is_over), again.when(is_over)])
        .scenery(Scenery::Land(Country::named(camp.scenery())))
        .wide()
        .tall()
}

fn story(camp: &Camp) -> Node<'_, Wish> {
    let (verdict, ink, end) = match camp.run().phase() {
        Phase::Won => (camp.heading(), theme::MOSS, Sprite::CROWN),
        Phase::Lost => (camp.heading(), theme::RUST, Sprite::DEAD_QUEEN),
        Phase::Abandoned => (camp.heading(), theme::SOIL, Sprite::CART),
        _ => ("The story so far", theme::INK, Sprite::QUEEN),
    };
    let queens = colony::queens(camp.run()).height(Span::Target);
    let head = column([
        title(verdict).ink(ink),
        text(camp.line()).ink(theme::INK),
        text(camp.remark().unwrap_or_default()).ink(theme::INK),
        row([queens.least(Span::Card), trail::beads(camp).least(Span::Column).share(3)]),
    ]);
    let passages = camp.story().into_iter().map(|Passage { scenery, text: words }| {
        let picture = scenery.map_or(end, |key| Country::named(key).landmarks[0]);
        well([strip([sprite(picture, Span::Target), text(words).grow()])])
    });
    column([head.gap(Gap::Small).centred(), column(passages).gap(Gap::Small)])
}

fn battles(camp: &Camp) -> Node<'_, Action> {
    let battles = camp.fought().enumerate().map(|(nth, battle)| {
        let name = format!("{}. {}", nth + 1, battle.level().name());
        let tools = strip([
            tool(Sprite::PLAY, format!("Replay, {name}"), Action::Replay(nth)),
            button("Review", Action::Review(nth)).named(format!("Review, {name}")),
        ]);
        let words = column([heading(name), aside(result(battle))]).gap(Gap::None);
        well([row([words.least(Span::Label), tools.gap(Gap::Small)])]).id(nth)
    });
    let promise = text("Each battle is kept here, to replay or review.").centred();
    column([promise.when(camp.fought().next().is_none()), grid(Span::Column, battles)])
}
