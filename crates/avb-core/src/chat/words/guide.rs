//! What is said to teach the game, and when it is over.

use crate::chat::Ink::{Bad, Good, Strong, Warm};
use crate::chat::Pen;
use crate::text::{self, counted};
use crate::{Board, Command, Level, Outcome, Session, Side, Species, front};

/// The typed commands of every level, each with what it does.
const COMMANDS: [(&str, &str); 12] = [
    ("thrower b3", "Place an ant. The start of its name will do: t b3"),
    ("t b3 b4 c2", "Place several: all of them, or none"),
    ("dismiss b3", "Take an ant off the board, where the level allows it"),
    ("end, e", "End the turn, and let the bees fly"),
    ("wait", "End turns until there is something to decide"),
    ("undo, u, redo", "Take back the last command, or play it again"),
    ("threat", "Show where bees may strike next turn"),
    ("hint", "Ask what the best bot would do now"),
    ("pause", "Stop the timer, and hide the board"),
    ("save FILE", "Write the game to a file, for avb --load, replay or review"),
    ("help, ?", "Show this"),
    ("quit, q", "Leave the game"),
];

const MOVE: (&str, &str) = ("move b3 b4", "Move an ant that can be moved");
const POWER: (&str, &str) =
    ("power 2 d3", "Play the power of row 2's queen. Carry takes two places");

/// The typed commands of `level`, or of any, each with what it does.
pub fn commands(level: Option<&Level>) -> Vec<(&'static str, &'static str)> {
    let moving = level.is_none_or(|it| it.stride() > 0).then_some(MOVE);
    let power = level.is_none_or(|it| it.power(0).is_some()).then_some(POWER);
    let (placing, rest) = COMMANDS.split_at(3);
    placing.iter().copied().chain(moving).chain(power).chain(rest.iter().copied()).collect()
}

/// What only line mode understands.
pub const QUERIES: [(&str, &str); 4] = [
    ("board", "Show the whole board"),
    ("look b3", "Tell of a place. Also look 3, look b and look thrower"),
    ("cards", "List your ants, with their costs"),
    ("accept", "Make the moves of the last hint"),
];

/// What can be typed between battles.
pub(in crate::chat) const CHOOSING: [(&str, &str); 4] = [
    ("pick 2, 2", "Take the choice with that number"),
    ("save FILE", "Write the run to a file, for avb expedition --load"),
    ("help, ?", "Show this, and the choices again"),
    ("quit, q", "Leave the expedition"),
];

/// `commands` in two columns.
pub fn table<'a>(pen: Pen, commands: impl IntoIterator<Item = &'a (&'a str, &'a str)>) -> String {
    let row = |(typed, effect): &(&str, &str)| {
        format!("  {}{effect}\n", pen.paint(Strong, format!("{typed:<16}")))
    };
    commands.into_iter().map(row).collect()
}

/// A table of `species`, with their numbers and what they do.
pub fn almanac(pen: Pen, species: &[Species]) -> String {
    let width = species.iter().map(|species| species.key().len()).max().unwrap_or(0);
    let mut table = pen.paint(Strong, format!("    {:width$}  cost armor damage", "")) + "\n";
    for species in species {
        let (stats, letter, key) = (species.stats(), species.letter(), species.key());
        let cost = if species.side() == Side::Ant { stats.cost().to_string() } else { "-".into() };
        let (armor, damage) = (stats.armor(), stats.damage());
        let numbers = format!("  {letter} {key:width$}  {cost:>4} {armor:>5} {damage:>6}  ");
        let indent = " ".repeat(numbers.len());
        let recharge = match species.recharge() {
            0 => String::new(),
            turns => format!(" Its card recharges in {}.", counted(turns.into(), "turn")),
        };
        let boss =
            if species.is_boss() { " If it reaches the nest, every queen dies." } else { "" };
        let description =
            pen.wrapped(&format!("{}{recharge}{boss}", species.description()), &indent);
        table += (numbers + description.trim_start()).trim_end();
        table.push('\n');
    }
    table
}

/// The level, its seed and its description.
pub fn title(pen: Pen, session: &Session) -> String {
    let level = session.level();
    let title = format!(
        "{}: {}, seed {}",
        pen.paint(Warm, "Ants versus Bees"),
        front::title(level),
        session.seed()
    );
    format!("{title}\n{}", pen.wrapped(level.description(), "")).trim_end().to_owned()
}

pub(super) fn goal(level: &Level) -> String {
    let pace = if level.has_map() { "" } else { ", one column a turn" };
    let win = match level.queens_needed() {
        1 => "a queen outlasts".to_owned(),
        needed => format!("{needed} queens outlast"),
    };
    let dismiss = " Type dismiss and a place to take an ant off the board again.";
    let moving = " Some ants can be moved, as in move b3 b4.";
    let powers = text::prose::powers(level)
        .map(|it| format!("\n{it} Name her row and a place, as in power 2 d3."));
    format!(
        "Bees fly from the hive towards your queens{pace}. Spend food on ants to stop them. You win \
         if {win} the swarm.{}{}{}",
        if level.allows_dismissing() { dismiss } else { "" },
        if level.stride() > 0 { moving } else { "" },
        powers.unwrap_or_default(),
    )
}

/// A command that is legal now, and the words that every player needs.
pub(in crate::chat) fn first_move(pen: Pen, board: &Board) -> String {
    let example = board.level().ants().iter().filter(|ant| board.can_buy(ant)).find_map(|ant| {
        let places = board.places().filter(|&place| board.takes(ant, place));
        let typed = format!("{} {}", ant.key(), places.min_by_key(|place| place.col())?);
        Some(format!("{} to place an ant, ", pen.paint(Strong, typed)))
    });
    let example = example.or_else(|| {
        let command = board.other_commands().find(|it| !matches!(it, Command::Dismiss(_)))?;
        let does = if let Command::Move(..) = command { "move an ant" } else { "play a power" };
        Some(format!("{} to {does}, ", pen.paint(Strong, text::typed(command, board.level()))))
    });
    let [end, help, quit] = ["end", "help", "quit"].map(|word| pen.paint(Strong, word));
    format!("Type {}{end} to end the turn, {help} or {quit}.", example.unwrap_or_default())
}

/// How the game has ended, if it has.
pub fn ending(pen: Pen, board: &Board) -> Option<String> {
    let ink = if board.outcome()? == Outcome::Won { Good } else { Bad };
    Some(pen.paint(ink, pen.wrapped(&text::ending(board)?, "")))
}
