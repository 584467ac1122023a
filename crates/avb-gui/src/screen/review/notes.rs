//! The sheet beside the review's board: what the chosen turn did, and what the review comes to.

use avb_core::bot::TurnReview;
use avb_core::front::pages::review::{Browse, Finding, ReviewPage};
use avb_core::text::percent;

use crate::board::frame::notes;
use crate::paint::{Align, theme};
use crate::ui::view::*;

pub fn node(page: &ReviewPage) -> Node<'_, Browse> {
    let costly = |(index, turn): (usize, u32)| {
        let color = theme::mix(
            theme::DANGER,
            theme::PAPER,
            if index == page.index() { 0.35 } else { 0.75 },
        );
        button(turn.to_string(), Browse::To(index))
            .color(color)
            .tip("Show this turn (Up, Down)")
            .unfocusable()
    };
    // What outweighs every turn comes first, and the rest after the turn.
    let (first, last) = match page.finding() {
        Finding::Hopeless(why) => (vec![caption(why).ink(theme::RUST)], vec![]),
        Finding::Working(done, all) => {
            let share = done as f32 / all.max(1) as f32;
            (
                vec![],
                vec![caption(format!("Reviewing: {done} of {all}")), meter(share, theme::HIVE)],
            )
        }
        Finding::Costly(turns) => (
            vec![],
            vec![
                caption("Costliest turns"),
                buttons(turns.into_iter().map(costly)).gap(Gap::Small),
            ],
        ),
        Finding::Blameless(words) => (vec![], vec![caption(words)]),
    };
    let verdict =
        page.turn().into_iter().flat_map(TurnReview::verdict).map(|it| aside(it).ink(theme::INK));
    let contents = column(first)
        .with([heading(format!("Review of turn {}", page.board().turn()))])
        .with(verdict)
        .with(page.turn().map(figures))
        .with([spacer()])
        .with(last)
        .with([words(Type::Fine, page.review().caveat()).ink(theme::PENCIL)]);
    notes([contents.gap(Gap::Small).grow()]).share(2)
}

/// The queens that a bot would save and its chance, at each step of the turn.
fn figures<'a>(turn: &TurnReview) -> Node<'a, Browse> {
    let steps = [
        ("Before placing", turn.before),
        ("After your ants", turn.after_placing),
        ("After the dice", turn.after_dice),
    ];
    let aim =
        if steps.iter().any(|(_, estimate)| estimate.is_partial()) { "Lasts" } else { "Wins" };
    let small = |text| words(Type::Fine, text);
    let rows = steps.into_iter().flat_map(|(name, it)| {
        [
            small(name).aligned(Align::Left),
            caption(format!("{:.1}", it.queens())),
            caption(percent(it.chance())),
        ]
    });
    let table = table(3, [column([]), small("Queens"), small(aim)]).with(rows);
    well([table.gap(Gap::Fine).aligned(Align::Right)])
}
