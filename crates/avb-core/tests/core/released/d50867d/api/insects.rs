//! Species and their effects.

use std::hash::Hash;
use std::ops::Add;

use avb_core::{
    Aim, AntContext, Area, BeeContext, Board, Body, Bonus, Effect, Footing, InsectId, InsectStatus,
    Place, Side, Species, Target, Whom,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn signatures_and_traits() {
    signatures! {
        AntContext::species => for<'a> fn(&'a AntContext<'static>) -> &'a Species;
        AntContext::affect => fn(&mut AntContext<'static>, Whom, Effect);
        BeeContext::origin => fn(&BeeContext<'static>) -> Place;
        BeeContext::species => for<'a> fn(&'a BeeContext<'static>) -> &'a Species;
        BeeContext::affect => fn(&mut BeeContext<'static>, Whom, Effect);
        Effect::Hit => fn(u32) -> Effect;
        Effect::Heal => fn(u32) -> Effect;
        Effect::Give => fn(InsectStatus, u8) -> Effect;
        Effect::Store => fn(u32) -> Effect;
        Effect::Steal => fn(u32) -> Effect;
        Effect::Spawn => fn(&'static str) -> Effect;
        InsectStatus::ALL => &[InsectStatus];
        InsectStatus::name => fn(InsectStatus) -> &'static str;
        Whom::One => fn(InsectId) -> Whom;
        Aim::dash => fn(usize, &[i32]) -> Aim;
        Aim::sideways => fn(&[i32]) -> Aim;
        Bonus::NONE => Bonus;
        Bonus::deals => fn(i32) -> Bonus;
        Bonus::takes => fn(i32) -> Bonus;
        Footing::Upgrade => fn(&'static str) -> Footing;
        Species::area => fn(&Species) -> Area;
        Species::recharge => fn(&Species) -> u32;
        Species::footing => fn(&Species) -> Footing;
        Species::bonus => fn(&Species) -> Bonus;
        Species::aura => fn(&Species) -> Bonus;
        Species::guards => fn(&Species) -> bool;
        Species::is_boss => fn(&Species) -> bool;
        Species::offspring => fn(&Species) -> &'static [&'static str];
        Species::note => fn(&Species, &Body, &Board) -> Option<&'static str>;
        Target::Place => fn(Place) -> Target;
        Target::Queen => fn(usize) -> Target;
        [Effect::Kill, Effect::Release, Effect::Leave] => [Effect; 3];
        InsectStatus::Slowed => InsectStatus;
        InsectStatus::Shielded => InsectStatus;
        InsectStatus::Strengthened => InsectStatus;
        [Whom::Me, Whom::AntsInReach, Whom::BeesInReach] => [Whom; 3];
        [Area::Around, Area::Row] => [Area; 2];
        [Footing::Land, Footing::Water, Footing::AmongBees] => [Footing; 3];
    }
    fields! {
        Effect::Push { rows: i8, cols: i8 }
        Bonus { deals: i32, takes: i32 }
    }
    implement! {
        [Copy + Eq + Hash] Effect;
        [Copy + Ord + Hash + Serialize + DeserializeOwned] InsectStatus;
        [Copy + Eq + Hash + From<InsectId>] Whom;
        [Copy + Default + Eq + Hash + Serialize + DeserializeOwned] Area;
        [Copy + Default + Eq + Hash + Serialize + DeserializeOwned + Add<Output = Bonus>] Bonus;
        [Copy + Default + Eq + Hash] Footing;
        [DeserializeOwned] Side;
        [Copy + Ord + Hash] Target;
    }
    let _ = |target| match target {
        Target::Place(_) | Target::Queen(_) => {}
    };
    let _ = (Effect::Push { rows: 1, cols: -1 }, const { Aim::dash(2, &[0]) });
    const _: (Aim, [Bonus; 2]) = (Aim::sideways(&[1]), [Bonus::deals(1), Bonus::takes(1)]);
    const _: &str = InsectStatus::Slowed.name();
}
