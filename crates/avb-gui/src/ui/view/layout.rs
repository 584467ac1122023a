//! Has taffy place a tree's nodes, and remembers the result while the tree stays the same.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;
use taffy::prelude::{AvailableSpace, NodeId, Size, TaffyTree, fr, length, minmax};

use super::flow::Direction;
use super::node::{Node, Spec};
use super::sizes::{Sizes, Span};
use crate::paint::{Rect, Style, Vec2, vec2};

/// Text in a row wraps to a line of its own rather than be narrower than this many font sizes.
const NARROWEST: f32 = 6.0;
/// An area that would scroll in fewer buttons' heights than this makes the whole tree scroll.
const LEAST_SCROLL: f32 = 2.0;
const LAYOUTS_KEPT: usize = 64;

/// The places of the nodes of the latest trees, by what they depend on.
#[derive(Default)]
pub struct Layouts(std::collections::HashMap<u64, Vec<Rect>>);

impl Layouts {
    /// Gives each node of `root`, which scrolls, its place in `room`.
    pub(super) fn place<'a, A: 'a>(&mut self, root: &mut Node<'a, A>, room: Rect, sizes: Sizes) {
        let mut hasher = FixedState::default().build_hasher();
        let spans = [Span::Board, Span::Column, Span::Message].map(|span| sizes.span(span));
        (spans.map(f32::to_bits), [room.w, room.h].map(f32::to_bits)).hash(&mut hasher);
        root.hash_layout(&mut hasher);
        if self.0.len() >= LAYOUTS_KEPT {
            self.0.clear();
        }
        let places = self.0.entry(hasher.finish()).or_insert_with(|| {
            let places = Solver::solve(root, room.size(), sizes, true);
            root.take_places(&mut places.iter().copied());
            if root.is_cramped(sizes) {
                Solver::solve(root, room.size(), sizes, false)
            } else {
                places
            }
        });
        root.take_places(&mut places.iter().map(|place| place.offset(room.point())));
    }
}

impl<'a, A: 'a> Node<'a, A> {
    fn hash_layout(&self, hasher: &mut impl Hasher) {
        let Spec { flow, label, style, .. } = &*self.spec;
        let text = style.map(|style| (label, style.size.to_bits(), style.bold));
        (flow, text, self.children.len()).hash(hasher);
        self.children.iter().for_each(|child| child.hash_layout(hasher));
    }

    fn take_places(&mut self, places: &mut impl Iterator<Item = Rect>) {
        self.spec.rect = places.next().unwrap_or_default();
        self.children.iter_mut().for_each(|child| child.take_places(places));
    }

    pub(super) fn scrolls(&self) -> bool {
        self.spec.flow.direction == Direction::Scroll
    }

    pub(super) fn holds_scroll(&self) -> bool {
        self.scrolls() || self.children.iter().any(Self::holds_scroll)
    }

    /// How far its children reach below it.
    pub(super) fn overhang(&self) -> f32 {
        let below = |child: &Self| child.spec.rect.bottom() - self.spec.rect.bottom();
        self.children.iter().map(below).filter(|&below| below > 0.5).fold(0.0, f32::max)
    }

    /// Whether anything within it was left too little room, for an area beside it to scroll.
    fn is_cramped(&self, sizes: Sizes) -> bool {
        self.children.iter().any(|child| {
            let has_room = child.spec.rect.h >= LEAST_SCROLL * sizes.span(Span::Target);
            child.overhang() > 0.0 && !(child.scrolls() && has_room) || child.is_cramped(sizes)
        })
    }
}

struct Solver<'t> {
    tree: TaffyTree<&'t Spec>,
    sizes: Sizes,
    /// If not, each is as long as its contents, and only the root scrolls.
    areas_scroll: bool,
    /// Each grid, with the least width of its cells.
    grids: Vec<(NodeId, f32)>,
}

impl<'t> Solver<'t> {
    /// The places of the nodes, each before its children.
    fn solve<'a, A: 'a>(
        root: &'t Node<'a, A>,
        room: Vec2,
        sizes: Sizes,
        areas_scroll: bool,
    ) -> Vec<Rect> {
        let mut solver = Self { tree: TaffyTree::new(), sizes, areas_scroll, grids: Vec::new() };
        solver.tree.disable_rounding();
        let root = solver.add(root, Direction::Column);
        solver.restyle(root, |it| it.size = Size { width: length(room.x), height: length(room.y) });
        solver.compute(root, room);
        // A grid that is narrower than one cell has one column of the width that there is.
        for (grid, cell) in std::mem::take(&mut solver.grids) {
            if solver.tree.unrounded_layout(grid).size.width < cell {
                let whole = minmax(length(0.0), fr(1.0));
                solver.restyle(grid, |it| it.grid_template_columns = vec![whole]);
                solver.compute(root, room);
            }
        }
        let mut places = Vec::new();
        solver.read(root, Vec2::ZERO, &mut places);
        places
    }

    fn add<'a, A: 'a>(&mut self, node: &'t Node<'a, A>, parent: Direction) -> NodeId {
        let flow = node.spec.flow;
        let style = flow.style(parent, self.areas_scroll && node.holds_scroll(), self.sizes);
        let children = node.children.iter().map(|child| self.add(child, flow.direction));
        let id = match &children.collect::<Vec<_>>()[..] {
            [] => self.tree.new_leaf_with_context(style, &node.spec),
            children => self.tree.new_with_children(style, children),
        };
        let id = id.expect("its children have just been added");
        if let Direction::Grid(cell) = flow.direction {
            self.grids.push((id, self.sizes.span(cell)));
        }
        id
    }

    fn restyle(&mut self, node: NodeId, change: impl FnOnce(&mut taffy::Style)) {
        let mut style = self.tree.style(node).expect("it is in the tree").clone();
        change(&mut style);
        self.tree.set_style(node, style).expect("it is in the tree");
    }

    fn compute(&mut self, root: NodeId, room: Vec2) {
        let room = Size { width: room.x, height: room.y }.map(AvailableSpace::Definite);
        let laid = self.tree.compute_layout_with_measure(root, room, |input, _, spec, style| {
            let measure = |known: Size<Option<f32>>, free: Size<AvailableSpace>| {
                let size = spec.map_or(Vec2::ZERO, |spec| measure(spec, known.width, free.width));
                Size { width: size.x, height: size.y }
            };
            taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
        });
        laid.expect("the root is in the tree");
    }

    fn read(&self, node: NodeId, origin: Vec2, places: &mut Vec<Rect>) {
        let taffy::Layout { location, size, .. } = self.tree.unrounded_layout(node);
        let corner = origin + vec2(location.x, location.y);
        places.push(Rect::new(corner.x, corner.y, size.width, size.height));
        for child in self.tree.children(node).unwrap_or_default() {
            self.read(child, corner, places);
        }
    }
}

fn measure(spec: &Spec, known: Option<f32>, free: AvailableSpace) -> Vec2 {
    if let Some(style) = spec.style {
        let width = known.unwrap_or_else(|| text_width(&spec.label, style, free));
        return vec2(width, style.unbroken(&spec.label, width).height(&spec.label, width).ceil());
    }
    let width = known.or(free.into_option()).unwrap_or(0.0);
    vec2(0.0, spec.flow.aspect.map_or(0.0, |aspect| width * 100.0 / f32::from(aspect)))
}

fn text_width(text: &str, style: Style, free: AvailableSpace) -> f32 {
    let widest = style.widest(text.lines()).ceil();
    widest.min(match free {
        AvailableSpace::Definite(width) => width,
        AvailableSpace::MinContent => {
            style.widest(text.split_whitespace()).ceil().max(NARROWEST * style.size)
        }
        AvailableSpace::MaxContent => widest,
    })
}
