//! Describes whatever the player is pointing at, in the strip under the board, where it hides nothing.

use avb_core::front::{Forecast, outlook};
use avb_core::text::counted;
use avb_core::{Board, Body, Ground, Place, Species, Target};

use super::badges;
use crate::art::{Look, Sprite};
use crate::paint::{Canvas, Color, Rect, RectExt, Style, theme};

/// A place that holds more species than this tells only of the first.
const MOST: usize = 4;

/// What there is to say of something, the most needed first.
pub struct Description {
    entries: Vec<Entry>,
    notes: Vec<(String, Color)>,
}

struct Entry {
    look: Look,
    name: String,
    facts: String,
    about: &'static str,
}

impl Description {
    /// Of `target`, with a `remark` on choosing it. `None` if there is nothing to say.
    pub fn of(
        board: &Board,
        forecast: &Forecast,
        target: Target,
        remark: Option<(String, Color)>,
    ) -> Option<Self> {
        let entries = match target {
            Target::Queen(row) => vec![queen(row, board.is_queen_alive(row))],
            Target::Place(place) => occupants(board, place),
        };
        if entries.is_empty() && remark.is_none() && forecast.at(target).is_none() {
            return None;
        }
        let odds = forecast.at(target).map(|(danger, chance)| (danger.told(chance), theme::HIVE));
        let states = states(board, target).into_iter().map(|state| (state, theme::FOOD));
        Some(Self { entries, notes: remark.into_iter().chain(states).chain(odds).collect() })
    }

    pub fn only(remark: (String, Color)) -> Self {
        Self { entries: Vec::new(), notes: vec![remark] }
    }

    /// Of a card.
    pub fn of_card(ant: &Species, note: String) -> Self {
        Self { entries: vec![insects(ant, &[])], notes: vec![(note, theme::HIVE)] }
    }

    pub fn paint(&self, canvas: &mut Canvas, strip: Rect) {
        canvas.plate(strip);
        let mut inside = strip.inset(8.0, 2.0);
        let side = (strip.h - 8.0).min(46.0);
        for entry in self.entries.iter().take((strip.w / 340.0) as usize) {
            let centre = inside.cut_left(side + 6.0).center();
            canvas.dot(centre, side / 2.0, theme::SAND);
            entry.look.portrait(canvas, centre, side - 4.0);
        }
        let size = if canvas.is_phone() { 15.0 } else { 18.0 };
        let heads = self.entries.iter().flat_map(|entry| {
            [
                (&*entry.name, Style::bold(size, theme::PAPER)),
                (&*entry.facts, Style::plain(size, theme::SKY)),
            ]
        });
        let notes = self.notes.iter().map(|(note, color)| (&**note, Style::plain(size, *color)));
        let abouts =
            self.entries.iter().map(|entry| (entry.about, Style::plain(size, theme::PAPER)));
        canvas.phrases(&Vec::from_iter(heads.chain(notes).chain(abouts)), inside.inset(3.0, 0.0));
    }
}

/// The badges and notes of the first insects in `target`, in words.
fn states(board: &Board, target: Target) -> Vec<String> {
    let Target::Place(place) = target else { return Vec::new() };
    let of = |insect: &Body| {
        let species = &board.level()[insect.species()];
        let badges =
            badges::carried(insect, species.side()).into_iter().chain(badges::lent(insect, board));
        let note = species.note(insect, board).map(|note| format!("{note}."));
        let boss =
            species.is_boss().then(|| "If it reaches the nest, every queen dies.".to_owned());
        note.into_iter().chain(boss).chain(badges.map(|badge| badge.meaning))
    };
    let mut states: Vec<_> = here(board, place).take(MOST).flat_map(of).collect();
    states.dedup();
    let landing = Vec::from_iter(outlook::landing(board, place).iter().map(|bee| bee.name()));
    if !landing.is_empty() {
        states.push(format!("May land here as this turn ends: {}.", landing.join(", ")));
    }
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
        let armors: Vec<_> = armors.map(|body| body.armor()).collect();
        (!armors.is_empty()).then(|| insects(species, &armors))
    };
    let (bosses, others): (Vec<_>, Vec<_>) =
        board.level().species().iter().partition(|species| species.is_boss());
    let mut entries: Vec<_> =
        bosses.into_iter().chain(others).filter_map(of_species).take(MOST).collect();
    if board.hives().contains(&place) {
        entries.push(hive("The hive", "Each wave lands on the honeycomb beside it."));
    } else if board.is_exit(place) && entries.is_empty() {
        entries.push(hive("An exit of the hive", "New bees land here."));
    } else if entries.is_empty() {
        entries.extend(ground(board, place));
    }
    entries
}

/// Some insects of one species, or with no `armors` the species itself.
fn insects(species: &Species, armors: &[u32]) -> Entry {
    let (full, damage) = (species.stats().armor(), species.stats().damage());
    let armor = match (armors.iter().min(), armors.iter().max()) {
        (Some(least), Some(most)) if least < most => format!("{least}–{most} of {full}"),
        (Some(armor), _) => format!("{armor} of {full}"),
        _ => full.to_string(),
    };
    let name = match armors.len() {
        ..=1 => species.name().to_owned(),
        count => format!("{} × {count}", species.name()),
    };
    let facts = format!("Armor {armor} · Damage {damage}");
    Entry { look: Look::of(species), name, facts, about: species.description() }
}
