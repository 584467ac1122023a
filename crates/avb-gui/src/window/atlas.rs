//! One texture that holds every picture in use, each at the size it is shown.

use std::collections::HashMap;

use macroquad::texture::{Image, Texture2D};

use super::raster::{Picture, Raster};
use crate::paint::{Rect, Vec2, vec2};

/// Where a picture is in the atlas.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// In pixels, margin included.
    pub area: Rect,
    /// From the picture's origin to the corner of `area`.
    pub offset: Vec2,
}

pub struct Atlas {
    texture: Texture2D,
    side: u16,
    entries: HashMap<Picture, Option<Entry>>,
    /// Each row of pictures: its top and height, and how much of its width is used.
    shelves: Vec<Rect>,
    overflowed: bool,
}

impl Atlas {
    pub fn new(side: u16) -> Self {
        let texture = Texture2D::from_rgba8(side, side, &vec![0; usize::from(side).pow(2) * 4]);
        Self { texture, side, entries: HashMap::new(), shelves: Vec::new(), overflowed: false }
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

    fn upload(&mut self, Raster { pixmap, offset }: Raster) -> Option<Entry> {
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        let area = self.find_room(vec2(width.into(), height.into()));
        self.overflowed |= area.is_none();
        let area = area?;
        let image = Image { bytes: pixmap.take(), width, height };
        self.texture.update_part(&image, area.x as i32, area.y as i32, width.into(), height.into());
        Some(Entry { area, offset })
    }

    fn find_room(&mut self, size: Vec2) -> Option<Rect> {
        let side = f32::from(self.side);
        let height = (size.y / 8.0).ceil() * 8.0;
        // Large pictures are seldom of one height, and a shelf for each would waste most of the room.
        let suits =
            |shelf: &Rect| (height..=1.5 * height).contains(&shelf.h) && shelf.w + size.x <= side;
        if !self.shelves.iter().any(suits) {
            let top = self.shelves.last().map_or(0.0, Rect::bottom);
            if top + height > side {
                return None;
            }
            self.shelves.push(Rect::new(0.0, top, 0.0, height));
        }
        let shelf = self.shelves.iter_mut().find(|shelf| suits(shelf))?;
        shelf.w += size.x;
        Some(Rect::new(shelf.w - size.x, shelf.y, size.x, size.y))
    }
}
