//! Puzzles as text, in the forms that people have: bytes go in, and boards or precise errors
//! come out. Bytes become lines (`crate::text`), lines become rows of cells (`line`), rows are cut
//! into grids (`block`, `sheet`), and symbols become values (`values`). `write` goes back.

mod block;
mod fields;
mod line;
mod markup;
mod reader;
mod row;
mod sheet;
#[cfg(test)]
mod tests;
mod typed;
mod values;
mod words;
mod write;

pub use crate::text::TextError;
pub use reader::Reader;
pub use typed::TypedGrid;
pub use write::{boxed, grid, line, pencil_marks};

use super::{Board, Symbols};

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub givens: Board,
    /// What a person wrote in, if the text has any.
    pub entries: Option<Board>,
    /// The symbols that the text used, for an answer in kind.
    pub symbols: Symbols,
    /// The line on which it starts, from 1.
    pub line: usize,
}
