//! The map of a region: its sites, and the paths from the colony to the boss.

use avb_core::campaign::{Access, OfferKind, Prize, Waypoint};

use super::{Wish, offer};
use crate::art::{Country, Sprite};
use crate::paint::theme::{self, fade, mix};
use crate::paint::{Rect, RectExt, Stamp, Vec2, around, vec2};
use crate::screen::parts::tiles;
use crate::ui::Ui;
use crate::ui::view::*;

/// A site's battle in the region, and its place among that battle's sites.
pub type Site = (usize, usize);

/// A site's side, as a share of the room that each has, where that is more than a finger needs.
const FILL: f32 = 0.56;

pub struct Region<'a> {
    pub stages: &'a [Vec<Waypoint>],
    pub country: Country,
    /// The index of the offer that is shown beside it.
    pub chosen: usize,
}

impl Region<'_> {
    pub(super) fn show(&self, ui: &mut Ui, land: Rect) -> Option<Wish> {
        ui.round(land, 13.0, mix(self.country.field, theme::PAPER, 0.35));
        let rows = self.stages.iter().map(Vec::len).max().unwrap_or(1).max(2) as f32;
        let cell = land.size() / vec2(self.stages.len() as f32 + 0.6, rows);
        let name = 1.3 * ui.sizes.style(Type::Caption).size;
        let side = (cell.min_element() * FILL).max(ui.sizes.span(Span::Face));
        let side = side.min(cell.y - name).floor();
        let centre = |(stage, nth): Site| {
            let down = (nth as f32 + 0.5) / self.stages[stage].len() as f32;
            land.point() + vec2(cell.x * (stage as f32 + 1.05), land.h * down - name / 2.0)
        };
        let home = vec2(land.x + cell.x * 0.3, land.center().y);
        for (landmark, down) in
            self.country.landmarks.iter().zip([0.5 * cell.y, land.h - 0.5 * cell.y])
        {
            ui.stamp(
                Stamp::new(*landmark, vec2(home.x, land.y + down), side.min(0.55 * cell.x).floor())
                    .faded(0.6),
            );
        }
        // The better a way stands, the later it is painted.
        let mut paths = Vec::new();
        for (site @ (stage, _), from) in self.sites() {
            paths.extend((stage == 0).then(|| (self.way(None, from), home, centre(site))));
            for &next in &from.next {
                let way = self.way(Some(from), &self.stages[stage + 1][next]);
                paths.push((way, centre(site), centre((stage + 1, next))));
            }
        }
        paths.sort_by_key(|path| path.0);
        paths.into_iter().for_each(|(way, from, to)| way.paint(ui, from, to, side / 7.0));
        ui.sprite(Sprite::QUEEN, home, (side * 0.9).min(cell.x * 0.55).floor());
        self.sites().fold(None, |wish, (site, it)| {
            let control = leaf(|ui, _| {
                self.paint(ui, it, around(centre(site), Vec2::splat(side)));
                None
            });
            let control =
                control.named(format!("{}, {}", it.name, it.summary())).id(site).ringless();
            let control = control.on_point(Wish::Read(site)).on_press(Wish::Choose(site));
            let reach = Vec2::splat((side + name).max(crate::ui::TARGET).min(cell.y));
            let with_name = around(centre(site) + Vec2::Y * name / 2.0, reach);
            wish.or(ui.show_in(with_name, control.selected(self.is_chosen(it))))
        })
    }

    fn sites(&self) -> impl Iterator<Item = (Site, &Waypoint)> {
        let stages = self.stages.iter().enumerate();
        stages.flat_map(|(stage, sites)| {
            sites.iter().enumerate().map(move |(nth, it)| ((stage, nth), it))
        })
    }

    fn is_chosen(&self, site: &Waypoint) -> bool {
        site.access == Access::Open(self.chosen)
    }

    fn way(&self, from: Option<&Waypoint>, to: &Waypoint) -> Way {
        match (from.map_or(Access::Taken, |it| it.access), to.access) {
            (Access::Missed, _) | (_, Access::Missed) => Way::Missed,
            (_, Access::Taken) => Way::Chosen,
            _ if self.is_chosen(to) || from.is_some_and(|it| self.is_chosen(it)) => Way::Chosen,
            _ => Way::Open,
        }
    }

    fn paint(&self, ui: &mut Ui, site: &Waypoint, disc: Rect) {
        let disc =
            if site.boss.is_some() { disc.inset(-0.15 * disc.w, -0.15 * disc.w) } else { disc };
        let (centre, side) = (disc.center(), disc.w.floor());
        let opacity = if site.access == Access::Missed { 0.35 } else { 1.0 };
        if self.is_chosen(site) || ui.has_focus() {
            let ring = if self.is_chosen(site) { theme::WHITE } else { fade(theme::WHITE, 0.5) };
            let pulse = 0.02 * (ui.time.idle * 3.0).sin();
            ui.dot(centre, side * (0.6 + pulse), ring);
        }
        let color = match site.access {
            Access::Taken => theme::FOOD,
            Access::Open(_) => offer::color(site.kind),
            Access::Ahead => mix(offer::color(site.kind), theme::PAPER, 0.5),
            Access::Missed => mix(self.country.field, theme::FADED, 0.6),
        };
        ui.dot(centre, side / 2.0, color);
        ui.border(disc, side / 2.0, 3.0, fade(theme::INK, opacity));
        site.boss.iter().for_each(|boss| tiles::alive(ui, disc, boss));
        let mut badge = |sprite, offset: Vec2, share: f32| {
            ui.stamp(
                Stamp::new(sprite, centre + offset * side, (side * share).floor()).faded(opacity),
            );
        };
        match site.prize.map(prize).filter(|_| site.boss.is_none()) {
            _ if site.access == Access::Taken => badge(Sprite::TICK, Vec2::ZERO, 0.55),
            Some(prize) => badge(prize, Vec2::ZERO, 0.66),
            None => {}
        }
        if site.kind == OfferKind::FierceBattle {
            badge(Sprite::SWORDS, vec2(-0.42, -0.3), 0.46);
        }
        if site.market {
            badge(Sprite::MARKET, vec2(0.55, 0.18), 0.55);
        }
        let style = ui.sizes.style(Type::Caption).centred();
        // A boss's name may be of any length, so it is left to the line under the map.
        let name = if site.boss.is_some() { "boss" } else { site.prize.map_or("", Prize::label) };
        ui.label(name, centre + Vec2::Y * (0.56 * side + 0.5 * style.size), style.faded(opacity));
    }
}

fn prize(prize: Prize) -> Sprite {
    match prize {
        Prize::Ant => Sprite::THROWER,
        Prize::Trait => Sprite::TRAIT,
        Prize::Pact => Sprite::PACT,
        _ => Sprite::GIFT,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Missed,
    Open,
    /// It was taken, or leads to or from the chosen site.
    Chosen,
}

impl Way {
    fn paint(self, ui: &mut Ui, from: Vec2, to: Vec2, width: f32) {
        let (edge, fill) = match self {
            Self::Missed => return ui.stroke(from, to, width / 2.0, fade(theme::SOIL, 0.18)),
            Self::Open => (theme::EARTH, theme::SAND),
            Self::Chosen => (theme::SOIL, theme::BEE),
        };
        ui.stroke(from, to, width + 4.0, edge);
        ui.stroke(from, to, width, fill);
    }
}
