//! The insects of one place: a picture, and a caption as full as the room allows.

use avb_core::front::palette::{DANGER, PAPER};
use avb_core::{Body, InsectStatus, Level, Side, Species};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::marks::Odds;
use crate::screen::facts::accent;
use crate::screen::paint::art::{Figure, has_room};
use crate::screen::paint::theme::{self, chip, ink};
use crate::screen::paint::{Canvas, Cut};

/// With more armor than this, the hearts are counted rather than drawn.
const MOST_HEARTS: u32 = 4;

/// A square this wide and this low gives all its height to the picture.
pub const SQUAT: (u16, u16) = (8, 3);

/// The parts of a square. They overlap where it is small.
#[derive(Clone, Copy)]
pub struct Parts {
    pub picture: Rect,
    /// The row under the picture, or the top one if there is no room for a picture.
    pub caption: Rect,
    /// For figures that come and go: the top row, or the second if there is no picture.
    pub badge: Rect,
}

impl Parts {
    pub fn of(area: Rect) -> Self {
        let mut picture = area;
        let (top, bottom) = (Rect { height: 1, ..area }, picture.cut_bottom(1));
        let (caption, badge) = match has_room(picture) {
            true => (bottom, top),
            false => (top, area.rows().nth(1).unwrap_or(top)),
        };
        Self { picture, caption, badge }
    }

    /// Like [`of`](Self::of), but in a squat square the caption lies over the picture's feet.
    pub fn on(canvas: &Canvas, area: Rect) -> Self {
        let is_squat = area.width >= SQUAT.0 && area.height == SQUAT.1 && canvas.has_pixels();
        Self { picture: if is_squat { area } else { Self::of(area).picture }, ..Self::of(area) }
    }
}

/// Writes the first of `choices` that fits, or else the last, in the middle of the first row.
pub fn label<'t>(canvas: &mut Canvas, area: Rect, choices: impl IntoIterator<Item = Line<'t>>) {
    let choices: Vec<_> = choices.into_iter().collect();
    let fitting = choices.iter().find(|line| line.width() <= area.width.into());
    canvas.line(area, fitting.or(choices.last()).cloned().unwrap_or_default().centered());
}

pub fn draw_insects(
    canvas: &mut Canvas,
    mut parts: Parts,
    level: &Level,
    here: &[Body],
    odds: Option<Odds>,
) {
    let groups = level.species().iter().filter_map(|species| {
        let mut bodies = here.iter().filter(|body| body.species() == species.id());
        let first = bodies.next()?;
        let is_slowed = first.is(InsectStatus::Slowed);
        let (armor, full_armor) = (first.armor(), first.full_armor());
        Some(Group { species, armor, full_armor, is_slowed, count: 1 + bodies.count() })
    });
    // The ant comes first, and the toughest bee last.
    let mut groups: Vec<_> = groups.collect();
    groups.sort_by_key(|group| (group.species.side() == Side::Bee, group.full_armor));
    draw_picture(canvas, parts.picture, &groups);
    let (pictured, is_low) = (has_room(parts.picture), parts.caption.y == parts.badge.y);
    odds.inspect(|odds| odds.draw_in(canvas, &mut parts, 4));
    let Parts { picture, mut caption, badge } = parts;
    let is_over_feet = picture.bottom() > caption.y && pictured;
    // Its last figure must not touch the first of the odds.
    let has_gap = is_over_feet && odds.is_some();
    caption.width -= u16::from(has_gap);
    let tags = |groups: &[Group]| {
        Line::from_iter(groups.iter().flat_map(|it| [Span::raw(" "), it.tag(pictured)]).skip(1))
    };
    // Room is left free, so that the captions of two squares do not run together.
    let margin = if !pictured && groups.len() > 1 { 2 } else { usize::from(!has_gap) };
    let fits = |line: &Line| line.width() + margin <= caption.width.into();
    let has_second_row = !pictured && !is_low && odds.is_none();
    let choices = match &groups[..] {
        [one @ Group { count: 1, .. }] if pictured => one.captions(is_over_feet),
        [one @ Group { count: 1, .. }] if has_second_row => {
            label(canvas, badge, [Line::from(one.hearts())]);
            let letter = format!(" {} ", one.species.letter());
            vec![Line::styled(letter, one.tag(false).style)]
        }
        [first, rest @ ..] if has_second_row && !rest.is_empty() => {
            canvas.line(badge, Some(tags(rest)).filter(fits).unwrap_or(crowd(rest)).centered());
            vec![tags(std::slice::from_ref(first))]
        }
        _ => vec![tags(&groups)],
    };
    let mut choices = choices.into_iter().chain([tags(&groups)]);
    let line = choices.find(fits).unwrap_or_else(|| crowd(&groups));
    canvas.line(caption, if is_over_feet { line.right_aligned() } else { line.centered() });
}

/// One of each species, as far as there is room: the ant or the weakest bee, and the toughest.
fn draw_picture(canvas: &mut Canvas, area: Rect, groups: &[Group]) {
    let Some((first, last)) = groups.first().zip(groups.last()) else { return };
    let (width, height) =
        (area.width * 3 / 4, (area.height * 3).div_ceil(4).min(area.height.saturating_sub(1)));
    let behind = Rect { x: area.right() - width, width, height, ..area };
    if groups.len() == 1 || !canvas.has_shades() {
        canvas.figure(area, last.figure());
    } else if first.species.side() == Side::Ant {
        canvas.figure(area, first.figure());
        // Over its back, which leaves its face in sight.
        canvas.figure(Rect { x: area.x, ..behind }, last.figure());
    } else if height > 2 {
        canvas.figure(behind, first.figure().washed(theme::NIGHT, 0.3));
        canvas.figure(Rect { x: area.x, y: area.bottom() - height, ..behind }, last.figure());
    } else {
        canvas.figure(area, last.figure());
    }
}

/// The shortest caption: the ant's letter if there is one, or else how many bees there are.
fn crowd(groups: &[Group]) -> Line<'static> {
    let Some((first, last)) = groups.first().zip(groups.last()) else { return Line::default() };
    let letter = first.species.letter();
    let text = match (first.species.side(), groups.iter().map(|group| group.count).sum()) {
        (Side::Ant, 1) if first.armor < 10 => format!("{letter}{}", first.armor),
        (Side::Ant, 1) => format!("{letter}+"),
        (Side::Ant, _) => format!("{letter}+{}", last.species.letter()),
        (Side::Bee, count @ ..100) if groups.len() == 1 => format!("{count}{letter}"),
        (Side::Bee, count @ ..100) => format!("×{count}"),
        (Side::Bee, _) => "99+".to_owned(),
    };
    Line::styled(text, last.tag(false).style)
}

/// The insects of one species in one place.
struct Group<'a> {
    species: &'a Species,
    count: usize,
    /// Those of the first.
    armor: u32,
    full_armor: u32,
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
        let bright = accent(self.species).bold();
        match self.species.side() {
            Side::Ant if pictured => Span::styled(format!("{letter}{}", self.armor), bright),
            Side::Ant => Span::styled(format!("{letter}{}", self.armor), chip(color)),
            Side::Bee => Span::styled(format!("{}{letter}", self.count), bright),
        }
    }

    /// For one insect under its picture, the fullest first.
    fn captions(&self, is_over_feet: bool) -> Vec<Line<'static>> {
        let (letter, style) = (self.species.letter(), self.tag(true).style);
        let armor = Span::styled(format!("♥{}", self.armor), self.hearts().style);
        let captions = [
            vec![Span::styled(format!("{letter} "), style), self.hearts()],
            vec![Span::styled(letter.to_string(), style), armor],
        ];
        captions.into_iter().skip(is_over_feet.into()).map(Line::from).collect()
    }

    fn hearts(&self) -> Span<'static> {
        let full = self.full_armor;
        let style =
            if self.armor < full { ink(theme::mix(DANGER, PAPER, 0.25)) } else { theme::TEXT };
        let hearts = (0..full).map(|heart| if heart < self.armor { '♥' } else { '♡' });
        Span::styled(
            if full > MOST_HEARTS { format!("♥{}", self.armor) } else { hearts.collect() },
            style,
        )
    }
}
