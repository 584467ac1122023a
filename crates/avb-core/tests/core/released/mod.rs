//! What the first release promised, as an outside program sees it. `d50867d` adds the second.
//!
//! Nothing here may be edited to make a change pass: a failure is a broken promise. Later releases
//! may add to the API, and may change wording and what the bots choose, so none of that is pinned.

/// Compiles only while each function has its released signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)*) => { $(let _: $signature = $function;)* };
}

/// Compiles only while each type has the traits of its line, and can cross threads.
macro_rules! implement {
    ($([$($bounds:tt)*] $($type:ty),*;)*) => { $({
        fn has<T: $($bounds)* + std::fmt::Debug + Send + Sync + Unpin>() {}
        $(has::<$type>();)*
    })* };
}

mod agent;
mod bots;
mod colony;
mod d50867d;
mod games;
mod insects;
mod invaders;
mod sessions;
#[cfg(feature = "store")]
mod store;
