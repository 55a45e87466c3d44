//! Sudoku of any box shape: boards, solvers, human techniques, a generator and text formats.
//! Everything here takes values or bytes and returns values: no files, clock or terminal.

#[cfg(feature = "gui")]
mod backtrack;
mod bits;
mod board;
mod booklet;
mod generate;
mod human;
mod shape;
mod solve;
mod symbols;
#[cfg(test)]
mod testing;
pub mod text;

pub use crate::cell::Cell;
pub use crate::limit::Limit;
#[cfg(feature = "gui")]
pub use backtrack::{Backtracker, Move as SearchMove};
#[cfg(feature = "gui")]
pub use bits::bits;
pub use board::Board;
pub use booklet::{Paper, booklet};
pub use generate::{GenerateError, Generated, generate};
pub use human::{Difficulty, HintError, Step, Technique, Walkthrough, rate};
pub use shape::Shape;
pub use solve::{Outcome, count_solutions, solve};
pub use symbols::Symbols;
