//! Every technique is held against the solution of seeded puzzles, and the walkthrough's promises.

use std::collections::BTreeSet;

use super::ladder::LADDER;
use super::marks::Candidate;
use super::*;
use crate::sudoku::testing::{board, random_puzzle};
use crate::sudoku::{Cell, Outcome, Shape, generate, solve};

fn walk(givens: &Board, entries: Option<&Board>) -> Walkthrough {
    Walkthrough::new(givens, entries, Symbols::Numbers, &Limit::none()).unwrap()
}

fn assert_true_to(solution: &Board, step: &Step) {
    assert!(step.placement.is_some() == step.eliminations.is_empty(), "{step}");
    assert!(step.placement.iter().all(|&(cell, value)| solution.get(cell) == value), "{step}");
    assert!(step.eliminations.iter().all(|&(cell, value)| solution.get(cell) != value), "{step}");
}

#[test]
fn walkthroughs_reach_the_solution_without_removing_a_true_candidate() {
    for (rows, columns, count) in [(3, 3, 60), (2, 3, 5), (3, 2, 5), (4, 3, 5), (4, 4, 5)] {
        let shape = Shape::new(rows, columns).unwrap();
        for (number, &level) in (0..count).zip(Difficulty::ALL.iter().cycle()) {
            let made = generate(shape, level, 11, number, &Limit::none()).unwrap();
            let mut steps = walk(&made.puzzle, None);
            let checked = steps.by_ref().inspect(|step| assert_true_to(&made.solution, step));
            assert_eq!(checked.map(|step| step.technique).max(), Some(made.hardest));
            assert_eq!(steps.board(), &made.solution);
        }
    }
}

/// Easier techniques usually get there first, so this asks each one directly,
/// on marks that are thinned at random but keep a solution.
#[test]
fn every_technique_finds_something_and_only_the_truth() {
    let mut rng = fastrand::Rng::with_seed(12);
    let mut used = BTreeSet::from([Technique::Trial]);
    for shape in [Shape::CLASSIC, Shape::new(2, 4).unwrap()].repeat(60) {
        let solution = random_puzzle(shape, 100, &mut rng);
        let mut puzzle = solution.clone();
        shape.cells().filter(|_| rng.usize(..10) < 7).for_each(|cell| puzzle.set(cell, 0));
        let mut marks = Marks::new(&puzzle, Symbols::Numbers, &Limit::none());
        let is_false =
            |mark: &Candidate| usize::from(solution.values()[mark.cell]) != mark.digit + 1;
        let erased: Vec<_> =
            marks.candidates().filter(is_false).filter(|_| rng.usize(..4) == 0).collect();
        erased.into_iter().for_each(|mark| marks.remove(mark));
        for rung in LADDER {
            if let Some(finding) = (rung.find)(&marks) {
                assert_true_to(&solution, &finding.into_step(rung.technique, &marks));
                used.insert(rung.technique);
            }
        }
    }
    assert_eq!(used.len(), LADDER.len(), "{used:?}");
}

#[test]
fn a_hint_names_the_technique_the_cells_and_the_conclusion() {
    let puzzle = board(
        "..2..5... .693....4 78....6.5 3....7.6. 2.......1 .4.6....3 8.4....12 6....394. ...7..8..",
    );
    let step = walk(&puzzle, None).find(|step| step.technique == Technique::XWing).unwrap();
    assert_eq!(
        step.to_string(),
        "X-wing: In rows 1 and 8, 1 fits only in columns 2 and 4, so it goes nowhere else in \
         those columns: remove 1 from r3c4, r4c2, r4c4 and r9c2."
    );
    assert_eq!(
        step.cells,
        [(0, 1), (0, 3), (7, 1), (7, 3)].map(|(row, column)| Cell::new(row, column))
    );
}

#[test]
fn correct_entries_count_and_wrong_ones_are_named_and_ignored() {
    let givens = board("12.4 .41. 2..3 4.2.");
    let steps = walk(&givens, Some(&board("..3. 2... .... ....")));
    assert_eq!(steps.mistakes(), [Cell::new(1, 0)]);
    assert_eq!(steps.board().get(Cell::new(0, 2)), 3);
    assert_eq!(steps.candidates(Cell::new(1, 0)), [3]);
}

#[test]
fn a_hint_runs_until_a_cell_is_filled() {
    let made = generate(Shape::CLASSIC, Difficulty::Expert, 1, 0, &Limit::none()).unwrap();
    let mut steps = walk(&made.puzzle, None);
    let mut longest = 0;
    while !steps.is_solved() {
        let hint = steps.until_placement();
        assert_eq!(hint.iter().position(|step| step.placement.is_some()), Some(hint.len() - 1));
        longest = longest.max(hint.len());
    }
    assert!(longest > 1);
    assert_eq!(steps.until_placement(), []);
}

#[test]
fn trial_and_error_gives_a_true_value() {
    let made = generate(Shape::CLASSIC, Difficulty::Extreme, 1, 0, &Limit::none()).unwrap();
    let mut marks = Marks::new(&made.puzzle, Symbols::Numbers, &Limit::none());
    techniques::single::fill_all(&mut marks, Technique::NakedSingle);
    let finding = techniques::trial::find(&marks, &made.solution).unwrap();
    assert_true_to(&made.solution, &finding.into_step(Technique::Trial, &marks));
}

#[test]
fn every_symmetric_4x4_puzzle_is_easy() {
    // Up to relabelling, there are 12 solutions.
    let mut rng = fastrand::Rng::with_seed(13);
    let shape = Shape::new(2, 2).unwrap();
    let solutions =
        std::iter::repeat_with(|| random_puzzle(shape, 100, &mut rng).values().to_vec());
    let solutions: BTreeSet<_> =
        solutions.filter(|values| values[..4] == [1, 2, 3, 4]).take(200).collect();
    assert_eq!(solutions.len(), 12);
    for (values, mask) in
        solutions.iter().flat_map(|values| (0..256).map(move |mask| (values, mask)))
    {
        let kept = (0..16usize).map(|at| values[at] * ((mask >> at.min(15 - at)) & 1) as u8);
        let rated = rate(&Board::from_values(shape, kept.collect()).unwrap(), &Limit::none());
        assert!(rated.ok().is_none_or(|hardest| hardest.difficulty() == Difficulty::Easy));
    }
}

#[test]
fn only_a_proper_puzzle_is_rated() {
    assert_eq!(rate(&Board::empty(Shape::CLASSIC), &Limit::none()), Err(HintError::Multiple));
    assert_eq!(rate(&board("11.. .... .... ...."), &Limit::none()), Err(HintError::Unsolvable));
}

#[test]
fn cancelling_ends_the_steps() {
    let puzzle = board("12.4 .41. 2..3 4.2.");
    assert!(matches!(solve(&puzzle, &Limit::none()), Outcome::Unique(_)));
    let cancelled = Limit::until(|| true);
    assert_eq!(rate(&puzzle, &cancelled), Err(HintError::GaveUp));
    let mut steps = Walkthrough::new(&puzzle, None, Symbols::Numbers, &cancelled).unwrap();
    assert!(steps.next().is_none() && !steps.is_solved());
}
