//! The sprite sheets, and the name of everything on them.

use std::sync::LazyLock;

use avb_core::{Gift, GiftKind, Ground, InsectStatus, Place, Power};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Tree};

use super::svg::parse;

/// The side of one sprite's cell on its sheet.
const CELL: f32 = 128.0;
/// The insects of a sheet share one eye, so putting a lid in its place shuts them all.
const EYE: &str = r#"<g id="eye">"#;
const SHUT_EYE: &str = r#"<path id="eye" d="M-6 1Q0 7 6 1"/><g>"#;

/// A square picture: a group on one of the sheets in `assets`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    sheet: Sheet,
    pub id: &'static str,
    is_blinking: bool,
}

macro_rules! sprites {
    ($($sheet:ident $file:literal: $($name:ident $id:literal),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Sheet { $($sheet),+ }

        impl Sheet {
            /// Each is parsed when it is first drawn from, to keep the first frame quick.
            fn tree(self, is_blinking: bool) -> &'static Tree {
                match self {
                    $(Self::$sheet => {
                        static SVG: &str = include_str!(concat!("../../assets/", $file));
                        static OPEN: LazyLock<Tree> = LazyLock::new(|| parse(SVG));
                        static SHUT: LazyLock<Tree> = LazyLock::new(|| parse(&SVG.replace(EYE, SHUT_EYE)));
                        if is_blinking { &SHUT } else { &OPEN }
                    })+
                }
            }
        }

        impl Sprite {
            $($(pub const $name: Self = Self { sheet: Sheet::$sheet, id: $id, is_blinking: false };)+)+
            #[cfg(test)]
            const ALL: &[Self] = &[$($(Self::$name),+),+];
        }
    };
}

sprites! {
    Landmarks "landmarks.svg": BLOSSOM_TREE "blossom-tree", TOADSTOOL_HOUSE "toadstool-house",
        WINDMILL "windmill", PICNIC "picnic", DANDELION "dandelion", SIGNPOST "signpost", MINE "mine",
        CART "cart", CRANE "crane", CRYSTALS "crystals", FOSSIL "fossil", CAIRN "cairn",
        WILLOW "willow", BULRUSHES "bulrushes", FROG "frog", HERON "heron", STILT_HUT "stilt-hut",
        SUNKEN_BOOT "sunken-boot", APPLE_TREE "apple-tree", PUMPKINS "pumpkins",
        SCARECROW "scarecrow", BARREL "barrel", LANTERN "lantern", GREAT_HIVE "great-hive";
    Menu "menu.svg": QUESTION "question", BOOK "book", FOLDER "folder", GEAR "gear",
        INVADER "invader", CUP "cup", HAMMER "hammer";
    Gifts "gifts.svg": GIFT "gift", TRAIT "trait", PACT "pact", NECTAR "nectar", MARKET "market",
        SWORDS "swords";
    Insects "insects.svg": HARVESTER "harvester", THROWER "thrower", NASTY "nasty",
        SCHWARZENEGGER "schwarzenegger", SKUNK "skunk", BEE "bee", KILLER "killer", WINGS "wings",
        ANY_ANT "any-ant", ANY_BEE "any-bee", QUEEN "queen", DEAD_QUEEN "dead-queen", HIVE "hive",
        HIVE_EYES "hive-eyes", CROWN "crown";
    Ants "ants.svg": WOOD "wood", FIRE "fire", TRAPJAW "trapjaw", WEAVER "weaver", MEDIC "medic",
        TURTLE "turtle", ARMY "army", BULLET "bullet", BULLET_RESTING "bullet-resting",
        HONEYPOT "honeypot", HONEYPOT_FULL "honeypot-full", RAFT "raft", EXPLODING "exploding",
        CITRONELLA "citronella", DAIRY "dairy", LEAFCUTTER "leafcutter", DRIVER "driver";
    Bees "bees.svg": WASP "wasp", CARPENTER "carpenter", DIGGER "digger", ROBBER "robber",
        NURSE "nurse", CUCKOO "cuckoo", SWEAT "sweat", BUMBLE "bumble", HORNET "hornet", HAWK "hawk",
        CARDER "carder", MOTH "moth", MATRIARCH "matriarch";
    Props "props.svg": FOOD "food", ACORN "acorn", STAR "star", BURST "burst", PUFF "puff",
        SHIELD "shield", SWORD "sword", WARNING "warning", SHADOW "shadow", NO_ENTRY "no-entry",
        NO_STAR "no-star", CHAMBER "chamber";
    Effects "effects.svg": ACID "acid", DART "dart", FLAME "flame", BLAST "blast", HEAL "heal",
        MOUND "mound", HONEY "honey", BOLT "bolt", WEB "web", EGG "egg", SPLASH "splash",
        SLOWED "slowed", SHIELDED "shielded", STRENGTHENED "strengthened", RECHARGE "recharge",
        BOSS "boss", WAVE "wave", ONE_WAY "one-way", GUST "gust", HOLD "hold", CARRY "carry",
        RALLY "rally", GOAL "goal", MOBILE "mobile", LEAF "leaf";
    Ground "ground.svg": ROCK_1 "rock-1", ROCK_2 "rock-2", ROCK_3 "rock-3", WATER_1 "water-1",
        WATER_2 "water-2", FLOWERS_1 "flowers-1", FLOWERS_2 "flowers-2";
    Icons "icons.svg": UNDO "undo", REDO "redo", BULB "bulb", EYE "eye", PAUSE "pause", PLAY "play",
        SHARE "share", DOWNLOAD "download",
        NEXT "next", PREVIOUS "previous", SOUND "sound", MUTED "muted", LEFT "left", RIGHT "right",
        LOCK "lock", TICK "tick", CLOCK "clock", ROBOT "robot", STRIPES "stripes", BIN "bin",
        DISMISS "dismiss", ZOOM_IN "zoom-in", ZOOM_OUT "zoom-out", REBUILD "rebuild", SKULL "skull",
        WAIT "wait", QUIT "quit";
}

impl Sprite {
    /// One with no picture of its own has that of its kind.
    pub fn of_gift(gift: Gift) -> Self {
        match gift.kind() {
            _ if Sheet::Gifts.tree(false).node_by_id(gift.key()).is_some() => {
                Self { id: gift.key(), ..Self::GIFT }
            }
            GiftKind::Trait => Self::TRAIT,
            GiftKind::Pact => Self::PACT,
            _ => Self::GIFT,
        }
    }

    /// With its eyes shut.
    pub fn blinking(self) -> Self {
        Self { is_blinking: true, ..self }
    }

    /// What lies on `place`, if it is of that ground. Neighbours get different pictures.
    pub fn of_ground(ground: Ground, place: Place) -> Option<Self> {
        let pictures: &[Self] = match ground {
            Ground::Rock => &[Self::ROCK_1, Self::ROCK_2, Self::ROCK_3],
            Ground::Water => &[Self::WATER_1, Self::WATER_2],
            Ground::Flowers => &[Self::FLOWERS_1, Self::FLOWERS_2],
            _ => return None,
        };
        Some(pictures[(place.row() + place.col()) % pictures.len()])
    }

    /// The badge of an insect that is under `status`.
    pub fn of_status(status: InsectStatus) -> Self {
        match status {
            InsectStatus::Slowed => Self::SLOWED,
            InsectStatus::Shielded => Self::SHIELD,
            InsectStatus::Strengthened => Self::STRENGTHENED,
            _ => Self::STAR,
        }
    }

    pub fn of_power(power: Power) -> Self {
        match power {
            Power::Gust => Self::GUST,
            Power::Hold => Self::HOLD,
            Power::Carry => Self::CARRY,
            Power::Shield => Self::SHIELD,
            Power::Rally => Self::RALLY,
            _ => Self::STAR,
        }
    }

    /// Draws it to fill `pixmap`, but for `margin` pixels on each side.
    pub fn draw(self, pixmap: &mut Pixmap, margin: f32) {
        let Some(node @ Node::Group(group)) = self.sheet.tree(self.is_blinking).node_by_id(self.id)
        else {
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
        let gifts = Gift::all().chain(Gift::traits());
        let gifts = gifts.map(|gift| Sprite { id: gift.key(), ..Sprite::GIFT });
        for sprite in Sprite::ALL.iter().copied().chain(gifts) {
            assert!(silhouette(sprite).contains(&true), "{sprite:?}");
        }
    }

    #[test]
    fn every_status_power_and_ground_has_a_picture_of_its_own() {
        assert!(Power::ALL.iter().all(|&power| Sprite::of_power(power) != Sprite::STAR));
        assert!(InsectStatus::ALL.iter().all(|&status| Sprite::of_status(status) != Sprite::STAR));
        let bare =
            Ground::ALL.iter().filter(|&&it| Sprite::of_ground(it, Place::default()).is_none());
        assert!(bare.eq(&[Ground::Plain, Ground::Hive]));
    }

    #[test]
    fn the_cast_can_be_told_apart_by_outline_alone() {
        use Sprite as S;
        let ants = [S::HARVESTER, S::THROWER, S::NASTY, S::SCHWARZENEGGER, S::SKUNK];
        let first = [ants, [S::BEE, S::KILLER, S::QUEEN, S::DEAD_QUEEN, S::HIVE]].concat();
        let later =
            S::ALL.iter().filter(|sprite| matches!(sprite.sheet, Sheet::Ants | Sheet::Bees));
        let cast: Vec<_> = first.iter().chain(later).copied().collect();
        for (index, &one) in cast.iter().enumerate() {
            for &other in &cast[..index] {
                let pixels = silhouette(one).into_iter().zip(silhouette(other));
                let different = pixels.filter(|(a, b)| a != b).count();
                assert!(different > 32 * 32 / 10, "{one:?} and {other:?}: {different}");
            }
        }
    }
}
