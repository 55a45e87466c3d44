//! A puzzle and a person's entries go in; the steps from there to the solution come out.
//! Correct entries count as solved, and wrong ones are named and left out.

use super::ladder::{self, Technique};
use super::marks::Marks;
use super::step::Step;
use super::techniques::trial;
use crate::sudoku::bits::bits;
use crate::sudoku::{Board, Cell, Limit, Outcome, Symbols, solve};

/// Why a puzzle has no hints and no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// It has no solution.
    #[error("the puzzle has no solution: check its givens")]
    Unsolvable,
    /// It has several solutions.
    #[error("the puzzle has several solutions, so logic cannot finish it: a given may be missing")]
    Multiple,
    /// The limit ended the work.
    #[error("the search was stopped before it ended: allow it more time")]
    GaveUp,
}

pub fn only_solution(puzzle: &Board, limit: &Limit) -> Result<Board, HintError> {
    match solve(puzzle, limit) {
        Outcome::Unique(solution) => Ok(solution),
        Outcome::Unsolvable => Err(HintError::Unsolvable),
        Outcome::Multiple(..) => Err(HintError::Multiple),
        Outcome::GaveUp => Err(HintError::GaveUp),
    }
}

/// An iterator over the steps of a solve. It ends when the grid is full or on cancellation.
#[derive(Clone)]
pub struct Walkthrough {
    marks: Marks,
    solution: Board,
    mistakes: Vec<Cell>,
}

impl Walkthrough {
    /// Starts from the givens and from those of the entries that are correct.
    pub fn new(
        givens: &Board,
        entries: Option<&Board>,
        symbols: Symbols,
        limit: &Limit,
    ) -> Result<Walkthrough, HintError> {
        let solution = only_solution(givens, limit)?;
        let mut start = givens.clone();
        let mut mistakes = Vec::new();
        for (cell, value) in entries.into_iter().flat_map(Board::filled) {
            if solution.get(cell) == value {
                start.set(cell, value);
            } else {
                mistakes.push(cell);
            }
        }
        Ok(Walkthrough { marks: Marks::new(&start, symbols, limit), solution, mistakes })
    }

    /// The cells whose entry is wrong. The steps treat them as empty.
    pub fn mistakes(&self) -> &[Cell] {
        &self.mistakes
    }

    /// The grid after the steps taken so far.
    pub fn board(&self) -> &Board {
        &self.marks.board
    }

    /// Whether the grid is full. If not, and the steps have ended, the work was cancelled.
    pub fn is_solved(&self) -> bool {
        self.marks.is_solved()
    }

    /// The pencil marks of a cell after the steps taken so far; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> Vec<u8> {
        let shape = self.solution.shape();
        let digits = if shape.contains(cell) { self.marks.digits(shape.index(cell)) } else { 0 };
        bits(digits).map(|digit| digit as u8 + 1).collect()
    }

    /// The steps up to and including the next that fills a cell. This makes a good hint:
    /// erased marks leave no trace in a photo, so asking again would repeat them.
    pub fn until_placement(&mut self) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        while steps.last().is_none_or(|step| step.placement.is_none())
            && let Some(step) = self.next()
        {
            steps.push(step);
        }
        steps
    }
}

impl Iterator for Walkthrough {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (technique, finding) = ladder::easiest(&self.marks, Technique::Trial)
            .or_else(|| Some((Technique::Trial, trial::find(&self.marks, &self.solution)?)))
            .filter(|_| !self.marks.limit.is_cancelled())?;
        finding.apply(&mut self.marks);
        Some(finding.into_step(technique, &self.marks))
    }
}
