//! The insects of one place: a picture, and a caption as full as the room allows.

use avb_core::front::palette::{DANGER, PAPER};
use avb_core::{Body, InsectStatus, Level, Side, Species};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::screen::paint::art::{Figure, has_room};
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut};

/// With more armor than this, the hearts are counted rather than drawn.
const MOST_HEARTS: u32 = 4;

/// The parts of a square. They overlap where it is small.
pub struct Parts {
    pub picture: Rect,
    /// The row under the picture, or the top one if there is no room for a picture.
    pub caption: Rect,
    /// The row at the other end, for figures that come and go.
    pub badge: Rect,
}

impl Parts {
    pub fn of(area: Rect) -> Self {
        let mut picture = area;
        let (top, bottom) = (Rect { height: 1, ..area }, picture.cut_bottom(1));
        let (caption, badge) = if has_room(picture) { (bottom, top) } else { (top, bottom) };
        Self { picture, caption, badge }
    }
}

/// Writes the first of `choices` that fits, or else the last, in the middle of the first row.
pub fn label<'t>(canvas: &mut Canvas, area: Rect, choices: impl IntoIterator<Item = Line<'t>>) {
    let choices: Vec<_> = choices.into_iter().collect();
    let fitting = choices.iter().find(|line| line.width() <= area.width.into());
    canvas.line(area, fitting.or(choices.last()).cloned().unwrap_or_default().centered());
}

pub fn draw_insects(canvas: &mut Canvas, parts: &Parts, level: &Level, here: &[Body]) {
    let groups = level.species().iter().filter_map(|species| {
        let mut bodies = here.iter().filter(|body| body.species() == species.id());
        let first = bodies.next()?;
        let is_slowed = first.is(InsectStatus::Slowed);
        Some(Group { species, armor: first.armor(), is_slowed, count: 1 + bodies.count() })
    });
    // The ant comes first, and the toughest bee last.
    let mut groups: Vec<_> = groups.collect();
    groups.sort_by_key(|group| (group.species.side() == Side::Bee, group.species.stats().armor()));
    let Parts { picture, caption, badge } = *parts;
    draw_picture(canvas, picture, &groups, here.len());

    let pictured = has_room(picture);
    let tags = groups.iter().map(|group| group.tag(pictured));
    let spaced = tags.clone().flat_map(|tag| [Span::raw(" "), tag]).skip(1);
    let mut choices =
        vec![Line::from_iter(spaced), Line::from_iter(tags), crowd(&groups, pictured)];
    match &groups[..] {
        [one @ Group { count: 1, .. }] if pictured => {
            let letter = Span::styled(format!("{} ", one.species.letter()), one.tag(true).style);
            choices.insert(0, Line::from(vec![letter, one.hearts()]));
            if one.species.side() == Side::Bee {
                // Its tag would count it, and leave out its armor.
                let short = format!("{}♥{}", one.species.letter(), one.armor);
                choices.insert(1, Line::styled(short, one.tag(true).style));
            }
        }
        [one @ Group { count: 1, .. }] if caption.y != badge.y => {
            label(canvas, badge, [Line::from(one.hearts())]);
            if one.species.side() == Side::Ant {
                choices.insert(
                    0,
                    Line::styled(format!(" {} ", one.species.letter()), one.tag(false).style),
                );
            }
        }
        _ => {}
    }
    label(canvas, caption, choices);
}

/// Two insects or more are drawn as two, the second a little behind the first.
fn draw_picture(canvas: &mut Canvas, area: Rect, groups: &[Group], count: usize) {
    let Some((first, last)) = groups.first().zip(groups.last()) else { return };
    let (width, height) =
        (area.width * 3 / 4, (area.height * 3).div_ceil(4).min(area.height.saturating_sub(1)));
    let behind = Rect { x: area.right() - width, width, height, ..area };
    if !canvas.has_shades() {
        canvas.figure(area, last.figure());
    } else if count > 1 && first.species.side() == Side::Ant {
        canvas.figure(area, first.figure());
        // Over its back, which leaves its face in sight.
        canvas.figure(Rect { x: area.x, ..behind }, last.figure());
    } else if count > 1 && height > 2 {
        canvas.figure(behind, first.figure().washed(theme::NIGHT, 0.3));
        canvas.figure(Rect { x: area.x, y: area.bottom() - height, ..behind }, last.figure());
    } else {
        canvas.figure(area, last.figure());
    }
}

/// The shortest caption: the ant's letter if there is one, or else how many bees there are.
fn crowd(groups: &[Group], pictured: bool) -> Line<'static> {
    let Some((first, last)) = groups.first().zip(groups.last()) else { return Line::default() };
    let text = match (first.species.side(), groups.iter().map(|group| group.count).sum()) {
        (Side::Ant, 1) => format!("{}+", first.species.letter()),
        (Side::Ant, _) => format!("{}+{}", first.species.letter(), last.species.letter()),
        (Side::Bee, count @ ..100) => format!("{count}{}", last.species.letter()),
        (Side::Bee, _) => "99+".to_owned(),
    };
    Line::styled(text, last.tag(pictured).style)
}

/// The insects of one species in one place.
struct Group<'a> {
    species: &'a Species,
    count: usize,
    /// That of the first.
    armor: u32,
    is_slowed: bool,
}

impl Group<'_> {
    /// One that is slowed is pale, as if wrapped in silk.
    fn figure(&self) -> Figure {
        Figure::of(self.species).washed(PAPER, if self.is_slowed { 0.45 } else { 0.0 })
    }

    /// `T2` for a thrower with 2 armor, and `3b` for three bees, as in line mode.
    fn tag(&self, pictured: bool) -> Span<'static> {
        let (letter, color) = (self.species.letter(), Figure::of(self.species).accent());
        let bright = ink(theme::mix(color, PAPER, 0.2)).bold();
        match self.species.side() {
            Side::Ant if pictured => Span::styled(format!("{letter}{}", self.armor), bright),
            Side::Ant => Span::styled(format!("{letter}{}", self.armor), chip(color)),
            Side::Bee => Span::styled(format!("{}{letter}", self.count), bright),
        }
    }

    fn hearts(&self) -> Span<'static> {
        let full = self.species.stats().armor();
        let style =
            if self.armor < full { ink(theme::mix(DANGER, PAPER, 0.25)) } else { theme::TEXT };
        let hearts = (0..full).map(|heart| if heart < self.armor { '♥' } else { '♡' });
        Span::styled(
            if full > MOST_HEARTS { format!("♥{}", self.armor) } else { hearts.collect() },
            style,
        )
    }
}
