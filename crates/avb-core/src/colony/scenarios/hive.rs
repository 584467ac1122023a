use super::*;

/// Fails if `draws` are less even than chance would make them once in 100,000 times.
#[track_caller]
fn assert_drawn_in_proportion(weights: &[u32], draws: impl Iterator<Item = usize>) {
    let mut counts = vec![0.0; weights.len()];
    draws.for_each(|drawn| counts[drawn] += 1.0);
    let per_weight = counts.iter().sum::<f64>() / f64::from(weights.iter().sum::<u32>());
    assert!(per_weight > 500.0, "too few draws to tell");
    let expected = weights.iter().map(|&weight| f64::from(weight) * per_weight);
    let chi_squared: f64 = counts.iter().zip(expected).map(|(n, e)| (n - e) * (n - e) / e).sum();
    assert!(chi_squared < [19.5, 23.0, 25.9, 28.5][weights.len() - 2], "{counts:?}");
}

/// The boards of many games after their first launch.
fn first_waves() -> impl Iterator<Item = Board> {
    let level = level("");
    (0..20_000).map(move |seed| {
        let mut colony = Scenario::from(Colony::new(&level, seed));
        colony.apply(Command::End).unwrap();
        colony.board.clone()
    })
}

#[test]
fn the_hive_is_in_the_last_column_in_a_uniform_row() {
    assert!(first_waves().all(|board| board.hive().col() == 4));
    assert_drawn_in_proportion(&[1; 5], first_waves().map(|board| board.hive().row()));
}

#[test]
fn the_exits_are_directly_above_and_below_the_hive() {
    for (row, exits) in [(0, vec!["e2"]), (2, vec!["e2", "e4"]), (4, vec!["e4"])] {
        let (board, exits) = (Board::new(&level(""), row), exits.into_iter().map(at));
        assert!(board.exits().eq(exits.clone()));
        assert!(board.places().filter(|&place| board.is_exit(place)).eq(exits));
    }
}

#[test]
fn a_wave_is_uniform_over_the_range_with_both_ends() {
    assert_drawn_in_proportion(&[1; 5], first_waves().map(|board| board.bees().count() - 1));
}

#[test]
fn each_bee_draws_its_own_exit_and_species() {
    assert!(first_waves().all(|board| board.bees().all(|bee| board.is_exit(bee.place))));
    let pairs = || first_waves().filter(|board| board.bees.len() > 1 && board.exits().count() == 2);
    let below = |board: &Board, bee: usize| usize::from(board.bees[bee].place > board.hive());
    assert_drawn_in_proportion(
        &[1; 4],
        pairs().map(|board| 2 * below(&board, 0) + below(&board, 1)),
    );
    let species = first_waves().flat_map(|board| board.bees).map(|bee| bee.species.index() - 5);
    assert_drawn_in_proportion(&[9, 1], species);
}

#[test]
fn flight_is_uniform_among_the_rows_that_exist() {
    for (start, top, weights) in
        [("bee c3", 1, &[1; 3][..]), ("bee c1", 0, &[1; 2]), ("bee c5", 3, &[1; 2])]
    {
        let board = scene(start).board.clone();
        let rows = (0..20_000).map(|seed| {
            let mut colony = board.fork(seed);
            colony.apply(Command::End).unwrap();
            colony.board.bees[0].place.row() - top
        });
        assert_drawn_in_proportion(weights, rows);
    }
}

#[test]
fn the_hive_launches_all_that_it_has_left_and_they_first_fly_next_turn() {
    let mut colony = Scenario::new(&level("wave = [5, 5]"), "");
    colony.hang_hive(4, 2);
    assert_eq!(colony.end_with(&[]), ["1 launched to e4", "2 launched to e4"]);
    assert_eq!(colony.end_with(&[UP, DOWN]), ["1 moved to d3", "2 moved to d5"]);
}

#[test]
fn a_calm_hive_launches_nothing_until_its_time() {
    let mut colony = Scenario::from(Colony::new(&level("calm = 2\nwave = [3, 3]"), 1));
    assert_eq!([(); 3].map(|()| colony.end_with(&[]).len()), [0, 0, 3]);
}
