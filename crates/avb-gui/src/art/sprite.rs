//! The sprite sheets, and the name of everything on them.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Tree};

/// The side of one sprite's cell on its sheet.
const CELL: f32 = 128.0;

static SHEETS: LazyLock<[Tree; 3]> = LazyLock::new(|| {
    let insects = include_str!("../../assets/insects.svg");
    [insects, include_str!("../../assets/props.svg"), include_str!("../../assets/icons.svg")]
        .map(super::svg::parse)
});

/// A square picture: a group on one of the sheets in `assets`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    sheet: usize,
    id: &'static str,
}

macro_rules! sprites {
    ($($sheet:literal: $($name:ident $id:literal),+;)+) => {
        impl Sprite {
            $($(pub const $name: Self = Self { sheet: $sheet, id: $id };)+)+
            #[cfg(test)]
            const ALL: &[Self] = &[$($(Self::$name),+),+];
        }
    };
}

sprites! {
    0: HARVESTER "harvester", THROWER "thrower", NASTY "nasty", SCHWARZENEGGER "schwarzenegger",
        SKUNK "skunk", BEE "bee", KILLER "killer", WINGS "wings", ANY_ANT "any-ant",
        ANY_BEE "any-bee", QUEEN "queen", DEAD_QUEEN "dead-queen", HIVE "hive",
        HIVE_EYES "hive-eyes", CROWN "crown";
    1: FOOD "food", ACORN "acorn", STAR "star", BURST "burst", PUFF "puff", SHIELD "shield",
        SWORD "sword", WARNING "warning", SHADOW "shadow", NO_ENTRY "no-entry", NO_STAR "no-star",
        CHAMBER "chamber";
    2: UNDO "undo", REDO "redo", BULB "bulb", EYE "eye", PAUSE "pause", PLAY "play", NEXT "next",
        PREVIOUS "previous", SOUND "sound", MUTED "muted", LEFT "left", RIGHT "right", LOCK "lock",
        TICK "tick", CLOCK "clock", ROBOT "robot", STRIPES "stripes", BIN "bin";
}

impl Sprite {
    /// Draws it to fill `pixmap`, but for `margin` pixels on each side.
    pub fn draw(self, pixmap: &mut Pixmap, margin: f32) {
        let Some(node @ Node::Group(group)) = SHEETS[self.sheet].node_by_id(self.id) else {
            return;
        };
        let Some(bounds) = node.abs_layer_bounding_box() else { return };
        let scale = (pixmap.width() as f32 - 2.0 * margin) / CELL;
        // resvg puts the node's own corner at the origin, where its cell's corner should be.
        let cell = group.transform();
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, margin, margin)
            .pre_translate(bounds.x() - cell.tx, bounds.y() - cell.ty);
        resvg::render_node(node, transform, &mut pixmap.as_mut());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn silhouette(sprite: Sprite) -> Vec<bool> {
        let mut pixmap = Pixmap::new(32, 32).unwrap();
        sprite.draw(&mut pixmap, 0.0);
        pixmap.pixels().iter().map(|pixel| pixel.alpha() > 127).collect()
    }

    #[test]
    fn every_name_has_a_picture() {
        for &sprite in Sprite::ALL {
            assert!(silhouette(sprite).contains(&true), "{sprite:?}");
        }
    }

    #[test]
    fn the_cast_can_be_told_apart_by_outline_alone() {
        use Sprite as S;
        let ants = [S::HARVESTER, S::THROWER, S::NASTY, S::SCHWARZENEGGER, S::SKUNK];
        let cast = [ants, [S::BEE, S::KILLER, S::QUEEN, S::DEAD_QUEEN, S::HIVE]].concat();
        for (index, &one) in cast.iter().enumerate() {
            for &other in &cast[..index] {
                let pixels = silhouette(one).into_iter().zip(silhouette(other));
                let different = pixels.filter(|(a, b)| a != b).count();
                assert!(different > 32 * 32 / 10, "{one:?} and {other:?}: {different}");
            }
        }
    }
}
