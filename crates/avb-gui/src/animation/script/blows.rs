//! How one insect gets at another: with a blow, a shove or a gift.

use avb_core::front::scene::{Beat, Range};
use avb_core::{Body, InsectStatus, Side};

use super::{FLIGHT, LUNGE, Script, WINDUP};
use crate::animation::actor::{Act, BLOW};
use crate::animation::{Effect, Timed};
use crate::art::{Look, Missile, Sprite};
use crate::grid::reach;
use crate::paint::vec2;
use crate::sound::effects;
use crate::sound::habits::Deed;

/// Damage within this time, in one place, shows as one number.
const TOGETHER: f32 = 0.3;

impl Script<'_> {
    /// Shows the cause of `beat` getting at its insect, and lands the beat as it does.
    pub(super) fn strike(&mut self, beat: &Beat, range: Range) {
        let (by, species) = (&beat.by, self.species(&beat.by));
        // A guard takes the sting where the bee aimed it.
        let aim = self.go.ward.take().unwrap_or(beat.insect);
        let (from, to, look) = (self.spot(by).centre, self.spot(&aim), Look::of(species));
        let stings = species.side() == Side::Bee && range == Range::Near;
        self.land(beat, if stings { LUNGE * BLOW } else { WINDUP });
        match (range, look.missile.filter(|_| !stings)) {
            (Range::Area, _) => {
                if self.clouds.get(&by.id()).is_none_or(|&last| self.now > last + TOGETHER) {
                    self.clouds.insert(by.id(), self.now);
                    let reach = reach(self.after, species, by.place());
                    self.act(by, -0.3, 0.3, Act::Heave);
                    self.effect(-0.26, 0.75, Effect::Cloud { cloud: look.cloud, from, reach });
                    self.voice(-0.26, by, Deed::Burst);
                }
            }
            // A bee deep in a crowd shows only in the number.
            _ if to.size == 0.0 || by.id() == aim.id() => {}
            (Range::Near, None) => {
                self.act(by, -LUNGE * BLOW, LUNGE, Act::Lunge(to.centre));
                self.voice(-0.05, by, Deed::Strike);
            }
            (Range::Near | Range::Afar, missile) => {
                let missile = missile.unwrap_or(Missile::Lobbed(Sprite::BURST));
                self.act(by, -0.31, 0.32, Act::Throw);
                self.effect(-0.21, 0.21, Effect::Missile { missile, from, to: to.centre });
                self.voice(-0.21, by, Deed::Strike);
            }
        }
    }

    pub(super) fn hurt(&mut self, &Beat { by, insect, .. }: &Beat, damage: u32) {
        let (at, species) = (self.spot(&insect).centre, self.species(&insect));
        if damage == 0 || species.bonus().takes < 0 {
            self.sign(Sprite::SHIELD, &insect);
        }
        if damage > self.species(&by).stats().damage() && self.is_urged_on(&by) {
            self.sign(Sprite::STRENGTHENED, &by);
        }
        let victim = species.side();
        self.sound(0.0, if victim == Side::Ant { effects::STING } else { effects::HIT });
        if damage == 0 {
            return;
        }
        self.act(&insect, 0.0, 0.25, Act::Flinch(insect));
        let key = (insect.place(), victim);
        let latest = self.numbers.get(&key).map(|&index| &mut self.timeline.effects[index]);
        if let Some(Timed { start, what: Effect::Damage { amount, .. }, .. }) = latest
            && self.now < *start + TOGETHER
        {
            *amount = amount.saturating_add(damage);
        } else {
            self.effect(0.0, 0.2, Effect::Impact(at));
            self.numbers.insert(key, self.timeline.effects.len());
            self.effect(0.0, 0.62, Effect::Damage { at, amount: damage, victim });
        }
    }

    fn is_urged_on(&self, insect: &Body) -> bool {
        insect.is(InsectStatus::Strengthened) || self.before.bonus_of(insect).deals > 0
    }

    pub(super) fn shove(&mut self, beat: &Beat) {
        let (insect, is_near) = (&beat.insect, self.is_near(beat));
        self.strike(beat, if is_near { Range::Near } else { Range::Afar });
        let to = self.destination(insect, self.spot(insect).size);
        self.effect(0.0, 0.2, Effect::Impact(self.spot(insect).centre));
        self.act(insect, 0.0, FLIGHT * 1.3, Act::Tumble(to));
        self.voice(0.0, &beat.by, Deed::Fling);
    }

    fn is_near(&self, beat: &Beat) -> bool {
        (self.spot(&beat.by).centre - self.spot(&beat.insect).centre).abs().max_element() < 1.5
    }

    /// The guard dashes in front of `ward`, in time for the sting that comes next.
    pub(super) fn guard(&mut self, beat: &Beat, ward: Body) {
        self.land(beat, 0.0);
        let (ward_at, bee_at) = (self.spot(&ward).centre, self.spot(&beat.by).centre);
        let (from, between) = (self.spot(&beat.insect).centre, ward_at.lerp(bee_at, 0.3));
        // A lunge stops well short of where it points.
        self.act(&beat.insect, -0.02, LUNGE * 1.2, Act::Lunge(from.lerp(between, 1.5)));
        self.effect(0.1, 0.5, Effect::Sign(Sprite::SHIELDED, ward_at - vec2(0.2, 0.2)));
        self.go.cues.insert(ward.id(), self.now + LUNGE * BLOW);
        self.voice(LUNGE * BLOW, &beat.insect, Deed::Guard);
        self.go.ward = Some(ward);
    }

    /// Sends `sprite` from the cause of `beat` to its insect, which is changed as it arrives.
    pub(super) fn give(&mut self, beat: &Beat, sprite: Sprite) {
        let (from, to) = (self.spot(&beat.by).centre, self.spot(&beat.insect));
        self.land(beat, WINDUP);
        if beat.by.id() != beat.insect.id() && to.size > 0.0 {
            self.act(&beat.by, -WINDUP, 0.3, Act::Heave);
            let missile = Missile::Lobbed(sprite);
            self.effect(-0.26, 0.26, Effect::Missile { missile, from, to: to.centre });
        }
        self.sign(sprite, &beat.insect);
        self.act(&beat.insect, 0.0, 0.0, Act::Become(beat.insect));
    }

    /// Pops `sprite` up on an insect that can be seen.
    pub(super) fn sign(&mut self, sprite: Sprite, insect: &Body) {
        let spot = self.spot(insect);
        if spot.size > 0.0 {
            self.effect(
                0.0,
                0.45,
                Effect::Sign(sprite, spot.centre + vec2(-0.2, 0.05) * spot.size),
            );
        }
    }
}
