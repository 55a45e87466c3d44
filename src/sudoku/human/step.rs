//! One deduction: the cell that it fills or the marks that it erases, and why, in a sentence.

use std::fmt;

use super::Technique;
use super::marks::{Candidate, Marks};
use crate::sudoku::Cell;

/// One deduction that a person could make. It displays as its technique and its sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The reasoning and its conclusion.
    pub sentence: String,
    /// The cells that the reasoning rests on.
    pub cells: Vec<Cell>,
    /// The cell that it fills, with the value.
    pub placement: Option<(Cell, u8)>,
    /// The candidates that it rules out, in reading order. Empty for a placement.
    pub eliminations: Vec<(Cell, u8)>,
}

/// What a technique found, before the step is named and its conclusion is worded.
pub struct Finding {
    reason: String,
    cells: Vec<usize>,
    placed: Option<Candidate>,
    removed: Vec<Candidate>,
}

impl Finding {
    pub fn placing(candidate: Candidate, reason: String) -> Finding {
        Finding {
            reason,
            cells: vec![candidate.cell],
            placed: Some(candidate),
            removed: Vec::new(),
        }
    }

    /// `None` if there is nothing to remove.
    pub fn removing(
        mut removed: Vec<Candidate>,
        cells: &[usize],
        reason: impl FnOnce() -> String,
    ) -> Option<Finding> {
        removed.sort_unstable();
        removed.dedup();
        (!removed.is_empty()).then(|| Finding {
            reason: reason(),
            cells: cells.to_vec(),
            placed: None,
            removed,
        })
    }

    pub fn apply(&self, marks: &mut Marks) {
        if let Some(candidate) = self.placed {
            marks.place(candidate);
        }
        self.removed.iter().for_each(|&candidate| marks.remove(candidate));
    }

    pub fn into_step(self, technique: Technique, marks: &Marks) -> Step {
        let public =
            |candidate: Candidate| (marks.houses.name(candidate.cell), candidate.digit as u8 + 1);
        let sentence = match self.placed {
            Some(candidate) => format!("{}, so {}.", self.reason, marks.claim(candidate, true)),
            None => format!("{}: {}.", self.reason, marks.removal(&self.removed)),
        };
        let mut cells = Vec::new();
        for cell in self.cells.into_iter().map(|cell| marks.houses.name(cell)) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        Step {
            technique,
            sentence,
            cells,
            placement: self.placed.map(public),
            eliminations: self.removed.into_iter().map(public).collect(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.technique, self.sentence)
    }
}
