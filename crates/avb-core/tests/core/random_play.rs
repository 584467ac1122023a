//! What holds whatever is played, for the built-in species and for an outsider's.

use std::sync::atomic::{AtomicU32, Ordering};

use avb_core::bot::{Random, Thinking};
use avb_core::campaign::{Expedition, Pack};
use avb_core::store::{MemoryStorage, Store};
use avb_core::{
    Ant, AntContext, Colony, Insect, Level, Position, Replay, Roster, RosterError, SaveError,
    Session, Stats, agent, conformance, wire,
};
use proptest::prelude::*;

use crate::double::Double;
use crate::support::{cases, level, played_out};

#[path = "../../examples/own_insects/roster.rs"]
pub mod outsider;

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_level_conforms(
        seed: u64,
        size in prop_oneof![9 => 3..8_u32, 1 => Just(26)],
        (food, bees, least, more) in (1..60_u32, 1..90_u32, 1..6_u32, 0..9_u32),
        (armor, damage, strike) in (1..6_u32, 0..4_u32, 0..4_u32),
    ) {
        let level = level(&format!(
            "size = {size}\nfood = {food}\nbees = {bees}\nwave = [{least}, {}]\n\
             ants = ['skunk', 'harvester', 'thrower', 'nasty', 'schwarzenegger']\n\
             swarm = {{ bee = 3, killer = 1 }}\n\
             stats = {{ bee = {{ armor = {armor}, damage = {damage} }}, skunk.damage = {strike} }}",
            least + more,
        ));
        prop_assert_eq!(conformance::check(&Roster::new(), &level, [seed]), Ok(()));
    }
}

/// Breaks the rule that a species keeps no state of its own.
struct Counting(AtomicU32);

impl Insect for Counting {
    fn key(&self) -> &'static str {
        "counting"
    }

    fn stats(&self) -> Stats {
        Stats::ant(50, 1, 0)
    }
}

impl Ant for Counting {
    fn on_turn_end(&self, colony: &mut AntContext) {
        colony.harvest(self.0.fetch_add(1, Ordering::Relaxed));
    }
}

#[test]
fn a_species_with_hidden_state_does_not_conform_however_dear_it_is() {
    let roster = Roster::new().with_ant(Counting(0.into())).unwrap();
    let level = Level::from_toml("ants = ['counting']", &roster).unwrap();
    let failure = conformance::check(&roster, &level, 0..5).unwrap_err();
    assert!(failure.to_string().ends_with("a clone went another way"), "{failure}");
}

#[test]
fn an_outsiders_memory_is_saved_and_needs_their_roster() {
    let roster = outsider::roster().unwrap();
    let mut replay = Replay::new(&played_out(&roster.default_level(), 1, &mut Random));
    replay.seek_turn(4);
    let save = replay.resume().to_json();
    assert!(save.contains(r#""memory":[1,0]"#));
    assert_eq!(Session::from_json(&save, &roster).unwrap().board(), replay.board());
    let error = Session::from_json(&save, &Roster::new()).unwrap_err();
    assert_eq!(error, SaveError::UnknownSpecies("snapper".into()));
}

#[test]
fn json_has_an_outsiders_notes_on_a_level_with_no_new_key() {
    let level = outsider::roster().unwrap().default_level();
    let mut position = Position::empty(&level);
    position.add(level.find("snapper").unwrap(), "b2".parse().unwrap()).memory = [1, 0];
    let state = serde_json::to_value(position.to_board(&level).unwrap()).unwrap();
    assert_eq!(state["notes"], serde_json::json!([[1, "Resting"]]));
}

#[test]
fn the_order_of_registration_changes_nothing() -> Result<(), RosterError> {
    let [a, b, c, d] =
        ["wall", "fence", "drone", "scout"].map(|key| Double::new(key, Stats::ant(1, 2, 1)));
    let one = Roster::new().with_ant(a)?.with_ant(b)?.with_bee(c)?.with_bee(d)?;
    let other = Roster::new().with_bee(d)?.with_ant(b)?.with_bee(c)?.with_ant(a)?;
    let toml = "food = 30\nants = ['wall', 'fence', 'thrower']\nswarm = { scout = 2, drone = 1 }";
    let save =
        |roster| played_out(&Level::from_toml(toml, roster).unwrap(), 4, &mut Random).to_json();
    assert_eq!(save(&one), save(&other));
    assert_eq!(Session::from_json(&save(&one), &other).unwrap().to_json(), save(&one));
    Ok(())
}

#[test]
fn a_roster_refuses_what_could_not_be_typed_saved_or_played() {
    let add = |key, stats| Roster::new().with_ant(Double::new(key, stats)).unwrap_err();
    let fine = Stats::ant(1, 1, 1);
    assert_eq!(add("killer", fine), RosterError::DuplicateKey("killer"));
    for key in ["", "Big", "two words", "end", "9lives"] {
        assert_eq!(add(key, fine), RosterError::BadKey(key));
    }
    for stats in [Stats::ant(0, 1, 1), Stats::ant(1, 0, 1), Stats::ant(1, 1, 1_001)] {
        assert_eq!(add("odd", stats), RosterError::BadStats("odd"));
    }
}

#[test]
fn games_can_be_sent_between_threads() {
    fn shareable<T: Clone + Send + Sync>(value: T) -> T {
        value
    }
    let colony = shareable(Colony::new(&Level::classic(), 1));
    let (level, board) = (Level::classic(), colony.board());
    shareable((Session::new(&level, 1), Roster::new(), level.to_spec(), wire::State::new(board)));
    shareable((agent::Environment::new(&level, 9), Thinking::new(board), Pack::puzzles()));
    shareable((Expedition::new(1, 0, &Roster::new()), Store::new(MemoryStorage::default())));
    assert_eq!(std::thread::spawn(move || colony.board().food()).join().unwrap(), 2);
}

#[test]
fn an_agent_sees_a_fixed_shape_and_exactly_the_legal_actions() {
    let level = Level::standard().with_food(20).unwrap();
    let mut replay = Replay::new(&played_out(&level, 2, &mut Random));
    assert_eq!((agent::shape(&level), agent::action_count(&level)), ([23, 5, 5], 126));
    while replay.forward().is_some() {
        let board = replay.board();
        let mut legal: Vec<_> =
            board.legal_commands().map(|c| agent::action(&level, c).unwrap()).collect();
        legal.sort_unstable();
        let mask = agent::mask(board);
        assert_eq!((0..126).filter(|&action| mask[action]).collect::<Vec<_>>(), legal);

        let observation = agent::observe(board);
        let plane = |plane: usize| observation[25 * plane..][..25].iter().sum::<f32>() as usize;
        assert_eq!(observation.len(), 23 * 25);
        assert_eq!(
            (plane(0), plane(2), plane(4)),
            (1, 5 * board.queens_alive(), 25 * board.food() as usize)
        );
        assert_eq!(plane(19) + plane(21), board.bees().count());
        for ant in board.ants() {
            let at =
                25 * (10 + 2 * ant.species().index()) + 5 * ant.place().row() + ant.place().col();
            assert_eq!(observation[at], ant.armor() as f32);
        }
    }
    assert_eq!(agent::command(&level, 126), None);
}
