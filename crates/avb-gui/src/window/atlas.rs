//! One texture that holds every picture in use, each at the size it is shown.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use macroquad::texture::{Image, Texture2D};

use super::raster::{Picture, Raster};
use crate::paint::{Rect, Vec2};

/// Where a picture is in the atlas.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// In pixels, margin included.
    pub area: Rect,
    /// From the picture's origin to the corner of `area`.
    pub offset: Vec2,
    pub colored: bool,
}

pub struct Atlas {
    texture: Texture2D,
    side: u16,
    entries: HashMap<Picture, Option<Entry>>,
    room: AtlasAllocator,
    overflowed: bool,
}

impl Atlas {
    pub fn new(side: u16) -> Self {
        let texture = Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
        let room = AtlasAllocator::new(size2(side.into(), side.into()));
        Self { texture, side, entries: HashMap::new(), room, overflowed: false }
    }

    pub fn texture(&self) -> &Texture2D {
        &self.texture
    }

    pub fn side(&self) -> u16 {
        self.side
    }

    /// Whether a picture has found no room.
    pub fn has_overflowed(&self) -> bool {
        self.overflowed
    }

    pub fn get(&mut self, picture: Picture) -> Option<Entry> {
        if let Some(&entry) = self.entries.get(&picture) {
            return entry;
        }
        let entry = picture.raster().and_then(|raster| self.upload(raster));
        self.entries.insert(picture, entry);
        entry
    }

    fn upload(&mut self, Raster { pixmap, offset, colored }: Raster) -> Option<Entry> {
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let room = self.room.allocate(size2(width.into(), height.into()));
        self.overflowed |= room.is_none();
        let corner = room?.rectangle.min;
        let image = Image { bytes: pixmap.take(), width, height };
        self.texture.update_part(&image, corner.x, corner.y, width.into(), height.into());
        let area = Rect::new(corner.x as f32, corner.y as f32, width.into(), height.into());
        Some(Entry { area, offset, colored })
    }
}
