//! The counters that are always in view: the food, the turn and the queens.

use avb_core::front::title;
use avb_core::text::{prose, with_commas};
use avb_core::{Board, GoalStanding};

use super::Diorama;
use super::frame::Counters;
use crate::art::Sprite;
use crate::paint::{Align, theme};
use crate::ui::Ui;
use crate::ui::view::*;

/// `signs` are words on the game that must stay in view.
pub fn counters<'a, A: 'a>(
    ui: &Ui,
    diorama: &'a Diorama,
    board: &Board,
    signs: Vec<Node<'a, A>>,
) -> Counters<'a, A> {
    let tally = diorama.view.tally(board);
    let larder = larder(ui, tally.food, board.level().income(board.ants()));
    let alive = tally.queens.iter().filter(|&&alive| alive).count();
    [
        larder.overlay(|_, rect| diorama.larder.set(rect)),
        turn(ui, board, signs),
        queens(alive, board),
    ]
}

/// The goal and how it stands, if the level has one.
pub fn goal<'a, A: 'a>(board: &Board) -> Option<Node<'a, A>> {
    let (icon, ink) = match board.goal_standing()? {
        GoalStanding::Open => (Sprite::GOAL, theme::PAPER),
        GoalStanding::Met => (Sprite::STAR, theme::FOOD),
        GoalStanding::Missed => (Sprite::NO_ENTRY, theme::FADED),
    };
    let goal = words(Type::Fine, prose::goal(board)?).ink(ink).grow();
    let goal = counter([strip([sprite(icon, Span::Icon), goal]).gap(Gap::Small).grow()]);
    Some(goal.tip("A goal is won with the battle. Missing it never loses the battle."))
}

fn larder<'a, A: 'a>(ui: &Ui, food: u32, income: u32) -> Node<'a, A> {
    let (amount, is_roomy) = (with_commas(food.into()), ui.sizes.is_roomy());
    let tip = format!("You have {amount} food, and your ants add {income} each turn.");
    let rate = words(if is_roomy { Type::Heading } else { Type::Caption }, format!("+{income}"));
    let rate = column([
        rate.ink(theme::FOOD),
        words(Type::Fine, "a turn").ink(theme::FADED).when(is_roomy),
    ]);
    let stock = [
        sprite(Sprite::FOOD, Span::Badge).named("Food"),
        words(Type::Title, amount).grow(),
        rate.gap(Gap::None).aligned(Align::Right),
    ];
    counter([row(stock).gap(Gap::Fine)]).tip(tip)
}

fn turn<'a, A: 'a>(ui: &Ui, board: &Board, signs: Vec<Node<'a, A>>) -> Node<'a, A> {
    // A game that has ended is still on its last turn.
    let (turn, name) = (board.turn() - u32::from(board.outcome().is_some()), title(board.level()));
    let aside = match board.level().dusk() {
        Some(dusk) => {
            let text =
                if turn < dusk { format!("Dusk in turn {dusk}") } else { "Dusk has fallen".into() };
            let tip = "At dusk, every bee flies over ants and rock to the queen of its row.";
            words(Type::Fine, text)
                .ink(if turn + 3 < dusk { theme::FADED } else { theme::BEE })
                .tip(tip)
        }
        // The pause menu has the name too, so it is left out where it would take a second line.
        None => {
            let room = ui.sizes.span(if ui.sizes.is_roomy() { Span::Card } else { Span::Label });
            let fits = ui.sizes.style(Type::Aside).width(name) <= room;
            let is_crowded = !signs.is_empty() || ui.sizes.is_enlarged();
            let is_shown = fits && (!is_crowded || ui.sizes.is_roomy());
            words(Type::Fine, name).ink(theme::FADED).when(is_shown)
        }
    };
    counter([heading(format!("Turn {turn}")), row([aside]).with(signs).gap(Gap::Small)])
}

fn queens<'a, A: 'a>(alive: usize, board: &Board) -> Node<'a, A> {
    let needed = board.level().queens_needed();
    let tip = match needed {
        1 => "The queens that live. You lose when the last one dies.".to_owned(),
        _ => format!("The queens that live. You lose as soon as there are fewer than {needed}."),
    };
    let ink = if alive > needed { theme::FADED } else { theme::ALARM };
    let count = column([
        heading(format!("{alive}/{}", board.level().queens())),
        caption(format!("need {needed}")).ink(ink).when(needed > 1),
    ]);
    let crown = sprite(Sprite::CROWN, Span::Icon).named("Queens");
    counter([strip([crown, count.gap(Gap::None).centred()]).gap(Gap::Small)]).tip(tip)
}
