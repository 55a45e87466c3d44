//! Sudoku of any box shape: boards, solvers, human techniques, a generator and text formats.
//! Everything here takes values or bytes and returns values: no files, clock or terminal.

mod board;
mod cell;
mod limit;
mod shape;
mod solve;
mod symbols;

pub use board::Board;
pub use cell::{Cell, ParseCellError};
pub use limit::Limit;
pub use shape::Shape;
pub use solve::{Outcome, solve};
pub use symbols::Symbols;
