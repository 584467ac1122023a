//! The screens around a game: the map, the choice of cards, what a win earns, and the music.

use avb_core::campaign::{Expedition, Pack};
use avb_core::front::File;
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
fn the_page_of_a_new_ant_fits_at_every_size_of_text() {
    let pack = Pack::campaign();
    let gives = pack.levels().iter().find(|level| level.reward().is_some()).unwrap();
    let mut player = Player::winning(&gives.level());
    // In motion, the damage that floats up from an insect passes over its neighbours' numbers.
    player.app.profile().set(|settings| settings.reduced_motion = true);
    let mut player = player.restart("");
    player.expect("A new ant joins you!");
    player.check_page();
}

#[test]
fn the_last_level_earns_the_ending_and_its_briefing_holds_every_card() {
    let pack = Pack::campaign();
    let mut player = Player::winning(&pack.levels().last().unwrap().level());
    player.expect(&pack.ending()[..20]);
    player.check_page();
    player.click("The end");
    let mut player = player.restart("");
    player.click("Campaign");
    player.check_page();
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
    for species in Roster::new().species() {
        player.resize(360.0, 640.0);
        player.click(species.name());
        let voice = crate::sound::habits::signature(species);
        assert!(player.frame.requests.sounds.contains(&voice), "{} is heard", species.key());
        player.expect(species.description());
        player.check_fit_in(&[fit::PHONES[0], fit::PHONES[1], fit::WINDOWS[0]]);
    }
}

#[test]
fn the_title_leads_on_from_a_win_and_offers_a_copy_of_progress_that_is_at_risk() {
    let [first, second] = [0, 1].map(|index| Pack::campaign().levels()[index].level());
    let mut player = Player::winning(&first).restart("");
    while let Some(missed) = player.app.profile().missed_celebration() {
        _ = missed.dismiss(player.app.profile());
    }
    let mut player = player.restart("");
    assert!(!player.sees("Keep a copy"));
    player.app.hear([crate::ui::Answer::AtRisk]);
    player.wait(0.0);
    player.expect("Keep a copy");
    player.check_page();
    player.click("Export all");
    assert!(matches!(player.frame.requests.errands[..], [crate::ui::Errand::Save(_)]));
    assert_eq!(player.widget("Next level").about, second.name());
    player.click("Next level");
    player.press(&[KeyCode::F5]);
    assert_eq!(player.saved().level().name(), second.name());
}

#[test]
fn a_run_is_among_the_saved_games_and_can_be_taken_away_as_a_file() {
    let mut player = Player::new("");
    let run = Expedition::new(5, 0, &player.roster);
    let file = File { name: "run.json".into(), text: run.to_json() };
    player.app.profile().import(&file).unwrap();
    player.click("Saved games");
    player.expect("The mound's expedition at rank 0, battle 1 of 9");
    player.expect("Seed 5");
    player.check_page();
    player.click("Save this game as a file");
    let [crate::ui::Errand::Save(file)] = &player.frame.requests.errands[..] else { panic!() };
    assert_eq!(Expedition::from_json(&file.text, &player.roster).unwrap().seed(), 5);
}

#[test]
fn the_pictures_of_the_help_turn_with_the_board() {
    let mut player = Player::new("");
    player.click("How to play");
    for (width, height, towards_the_nest) in [(1280.0, 720.0, Vec2::NEG_X), (360.0, 640.0, Vec2::Y)]
    {
        player.resize(width, height);
        let way = (player.sprites(Sprite::QUEEN)[1] - player.sprites(Sprite::HIVE)[0]).normalize();
        assert!(way.dot(towards_the_nest) > 0.99, "{way} in {width} by {height}");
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
