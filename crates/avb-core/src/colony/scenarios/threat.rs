use super::*;

/// The rows that each bee may aim at, in every combination.
fn all_flights(board: &Board) -> Vec<Vec<usize>> {
    board.bees().fold(vec![Vec::new()], |flights, bee| {
        let rows = (0..board.size()).filter(|row| row.abs_diff(bee.place.row()) <= 1);
        rows.flat_map(|row| flights.iter().map(move |flight| [flight, &[row][..]].concat()))
            .collect()
    })
}

#[test]
fn the_threat_map_agrees_with_brute_force() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let bee =
            |_| format!("bee {}, ", Place::new(dice.below(5) as usize, dice.below(3) as usize));
        let board = scene(&(0..6).map(bee).collect::<String>()).board.clone();
        let (threat, flights) = (board.threat(), all_flights(&board));
        for from in board.places() {
            let aims_here = |flight: &&Vec<usize>| {
                let mut bees = board.bees().zip(flight.iter());
                bees.any(|(bee, &row)| bee.place.col() == from.col() && row == from.row())
            };
            let exact = flights.iter().filter(aims_here).count() as f64 / flights.len() as f64;
            let mapped = match from.col() {
                0 => threat.queen(from.row()),
                col => threat.place(Place::new(from.row(), col - 1)),
            };
            assert!((mapped - exact).abs() < 1e-12, "{mapped} against {exact}");
        }
    }
}

#[test]
fn an_ant_in_the_way_does_not_change_what_a_bee_aims_at() {
    let threat = scene("thrower b1, bee c1, bee c1").board.threat();
    assert_eq!(
        [at("b1"), at("b2"), at("b3"), at("z9")].map(|at| threat.place(at)),
        [0.75, 0.75, 0.0, 0.0]
    );
}
