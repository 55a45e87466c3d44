//! The last resort, when no technique applies: give away the cell with the fewest marks,
//! and say that it took a search.

use crate::sudoku::Board;
use crate::sudoku::human::marks::{Candidate, Marks};
use crate::sudoku::human::step::Finding;

/// `None` only if the grid is full.
pub fn find(marks: &Marks, solution: &Board) -> Option<Finding> {
    let cell = (1..=marks.size() as u32).find_map(|count| marks.cells_of_count(count).next())?;
    let digit = usize::from(solution.values()[cell]) - 1;
    let reason = format!(
        "No technique applies, but a long search shows that {} in {} leads to a dead end",
        marks.labels(marks.digits(cell) & !(1 << digit), "or"),
        marks.houses.name(cell),
    );
    Some(Finding::placing(Candidate { cell, digit }, reason))
}
