//! The numbers that a trained agent depends on.

use avb_core::{Board, Command, Level, Place, agent};

use crate::support::game;

#[test]
fn signatures() {
    signatures! {
        agent::shape => fn(&Level) -> [usize; 3];
        agent::observe => fn(&Board) -> Vec<f32>;
        agent::action_count => fn(&Level) -> usize;
        agent::command => fn(&Level, usize) -> Option<Command>;
        agent::action => fn(&Level, Command) -> Option<usize>;
        agent::mask => fn(&Board) -> Vec<bool>;
    }
}

#[test]
fn actions_count_ants_then_rows_then_columns() {
    let level = Level::standard();
    let keys: Vec<_> = level.species().iter().map(|species| species.key()).collect();
    assert_eq!(keys, ["harvester", "thrower", "nasty", "skunk", "schwarzenegger", "bee", "killer"]);
    assert_eq!((agent::shape(&level), agent::action_count(&level)), ([23, 5, 5], 126));
    let place = |ant: usize, row, col| Command::Place(level.ants()[ant].id(), Place::new(row, col));
    for (action, command) in
        [(0, Command::End), (1, place(0, 0, 0)), (34, place(1, 1, 3)), (125, place(4, 4, 4))]
    {
        assert_eq!(agent::command(&level, action), Some(command));
        assert_eq!(agent::action(&level, command), Some(action));
    }
    assert_eq!(agent::command(&level, 126), None);
}

#[test]
fn planes_masks_and_legal_commands_keep_their_order() {
    let level = Level::classic().with_size(3).unwrap().with_food(9).unwrap();
    let session = game(&level, 3, "h a1; t b2; e; e");
    let board = session.board();
    let mut numbers = String::new();
    for plane in agent::observe(board).chunks(9) {
        numbers += &format!("{plane:.3?}\n");
    }
    let mask = agent::mask(board);
    let allowed: Vec<_> = (0..mask.len()).filter(|&action| mask[action]).collect();
    let legal: Vec<_> = board.legal_commands().flat_map(|it| agent::action(&level, it)).collect();
    insta::assert_snapshot!(format!("{numbers}mask {allowed:?}\nlegal {legal:?}"));
}
