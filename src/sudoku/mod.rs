//! Sudoku of any box shape: boards, solvers, human techniques, a generator and text formats.
//! Everything here takes values or bytes and returns values: no files, clock or terminal.

#[cfg(feature = "gui")]
mod backtrack;
mod bits;
mod board;
mod booklet;
mod cell;
mod generate;
mod human;
mod limit;
mod shape;
mod solve;
mod symbols;
#[cfg(test)]
mod testing;
pub mod text;

#[cfg(feature = "gui")]
pub use backtrack::{Backtracker, Move as SearchMove};
#[cfg(feature = "gui")]
pub use bits::bits;
pub use board::Board;
pub use booklet::{Paper, booklet};
pub use cell::{Cell, ParseCellError};
pub use generate::{GenerateError, Generated, generate};
pub use human::{Difficulty, HintError, Step, Technique, Walkthrough, rate};
pub use limit::Limit;
pub use shape::Shape;
pub use solve::{Outcome, count_solutions, solve};
pub use symbols::Symbols;
