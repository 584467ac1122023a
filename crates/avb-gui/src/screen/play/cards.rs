//! The cards in the hand, and under them the swarm, as fully as there is room for.

use avb_core::front::{Entry, Held, outlook};
use avb_core::{Board, Species};

use super::controls::Control;
use super::hand::Hand;
use crate::art::{Look, Sprite};
use crate::board::hive;
use crate::paint::theme::{self, mix};
use crate::paint::{Canvas, Color, Rect, RectExt, Style, vec2};
use crate::ui::Ui;
use crate::ui::view::*;

/// Fewer packets than this are no taller for it.
const PACKETS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// The bees have cards too.
    All,
    /// Each ant has its line.
    Ants,
    /// The same, in smaller type.
    Tight,
    /// The same, and the swarm has only the room that is left.
    Crowded,
    Brief,
}

#[derive(Clone, Copy)]
pub struct Cards<'a> {
    pub hand: &'a Hand,
    pub board: &'a Board,
    /// As they are shown, which may be half-way through a turn.
    pub food: u32,
    pub bees_in_hive: u32,
}

impl<'a> Cards<'a> {
    pub fn node(self, ui: &Ui) -> Node<'a, Control> {
        if ui.sizes.is_roomy() {
            let details =
                [Detail::All, Detail::Ants, Detail::Tight, Detail::Crowded, Detail::Brief];
            return fitting(details, move |it| self.in_full(it));
        }
        let spare = PACKETS.saturating_sub(self.ants().count()) as u8;
        let packets =
            self.ants().map(|(index, ant)| self.pickable(index, ant, self.packet(index, ant)));
        bounded(column(packets).with([spacer().share(spare).when(spare > 0)]).gap(Gap::Small))
    }

    fn ants(self) -> impl Iterator<Item = (usize, &'a Species)> {
        self.board.level().ants().iter().enumerate()
    }

    fn in_full(self, detail: Detail) -> Node<'a, Control> {
        let ant = |(index, ant)| {
            let price = picture(move |ui, rect| self.paint_price(ui, rect, ant));
            let face = face(ant, price.width(Span::Target).height(Span::Icon), detail);
            let face = face.color(self.paper(index, ant));
            let is_untold =
                detail == Detail::Brief || ant.recharge() > 0 || !ant.traits().is_empty();
            self.pickable(index, ant, if is_untold { face.tip(self.about(ant)) } else { face })
        };
        let (label, swarm) = (hive::heading(self.bees_in_hive), outlook::swarm(self.board));
        let bee = |(bee, amount)| {
            face(bee, heading(amount), detail).color(mix(theme::PAPER, theme::HIVE, 0.55))
        };
        let swarm = match detail {
            Detail::All => column([label]).with(swarm.into_iter().map(bee)).gap(Gap::Small),
            Detail::Crowded => counter([label, hive::portraits(swarm).grow()]).share(u8::MAX),
            _ if swarm.len() > PACKETS => {
                counter([label, hive::portraits(swarm).height(Span::Portrait)])
            }
            _ => counter([label, hive::portraits(swarm).height(Span::Badge)]),
        };
        column(self.ants().map(ant)).with([spacer(), swarm]).gap(Gap::Small)
    }

    /// A portrait and a price, side by side or one above the other.
    fn packet(self, index: usize, ant: &'a Species) -> Node<'a, Control> {
        let paint = move |ui: &mut Ui, rect: Rect| {
            ui.round(rect.inset(1.0, 1.0), 10.0, self.paper(index, ant));
            ui.border(rect, 10.0, 2.0, theme::INK);
            let mut inside = rect.inset(4.0, 3.0);
            let tag = match inside.w > 1.5 * inside.h {
                true => inside.cut_right(inside.w * 0.47).centred(rect.w * 0.43, 20.0),
                false => Rect { y: inside.bottom() - 17.0, ..inside.centred(40.0, 17.0) },
            };
            inside.cut_bottom((inside.h - inside.w).clamp(0.0, tag.h));
            Look::of(ant).portrait(ui, inside.center(), inside.size().min_element().floor() + 2.0);
            self.paint_price(ui, tag, ant);
        };
        picture(paint).height(Span::Target).grow().tip(self.about(ant))
    }

    fn pickable(self, index: usize, ant: &Species, face: Node<'a, Control>) -> Node<'a, Control> {
        let is_held = self.hand.held == Held::Card(index);
        let badges = move |ui: &mut Ui, rect: Rect| {
            self.hand.notice_grab(ui, rect, index);
            if is_held {
                ui.border(rect.inset(-3.0, -3.0), 15.0, 4.0, theme::BEE);
            }
            if index < 9 && ui.sizes.is_roomy() && !ui.is_finger() {
                let key = rect.point() + vec2(4.0, 6.0);
                ui.dot(key, 9.0, theme::INK);
                ui.label(&(index + 1).to_string(), key, Style::bold(13.0, theme::PAPER).centred());
            }
        };
        let card = face.named(ant.name()).note(self.about(ant)).overlay(badges);
        card.on_press(Control::Pick(index)).selected(is_held).unfocusable()
    }

    fn about(self, ant: &Species) -> String {
        let mut about = vec![Entry::of(ant).to_string(), ant.description().to_owned()];
        about.extend(outlook::traits(ant).into_iter().chain([outlook::terms(ant, self.board)]));
        about.join(" ")
    }

    fn can_buy(self, ant: &Species) -> bool {
        ant.stats().cost() <= self.food && self.board.recharge_left(ant.id()) == 0
    }

    fn paper(self, index: usize, ant: &Species) -> Color {
        let light = if self.hand.held == Held::Card(index) { 0.35 } else { 0.0 };
        let shade = if self.can_buy(ant) { 0.0 } else { 0.36 };
        mix(mix(theme::PAPER, theme::BEE, light), theme::SOIL, shade)
    }

    /// Its cost, or the turns until it has recharged.
    fn paint_price(self, canvas: &mut Canvas, mut tag: Rect, ant: &Species) {
        let (icon, number) = match self.board.recharge_left(ant.id()) {
            0 => (Sprite::FOOD, ant.stats().cost()),
            wait => (Sprite::RECHARGE, wait),
        };
        tag = tag.centred(tag.w, tag.h.min(tag.w / 2.0));
        canvas.round(tag, tag.h / 2.0, if self.can_buy(ant) { theme::INK } else { theme::RUST });
        if number < 100 {
            canvas.sprite(icon, tag.cut_left(tag.h - 2.0).center() + vec2(2.0, 0.0), tag.h - 5.0);
        }
        let size = if number < 1000 { (tag.h - 4.0).max(15.0) } else { 13.0 };
        canvas.text(
            &number.to_string(),
            tag.inset(1.0, 0.0),
            Style::bold(size, theme::PAPER).centred(),
        );
    }
}

/// A portrait, a name and numbers, with a `tag` after those.
fn face<'a>(species: &'a Species, tag: Node<'a, Control>, detail: Detail) -> Node<'a, Control> {
    let stats = species.stats();
    let facts = [
        (Sprite::SHIELD, "", stats.armor()),
        (Sprite::SWORD, "", stats.damage()),
        (Sprite::FOOD, "+", species.income()),
        (Sprite::RECHARGE, "", species.recharge()),
    ];
    let facts = facts.into_iter().filter(|fact| fact.2 > 0).map(|(icon, sign, number)| {
        let icon = picture(move |ui, rect| ui.sprite(icon, rect.center(), rect.h * 0.8));
        strip([icon.square(Span::Icon), caption(format!("{sign}{number}"))]).gap(Gap::None)
    });
    let numbers = strip([row(facts).gap(Gap::Small).grow(), tag]).gap(Gap::None);
    let portrait = picture(|ui, rect| Look::of(species).portrait(ui, rect.center(), rect.w + 4.0));
    let (name, line) = match detail {
        Detail::All | Detail::Ants => (Type::Heading, Type::Fine),
        Detail::Tight | Detail::Crowded | Detail::Brief => (Type::Subheading, Type::Tiny),
    };
    let head = [
        portrait.square(Span::Badge),
        column([words(name, species.name()), numbers]).gap(Gap::None).grow(),
    ];
    let line = words(line, species.description()).when(detail != Detail::Brief);
    card([strip(head).gap(Gap::Small), line]).gap(Gap::None)
}
