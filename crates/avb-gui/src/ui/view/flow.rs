//! How a node is placed, and how it places its children: all that the layout depends on.

use taffy::prelude::*;

use super::sizes::{Sizes, Span};
use super::skin::Skin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    #[default]
    Column,
    /// A column that may be shorter than its children.
    Scroll,
    Row,
    /// A row that never wraps.
    Strip,
    /// A strip or a column, by the shape of the window.
    Split,
    Grid(Span),
    Table(u16),
    /// Three in a line, with the second in the middle as far as the others let it be.
    Flanked,
}

/// The room between a node's children.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Gap {
    None,
    /// Between the rows around a board, where height is scarce.
    Fine,
    Small,
    #[default]
    Usual,
    Large,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(super) struct Flow {
    pub direction: Direction,
    pub gap: Gap,
    pub skin: Skin,
    pub width: Option<Span>,
    pub least_height: Option<Span>,
    /// Its width in a row, before it grows.
    pub basis: Option<Span>,
    /// Whether it is wider than that, if its words would otherwise wrap.
    pub is_unbroken: bool,
    /// Its share of the room that is left over.
    pub grow: u8,
    /// Width over height, in hundredths.
    pub aspect: Option<u16>,
    pub is_centred: bool,
    pub is_at_end: bool,
    pub is_stretched: bool,
}

impl Flow {
    /// One that `yields` is as short as its parent needs it to be, since it scrolls within.
    pub fn style(self, parent: Direction, yields: bool, sizes: Sizes) -> Style {
        let mut style = self.as_parent(sizes);
        let span = |span| sizes.span(span);
        style.flex_grow = self.grow.into();
        style.min_size.height = length(self.least_height.map_or(0.0, span));
        style.max_size.width = percent(1.0);
        match (parent, self.width) {
            (Direction::Row | Direction::Strip, Some(width)) => {
                style.size.width = length(span(width));
                style.flex_shrink = 0.0;
            }
            (Direction::Row | Direction::Strip, None) => {
                let share = if self.grow > 0 { length(0.0) } else { auto() };
                style.flex_basis = self.basis.map_or(share, |basis| length(span(basis)));
                if self.is_unbroken {
                    (style.min_size.width, style.flex_basis) =
                        (length(self.basis.map_or(0.0, span)), auto());
                } else if parent == Direction::Strip {
                    style.min_size.width = length(0.0);
                }
            }
            (_, width) => {
                style.flex_shrink = f32::from(yields);
                style.min_size.width = length(0.0);
                if let Some(width) = width {
                    (style.size.width, style.max_size.width) = (percent(1.0), length(span(width)));
                    match parent {
                        Direction::Grid(_) | Direction::Table(_) => {
                            style.justify_self = Some(AlignSelf::CENTER);
                        }
                        _ => style.align_self = Some(AlignSelf::CENTER),
                    }
                }
            }
        }
        style
    }

    fn as_parent(self, sizes: Sizes) -> Style {
        let gap = match self.gap {
            Gap::None => 0.0,
            Gap::Fine => sizes.pick(5.0, 2.0),
            Gap::Small => sizes.pick(5.0, 4.0),
            Gap::Usual => sizes.gap(),
            Gap::Large => 2.0 * sizes.gap(),
        };
        let [side, top, bottom] = self.skin.padding(sizes).map(length);
        let mut style = Style {
            gap: length(gap),
            padding: Rect { left: side, right: side, top, bottom },
            justify_content: (self.is_centred.then_some(JustifyContent::SAFE_CENTER))
                .or(self.is_at_end.then_some(JustifyContent::END)),
            ..Style::default()
        };
        let across = if self.is_stretched { AlignItems::STRETCH } else { AlignItems::CENTER };
        match self.direction {
            Direction::Column | Direction::Scroll | Direction::Split => {
                style.flex_direction = FlexDirection::Column;
            }
            Direction::Row => (style.flex_wrap, style.align_items) = (FlexWrap::Wrap, Some(across)),
            Direction::Strip => style.align_items = Some(across),
            Direction::Grid(cell) => {
                let track = minmax(length(sizes.span(cell)), fr(1.0));
                style.display = Display::Grid;
                style.grid_template_columns = vec![repeat(RepetitionCount::AutoFill, vec![track])];
                style.align_content = Some(AlignContent::START);
            }
            Direction::Flanked => {
                let (flank, middle) =
                    (minmax(min_content(), fr(1.0)), minmax(length(0.0), max_content()));
                style.display = Display::Grid;
                style.grid_template_columns =
                    [flank, middle, flank].map(GridTemplateComponent::Single).into();
                style.align_items = Some(AlignItems::START);
            }
            Direction::Table(columns) => {
                style.display = Display::Grid;
                style.grid_template_columns = vec![repeat(columns, vec![auto()])];
                style.align_content = Some(AlignContent::START);
            }
        }
        style
    }
}
