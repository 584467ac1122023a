//! The two pages that are forms: a level's numbers, and its words.

use avb_core::front::editor::{Dial, Line};

use super::Work;
use crate::art::Country;
use crate::paint::{Rect, Vec2, vec2};
use crate::screen::parts::paged;
use crate::ui::Ui;

#[derive(Default)]
pub struct FormPages {
    rules_page: usize,
    words_page: usize,
    /// The index in the roster of the one whose numbers are shown.
    species: usize,
}

enum Row {
    Dial(Dial),
    Dismissing,
    Country,
    Species,
}

fn row_size(ui: &Ui, width: f32) -> Vec2 {
    if ui.is_phone() { vec2(320.0, 46.0) } else { vec2(width, 52.0) }
}

impl FormPages {
    pub fn rules(&mut self, ui: &mut Ui, room: Rect, work: &mut Work) {
        let roster = work.profile.roster.species().to_vec();
        let species = &roster[self.species];
        let of_level = work.draft().dials().into_iter().map(Row::Dial);
        let of_species = work.draft().dials_of(species).into_iter().map(Row::Dial);
        let rows = of_level.chain([Row::Dismissing, Row::Country, Row::Species]).chain(of_species);
        let rows = Vec::from_iter(rows);
        // Room for the most rows that a species has, so that stepping through them moves nothing.
        let count = work.draft().dials().len() + 3 + 6;
        let mut places = paged(ui, room, count, row_size(ui, 440.0), &mut self.rules_page);
        read_downwards(&mut places);
        for (row, rect) in
            places.into_iter().filter_map(|(index, rect)| Some((rows.get(index)?, rect)))
        {
            match row {
                Row::Dial(dial) => stepper(ui, rect, dial, work),
                Row::Species => drop(ui.stepper(
                    rect,
                    "Numbers of",
                    species.name(),
                    &mut self.species,
                    roster.len(),
                )),
                Row::Dismissing => {
                    let mut allowed = work.draft().allows_dismissing();
                    if ui.toggle(rect, "Dismissing", &mut allowed) {
                        work.edit(|draft| draft.allow_dismissing(allowed));
                    }
                }
                Row::Country => {
                    let now = work.country();
                    let mut index = Country::ALL.iter().position(|it| *it == now).unwrap_or(0);
                    if ui.stepper(rect, "Country", now.key, &mut index, Country::ALL.len()) {
                        work.edit(|draft| draft.set_scenery(Country::ALL[index].key));
                    }
                }
            }
        }
    }

    pub fn words(&mut self, ui: &mut Ui, room: Rect, work: &mut Work) {
        let first = [(Line::Name, "Name"), (Line::Description, "Description")];
        let lines = Vec::from_iter(first.into_iter().chain(Line::tips()));
        for (index, rect) in
            paged(ui, room, lines.len(), row_size(ui, room.w), &mut self.words_page)
        {
            let (line, label) = lines[index];
            let mut text = work.draft().text(line).to_owned();
            let blank = if matches!(line, Line::Tip(_)) { "No tip" } else { "None" };
            if ui.text_field(rect, label, blank, &mut text, |_| true) {
                work.editor.edit(Some(label), work.profile, |draft| draft.write(line, text));
            }
        }
    }
}

/// Gives the rows of a form in several columns the order in which a form is read.
fn read_downwards(places: &mut [(usize, Rect)]) {
    let first = places.first().map_or(0, |&(index, _)| index);
    places.sort_by(|(_, a), (_, b)| a.x.total_cmp(&b.x));
    places.iter_mut().zip(first..).for_each(|(place, index)| place.0 = index);
}

fn stepper(ui: &mut Ui, rect: Rect, dial: &Dial, work: &mut Work) {
    let (least, most) = (*dial.range.start(), *dial.range.end());
    let mut index = dial.value.saturating_sub(least) as usize;
    if ui.stepper(
        rect,
        dial.label,
        &dial.shown(),
        &mut index,
        most.saturating_sub(least) as usize + 1,
    ) {
        work.edit(|draft| draft.turn(dial, least + index as u32));
    }
}
