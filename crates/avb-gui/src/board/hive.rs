//! What the hives have in store: the next wave, and the whole swarm.

use avb_core::front::Entry;
use avb_core::front::outlook::{self, Comers};
use avb_core::text::{counted, waking, with_commas};
use avb_core::{Board, Species};

use super::Diorama;
use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Rect, RectExt, Style, theme, vec2};
use crate::ui::Ui;
use crate::ui::view::*;

/// A portrait smaller than this is a speck.
const LEAST: f32 = 12.0;
/// One shrinks this far, so that its number need not cover it.
const LEAST_BESIDE: f32 = 26.0;

/// The next wave, and the swarm too unless there is room for that beside the board.
pub fn counters<'a, A: 'a>(ui: &Ui, diorama: &Diorama, board: &'a Board) -> Vec<Node<'a, A>> {
    let (left, is_roomy) = (diorama.view.tally(board).bees_in_hive, ui.sizes.is_roomy());
    let next =
        outlook::next_wave(board.level(), board.turn()).filter(|_| board.outcome().is_none());
    let icon = sprite(if next.is_some() { Sprite::WAVE } else { Sprite::HIVE }, Span::Badge);
    let size = if is_roomy { Type::Heading } else { Type::Caption };
    let wave = match next {
        Some((turn, bees)) => {
            let room = if bees.len() == 1 { Span::Portrait } else { Span::Label };
            let settings = settings(&bees, is_roomy);
            let bees =
                portraits(bees.iter().map(|it| (it.bee, format!("×{}", it.count))).collect());
            vec![
                announcement(size, turn, board),
                if is_roomy { bees.width(room) } else { bees.grow() },
                settings,
            ]
        }
        None => vec![remainder(left, board)],
    };
    let wave =
        counter([strip([icon.when(is_roomy)]).with(wave).gap(Gap::Small).stretched().grow()]);
    let label = column([caption("In the hive"), count(left)]).gap(Gap::None).middle();
    // Large words leave the portraits no room, and the briefing has shown them.
    let swarm = portraits(outlook::swarm(board)).grow().when(!ui.sizes.is_enlarged());
    let swarm = strip([label, swarm]);
    let swarm = counter([swarm.gap(Gap::Small).stretched().grow()]);
    match (is_roomy, ui.sizes.is_enlarged()) {
        // The goal has the bar's spare room, and narrows before the bar wraps.
        (true, _) => super::hud::goal(board)
            .map(|it| column([it.width(Span::Card).grow()]).least(Span::Label).share(u8::MAX))
            .into_iter()
            .chain([wave])
            .collect(),
        // The goal matters more than the swarm, which the briefing has shown.
        _ if let Some(goal) = super::hud::goal(board) => vec![wave.grow(), goal.grow()],
        (false, true) => vec![wave.grow(), swarm],
        (false, false) => vec![wave.grow(), swarm.grow()],
    }
}

/// The heading of the swarm, where that has a place of its own.
pub fn heading<'a, A: 'a>(left: u32) -> Node<'a, A> {
    row([caption("In the hive").ink(theme::PAPER), count(left)])
}

fn count<'a, A: 'a>(left: u32) -> Node<'a, A> {
    words(Type::Fine, counted(left.into(), "bee")).ink(theme::FADED)
}

fn announcement<'a, A: 'a>(size: Type, turn: u32, board: &Board) -> Node<'a, A> {
    let is_last = board.waves_to_come().last().is_some_and(|wave| wave.turn() == turn);
    let when = match turn - board.turn() {
        0 => words(Type::Fine, "after this turn").ink(theme::BEE),
        _ => words(Type::Fine, format!("after turn {turn}")).ink(theme::FADED),
    };
    column([words(size, if is_last { "Last wave" } else { "Next wave" }), when])
        .gap(Gap::None)
        .middle()
}

/// The exits and the armor that the announced waves set, if any do. Its tip says which bees have which.
/// Where room is short, the exits are left to the board.
fn settings<'a, A: 'a>(bees: &[Comers], is_roomy: bool) -> Node<'a, A> {
    let exits = joined(bees.iter().filter_map(|it| it.exit).filter(|_| is_roomy));
    let armors = joined(bees.iter().filter_map(|it| it.armor));
    let line = |label, values: &str| {
        words(Type::Fine, format!("{label} {values}")).ink(theme::BEE).when(!values.is_empty())
    };
    let lines = column([line("at", &exits), line("armor", &armors)]).gap(Gap::None).middle();
    lines.tip(joined(bees)).when(!exits.is_empty() || !armors.is_empty())
}

/// Each once.
fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut words = Vec::new();
    for word in items.into_iter().map(|item| item.to_string()) {
        words.extend((!words.contains(&word)).then_some(word));
    }
    words.join(", ")
}

fn remainder<'a, A: 'a>(left: u32, board: &Board) -> Node<'a, A> {
    let all = board.level().bees();
    let text = match (left, waking(board.level(), board.turn())) {
        (0, _) if board.hives().len() > 1 => "The hives are empty".to_owned(),
        (0, _) => "The hive is empty".to_owned(),
        (_, Some(waking)) => format!("The hive {waking}"),
        _ => format!("{} of {} to come", with_commas(left.into()), counted(all.into(), "bee")),
    };
    let share = left as f32 / all.max(1) as f32;
    let meter = picture(move |ui, rect| ui.meter(rect, share, theme::HIVE)).height(Span::Rule);
    column([caption(text), meter]).gap(Gap::Fine).middle().grow().least(Span::Card)
}

/// Each bee with its amount, in as many rows as make them largest.
pub fn portraits<'a, A: 'a>(bees: Vec<(&'a Species, String)>) -> Node<'a, A> {
    let name = Vec::from_iter(bees.iter().map(|(bee, amount)| format!("{} {amount}", bee.name())));
    let paint = move |ui: &mut Ui, room: Rect| {
        for (cell, (bee, amount)) in room.tiles(bees.len()).zip(bees) {
            portrait(ui, cell, bee, &amount);
            ui.tooltip(cell, format!("{} {} {amount}", Entry::of(bee), bee.description()));
        }
    };
    let has_any = !name.is_empty();
    picture(paint).named(name.join("; ")).when(has_any)
}

/// On a dark plate, with `number` beside it or, where `cell` is narrow, on its corner.
fn portrait(canvas: &mut Canvas, mut cell: Rect, bee: &Species, number: &str) {
    let side = (cell.size().min_element() - 2.0).floor().min(44.0);
    if side < LEAST {
        return;
    }
    let style = Style::bold((side * 0.4).clamp(14.0, 17.0).round(), theme::BEE).centred();
    let spare = (cell.w - style.width(number) - 4.0).floor();
    let is_beside = !number.is_empty() && spare >= side.min(LEAST_BESIDE);
    let side = if is_beside { side.min(spare) } else { side };
    if is_beside {
        cell = cell.centred(side + style.width(number) + 1.0, cell.h);
        canvas.label(number, cell.cut_right(style.width(number)).center(), style);
    }
    canvas.dot(cell.center(), side * 0.47, theme::SAND);
    Look::of(bee).portrait(canvas, cell.center(), side);
    let style = Style::banner(style.size - 2.0, theme::BEE);
    if !is_beside && !number.is_empty() && style.width(number) < cell.w && cell.h >= 24.0 {
        let corner = vec2((side - style.width(number)).max(0.0) / 2.0, side / 2.0 - 4.0);
        canvas.label(number, cell.center() + corner, style);
    }
}
