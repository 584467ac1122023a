//! What lasts of a screen's widgets from one run to the next.

use std::collections::{HashMap, HashSet};

use super::view::{Edits, Hold, Layouts, Scrolled};
use super::{Focus, Id};
use crate::paint::Rect;

#[derive(Default)]
pub struct Memory {
    pub focus: Focus,
    /// The place that took this screen's latest click.
    pub(super) clicked: Option<Rect>,
    pub(super) pointed_at: Option<Id>,
    pub(super) hold: Option<Hold>,
    pub(super) scrolled: HashMap<Id, Scrolled>,
    pub(super) edits: Edits,
    pub(super) layouts: Layouts,
    /// The identities that this run has given out.
    pub(super) taken: HashSet<Id>,
}

impl Memory {
    /// `id`, or for a later widget of the same name, one that follows from it.
    pub(super) fn unique(&mut self, mut id: Id) -> Id {
        while !self.taken.insert(id) {
            id = id.child(());
        }
        id
    }
}
