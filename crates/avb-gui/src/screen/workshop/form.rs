//! The tabs that are forms: a level's cards, its numbers and its words.

use avb_core::Species;
use avb_core::front::editor::{Dial, Line, Picker};
use avb_core::front::pages::workshop::{Action, WorkshopPage};

use super::View;
use crate::paint::theme;
use crate::screen::parts::tiles;
use crate::ui::view::*;

/// Far more than a line's own limit, so that what is too long is kept to be shortened.
pub const MOST_TYPED: usize = 2_000;

pub fn cards(page: &WorkshopPage) -> View<'_> {
    let cards = page.cards().map(|(ant, number)| {
        let face = [tiles::portrait(ant).height(Span::Portrait), caption(ant.name()).centred()];
        species_tile(ant, face, number.map(|it| it as u32))
            .on_press(Action::ToggleCard(ant.clone()))
    });
    scroll([aside("Choose the cards, in their order."), grid(Span::Label, cards)])
}

pub fn rules<'a>(page: &'a WorkshopPage) -> View<'a> {
    let (draft, (species, place)) = (page.draft(), page.inspected());
    let dismissing = toggle("Dismissing", draft.allows_dismissing(), Action::AllowDismissing);
    let size = aside("The rows and the columns are set under Map.").centred();
    let of_level = column(draft.dials().map(dial)).with([dismissing, size]);
    let choice = stepper("Numbers of", species.name(), place, Action::Inspect);
    let of_species = well([tiles::portrait(species).height(Span::Portrait), choice])
        .with(draft.dials_of(species).into_iter().map(dial));
    let goal =
        well(page.goal_pickers().iter().cloned().map(picker)).with(draft.goal_dial().map(dial));
    let powers = well(draft.power_pickers().into_iter().map(picker));
    let pair = |panes: [_; 2]| row(panes.map(|it: View<'a>| it.least(Span::Column))).stretched();
    scroll([pair([of_level.gap(Gap::Small), of_species]), pair([goal, powers])])
}

fn picker<'a>(Picker { label, mut options, chosen }: Picker) -> View<'a> {
    let shown = chosen.map_or("Another".to_owned(), |index| options[index].0.clone());
    let place = (chosen.unwrap_or(0), options.len());
    stepper(label, shown, place, move |index| Action::Twist(options.swap_remove(index % place.1).1))
}

pub fn words(page: &WorkshopPage) -> View<'_> {
    let line = |(line, label): (Line, &str)| {
        let text = page.draft().text(line);
        let blank = if matches!(line, Line::Tip(_)) { "No tip" } else { "None" };
        let field = field(label, text, MOST_TYPED, move |text| Action::Write(line, text));
        field.shown(blank).note(line.excess(text).unwrap_or_default())
    };
    scroll(Line::all().map(line)).gap(Gap::Small)
}

pub fn dial<'a>(dial: Dial) -> View<'a> {
    let shown = dial.shown();
    number(dial.label, dial.value, dial.range.clone(), |to| Action::Turn(dial, to)).shown(shown)
}

/// It is lit, and tagged, if it has a `number`.
pub fn species_tile<'a, A: 'a>(
    species: &Species,
    face: impl Nodes<'a, A>,
    number: Option<u32>,
) -> Node<'a, A> {
    let tile = tile(face, number.is_some()).named(species.name());
    tile.tip(format!("{}: {}", species.name(), species.description())).overlay(move |ui, rect| {
        number.iter().for_each(|number| tiles::tag(ui, rect, None, &number.to_string()));
    })
}

pub fn tile<'a, A: 'a>(face: impl Nodes<'a, A>, is_chosen: bool) -> Node<'a, A> {
    card(face).selected(is_chosen).color(if is_chosen { theme::BEE } else { theme::SAND })
}
