//! The window's tests use this file too.

use avb_core::{
    Ant, AntContext, Bee, BeeContext, Effect, Footing, Insect, InsectStatus, Level, Roster, Stats,
    Whom,
};

/// An outsider's species, as an ant or a bee, that does anything to anyone at every chance.
struct Imp(&'static str);

const EFFECTS: [Effect; 12] = [
    Effect::Hit(1),
    Effect::Kill,
    Effect::Heal(2),
    Effect::Push { rows: 1, cols: 2 },
    Effect::Give(InsectStatus::Slowed, 1),
    Effect::Give(InsectStatus::Shielded, 1),
    Effect::Give(InsectStatus::Strengthened, 2),
    Effect::Store(2),
    Effect::Steal(1),
    Effect::Release,
    Effect::Spawn("bee"),
    Effect::Leave,
];

fn mischief(roll: u32) -> (Whom, Effect) {
    let whom = [Whom::Me, Whom::AntsInReach, Whom::BeesInReach][roll as usize % 3];
    (whom, EFFECTS[roll as usize / 3])
}

impl Insect for Imp {
    fn key(&self) -> &'static str {
        self.0
    }

    fn stats(&self) -> Stats {
        Stats::ant(1, 4, 1)
    }

    fn offspring(&self) -> &'static [&'static str] {
        &["bee"]
    }
}

impl Ant for Imp {
    fn reach(&self) -> usize {
        1
    }

    fn guards(&self) -> bool {
        true
    }

    fn footing(&self) -> Footing {
        if self.0 == "elder" { Footing::Upgrade("imp") } else { Footing::AmongBees }
    }

    fn on_placed(&self, colony: &mut AntContext) {
        self.on_turn_end(colony);
    }

    fn on_turn_end(&self, colony: &mut AntContext) {
        let (whom, effect) = mischief(colony.roll(36));
        colony.affect(whom, effect);
    }
}

impl Bee for Imp {
    fn reach(&self) -> usize {
        1
    }

    fn is_boss(&self) -> bool {
        self.0 == "tyrant"
    }

    fn after_flight(&self, colony: &mut BeeContext) {
        let (whom, effect) = mischief(colony.roll(36));
        colony.affect(whom, effect);
    }

    fn on_death(&self, colony: &mut BeeContext) {
        self.after_flight(colony);
    }
}

/// A level in which every kind of event happens.
pub fn level() -> Level {
    let roster = Roster::new().with_ant(Imp("imp")).unwrap().with_ant(Imp("elder")).unwrap();
    let roster = roster.with_bee(Imp("pest")).unwrap().with_bee(Imp("tyrant")).unwrap();
    let level = "food = 40\ndismiss = true\nants = ['harvester', 'thrower', 'imp', 'elder']\n\
                 swarm = { pest = 9, tyrant = 1 }\nmap = '''\n..~....\n..~#..@\n*......\n....@..\n'''";
    Level::from_toml(level, &roster).unwrap()
}
