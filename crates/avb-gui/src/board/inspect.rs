//! Describes whatever the player is pointing at.

use avb_core::text::{counted, percent};
use avb_core::{Board, Body, Ground, Place, Species, Target, Threat};

use super::badges;
use crate::art::{Look, Sprite};
use crate::grid::Grid;
use crate::paint::{Canvas, Color, Rect, RectExt, Style, theme, vec2};

const WIDTH: f32 = 320.0;
const BODY: Style = Style::plain(16.0, theme::PAPER);
/// A place that holds more species than this shows only the first.
const MOST: usize = 4;

struct Entry {
    look: Look,
    name: String,
    facts: String,
    about: &'static str,
}

/// A card beside `target`, which ends with `warning`. With nothing to tell, there is none.
pub fn paint(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Board,
    threat: &Threat,
    target: Target,
    warning: Option<&str>,
) {
    let (entries, chance) = match target {
        Target::Queen(row) if board.is_queen_alive(row) => {
            (vec![queen(row, true)], threat.queen(row))
        }
        Target::Queen(row) => (vec![queen(row, false)], 0.0),
        Target::Place(place) => (occupants(board, place), threat.place(place)),
    };
    let odds = format!("{} chance that a bee aims here next.", percent(chance));
    let odds = (chance > 0.0 && !entries.is_empty()).then_some((odds.as_str(), theme::HIVE));
    let alarm = theme::mix(theme::DANGER, theme::PAPER, 0.45);
    let states = states(board, target);
    let states = states.iter().map(|state| (state.as_str(), theme::FOOD));
    let notes: Vec<_> = states.chain(odds).chain(warning.map(|text| (text, alarm))).collect();
    if !entries.is_empty() || !notes.is_empty() {
        card(canvas, grid.rect(target), &entries, &notes);
    }
}

fn card(canvas: &mut Canvas, anchor: Rect, entries: &[Entry], notes: &[(&str, Color)]) {
    let widest = notes.iter().map(|(note, _)| BODY.width(note) + 1.0).fold(0.0, f32::max);
    let width = if entries.is_empty() { widest.min(WIDTH + 60.0) } else { WIDTH };
    let tall = |entry: &Entry| (44.0 + BODY.height(entry.about, width - 66.0).min(100.0)).max(60.0);
    let height = entries.iter().map(tall).sum::<f32>()
        + notes.iter().map(|(note, _)| BODY.height(note, width) + 2.0).sum::<f32>();
    let rect = canvas.beside(anchor, width + 24.0, height + 16.0);
    canvas.round(rect, 12.0, theme::INK);
    canvas.border(rect, 12.0, 1.5, theme::FADED);
    let mut inside = rect.inset(12.0, 8.0);
    for entry in entries {
        let mut row = inside.cut_top(tall(entry));
        let portrait = row.cut_left(66.0).point() + vec2(28.0, 30.0);
        canvas.dot(portrait, 28.0, theme::SAND);
        entry.look.portrait(canvas, portrait, 48.0);
        canvas.text(&entry.name, row.cut_top(23.0), Style::bold(19.0, theme::PAPER));
        canvas.text(&entry.facts, row.cut_top(19.0), Style { color: theme::SKY, ..BODY });
        canvas.paragraph(entry.about, row, Style { color: theme::FADED, ..BODY });
    }
    for &(note, color) in notes {
        canvas.paragraph(
            note,
            inside.cut_top(BODY.height(note, width) + 2.0),
            Style { color, ..BODY },
        );
    }
}

/// The badges and notes of the first insects in `target`, in words.
fn states(board: &Board, target: Target) -> Vec<String> {
    let Target::Place(place) = target else { return Vec::new() };
    let of = |insect: &Body| {
        let species = &board.level()[insect.species()];
        let badges =
            badges::carried(insect, species.side()).into_iter().chain(badges::lent(insect, board));
        let note = species.note(insect, board).map(|note| format!("{}: {note}", species.name()));
        let boss =
            species.is_boss().then(|| "If it reaches the nest, every queen dies.".to_owned());
        note.into_iter().chain(boss).chain(badges.map(|badge| badge.meaning))
    };
    let mut states: Vec<_> = here(board, place).take(MOST).flat_map(of).collect();
    states.dedup();
    states
}

fn here(board: &Board, place: Place) -> impl Iterator<Item = &Body> + Clone {
    board.ant_at(place).into_iter().chain(board.bees().filter(move |bee| bee.place() == place))
}

fn ground(board: &Board, place: Place) -> Option<Entry> {
    let look = Look::plain(Sprite::of_ground(board.ground(place), place)?);
    let (name, facts, about) = match board.ground(place) {
        Ground::Rock => ("Rock", "Takes no ant", "Bees must fly around it."),
        Ground::Water => ("Water", "Takes only an ant that floats", "Bees fly straight over it."),
        _ => ("Flowers", "1 more food a turn", "For any ant that gathers food here."),
    };
    Some(Entry { look, name: name.into(), facts: facts.into(), about })
}

fn queen(row: usize, alive: bool) -> Entry {
    let (sprite, facts, about) = match alive {
        true => (Sprite::QUEEN, "Alive", "One sting kills her."),
        false => (Sprite::DEAD_QUEEN, "Dead", "A bee that comes here just leaves."),
    };
    Entry {
        look: Look::plain(sprite),
        name: format!("Queen of row {}", row + 1),
        facts: facts.into(),
        about,
    }
}

fn occupants(board: &Board, place: Place) -> Vec<Entry> {
    let hive = |name: &str, about| {
        let facts = format!("{} to come", counted(board.bees_in_hive().into(), "bee"));
        Entry { look: Look::plain(Sprite::HIVE), name: name.into(), facts, about }
    };
    let of_species = |species: &Species| {
        let armors = here(board, place).filter(|body| body.species() == species.id());
        insects(species, &armors.map(|body| body.armor()).collect::<Vec<_>>())
    };
    let mut entries: Vec<_> =
        board.level().species().iter().filter_map(of_species).take(MOST).collect();
    if board.hives().contains(&place) {
        entries.push(hive("The hive", "Each wave lands on the exits above and below it."));
    } else if board.is_exit(place) && entries.is_empty() {
        entries.push(hive("An exit of the hive", "New bees land here."));
    } else if entries.is_empty() {
        entries.extend(ground(board, place));
    }
    entries
}

fn insects(species: &Species, armors: &[u32]) -> Option<Entry> {
    let (least, most) = (armors.iter().min()?, armors.iter().max()?);
    let armor = if least == most { least.to_string() } else { format!("{least}–{most}") };
    let stats = species.stats();
    let name = match armors.len() {
        1 => species.name().to_owned(),
        count => format!("{} × {count}", species.name()),
    };
    let facts = format!("Armor {armor} of {} · Damage {}", stats.armor(), stats.damage());
    Some(Entry { look: Look::of(species), name, facts, about: species.description() })
}
