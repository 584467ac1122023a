//! What line mode says to teach the game, and when a game is over.

use avb_core::front::options::{file_argument, rematch, typed_name};
use avb_core::front::{self, Choice, Finale, Game, Moment, Profile};
use avb_core::text::counted;
use avb_core::{Level, Session, Side, Species};

use super::style::{BAD, GOOD, STRONG, WARM, paint, wrapped};

/// The typed commands, each with what it does.
pub const COMMANDS: [(&str, &str); 11] = [
    ("thrower b3", "Place an ant. The start of its name will do: t b3"),
    ("t b3 b4 c2", "Place several: all of them, or none"),
    ("dismiss b3", "Take an ant off the board, where the level allows it"),
    ("end, e", "End the turn, and let the bees fly"),
    ("undo, u, redo", "Take back the last command, or play it again"),
    ("threat", "Show where bees may strike next turn"),
    ("hint", "Ask what the best bot would do now"),
    ("pause", "Stop the timer, and hide the board"),
    ("save FILE", "Write the game to a file, for avb --load, replay or review"),
    ("help, ?", "Show this"),
    ("quit, q", "Leave the game"),
];

/// What only line mode understands.
pub const QUERIES: [(&str, &str); 4] = [
    ("board", "Show the whole board"),
    ("look b3", "Tell of a place. Also look 3, look b and look thrower"),
    ("cards", "List your ants, with their costs"),
    ("accept", "Make the moves of the last hint"),
];

pub fn table<'a>(commands: impl IntoIterator<Item = &'a (&'a str, &'a str)>) -> String {
    let row = |(typed, effect): &(&str, &str)| {
        format!("  {}{effect}\n", paint(STRONG, format!("{typed:<16}")))
    };
    commands.into_iter().map(row).collect()
}

/// A table of `species`, with their numbers and what they do.
pub fn almanac(species: &[Species]) -> String {
    let width = species.iter().map(|species| species.key().len()).max().unwrap_or(0);
    let mut table = paint(STRONG, format!("    {:width$}  cost armor damage", "")) + "\n";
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
        let description = wrapped(&format!("{}{recharge}{boss}", species.description()), &indent);
        table += (numbers + description.trim_start()).trim_end();
        table.push('\n');
    }
    table
}

pub fn title(session: &Session) -> String {
    let level = session.level();
    let title = format!(
        "{}: {}, seed {}",
        paint(WARM, "Ants versus Bees"),
        front::title(level),
        session.seed()
    );
    format!("{title}\n{}", wrapped(level.description(), "")).trim_end().to_owned()
}

pub fn goal(level: &Level) -> String {
    let pace = if level.has_map() { "" } else { ", one column a turn" };
    let win = match level.queens_needed() {
        1 => "a queen outlasts".to_owned(),
        needed => format!("{needed} queens outlast"),
    };
    let dismiss = " Type dismiss and a place to take an ant off the board again.";
    format!(
        "Bees fly from the hive towards your queens{pace}. Spend food on ants to stop them. You win \
         if {win} the swarm.{}",
        if level.allows_dismissing() { dismiss } else { "" }
    )
}

/// A command that is legal now, and the words that every player needs.
pub fn first_move(session: &Session) -> String {
    let board = session.board();
    let example = board.level().ants().iter().filter(|ant| board.can_buy(ant)).find_map(|ant| {
        let places = board.places().filter(|&place| board.takes(ant, place));
        let typed = format!("{} {}", ant.key(), places.min_by_key(|place| place.col())?);
        Some(format!("{} to place an ant, ", paint(STRONG, typed)))
    });
    let [end, help, quit] = ["end", "help", "quit"].map(|word| paint(STRONG, word));
    format!("Type {}{end} to end the turn, {help} or {quit}.", example.unwrap_or_default())
}

/// What to say as the player leaves: how the game ended and what to do next, or how to go on.
pub fn farewell(game: &Game, profile: &mut Profile) -> Option<String> {
    let Some(ending) = game.ending(profile) else {
        return game
            .is_saved()
            .then(|| "Your game is saved. To go on with it: avb --continue".into());
    };
    let session = game.session();
    let mut lines = vec![paint(if ending.won { GOOD } else { BAD }, wrapped(&ending.story, ""))];
    if ending.is_recorded && ending.stars > 0 {
        lines.push(format!("You earned {} of 3 stars.", ending.stars));
    }
    lines.extend(ending.lesson.iter().chain(&ending.remarks).map(|remark| wrapped(remark, "")));
    let mut celebration = ending.celebration;
    while let Some(unseen) = celebration {
        lines.push(match unseen.moment() {
            Moment::NewAnt(ant) => {
                let news = format!("A new ant joins you: {}. {}", ant.name(), ant.description());
                paint(WARM, wrapped(&news, ""))
            }
            Moment::Finale(Finale { title, story, tally, .. }) => {
                format!("\n{}\n{}\n{tally}.\n", paint(WARM, title), wrapped(story, ""))
            }
        });
        celebration = unseen.seen(profile);
    }
    if let Some(Choice::Next(next)) = ending.choices.first() {
        lines.push(format!(
            "Next level:           avb --level {}",
            file_argument(&typed_name(next)).unwrap_or_default()
        ));
    }
    let from_a_save = || format!("--load FILE --from-turn 1 (seed {})", session.seed());
    let again = rematch(session, &profile.roster).unwrap_or_else(from_a_save);
    lines.push(format!("Play this seed again: avb {again}"));
    lines.extend(game.is_saved().then(|| "Review this game:     avb review".to_owned()));
    lines.extend(ending.share.map(|share| format!("\nTo share:\n\n{share}")));
    Some(lines.join("\n"))
}

pub const EXPEDITION_SAVED: &str =
    "Your expedition is saved. To go on with it: avb expedition --continue";
