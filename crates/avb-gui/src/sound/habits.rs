//! What an insect's deeds sound like: its own sound where that is its habit, or else the usual one.

use avb_core::{Side, Species};

use super::Waveform::{Noise, Saw, Sine, Square, Triangle};
use super::effects::{self, chime};
use super::{Note, Sound};

/// Something that an insect is heard to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It is placed, or it leaves the hive.
    Arrive,
    Fly,
    /// It hits one insect, near or far.
    Strike,
    /// It hits all around it.
    Burst,
    /// It moves another insect.
    Fling,
    Heal,
    /// It gives another insect a status.
    Affect,
    Guard,
    Gather,
    Steal,
    /// It lets other insects out.
    Hatch,
    Dismissed,
    Die,
}

pub fn of(species: &Species, deed: Deed) -> Sound {
    let own = HABITS.iter().find(|habit| (habit.0, habit.1) == (species.key(), deed));
    own.map_or_else(|| usual(species.side(), deed), |habit| habit.2)
}

/// The sound that it is best known by.
pub fn signature(species: &Species) -> Sound {
    let own = HABITS.iter().find(|habit| habit.0 == species.key());
    own.map_or_else(|| usual(species.side(), Deed::Arrive), |habit| habit.2)
}

fn usual(side: Side, deed: Deed) -> Sound {
    match (deed, side) {
        (Deed::Arrive, Side::Ant) => effects::PLACE,
        (Deed::Arrive, Side::Bee) | (Deed::Hatch, _) => effects::BUZZ,
        // A swarm flies and stings every turn, and what it hits is heard anyway.
        (Deed::Fly, _) | (Deed::Strike, Side::Bee) => &[],
        (Deed::Strike | Deed::Fling, _) => effects::THROW,
        (Deed::Burst, _) => effects::SPRAY,
        (Deed::Heal | Deed::Affect, _) => effects::HINT,
        (Deed::Guard, _) => effects::HIT,
        (Deed::Gather, _) => effects::HARVEST,
        (Deed::Steal, _) => effects::REFUSE,
        (Deed::Dismissed, _) => effects::UNDO,
        (Deed::Die, Side::Ant) => effects::ANT_DIES,
        (Deed::Die, Side::Bee) => effects::BEE_DIES,
    }
}

/// A species' first row is its signature.
const HABITS: &[(&str, Deed, Sound)] = &[
    ("harvester", Deed::Gather, effects::HARVEST),
    ("thrower", Deed::Strike, effects::THROW),
    ("nasty", Deed::Strike, NIP),
    ("schwarzenegger", Deed::Strike, PUNCH),
    ("skunk", Deed::Burst, effects::SPRAY),
    ("wood", Deed::Strike, SQUIRT),
    ("fire", Deed::Burst, FLARE),
    ("trapjaw", Deed::Fling, SNAP),
    ("weaver", Deed::Affect, SILK),
    ("medic", Deed::Heal, MEND),
    ("turtle", Deed::Guard, SHELL),
    ("army", Deed::Arrive, BUGLE),
    ("bullet", Deed::Strike, SHOT),
    ("honeypot", Deed::Gather, DRIP),
    ("honeypot", Deed::Dismissed, UNCORK),
    ("raft", Deed::Arrive, SPLASH),
    ("exploding", Deed::Burst, BLAST),
    ("citronella", Deed::Arrive, SPRITZ),
    ("dairy", Deed::Arrive, COWBELL),
    ("dairy", Deed::Gather, &[bubble(520.0, 0.0)]),
    ("leafcutter", Deed::Arrive, SNIP),
    ("driver", Deed::Fly, PATTER),
    ("bee", Deed::Arrive, effects::BUZZ),
    ("killer", Deed::Arrive, &wings(120.0, 165.0, 0.5, 0.08)),
    ("wasp", Deed::Fly, &wings(520.0, 250.0, 0.26, 0.06)),
    ("carpenter", Deed::Arrive, KNOCK),
    ("digger", Deed::Fly, SCRAPE),
    ("robber", Deed::Steal, SNATCH),
    ("nurse", Deed::Heal, HUM),
    ("cuckoo", Deed::Hatch, CUCKOO),
    ("sweat", Deed::Arrive, &wings(640.0, 780.0, 0.22, 0.035)),
    ("bumble", Deed::Arrive, &wings(62.0, 84.0, 1.0, 0.16)),
    ("bumble", Deed::Burst, RUMBLE),
    ("hornet", Deed::Arrive, &wings(150.0, 92.0, 1.0, 0.14)),
    ("hornet", Deed::Hatch, &wings(200.0, 420.0, 0.5, 0.09)),
    ("hawk", Deed::Affect, ZAP),
    ("hawk", Deed::Arrive, &wings(700.0, 110.0, 1.0, 0.11)),
    ("carder", Deed::Arrive, &wings(240.0, 130.0, 0.9, 0.12)),
    ("moth", Deed::Arrive, SQUEAK),
    ("moth", Deed::Fly, &[puff(240.0, 0.0, 0.7), puff(200.0, 0.14, 0.7)]),
    ("matriarch", Deed::Hatch, PIPING),
    ("matriarch", Deed::Arrive, &wings(98.0, 147.0, 1.0, 0.13)),
];

/// Two saws, a little out of tune, beat like wings.
const fn wings(from: f32, to: f32, seconds: f32, gain: f32) -> [Note; 2] {
    [
        Note::new(Saw, from, seconds).to(to).gain(gain),
        Note::new(Saw, from * 1.05, seconds).to(to * 1.06).gain(gain),
    ]
}

const fn puff(hertz: f32, start: f32, gain: f32) -> Note {
    Note::new(Noise, hertz, 0.05).after(start).gain(gain)
}

const fn bubble(hertz: f32, start: f32) -> Note {
    Note::new(Sine, hertz, 0.07).to(hertz * 1.8).after(start).gain(0.22)
}

const NIP: Sound = &[puff(4000.0, 0.0, 0.25), puff(5000.0, 0.07, 0.25)];
const PUNCH: Sound = &[Note::new(Sine, 150.0, 0.2).to(48.0).gain(0.6), puff(700.0, 0.0, 0.5)];
const SQUIRT: Sound = &[Note::new(Noise, 5000.0, 0.16).to(1800.0).gain(0.2), bubble(700.0, 0.0)];
/// A whoosh, which crackles as it dies.
const FLARE: Sound = &[
    Note::new(Noise, 250.0, 0.55).to(1500.0).gain(0.7),
    puff(6000.0, 0.2, 0.2),
    puff(5000.0, 0.31, 0.16),
    puff(6500.0, 0.38, 0.12),
];
const SNAP: Sound =
    &[puff(6000.0, 0.0, 0.45), Note::new(Triangle, 220.0, 0.3).to(990.0).after(0.03).gain(0.24)];
const SILK: Sound = &[
    Note::new(Triangle, 1568.0, 0.25).to(1480.0).gain(0.14),
    Note::new(Triangle, 1175.0, 0.25).to(1109.0).after(0.06).gain(0.14),
    Note::new(Triangle, 880.0, 0.35).to(740.0).after(0.12).gain(0.14),
];
const MEND: Sound = &[
    Note::new(Sine, 659.3, 0.18).gain(0.18),
    Note::new(Sine, 830.6, 0.18).after(0.08).gain(0.18),
    Note::new(Sine, 987.8, 0.35).after(0.16).gain(0.18),
];
const SHELL: Sound = &[
    Note::new(Triangle, 310.0, 0.16).gain(0.34),
    Note::new(Sine, 845.0, 0.12).gain(0.16),
    puff(2000.0, 0.0, 0.25),
];
const BUGLE: Sound = &[
    Note::new(Square, 392.0, 0.1).gain(0.07),
    Note::new(Square, 523.3, 0.1).after(0.1).gain(0.07),
    Note::new(Square, 659.3, 0.28).after(0.2).gain(0.07),
];
const SHOT: Sound = &[
    Note::new(Noise, 5000.0, 0.18).to(300.0).gain(0.55),
    Note::new(Sine, 2400.0, 0.3).to(700.0).after(0.05).gain(0.1),
];
const DRIP: Sound = &[bubble(330.0, 0.0)];
const UNCORK: Sound =
    &[bubble(260.0, 0.0), bubble(330.0, 0.09), bubble(392.0, 0.17), chime(1318.5, 0.26, 0.3)];
const SPLASH: Sound =
    &[Note::new(Noise, 2200.0, 0.3).to(500.0), bubble(480.0, 0.08), bubble(620.0, 0.17)];
const BLAST: Sound = &[
    Note::new(Noise, 1800.0, 0.6).to(70.0).gain(0.7),
    Note::new(Sine, 95.0, 0.45).to(36.0).gain(0.55),
];
const KNOCK: Sound = &[
    Note::new(Saw, 105.0, 0.45).to(125.0).gain(0.08),
    Note::new(Triangle, 540.0, 0.05).after(0.08),
    Note::new(Triangle, 540.0, 0.05).after(0.2),
];
const SCRAPE: Sound = &[puff(420.0, 0.0, 0.6), puff(520.0, 0.1, 0.6), puff(380.0, 0.2, 0.6)];
/// The harvest's chime, backwards and sour.
const SNATCH: Sound =
    &[chime(1318.5, 0.0, 0.07), chime(932.3, 0.07, 0.07), chime(659.3, 0.14, 0.2)];
const HUM: Sound = &[
    Note::new(Sine, 349.2, 0.4).to(415.3).gain(0.17),
    Note::new(Sine, 355.0, 0.4).to(423.0).gain(0.17),
];
const CUCKOO: Sound =
    &[Note::new(Sine, 698.5, 0.15).gain(0.28), Note::new(Sine, 554.4, 0.28).after(0.2).gain(0.28)];
const RUMBLE: Sound =
    &[Note::new(Square, 49.0, 0.6).to(41.0).gain(0.16), Note::new(Noise, 160.0, 0.6).gain(0.9)];
const ZAP: Sound = &[
    Note::new(Square, 1900.0, 0.09).to(500.0).gain(0.09),
    Note::new(Square, 2300.0, 0.2).to(240.0).after(0.08).gain(0.09),
];
const SPRITZ: Sound =
    &[Note::new(Noise, 7000.0, 0.22).to(5000.0).gain(0.2), chime(1760.0, 0.1, 0.2)];
const COWBELL: Sound =
    &[Note::new(Square, 562.0, 0.25).gain(0.06), Note::new(Square, 845.0, 0.25).gain(0.06)];
const SNIP: Sound =
    &[puff(7000.0, 0.0, 0.3), puff(7000.0, 0.11, 0.3), Note::new(Noise, 900.0, 0.25).after(0.2)];
const PATTER: Sound = &[puff(1500.0, 0.0, 0.3), puff(1900.0, 0.08, 0.3), puff(1500.0, 0.16, 0.3)];
/// The real moth squeaks, and a real queen bee pipes: one long note, and then short ones.
const SQUEAK: Sound = &[bubble(1500.0, 0.0), bubble(1700.0, 0.12), puff(220.0, 0.25, 0.7)];
const PIPING: Sound = &[
    Note::new(Saw, 415.0, 0.35).to(440.0).gain(0.1),
    Note::new(Saw, 440.0, 0.1).after(0.4).gain(0.1),
    Note::new(Saw, 440.0, 0.1).after(0.55).gain(0.1),
];

#[cfg(test)]
mod tests {
    use avb_core::Roster;

    use super::*;
    use crate::sound::{RATE, synthesise};

    #[test]
    fn every_species_is_known_by_a_sound_of_its_own() {
        let roster = Roster::new();
        for (index, species) in roster.species().iter().enumerate() {
            assert!(HABITS.iter().any(|habit| habit.0 == species.key()), "{}", species.key());
            let twin =
                roster.species()[..index].iter().find(|it| signature(it) == signature(species));
            assert_eq!(twin.map(Species::key), None, "{}", species.key());
        }
    }

    #[test]
    fn a_deed_that_is_not_its_habit_has_the_usual_sound() {
        let level = avb_core::Level::standard();
        let nasty = level.find("nasty").unwrap();
        assert_eq!([of(nasty, Deed::Strike), of(nasty, Deed::Die)], [NIP, effects::ANT_DIES]);
    }

    #[test]
    fn every_habit_is_short_and_loud_enough_but_not_too_loud() {
        for (key, deed, sound) in HABITS {
            let samples = synthesise(sound);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "{key} {deed:?} peaks at {peak}");
            assert!(samples.len() <= RATE as usize, "{key} {deed:?}");
        }
    }
}
