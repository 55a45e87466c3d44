//! What is wrong with a text: where, what was expected there, and what was found.

use std::fmt::Display;

/// A place in a text that could not be read as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
#[non_exhaustive]
pub struct TextError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What was expected and found, and what to do where that is not plain.
    pub problem: String,
}

impl TextError {
    pub(crate) fn expected(
        line: usize,
        column: usize,
        expected: impl Display,
        found: impl Display,
    ) -> TextError {
        TextError { line, column, problem: format!("expected {expected}, found {found}") }
    }
}
