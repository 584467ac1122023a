//! What is said as a player leaves a game.

use avb_core::chat::words::guide;
use avb_core::front::options::{file_argument, rematch, typed_name};
use avb_core::front::{Choice, Finale, Game, Highlight, Profile};

use super::style::{PEN, WARM, paint, wrapped};

/// How the game ended, if it has, and the [`afterword`].
pub fn farewell(game: &Game, profile: &mut Profile) -> Option<String> {
    let afterword = afterword(game, profile)?;
    let ending = guide::ending(PEN, game.board()).map(|ending| ending + "\n");
    Some(ending.unwrap_or_default() + &afterword)
}

/// What a game that has ended has earned and what to do next, or else how to go on with it.
pub fn afterword(game: &Game, profile: &mut Profile) -> Option<String> {
    let Some(ending) = game.ending(profile) else {
        return game
            .is_saved()
            .then(|| "Your game is saved. To go on with it: avb --continue".into());
    };
    let session = game.session();
    let mut lines = Vec::new();
    if ending.is_recorded && ending.stars > 0 {
        lines.push(format!("You earned {} of 3 stars.", ending.stars));
    }
    lines.extend(ending.lesson.iter().chain(&ending.remarks).map(|remark| wrapped(remark, "")));
    let mut celebration = ending.celebration;
    while let Some(unseen) = celebration {
        lines.push(match unseen.highlight() {
            Highlight::NewAnt(ant) => {
                let news = format!("A new ant joins you: {}. {}", ant.name(), ant.description());
                paint(WARM, wrapped(&news, ""))
            }
            Highlight::Finale(Finale { title, story, tally, .. }) => {
                format!("\n{}\n{}\n{tally}.\n", paint(WARM, title), wrapped(story, ""))
            }
        });
        celebration = unseen.seen(profile);
    }
    if let Some(Choice::Next(next)) = ending.choices.first() {
        lines.push(format!(
            "Next level:           avb --level {}",
            file_argument(&typed_name(next)).unwrap_or_default()
        ));
    }
    let from_a_save = || format!("--load FILE --from-turn 1 (seed {})", session.seed());
    let again = rematch(session, &profile.roster).unwrap_or_else(from_a_save);
    lines.push(format!("Play this seed again: avb {again}"));
    lines.extend(game.is_saved().then(|| "Review this game:     avb review".to_owned()));
    lines.extend(ending.share.map(|share| format!("\nTo share:\n\n{share}")));
    Some(lines.join("\n"))
}

pub const EXPEDITION_SAVED: &str =
    "Your expedition is saved. To go on with it: avb expedition --continue";
