//! The typefaces: Fredoka, and DejaVu Sans for the characters that it lacks.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The fonts' licence notices, which must go wherever the program does.
pub const NOTICES: &str = include_str!("../../assets/FONT-LICENSES.txt");

/// The height of a capital, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.7;

static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
    let medium: &[u8] = include_bytes!("../../assets/Fredoka-Medium.ttf");
    let bold = include_bytes!("../../assets/Fredoka-Bold.ttf");
    [medium, bold, dejavu::sans::regular()]
        .map(|bytes| Face::parse(bytes, 0).expect("the embedded fonts are valid"))
});
const FALLBACK: usize = 2;

/// Text is measured many times a frame, and nearly all of it is ASCII.
static ASCII_ADVANCES: LazyLock<[[f32; 128]; 2]> = LazyLock::new(|| {
    [false, true].map(|bold| {
        let mut advances =
            std::array::from_fn(|code| Glyph::of((code as u8).into(), bold).advance());
        // Fredoka's own space is so narrow that small words run together.
        advances[usize::from(b' ')] *= 1.2;
        advances
    })
});

/// How far `character` moves the pen on, as a share of the font size.
pub fn advance(character: char, bold: bool) -> f32 {
    let known = ASCII_ADVANCES[usize::from(bold)].get(character as usize).copied();
    known.unwrap_or_else(|| Glyph::of(character, bold).advance())
}

/// One character of one typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    face: usize,
    id: u16,
}

impl Glyph {
    pub fn of(character: char, bold: bool) -> Self {
        let character = if character.is_control() { ' ' } else { character };
        let find = |face: usize| Some(Self { face, id: FACES[face].glyph_index(character)?.0 });
        find(bold.into()).or_else(|| find(FALLBACK)).unwrap_or(Self { face: FALLBACK, id: 0 })
    }

    fn advance(self) -> f32 {
        f32::from(FACES[self.face].glyph_hor_advance(GlyphId(self.id)).unwrap_or(0)) * self.unit()
    }

    /// The unit of [`trace`](Self::trace), as a share of the font size.
    pub fn unit(self) -> f32 {
        1.0 / f32::from(FACES[self.face].units_per_em())
    }

    pub fn trace(self, pen: &mut dyn OutlineBuilder) {
        FACES[self.face].outline_glyph(GlyphId(self.id), pen);
    }
}
