//! How text is coloured and wrapped. The colours themselves are a front end's.

use std::borrow::Cow;
use std::fmt::Display;

/// The width that prose is wrapped to.
pub(super) const WIDTH: usize = 78;

/// Why some words stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// They do not.
    Plain,
    /// A heading, or something to type.
    Strong,
    /// Something absent, or out of reach.
    Faint,
    /// Food, or a win.
    Good,
    /// Danger, a loss or a refusal.
    Bad,
    /// Bees, and titles.
    Warm,
    /// Ants, water and tips.
    Cool,
    /// Queens and flowers.
    Royal,
    /// The hive.
    Hive,
}

/// What a front end does to text before it is laid out.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// Gives text its ink, by escape codes that take no width.
    pub colour: fn(Ink, String) -> String,
    /// Replaces the characters that cannot be shown.
    pub spell: fn(&str) -> Cow<'_, str>,
}

impl Pen {
    /// One that colours and respells nothing.
    pub const PLAIN: Self = Self { colour: |_, text| text, spell: |text| text.into() };

    pub(super) fn paint(self, ink: Ink, text: impl Display) -> String {
        (self.colour)(ink, text.to_string())
    }

    /// `prose` in lines that fit a terminal, each after `indent`.
    pub fn wrapped(self, prose: &str, indent: &str) -> String {
        let options =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let options = options.initial_indent(indent).subsequent_indent(indent);
        textwrap::fill(&(self.spell)(prose), options)
    }
}
