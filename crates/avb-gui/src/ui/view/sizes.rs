//! Every size that a page is set in. Only here does a desktop differ from a phone.

use crate::paint::{Canvas, Form, Style, Vec2, theme};
use crate::ui::TARGET;

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// Outlined, so that it reads on scenery.
    Banner,
    /// The same, for a sentence.
    Subtitle,
    Title,
    Heading,
    Subheading,
    Body,
    Aside,
    /// Small print, where a board needs the room.
    Fine,
    /// The same, where the words would otherwise be left out.
    Tiny,
    /// The name under a small picture.
    Caption,
    /// On a button.
    Label,
    /// On a tab, of which a phone holds six across.
    Tab,
    /// On the one button that matters most.
    LargeLabel,
}

/// A length, named for what it holds. Those that hold text grow with the text size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Span {
    /// A picture in a line of text.
    Icon,
    /// The height of a button, which a finger can hit.
    Target,
    /// A picture on a tile.
    Face,
    /// One of many small pictures to choose from.
    Thumb,
    /// A line of small portraits.
    Cast,
    /// A board of a few places.
    Sketch,
    /// Half of what only a phone held sideways sets side by side.
    Bar,
    /// A picture beside a few lines of text.
    Portrait,
    /// A picture that is looked at for itself.
    Picture,
    /// A board or a graph: a good share of the window's height.
    Board,
    /// A picture in a counter, or on a card in the hand.
    Badge,
    /// A thin meter.
    Rule,
    /// Two lines under a board.
    Message,
    /// Two lines of small print.
    Couplet,
    /// A map with four sites, one above another, that a finger can hit.
    Region,
    /// A chart under a board.
    Chart,
    /// A card that is only a picture and a price.
    Packet,
    /// Two buttons that are only icons.
    Pair,
    /// The cards or the notes beside a board.
    Sidebar,
    /// A portrait with a name under it.
    Tile,
    /// One that holds the longest name of a card on a line, where there is room.
    NamedTile,
    /// A few words, such as a button's or a form's label.
    Label,
    /// A small card, or a form's control.
    Card,
    /// A column of prose, or a form. An upright phone has room for one.
    Column,
    Dialog,
    /// A page of one column.
    Sheet,
    /// A page of two columns.
    Wide,
    /// All the width that there is.
    Window,
}

#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    form: Form,
    window: Vec2,
    /// The text size in the settings: 1 is usual.
    asked: f32,
    zoom: f32,
}

impl Sizes {
    pub fn new(canvas: &Canvas, text_percent: u32) -> Self {
        let zoom = text_percent as f32 / 100.0;
        Self { form: canvas.form(), window: canvas.bounds().size(), asked: zoom, zoom }
    }

    pub(super) fn pick(self, desktop: f32, phone: f32) -> f32 {
        if self.form == Form::Desktop { desktop } else { phone }
    }

    /// For the counters and buttons around a board, which would otherwise leave it no room.
    pub fn of_bars(self) -> Self {
        Self { zoom: self.asked.min(self.pick(1.5, 1.25)), ..self }
    }

    /// For what is read as prose, wherever it is.
    pub fn in_full(self) -> Self {
        Self { zoom: self.asked, ..self }
    }

    pub fn is_enlarged(self) -> bool {
        self.zoom > 1.0
    }

    /// For a leaf that paints words of its own.
    pub fn style(self, purpose: Type) -> Style {
        let size = |desktop, phone| (self.pick(desktop, phone) * self.zoom).round();
        // What is large already grows half as much, to leave the room to what needs it.
        let large = |desktop, phone| {
            (self.pick(desktop, phone) * self.zoom.midpoint(1.0)).round().max(size(17.0, 14.0))
        };
        match purpose {
            Type::Banner => Style::banner(large(32.0, 24.0), theme::PAPER),
            Type::Subtitle => Style::banner(size(19.0, 16.0), theme::WHITE),
            Type::Title => Style::bold(large(28.0, 21.0), theme::INK),
            Type::Heading => Style::bold(large(21.0, 17.0), theme::INK),
            Type::Subheading => Style::bold(size(17.0, 14.0), theme::INK),
            Type::Body => Style::plain(size(19.0, 16.0), theme::SOIL),
            Type::Aside => Style::plain(size(17.0, 14.0), theme::PENCIL),
            Type::Fine => Style::plain(size(14.0, 12.0), theme::SOIL),
            Type::Tiny => Style::plain(size(12.0, 11.0), theme::SOIL),
            Type::Caption => Style::bold(size(15.0, 12.0), theme::INK),
            Type::Label => Style::bold(large(22.0, 17.0), theme::INK).centred(),
            Type::Tab => Style::bold(large(22.0, 15.0), theme::INK).centred(),
            Type::LargeLabel => Style::bold(large(34.0, 26.0), theme::INK).centred(),
        }
    }

    pub fn span(self, span: Span) -> f32 {
        let of_text = |desktop, phone| (self.pick(desktop, phone) * self.zoom).round();
        match span {
            Span::Icon => of_text(24.0, 20.0),
            Span::Target => self.pick(54.0, TARGET).max(of_text(24.0, 20.0) + 18.0),
            Span::Face => self.pick(48.0, 34.0),
            Span::Thumb => self.pick(62.0, 54.0),
            Span::Cast => self.pick(50.0, 28.0),
            Span::Sketch => self.pick(136.0, 124.0),
            Span::Bar => of_text(900.0, 330.0),
            Span::Portrait => self.pick(84.0, 56.0),
            Span::Picture => self.pick(180.0, 120.0),
            Span::Board => (self.window.y * 0.36).round(),
            Span::Badge => self.pick(44.0, 26.0),
            Span::Rule => self.pick(12.0, 8.0),
            Span::Message => (self.pick(54.0, TARGET) * self.asked.midpoint(self.zoom)).round(),
            Span::Couplet => of_text(44.0, 30.0),
            Span::Region => 4.0 * TARGET + 2.0,
            Span::Chart => self.pick(114.0, 80.0),
            Span::Packet => 62.0,
            Span::Pair => 2.0 * self.span(Span::Target) + self.pick(5.0, 4.0),
            Span::Sidebar => {
                let most = self.window.x * self.pick(0.3, 0.4);
                (self.pick(256.0, 280.0) * self.asked).min(most).round()
            }
            Span::Tile => of_text(90.0, 70.0),
            Span::NamedTile => of_text(112.0, 100.0),
            Span::Label => of_text(150.0, 110.0),
            Span::Card => of_text(225.0, 155.0),
            Span::Column => of_text(400.0, 300.0),
            Span::Dialog => of_text(540.0, 440.0),
            Span::Sheet => of_text(680.0, 680.0),
            Span::Window => self.window.x,
            Span::Wide => of_text(968.0, 968.0),
        }
    }

    /// The usual room between two things.
    pub fn gap(self) -> f32 {
        self.pick(12.0, 6.0)
    }

    /// Whether two panes are better side by side than one above the other.
    pub fn is_wide(self) -> bool {
        self.window.x > self.window.y && self.window.x >= 1.1 * self.span(Span::Column)
    }

    /// Whether there is room for what is only nice to have, such as a second way to do something.
    pub fn is_roomy(self) -> bool {
        self.form == Form::Desktop
    }

    /// Whether a row holds little more than one column.
    pub(super) fn is_narrow(self) -> bool {
        self.window.x < 2.0 * self.span(Span::Column)
    }
}
