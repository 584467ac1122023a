//! The board as lines of text.

use textwrap::core::display_width;

use super::news::{Detail, news};
use crate::chat::Ink::{self, Bad, Cool, Faint, Good, Hive, Royal, Strong, Warm};
use crate::chat::Pen;
use crate::front::outlook;
use crate::text::{Crowd, crowds, percent, some_of, with_commas};
use crate::{Board, Ground, Place, Side, Species, Threat};

/// The columns that places may share before they are squeezed.
const ROOM: usize = 66;
const WIDEST_PLACE: usize = 7;

/// The status line and the grid.
pub(super) fn board(pen: Pen, board: &Board, detail: Detail) -> String {
    let (level, cols) = (board.level(), board.cols());
    let crowds = crowds(board);
    let mut bees = vec![vec![0_u32; level.species().len()]; board.rows() * cols];
    for &(bee, count) in &crowds {
        bees[bee.place().row() * cols + bee.place().col()][bee.species().index()] += count;
    }
    let queen = |row| match board.is_queen_alive(row) {
        true => pen.paint(Royal, "Queen"),
        false => pen.paint(Faint, "dead "),
    };
    let grid =
        grid(pen, board, queen, |at| place(pen, board, at, &bees[at.row() * cols + at.col()]));
    format!("{}\n\n{grid}{}", status(pen, board, &crowds), news(pen, board, &crowds, detail))
}

/// The chance that each place and queen is aimed at.
pub(super) fn threat(pen: Pen, board: &Board, threat: &Threat) -> String {
    let shown = |chance: f64| match chance {
        0.0 => pen.paint(Faint, "."),
        ..0.5 => pen.paint(Warm, percent(chance)),
        _ => pen.paint(Bad, percent(chance)),
    };
    let queen = |row| match board.is_queen_alive(row) {
        true => centred(&shown(threat.queen(row)), 5),
        false => pen.paint(Faint, "dead "),
    };
    let grid = grid(pen, board, queen, |place| match board.ground(place) {
        Ground::Rock => barrier(pen, board, place),
        _ => shown(threat.place(place)),
    });
    format!("The chance that a bee aims at each queen and place next turn:\n\n{grid}")
}

/// How to read the grid.
pub(super) fn legend(pen: Pen, board: &Board) -> String {
    let (level, ant) = (board.level(), &board.level().ants()[0]);
    let bees = level.bee_species().iter().zip((1..=3).rev().cycle()).map(|(bee, count)| {
        let named = if count == 1 {
            format!("1 {}", bee.name().to_lowercase())
        } else {
            some_of(bee, count)
        };
        format!("{count}{} is {named}", bee.letter())
    });
    let (letter, armor, key) = (ant.letter(), ant.stats().armor(), ant.key());
    let bees = bees.collect::<Vec<_>>().join(", ");
    let mut legend = format!(
        "On the board, {letter}{armor} is one {key} with {armor} armor, {bees}, and [ ] is an exit of \
         the hive, closed to ants."
    );
    let has = |ground| board.places().any(|place| outlook::ground(board, place) == ground);
    let signs = [
        (level.waves().is_some(), " [!] is one where this turn's wave may land."),
        (has(Ground::Rock), " ### is rock, which stops ants and bees alike."),
        (board.bars().next().is_some(), " #2# is a leaf that bars the way for 2 turns."),
        (has(Ground::Water), " ~ is water: bees cross it, and few ants can stand in it."),
        (has(Ground::Flowers), " * is flowers, where an ant gathers more food."),
    ];
    legend.extend(signs.into_iter().filter_map(|(shown, meaning)| shown.then_some(meaning)));
    pen.wrapped(&legend, "")
}

/// Rock, or a leaf with its turns.
fn barrier(pen: Pen, board: &Board, place: Place) -> String {
    match board.barred_for(place) {
        0 => pen.paint(Strong, "###"),
        turns => pen.paint(Good, format!("#{turns}#")),
    }
}

fn species_ink(species: &Species, board: &Board) -> Ink {
    let weakest = board.level().swarm().map(|(bee, _)| bee.stats().armor()).min();
    match species.side() {
        Side::Ant if species.income() > 0 => Good,
        Side::Ant => Cool,
        Side::Bee if Some(species.stats().armor()) > weakest => Bad,
        Side::Bee => Warm,
    }
}

fn status(pen: Pen, board: &Board, crowds: &[Crowd]) -> String {
    let number = |number: u32| with_commas(number.into());
    let (needed, gap) = match board.level().queens_needed() {
        1 => (String::new(), "   "),
        needed => (format!(", {needed} needed"), "\n"),
    };
    format!(
        "{}   Food {} (+{} a turn)   Queens {}/{}{needed}{gap}Bees: {} out, {} in the hive",
        pen.paint(Strong, format!("Turn {}", board.turn())),
        pen.paint(Good, number(board.food())),
        number(board.level().income(board.ants())),
        board.queens_alive(),
        board.level().queens(),
        number(crowds.iter().map(|(_, count)| count).sum()),
        number(board.bees_in_hive()),
    )
}

fn place(pen: Pen, board: &Board, place: Place, bees: &[u32]) -> String {
    let level = board.level();
    let ant = board.ant_at(place).map(|ant| {
        let species = &level[ant.species()];
        pen.paint(species_ink(species, board), format!("{}{}", species.letter(), ant.armor()))
    });
    let swarms = level.species().iter().zip(bees).filter(|&(_, &count)| count > 0);
    let swarms =
        swarms.map(|(bee, n)| pen.paint(species_ink(bee, board), format!("{n}{}", bee.letter())));
    let insects = ant.into_iter().chain(swarms).collect::<Vec<_>>().join("+");
    let ground = match board.ground(place) {
        Ground::Hive => return pen.paint(Hive, "HIVE"),
        Ground::Rock => return barrier(pen, board, place),
        Ground::Water => pen.paint(Cool, if insects.is_empty() { "~~~" } else { "~" }),
        Ground::Flowers => pen.paint(Royal, "*"),
        _ => String::new(),
    };
    let landing =
        if outlook::is_landing(board, place) { pen.paint(Bad, "!") } else { String::new() };
    match (insects + &ground + &landing, board.is_exit(place)) {
        (shown, true) => format!("[{shown:1}]"),
        (shown, false) if shown.is_empty() => pen.paint(Faint, "."),
        (shown, false) => shown,
    }
}

fn grid(
    pen: Pen,
    board: &Board,
    queen: impl Fn(usize) -> String,
    place: impl Fn(Place) -> String,
) -> String {
    let cols = board.cols();
    let cells: Vec<_> = board.places().map(place).collect();
    let widths: Vec<_> = (0..cols)
        .map(|col| cells[col..].iter().step_by(cols).map(|cell| display_width(cell) + 1).max())
        .map(|widest| widest.unwrap_or(0).max((ROOM / cols).min(WIDEST_PLACE)))
        .collect();
    let line = |margin: String, cells: &[String]| {
        let cells = cells.iter().zip(&widths).map(|(cell, &width)| centred(cell, width));
        format!("{margin}{}", cells.collect::<String>()).trim_end().to_owned() + "\n"
    };
    let letters: Vec<_> =
        (0..cols).map(|col| pen.paint(Strong, Place::new(0, col).letter())).collect();
    let rows = cells.chunks(cols).enumerate().map(|(row, cells)| {
        line(format!("{} {} |", pen.paint(Strong, format!("{:>2}", row + 1)), queen(row)), cells)
    });
    line(" ".repeat(10), &letters) + &rows.collect::<String>()
}

fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(display_width(text));
    format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2))
}
