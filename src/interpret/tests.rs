use super::beliefs::Belief;
use super::grid::Grid;
use super::reading::{Correction, Status};
use super::rules::Draft;
use super::vote;
use crate::sudoku::{self, Board, Cell, Difficulty, Edit, Limit, Outcome, Shape, Symbols};

/// A grid read with certainty, and its solution.
fn puzzle(seed: u64) -> (Grid, Board) {
    let made = sudoku::generate(Shape::CLASSIC, Difficulty::Hard, seed, 0, &Limit::none()).unwrap();
    let beliefs =
        made.puzzle.values().iter().map(|&value| Belief::certain(value, true, 9)).collect();
    (
        Grid {
            shape: Shape::CLASSIC,
            symbols: Symbols::Numbers,
            beliefs,
            notes: [].into(),
            presence: None,
            drafts: vec![Draft::plain(made.layout)],
            redrawn: None,
        },
        made.solution,
    )
}

/// Makes a cell look like `first` with this probability, and otherwise like `second`.
fn blur(grid: &mut Grid, cell: Cell, is_given: bool, (first, chance): (u8, f32), second: u8) {
    let mut belief = Belief { is_confirmed: false, ..Belief::certain(first, is_given, 9) };
    belief.values[usize::from(first) - 1] = chance;
    belief.values[usize::from(second) - 1] = 1.0 - chance;
    grid.beliefs[grid.shape.index(cell)] = belief;
}

/// A given, and the value of another in its row.
fn clash(grid: &Grid) -> (Cell, u8) {
    let givens: Vec<(Cell, u8)> = grid.reading().givens.filled().collect();
    let row = |cell: Cell| grid.shape.index(cell) / 9;
    givens
        .windows(2)
        .find(|pair| row(pair[0].0) == row(pair[1].0))
        .map(|pair| (pair[0].0, pair[1].1))
        .unwrap()
}

fn first_empty(grid: &Grid) -> Cell {
    let givens = grid.reading().givens;
    grid.shape.cells().find(|&cell| givens.get(cell) == 0).unwrap()
}

#[test]
fn the_rules_correct_an_unsure_given_and_say_so() {
    let (mut grid, solution) = puzzle(1);
    let (cell, wrong) = clash(&grid);
    blur(&mut grid, cell, true, (wrong, 0.7), solution.get(cell));
    let reading = grid.reading();
    assert_eq!(reading.corrected, [Correction { cell, read: wrong, used: solution.get(cell) }]);
    assert_eq!((reading.status, reading.solution), (Status::Solved, Some(solution)));
}

#[test]
fn a_given_that_is_plainly_no_symbol_of_the_grid_is_in_doubt() {
    let (mut grid, _) = puzzle(1);
    let (cell, _) = clash(&grid);
    let belief = &mut grid.beliefs[grid.shape.index(cell)];
    (belief.alien, belief.is_confirmed) = (0.99, false);
    assert!(grid.reading().is_doubtful(cell));
}

#[test]
fn a_correction_against_the_odds_asks_for_review() {
    let (mut grid, solution) = puzzle(1);
    let (cell, wrong) = clash(&grid);
    blur(&mut grid, cell, true, (wrong, 0.985), solution.get(cell));
    let reading = grid.reading();
    assert!(reading.is_doubtful(cell));
    assert_eq!((reading.status, reading.solution), (Status::Review, Some(solution)));
}

#[test]
fn an_unsure_given_that_an_entry_clashes_with_asks_for_review() {
    let (mut grid, _) = puzzle(1);
    let (givens, (cell, other)) = (grid.reading().givens, clash(&grid));
    let beside = |at: &Cell| at.row() == cell.row() && givens.get(*at) == 0;
    let (value, empty) = (givens.get(cell), grid.shape.cells().find(beside).unwrap());
    grid.apply(Edit::Entry(empty, value)).unwrap();
    assert_eq!((grid.reading().status, grid.reading().mistakes()), (Status::Solved, vec![empty]));
    blur(&mut grid, cell, true, (value, 0.8), other);
    assert!(grid.reading().status == Status::Review && grid.reading().is_doubtful(cell));
}

#[test]
fn a_best_guess_that_many_entries_contradict_blames_none_of_them() {
    let (mut grid, solution) = puzzle(1);
    let (cell, wrong) = clash(&grid);
    blur(&mut grid, cell, true, (wrong, 0.985), solution.get(cell));
    let givens = grid.reading().givens;
    let open = Shape::CLASSIC.cells().filter(|&cell| givens.get(cell) == 0);
    for (count, cell) in (1..=6).zip(open) {
        grid.apply(Edit::Entry(cell, solution.get(cell) % 9 + 1)).unwrap();
        let reading = grid.reading();
        assert_eq!(reading.mistakes().len(), if count < 6 { count } else { 0 });
        assert_eq!(reading.is_doubtful(cell), count == 6);
    }
}

#[test]
fn a_clearly_printed_clash_is_kept_until_a_person_fixes_it() {
    let (mut grid, solution) = puzzle(2);
    let (cell, wrong) = clash(&grid);
    blur(&mut grid, cell, true, (wrong, 0.9999), solution.get(cell));
    let reading = grid.reading();
    assert_eq!((reading.status, reading.givens.get(cell)), (Status::Unsolvable, wrong));
    grid.apply(Edit::Value(cell, solution.get(cell))).unwrap();
    assert_eq!(grid.reading().solution, Some(solution));
}

#[test]
fn two_likely_readings_with_different_solutions_are_never_solved() {
    let mut rivals = 0;
    for seed in 0..10 {
        let (grid, _) = puzzle(seed);
        let givens = grid.reading().givens;
        for ((cell, value), other) in
            givens.filled().flat_map(|given| (1..=9).map(move |other| (given, other)))
        {
            let mut changed = givens.clone();
            changed.set(cell, other);
            if other != value
                && matches!(vote::solve(&Shape::CLASSIC.into(), &changed), Outcome::Unique(_))
            {
                let mut grid = grid.clone();
                blur(&mut grid, cell, true, (other, 0.95), value);
                let reading = grid.reading();
                assert_eq!(reading.status, Status::Review);
                assert_eq!(
                    (reading.doubtful[0].cell, &reading.doubtful[0].alternatives[..]),
                    (cell, &[value][..])
                );
                rivals += 1;
            }
        }
    }
    assert!(rivals > 0);
}

#[test]
fn a_wrong_entry_does_not_block_the_solution() {
    let (mut grid, solution) = puzzle(3);
    let cell = first_empty(&grid);
    grid.apply(Edit::Entry(cell, solution.get(cell) % 9 + 1)).unwrap();
    let reading = grid.reading();
    assert_eq!((reading.status, reading.mistakes()), (Status::Solved, vec![cell]));
}

#[test]
fn an_unclear_entry_is_neither_pulled_to_the_solution_nor_called_a_mistake() {
    let (mut grid, solution) = puzzle(3);
    let cell = first_empty(&grid);
    let wrong = solution.get(cell) % 9 + 1;
    blur(&mut grid, cell, false, (wrong, 0.6), solution.get(cell));
    let reading = grid.reading();
    assert_eq!(reading.entries.get(cell), wrong);
    assert!(
        reading.is_doubtful(cell) && reading.mistakes().is_empty() && reading.corrected.is_empty()
    );
}

#[test]
fn a_review_always_names_a_cell_and_corrections_keep_to_real_chances() {
    let mut random = fastrand::Rng::with_seed(4);
    for seed in 0..100 {
        let (mut grid, _) = puzzle(seed % 5);
        let givens: Vec<(Cell, u8)> = grid.reading().givens.filled().collect();
        for (cell, value) in random.choose_multiple(givens, seed as usize % 12) {
            blur(
                &mut grid,
                cell,
                true,
                (value, random.f32().powf(0.3)),
                (value + random.u8(..8)) % 9 + 1,
            );
        }
        let reading = grid.reading();
        assert!(reading.status != Status::Review || !reading.doubtful.is_empty());
        for Correction { cell, used, .. } in reading.corrected {
            assert!(grid.beliefs[grid.shape.index(cell)].values[usize::from(used) - 1] >= 0.01);
        }
    }
}

#[test]
fn a_puzzle_is_not_called_short_of_a_clue_that_may_be_among_its_entries() {
    let (grid, _) = puzzle(1);
    let demoted = grid
        .reading()
        .givens
        .filled()
        .map(|(cell, value)| {
            let mut grid = grid.clone();
            let belief = Belief {
                given: 0.001,
                entry: 0.999,
                is_confirmed: false,
                ..Belief::certain(value, false, 9)
            };
            grid.beliefs[grid.shape.index(cell)] = belief;
            (cell, grid.reading())
        })
        .find(|(_, reading)| reading.solution.is_none());
    let (cell, reading) = demoted.unwrap();
    assert!(reading.status == Status::Review && reading.is_doubtful(cell));
}

fn hide(grid: &mut Grid, cell: Cell) {
    grid.beliefs[grid.shape.index(cell)] = Belief::unseen(9, 0.0);
}

/// A given without which the puzzle has several solutions.
fn needed(grid: &Grid) -> Cell {
    let givens = grid.reading().givens;
    let is_needed = |&cell: &Cell| {
        let mut others = givens.clone();
        others.set(cell, 0);
        matches!(vote::solve(&Shape::CLASSIC.into(), &others), Outcome::Multiple(..))
    };
    grid.shape.cells().find(is_needed).unwrap()
}

#[test]
fn a_hidden_cell_that_the_others_can_do_without_leaves_the_puzzle_solved() {
    let (mut grid, solution) = puzzle(1);
    let cell = first_empty(&grid);
    hide(&mut grid, cell);
    let reading = grid.reading();
    assert_eq!((reading.status, reading.solution), (Status::Solved, Some(solution)));
    assert_eq!(reading.hidden, [cell]);
}

#[test]
fn a_hidden_given_that_is_needed_is_asked_for_and_can_be_typed_in() {
    for seed in 0..5 {
        let (mut grid, solution) = puzzle(seed);
        let cell = needed(&grid);
        hide(&mut grid, cell);
        let reading = grid.reading();
        assert!(reading.is_doubtful(cell) && reading.doubtful.len() == 1);
        assert_eq!((reading.status, reading.hidden), (Status::Review, vec![cell]));
        grid.apply(Edit::Value(cell, solution.get(cell))).unwrap();
        let reading = grid.reading();
        assert_eq!((reading.status, reading.hidden), (Status::Solved, vec![]));
    }
}

/// Hides a cell, but for a glimpse of these values with their chances.
fn veil(grid: &mut Grid, cell: Cell, values: &[(u8, f32)]) {
    let mut chances = ndarray::Array1::zeros(9);
    values.iter().for_each(|&(value, chance)| chances[usize::from(value) - 1] += chance);
    grid.beliefs[grid.shape.index(cell)] =
        Belief { glimpse: Some(chances), ..Belief::unseen(9, 0.0) };
}

#[test]
fn a_glimpse_settles_a_puzzle_unless_its_other_reading_would_too() {
    let (mut settled, mut contested) = (0, 0);
    for seed in 0..8 {
        let (mut grid, solution) = puzzle(seed);
        let (cell, mut givens) = (needed(&grid), grid.reading().givens);
        for other in (1..=9).filter(|&other| other != solution.get(cell)) {
            givens.set(cell, other);
            let is_rival =
                matches!(vote::solve(&Shape::CLASSIC.into(), &givens), Outcome::Unique(_));
            for chance in [0.9, 0.1] {
                veil(&mut grid, cell, &[(solution.get(cell), chance), (other, 1.0 - chance)]);
                let reading = grid.reading();
                assert!(reading.is_doubtful(cell));
                if reading.status == Status::Solved {
                    assert!(!is_rival && reading.solution.as_ref() == Some(&solution));
                    settled += 1;
                } else {
                    assert_eq!((reading.status, reading.hidden), (Status::Review, vec![cell]));
                    contested += usize::from(is_rival);
                }
            }
        }
    }
    assert!(settled > 50 && contested > 0, "{settled} and {contested}");
}

#[test]
fn a_glimpse_that_the_other_givens_contradict_stays_hidden() {
    let (mut grid, solution) = puzzle(1);
    let cell = first_empty(&grid);
    for (value, hidden) in [(solution.get(cell), vec![]), (solution.get(cell) % 9 + 1, vec![cell])]
    {
        veil(&mut grid, cell, &[(value, 1.0)]);
        let reading = grid.reading();
        assert_eq!((reading.status, reading.hidden), (Status::Solved, hidden));
    }
}

#[test]
fn no_correction_makes_up_for_a_hidden_given() {
    let (mut grid, _) = puzzle(2);
    let (cell, mut tempted) = (needed(&grid), 0);
    hide(&mut grid, cell);
    let givens = grid.reading().givens;
    let others = Shape::CLASSIC.cells().filter(|&other| other != cell && givens.get(other) == 0);
    for (other, value) in others.flat_map(|other| (1..=9).map(move |value| (other, value))) {
        let mut more = givens.clone();
        more.set(other, value);
        if matches!(vote::solve(&Shape::CLASSIC.into(), &more), Outcome::Unique(_)) {
            let mut grid = grid.clone();
            let smudge =
                Belief { given: 0.45, is_confirmed: false, ..Belief::certain(value, true, 9) };
            grid.beliefs[grid.shape.index(other)] = smudge;
            let reading = grid.reading();
            assert_eq!((reading.status, reading.solution), (Status::Review, None));
            tempted += 1;
        }
    }
    assert!(tempted > 0);
}

#[test]
fn a_puzzle_with_a_hidden_cell_is_never_blamed() {
    let (mut grid, _) = puzzle(2);
    let ((cell, wrong), empty) = (clash(&grid), first_empty(&grid));
    grid.apply(Edit::Given(cell, wrong)).unwrap();
    assert_eq!(grid.reading().status, Status::Unsolvable);
    hide(&mut grid, empty);
    assert_eq!(grid.reading().status, Status::Review);
}

#[test]
fn a_given_is_not_corrected_away_from_its_twins() {
    let (mut grid, solution) = puzzle(1);
    let (cell, wrong) = clash(&grid);
    blur(&mut grid, cell, true, (wrong, 0.9), solution.get(cell));
    assert_eq!(grid.reading().corrected.len(), 1);
    grid.beliefs[grid.shape.index(cell)].twins = 2;
    assert_eq!((grid.reading().corrected, grid.reading().solution), (vec![], None));
}

#[test]
fn confirming_the_cells_that_a_review_names_ends_it() {
    for seed in 0..5 {
        let (mut grid, solution) = puzzle(seed);
        let givens = grid.reading().givens;
        for (cell, value) in givens.filled() {
            blur(&mut grid, cell, true, (value, 0.7), value % 9 + 1);
        }
        let mut rounds = 0;
        while grid.reading().status == Status::Review {
            for doubt in grid.reading().doubtful {
                grid.apply(Edit::Given(doubt.cell, givens.get(doubt.cell))).unwrap();
            }
            rounds += 1;
            assert!(rounds < 20, "seed {seed}");
        }
        assert!(rounds > 0 && grid.reading().solution == Some(solution), "seed {seed}");
    }
}

#[test]
fn beside_a_hidden_cell_a_likely_reading_with_other_solutions_is_a_rival() {
    let mut rivals = 0;
    for seed in 0..5 {
        let (mut grid, _) = puzzle(seed);
        let (givens, empty) = (grid.reading().givens, first_empty(&grid));
        hide(&mut grid, empty);
        for ((cell, value), other) in givens.filled().flat_map(|it| (1..=9).map(move |to| (it, to)))
        {
            let mut changed = givens.clone();
            changed.set(cell, other);
            if matches!(vote::solve(&Shape::CLASSIC.into(), &changed), Outcome::Multiple(..)) {
                let mut grid = grid.clone();
                blur(&mut grid, cell, true, (value, 0.7), other);
                assert_eq!(grid.reading().status, Status::Review);
                rivals += 1;
            }
        }
    }
    assert!(rivals > 0);
}

#[test]
fn the_rules_do_not_mend_a_misprint_by_calling_it_hidden() {
    let (mut grid, _) = puzzle(1);
    let givens = grid.reading().givens;
    let (given, wrong) = givens.filled().next().unwrap();
    let cell =
        grid.shape.cells().find(|&it| it.row() == given.row() && givens.get(it) == 0).unwrap();
    let belief = Belief { given: 0.7, hidden: 0.3, ..Belief::certain(wrong, true, 9) };
    grid.beliefs[grid.shape.index(cell)] = Belief { is_confirmed: false, ..belief };
    let reading = grid.reading();
    assert_eq!((reading.solution, reading.hidden), (None, vec![]));
}

#[test]
fn an_entry_is_called_a_mistake_only_beyond_one_doubt_in_two_hundred() {
    let (mut grid, solution) = puzzle(3);
    let cell = first_empty(&grid);
    for (chance, expected) in [(0.993, vec![]), (0.999, vec![cell])] {
        blur(&mut grid, cell, false, (solution.get(cell) % 9 + 1, chance), solution.get(cell));
        assert_eq!(grid.reading().mistakes(), expected);
    }
}

#[test]
fn a_variant_is_not_blamed_while_one_of_its_walls_is_in_doubt() {
    let (mut grid, _) = puzzle(3);
    let layout = grid.drafts[0].layout.clone().with_rule(sudoku::Rule::Hyper).unwrap();
    let wall = super::Detail::Wall(sudoku::Group::Region, Cell::new(0, 2), Cell::new(0, 3));
    for (odds, expected) in [(20.0, Status::Unsolvable), (0.5, Status::Review)] {
        let seen = vec![super::rules::Seen::either(wall, odds, true)];
        grid.drafts = vec![Draft { layout: layout.clone(), cost: 0.0, seen }];
        assert_eq!(grid.reading().status, expected);
    }
}

#[test]
fn an_empty_cell_without_its_lines_is_hidden_if_its_neighbour_is() {
    let empty = |gap| Belief { gap, ..Belief::certain(0, false, 4) };
    let mut beliefs = vec![empty(0.0); 16];
    (beliefs[0].hidden, beliefs[1], beliefs[15]) = (1.0, empty(0.75), empty(0.75));
    super::beliefs::spread_covers(&mut beliefs, 4);
    assert_eq!(Vec::from_iter((0..16).filter(|&cell| beliefs[cell].is_hidden())), [0, 1]);
}
