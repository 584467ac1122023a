//! A page describes itself as a tree of [`Node`]s, once for every size of window and of text.
//! [`Ui::show`] lays the tree out, paints it, and returns the action that the player chose in it.
//!
//! `containers` and `content` make the nodes that show things, `controls` those that send actions,
//! and `page` the frame around them. `screen/settings.rs` is a short example.

#[cfg(test)]
pub mod audit;
mod containers;
mod content;
mod controls;
mod dress;
mod field;
mod flow;
mod layout;
mod node;
mod operate;
mod page;
mod scroll;
mod show;
mod sizes;
mod skin;
mod typing;

pub use containers::*;
pub use content::*;
pub use controls::*;
pub(super) use field::Edits;
pub use flow::Gap;
pub(super) use layout::Layouts;
pub use node::Node;
pub(super) use operate::Hold;
pub use page::{Dialog, Page, Reply, back};
pub(super) use scroll::Scrolled;
pub use sizes::{Sizes, Span, Type};
