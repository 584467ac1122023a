//! The board as lines of text.

use anstyle::Style;
use avb_core::text::{counted, percent, with_commas};
use avb_core::{Board, Body, Place, Side, Species, Threat};
use textwrap::core::display_width;

use super::style::{BAD, COOL, FAINT, GOOD, PLAIN, ROYAL, STRONG, WARM, paint, wrapped};

/// The columns that places may share before they are squeezed.
const ROOM: usize = 66;
const WIDEST_PLACE: usize = 7;
const MOST_WOUNDED_LISTED: usize = 6;

/// The status line and the grid.
pub fn board(board: &Board) -> String {
    let (level, size) = (board.level(), board.size());
    // Counted in one pass, because a board may hold a million bees.
    let mut bees = vec![vec![0_u32; level.species().len()]; size * size];
    for bee in board.bees() {
        bees[bee.place().row() * size + bee.place().col()][bee.species().index()] += 1;
    }
    let queen = |row| match board.is_queen_alive(row) {
        true => paint(ROYAL, "Queen"),
        false => paint(FAINT, "dead "),
    };
    let grid = grid(board, queen, |at| place(board, at, &bees[at.row() * size + at.col()]));
    format!("{}\n\n{grid}{}", status(board), wounded(board))
}

/// The chance that each place and queen is aimed at.
pub fn threat(board: &Board, threat: &Threat) -> String {
    let shown = |chance: f64| match chance {
        0.0 => paint(FAINT, "."),
        ..0.5 => paint(WARM, percent(chance)),
        _ => paint(BAD, percent(chance)),
    };
    let queen = |row| match board.is_queen_alive(row) {
        true => centred(&shown(threat.queen(row)), 5),
        false => paint(FAINT, "dead "),
    };
    let grid = grid(board, queen, |place| shown(threat.place(place)));
    format!("The chance that a bee aims at each queen and place next turn:\n\n{grid}")
}

/// What each ant costs, dimmed if it is too dear.
pub fn prices(board: &Board) -> String {
    let price = |ant: &Species| {
        let cost = ant.stats().cost();
        paint(if cost > board.food() { FAINT } else { PLAIN }, format!("{} {cost}", ant.key()))
    };
    format!("Costs: {}", board.level().ants().iter().map(price).collect::<Vec<_>>().join(", "))
}

/// How to read the grid.
pub fn legend(board: &Board) -> String {
    let ant = &board.level().ants()[0];
    let bees = board.level().swarm().zip((1..=3).rev().cycle()).map(|((bee, _), count)| {
        let name = counted(count, &bee.name().to_lowercase());
        format!("{count}{} is {name}", bee.letter())
    });
    let (letter, armor, key) = (ant.letter(), ant.stats().armor(), ant.key());
    let bees = bees.collect::<Vec<_>>().join(", ");
    let legend = format!(
        "On the board, {letter}{armor} is one {key} with {armor} armor, {bees}, and [ ] is an exit of \
         the hive, closed to ants."
    );
    wrapped(&legend, "")
}

fn species_style(species: &Species, board: &Board) -> Style {
    let weakest = board.level().swarm().map(|(bee, _)| bee.stats().armor()).min();
    match species.side() {
        Side::Ant if species.income() > 0 => GOOD,
        Side::Ant => COOL,
        Side::Bee if Some(species.stats().armor()) > weakest => BAD,
        Side::Bee => WARM,
    }
}

fn status(board: &Board) -> String {
    let number = |number: u32| with_commas(number.into());
    format!(
        "{}   Food {} (+{} a turn)   Queens {}/{}   Bees: {} out, {} in the hive",
        paint(STRONG, format!("Turn {}", board.turn())),
        paint(GOOD, number(board.food())),
        number(board.income()),
        board.queens_alive(),
        board.size(),
        number(board.bees().count() as u32),
        number(board.bees_in_hive()),
    )
}

fn place(board: &Board, place: Place, bees: &[u32]) -> String {
    let level = board.level();
    let ant = board.ant_at(place).map(|ant| {
        let species = &level[ant.species()];
        paint(species_style(species, board), format!("{}{}", species.letter(), ant.armor()))
    });
    let swarms = level.species().iter().zip(bees).filter(|&(_, &count)| count > 0);
    let swarms =
        swarms.map(|(bee, n)| paint(species_style(bee, board), format!("{n}{}", bee.letter())));
    let insects = ant.into_iter().chain(swarms).collect::<Vec<_>>().join("+");
    match insects.is_empty() {
        _ if place == board.hive() => paint(WARM.invert(), "HIVE"),
        true if board.is_exit(place) => "[ ]".to_owned(),
        false if board.is_exit(place) => format!("[{insects}]"),
        true => paint(FAINT, "."),
        false => insects,
    }
}

fn grid(board: &Board, queen: impl Fn(usize) -> String, place: impl Fn(Place) -> String) -> String {
    let size = board.size();
    let cells: Vec<_> = board.places().map(place).collect();
    let widths: Vec<_> = (0..size)
        .map(|col| cells[col..].iter().step_by(size).map(|cell| display_width(cell) + 1).max())
        .map(|widest| widest.unwrap_or(0).max((ROOM / size).min(WIDEST_PLACE)))
        .collect();
    let line = |margin: String, cells: &[String]| {
        let cells = cells.iter().zip(&widths).map(|(cell, &width)| centred(cell, width));
        format!("{margin}{}", cells.collect::<String>()).trim_end().to_owned() + "\n"
    };
    let letters: Vec<_> = (0..size).map(|col| paint(STRONG, Place::new(0, col).letter())).collect();
    let rows = cells.chunks(size).enumerate().map(|(row, cells)| {
        line(format!("{} {} |", paint(STRONG, format!("{:>2}", row + 1)), queen(row)), cells)
    });
    line(" ".repeat(10), &letters) + &rows.collect::<String>()
}

fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(display_width(text));
    format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2))
}

/// The grid has no room for the bees' armor, and only a wounded one's is news.
fn wounded(board: &Board) -> String {
    let level = board.level();
    let wounded = board.bees().filter(|bee| bee.armor() < level[bee.species()].stats().armor());
    let named =
        |bee: &Body| format!("{} {} {}", level[bee.species()].key(), bee.place(), bee.armor());
    let listed: Vec<_> = wounded.clone().take(MOST_WOUNDED_LISTED).map(named).collect();
    let more = match wounded.count() - listed.len() {
        _ if listed.is_empty() => return String::new(),
        0 => String::new(),
        more => format!(", and {more} more"),
    };
    format!(
        "\n{}\n",
        wrapped(&format!("Wounded, with armor left: {}{more}", listed.join(", ")), "")
    )
}
