//! Turns a solution into a puzzle by emptying opposite cells in random order.
//! A pair stays empty if the grid keeps one solution, which the asked difficulty's techniques find.

use super::shuffle::shuffled;
use crate::limit::Limit;
use crate::sudoku::board::Board;
use crate::sudoku::human::{Difficulty, Rater, Technique};
use crate::sudoku::layout::Rule;
use crate::sudoku::shape::Shape;
use crate::sudoku::solve::count_solutions;

/// The share of the cells, in percent, that an easy puzzle keeps: 34 or 35 of 81, as in newspapers.
const EASY_GIVENS_PERCENT: usize = 42;

/// The same for a killer, whose cages are clues too.
const EASY_KILLER_PERCENT: usize = 24;

/// Steps for the solver's check of uniqueness. What takes more is beyond the techniques too.
const SOLVER_STEPS: u64 = 500;

/// The puzzle and its hardest technique, which may be easier than asked. `None` if cancelled.
pub fn dig(
    solution: &Board,
    difficulty: Difficulty,
    rater: &Rater,
    rng: &mut fastrand::Rng,
    limit: &Limit,
) -> Option<(Board, Technique)> {
    let shape = solution.shape();
    let order = shuffled(shape.cell_count().div_ceil(2), rng);
    let ceiling = Technique::hardest_to_set(difficulty, rater.layout());
    let hardest_of = |puzzle: &Board| rater.hardest(puzzle, ceiling, limit);
    // The solver rejects a grid with several solutions far sooner than the techniques give up.
    let is_proper = |puzzle: &Board| {
        count_solutions(rater.layout(), puzzle, 2, &limit.with_steps(SOLVER_STEPS)) == Some(1)
    };
    let is_large = shape.size() > Shape::CLASSIC.size();
    let is_killer = rater.layout().has(Rule::Killer);
    let least_percent = if is_killer { EASY_KILLER_PERCENT } else { EASY_GIVENS_PERCENT };
    let is_too_bare = |puzzle: &Board| {
        let givens = || puzzle.values().iter().filter(|&&value| value > 0).count();
        difficulty == Difficulty::Easy && givens() * 100 < least_percent * shape.cell_count()
    };

    let dug = |rate: &dyn Fn(&Board) -> Option<Technique>| {
        let mut best = (solution.clone(), Technique::LastCell);
        for &index in &order {
            let puzzle = without_pair(&best.0, index);
            if is_too_bare(&puzzle) {
                break;
            }
            if is_proper(&puzzle)
                && let Some(hardest) = rate(&puzzle)
            {
                best = (puzzle, hardest);
            }
            if limit.is_cancelled() {
                return None;
            }
            // A large grid is work enough once it is as hard as asked, and digging on is slow.
            if is_large && difficulty > Difficulty::Easy && best.1.difficulty() == difficulty {
                break;
            }
        }
        Some(best)
    };

    // More givens make no puzzle harder. So if the techniques solve what the solver alone leaves,
    // as they mostly do, they would have agreed to each pair on the way.
    if !is_large {
        let (bare, _) = dug(&|_| Some(Technique::LastCell))?;
        if let Some(hardest) = hardest_of(&bare) {
            return Some((bare, hardest));
        }
    }
    dug(&hardest_of)
}

fn without_pair(puzzle: &Board, index: usize) -> Board {
    let (shape, mut puzzle) = (puzzle.shape(), puzzle.clone());
    puzzle.set(shape.cell(index), 0);
    puzzle.set(shape.cell(shape.cell_count() - 1 - index), 0);
    puzzle
}
