//! Four ants and a gift that use the hooks which bend the rules, written with the public API alone.

use avb_core::{
    Aim, Ant, AntContext, Board, Body, Effect, Gift, Hook, Insect, InsectId, Place, Roster,
    RosterError, Stats, Whom,
};

const LEVEL: &str = r#"
name = "Royal court"
description = "Keep the queen ant alive."
size = 7
food = 6
bees = 50
dismiss = true
ants = ["harvester", "thrower", "lure", "mason", "scout"]
start = ["queen c4"]
gifts = { tribute = 1 }
"#;

const TRIBUTE: Gift = Gift::new(
    "tribute",
    "Tribute",
    "A lure that is stung finds {n} food.",
    &[Hook::Stung(|colony, power, _bee| colony.harvest(power))],
)
.for_card("lure");

/// The built-in species, those below, and a level that has them.
pub fn roster() -> Result<Roster, RosterError> {
    let roster = Roster::new().with_ant(Queen)?.with_ant(Lure)?.with_ant(Mason)?.with_ant(Scout)?;
    roster.with_gift(TRIBUTE)?.with_level(LEVEL)
}

struct Queen;

impl Insect for Queen {
    fn key(&self) -> &'static str {
        "queen"
    }

    fn name(&self) -> &'static str {
        "Queen ant"
    }

    fn description(&self) -> &'static str {
        "If she dies, the game is lost."
    }

    fn stats(&self) -> Stats {
        Stats::ant(20, 3, 0)
    }
}

impl Ant for Queen {
    fn refuses_dismissal(&self, _me: &Body, _board: &Board) -> Option<&'static str> {
        Some("she will not leave her colony")
    }

    fn on_death(&self, colony: &mut AntContext) {
        colony.doom();
    }
}

struct Lure;

impl Insect for Lure {
    fn key(&self) -> &'static str {
        "lure"
    }

    fn description(&self) -> &'static str {
        "Draws the bees ahead of it towards its row."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 4, 0)
    }
}

impl Ant for Lure {
    fn reach(&self) -> usize {
        2
    }

    fn steer(&self, me: &Body, bee: &Body, aim: Aim, _board: &Board) -> Aim {
        let (here, there) = (me.place(), bee.place());
        let towards_me = here.row().cmp(&there.row()) as i32;
        if here.col() < there.col() { aim.into_rows(&[towards_me]) } else { aim }
    }
}

struct Mason;

impl Insect for Mason {
    fn key(&self) -> &'static str {
        "mason"
    }

    fn description(&self) -> &'static str {
        "Bars the place ahead of it for a while."
    }

    fn stats(&self) -> Stats {
        Stats::ant(2, 1, 0)
    }
}

impl Ant for Mason {
    fn refuses_place(&self, place: Place, board: &Board) -> Option<&'static str> {
        (!board.is_free(ahead_of(place))).then_some("it needs a free place ahead to build on")
    }

    fn on_placed(&self, colony: &mut AntContext) {
        colony.bar(ahead_of(colony.me().place()), 2);
    }
}

fn ahead_of(place: Place) -> Place {
    Place::new(place.row(), place.col() + 1)
}

struct Scout;

impl Insect for Scout {
    fn key(&self) -> &'static str {
        "scout"
    }

    fn description(&self) -> &'static str {
        "Hits back when stung, and steps back."
    }

    fn stats(&self) -> Stats {
        Stats::ant(3, 4, 1)
    }
}

impl Ant for Scout {
    fn on_stung(&self, colony: &mut AntContext, bee: InsectId) {
        let here = colony.me().place();
        colony.strike(bee);
        colony
            .affect(Whom::Me, Effect::MoveTo(Place::new(here.row(), here.col().saturating_sub(1))));
    }
}
