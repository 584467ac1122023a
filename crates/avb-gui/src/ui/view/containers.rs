//! The nodes that place others.

use super::flow::{Direction, Gap};
use super::node::{Kind, Node};
use super::sizes::Span;
use super::skin::Skin;

pub trait Nodes<'a, A>: IntoIterator<Item = Node<'a, A>> {}
impl<'a, A, T: IntoIterator<Item = Node<'a, A>>> Nodes<'a, A> for T {}

fn group<'a, A: 'a>(direction: Direction, children: impl Nodes<'a, A>) -> Node<'a, A> {
    Node::new(Kind::Group, "").set(|it| it.flow.direction = direction).with(children)
}

pub(super) fn surface<'a, A: 'a>(skin: Skin, children: impl Nodes<'a, A>) -> Node<'a, A> {
    column(children).set(|it| it.flow.skin = skin)
}

/// One above another, each as wide as the column. A list is a column whose rows have ids.
pub fn column<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Column, children)
}

/// A column that scrolls where it does not fit.
pub fn scroll<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Scroll, children).grow()
}

/// Side by side, and on to further lines where they do not fit. Let long text `grow`.
pub fn row<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Row, children)
}

/// Side by side however narrow it is, such as a picture and its words.
pub fn strip<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Strip, children)
}

/// A row of buttons or tabs that share its width.
pub fn buttons<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    let share = |child: Node<'a, A>| match child.spec.flow {
        flow if flow.width.is_some() || flow.grow > 0 => child,
        _ => child.grow(),
    };
    row(children.into_iter().map(share)).stretched().middle()
}

/// Panes that are side by side in a wide window, and one above another in a tall one. Those that
/// `grow` share the room.
pub fn split<'a, A: 'a>(panes: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Split, panes).stretched().grow()
}

/// Equal cells, as many across as are each at least `cell` wide.
pub fn grid<'a, A: 'a>(cell: Span, children: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Grid(cell), children)
}

/// Cells in reading order, in columns that are as wide as they need.
pub fn table<'a, A: 'a>(columns: u16, cells: impl Nodes<'a, A>) -> Node<'a, A> {
    group(Direction::Table(columns), cells)
}

/// A column on a tile with an edge of ink.
pub fn card<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    surface(Skin::Card, children).gap(Gap::Small)
}

/// A column on a patch of sand, or of any `color`, with no edge.
pub fn well<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    surface(Skin::Well, children).gap(Gap::Small)
}

/// A column on a sheet of paper.
pub fn panel<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    surface(Skin::Panel, children)
}

/// A column of light text on a dark plate.
pub fn plate<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    well(children).color(crate::paint::theme::INK).ink(crate::paint::theme::PAPER)
}

/// A plate with a thin margin, for the edge of a board.
pub fn counter<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    plate(children).set(|it| it.flow.skin = Skin::Counter).gap(Gap::None).middle()
}

/// A column with a margin around it.
pub fn padded<'a, A: 'a>(children: impl Nodes<'a, A>) -> Node<'a, A> {
    surface(Skin::Margin, children)
}

/// Takes up the room that is left over.
pub fn spacer<'a, A: 'a>() -> Node<'a, A> {
    column([]).grow()
}
