//! Each page as a typed model: what it shows, and the actions that it offers.

pub mod settings;
