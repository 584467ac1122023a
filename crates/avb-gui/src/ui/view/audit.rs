//! For the tests: finds what is wrong with a layout, even in the parts that are scrolled away.

use std::cell::Cell;

use super::node::{Node, Spec};
use crate::paint::RectExt;
use crate::ui::{TARGET, Ui};

thread_local! {
    /// Whether every word is 40% longer, as in a wordier language.
    pub static IS_WORDY: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn lengthen(text: &mut Spec) {
    let longer = |word: &str| {
        let letters = word.trim_end().chars();
        let extra = letters.clone().take((letters.count() * 2).div_ceil(5));
        extra.chain(word.chars()).collect::<String>()
    };
    if IS_WORDY.get() {
        text.label = text.label.split_inclusive(char::is_whitespace).map(longer).collect();
    }
}

fn name<A>(node: &Node<'_, A>) -> Option<String> {
    node.spec.name.clone().or_else(|| node.children.iter().find_map(name))
}

pub(super) fn check<'a, A: 'a>(node: &Node<'a, A>, ui: &mut Ui) {
    let Spec { rect, style, label, .. } = &*node.spec;
    let mut fault = |is_wrong: bool, node, fault| {
        if is_wrong {
            let name = name(node).unwrap_or("a picture".into());
            ui.requests.faults.push(format!("{name:?} {fault}, at {:?}", node.spec.rect));
        }
    };
    if let Some(style) = style {
        let style = style.unbroken(label, rect.w);
        fault(style.height(label, rect.w) > rect.h + 0.1, node, "is cut off");
        let is_squeezed = rect.w < style.widest(label.lines()).min(2.0 * style.size) - 0.1;
        fault(is_squeezed, node, "has no room");
    }
    fault(node.send.is_some() && rect.size().min_element() < TARGET - 0.1, node, "is hard to tap");
    for (index, child) in node.children.iter().enumerate() {
        let inner = child.spec.rect;
        let is_below = inner.bottom() > rect.bottom() + 0.6 && !node.scrolls();
        let is_beside = inner.x < rect.x - 0.6 || inner.right() > rect.right() + 0.6;
        fault(is_below || is_beside || inner.y < rect.y - 0.6, child, "sticks out");
        let is_under = |other: &Node<'a, A>| {
            let both = other.spec.rect.within(inner);
            both.size().min_element() > 0.6
        };
        fault(node.children[..index].iter().any(is_under), child, "lies on something");
    }
    node.children.iter().for_each(|child| check(child, ui));
}
