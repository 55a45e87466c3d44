//! Turns a solution into a puzzle by emptying opposite cells in random order.
//! A pair stays empty if the techniques of the asked difficulty still solve the grid,
//! which also proves that the solution is unique.

use super::shuffled;
use crate::sudoku::human::hardest_needed;
use crate::sudoku::{Board, Difficulty, Limit, Shape, Technique, count_solutions};

/// The share of the cells, in percent, that an easy puzzle keeps: 34 or 35 of 81, as in newspapers.
const EASY_GIVENS_PERCENT: usize = 42;

/// Steps for the solver's check of uniqueness. What takes more is beyond the techniques too.
const SOLVER_STEPS: u64 = 500;

/// The puzzle and its hardest technique, which may be easier than asked. `None` if cancelled.
pub fn dig(
    solution: &Board,
    difficulty: Difficulty,
    rng: &mut fastrand::Rng,
    limit: &Limit,
) -> Option<(Board, Technique)> {
    let shape = solution.shape();
    let mut best = (solution.clone(), Technique::LastCell);
    for index in shuffled(shape.cell_count().div_ceil(2), rng) {
        let mut puzzle = best.0.clone();
        puzzle.set(shape.cell(index), 0);
        puzzle.set(shape.cell(shape.cell_count() - 1 - index), 0);
        if difficulty == Difficulty::Easy
            && puzzle.filled().count() * 100 < EASY_GIVENS_PERCENT * shape.cell_count()
        {
            break;
        }
        // The solver rejects a grid with several solutions far sooner than the techniques give up.
        if count_solutions(&puzzle, 2, &limit.with_steps(SOLVER_STEPS)) == Some(1)
            && let Some(hardest) =
                hardest_needed(&puzzle, Technique::hardest_to_set(difficulty), limit)
        {
            best = (puzzle, hardest);
        }
        if limit.is_cancelled() {
            return None;
        }
        // A large grid is work enough once it is as hard as asked, and digging on is slow.
        let is_large = shape.size() > Shape::CLASSIC.size();
        if is_large && difficulty > Difficulty::Easy && best.1.difficulty() == difficulty {
            break;
        }
    }
    Some(best)
}
