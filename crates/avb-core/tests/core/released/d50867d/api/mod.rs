//! Every public item that the release added to the one before it.
#![allow(clippy::type_complexity, reason = "the signatures are spelled out")]

/// Compiles only while each struct or variant has these fields, of these types.
macro_rules! fields {
    ($($path:path { $($field:ident: $type:ty),* $(,)? })*) => { $(
        #[allow(irrefutable_let_patterns)]
        let _ = |it| if let $path { $($field,)* .. } = it { $(let _: $type = $field;)* };
    )* };
}

mod bots;
mod colony;
mod expeditions;
#[cfg(feature = "store")]
mod files;
mod insects;
mod levels;
mod packs;
mod sessions;
mod store;
mod wire;

fn yields<T>(_: impl Iterator<Item = T>) {}

fn clones<T>(_: impl Iterator<Item = T> + Clone) {}
