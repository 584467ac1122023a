//! The screens around a game: the map, the choice of cards, what a win earns, and the music.

use avb_core::campaign::Pack;
use avb_core::{Command, Dice, Outcome, bot};

use super::*;
use KeyCode::{Down, Enter, Escape, Right};

/// A win of `level`, but for its last End turn.
fn nearly_won(level: &Level) -> Session {
    let play = |seed| {
        let (mut session, mut bot) = (Session::new(level, seed), bot::named("greedy")?);
        loop {
            let plan = bot.plan(session.board(), &mut Dice::new(seed));
            plan.into_iter().try_for_each(|command| session.apply(command).map(drop)).ok()?;
            let before = session.clone();
            session.apply(Command::End).ok()?;
            if let Some(outcome) = session.board().outcome() {
                return (outcome == Outcome::Won).then_some(before);
            }
        }
    };
    (0..500).find_map(play).expect("the bot wins some games of every level")
}

impl Player {
    pub(super) fn winning(level: &Level) -> Self {
        let player = Self::new("");
        let file = player.file(&nearly_won(level).to_json());
        let mut player = player.restart(&format!("--load {file}"));
        player.press(&[KeyCode::F5]);
        player.rest();
        player
    }

    fn tap(&mut self, text: &str) {
        let at = self.reach(text).unwrap_or_else(|| self.find(text));
        self.send(&[Input::Touch([Some(at), None]), Input::Press(at), Input::Release(at)]);
        self.send(&[Input::Touch([None; 2])]);
    }

    fn theme(&self) -> Option<&'static str> {
        self.app.music().map(|(theme, _)| theme.country)
    }
}

#[test]
fn a_win_hatches_its_ant_and_the_next_chapter_opens_on_its_map_and_then_the_choice_of_cards() {
    let pack = Pack::campaign();
    let gives_and_leads_to_a_choice = |pair: &&[avb_core::campaign::PackLevel]| {
        pair[0].reward().is_some() && pair[1].chooses_hand()
    };
    let pair = pack.levels().windows(2).find(gives_and_leads_to_a_choice).unwrap();
    let (ant, next) = (pair[0].reward().unwrap(), pair[1].level());
    let mut player = Player::winning(&pair[0].level());
    assert!(!player.sees("A new ant"), "the win is seen first");
    player.click("Next level");
    player.rest();
    player.expect("A new ant joins you!");
    player.expect(ant.name());
    player.check_fit_everywhere();
    player.click("Welcome it");
    player.rest();
    player.expect("Chapter 2");
    player.click("Play");
    assert!(player.texts().contains(&"New"));
    player.expect(&format!("Your cards: {} of", next.ants().len()));
    player.check_fit_everywhere();

    player.click("Harvester");
    player.click("Start");
    player.press(&[KeyCode::F5]);
    let saved = player.saved();
    assert_eq!(saved.level().name(), next.name());
    assert_eq!(saved.level().ants().len(), next.ants().len() - 1);
}

#[test]
fn the_last_level_earns_the_ending_and_its_briefing_holds_every_card() {
    let pack = Pack::campaign();
    let mut player = Player::winning(&pack.levels().last().unwrap().level());
    player.expect(&pack.ending()[..20]);
    player.check_fit_everywhere();
    player.click("The end");
    let mut player = player.restart("");
    player.click("Campaign");
    player.check_fit_everywhere();
    player.press(&[Enter]);
    player.expect("Your cards");
    player.check_fit_everywhere();
}

#[test]
fn a_finger_looks_at_a_level_before_it_plays_it() {
    let pack = Pack::original();
    let mut player = Player::winning(&pack.levels()[0].level()).restart("");
    player.resize(390.0, 844.0);
    ["More levels", pack.name(), "1"].into_iter().for_each(|label| player.tap(label));
    player.expect("1. First Harvest");
    player.tap("1");
    player.expect("Turn 1");
}

#[test]
fn new_game_offers_the_levels_of_packs_and_a_finger_can_give_the_seed() {
    let mut player = Player::new("");
    player.click("New game");
    player.press(&[Right, Down, Right]);
    player.tap("Seed");
    player.app.hear([crate::ui::Answer::Pasted("4x".into())]);
    player.wait(0.0);
    assert!(player.sees("Type a whole number") && !player.widget("Start").is_enabled);
    player.check_page();
    player.press(&[KeyCode::Backspace]);
    player.write("0");
    player.tap("Start");
    player.press(&[KeyCode::F5]);
    let saved = player.saved();
    assert_eq!((saved.level(), saved.seed()), (&Pack::campaign().levels()[1].level(), 40));
}

#[test]
fn new_game_shows_all_of_every_levels_description() {
    let mut player = Player::new("");
    player.click("New game");
    player.press(&[Right, Down]);
    for level in Pack::campaign().levels() {
        player.expect(level.level().description());
        player.check_fit_in(&[fit::PHONES[0], fit::PHONES[1], fit::WINDOWS[0]]);
        player.press(&[Right]);
    }
}

#[test]
fn every_page_of_the_almanac_fits() {
    let mut player = Player::new("");
    player.click("Almanac");
    for (index, species) in Roster::new().species().iter().enumerate() {
        // The focus starts two places before the first species.
        player.press(&vec![KeyCode::Tab; index + 2]);
        player.press(&[Enter]);
        assert_eq!(player.frame.requests.sounds.len(), 1, "{} is heard", species.key());
        player.check_fit_in(&[fit::PHONES[0], fit::PHONES[1], fit::WINDOWS[0]]);
        player.press(&[Escape]);
        player.click("Almanac");
    }
}

#[test]
fn the_music_follows_the_country_and_stops_when_it_is_not_wanted() {
    let mut player = Player::new("");
    assert_eq!(player.theme(), Some("meadow"));
    player.click("Campaign");
    player.press(&[KeyCode::PageDown]);
    assert_eq!(player.theme(), Some("quarry"));
    player.send(&[Input::FocusLost]);
    assert_eq!(player.theme(), None);
    player.press(&[Escape]);
    player.click("Settings");
    assert_eq!(player.theme(), Some("quarry"));
    player.click("Music");
    player.press(&[KeyCode::Left; 10]);
    assert_eq!((player.theme(), player.app.loudness() > 0.0), (None, true));
    assert_eq!(Player::new("--mute").theme(), None);
    assert_eq!(Player::new("--invaders").theme(), None);
}

#[test]
fn a_pack_of_the_players_own_has_a_map() {
    let player = Player::new("");
    let folder = player.home.path().join("data/levels/garden");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("1.toml"), "name = 'Back door'\nbees = 3").unwrap();
    let mut player = player.restart("");
    player.click("More levels");
    player.check_fit_everywhere();
    player.click("garden");
    player.check_fit_everywhere();
    player.click("Play");
    player.expect("Back door");
    player.expect("Turn 1");
}
