//! The pieces that hints are made of: names of cells and digits, lists, and conclusions.

use super::marks::{Candidate, Marks};
use crate::sudoku::bits::bits;

/// Joins items as in "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

impl Marks {
    pub fn label(&self, digit: usize) -> String {
        self.symbols.label(digit as u8 + 1)
    }

    pub fn labels(&self, digits: u64, conjunction: &str) -> String {
        list(bits(digits).map(|digit| self.label(digit)), conjunction)
    }

    pub fn names(&self, cells: &[usize], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.houses.name(cell)), conjunction)
    }

    /// As in "r3c5 is 8" or "r3c5 is not 8".
    pub fn claim(&self, candidate: Candidate, holds: bool) -> String {
        let verb = if holds { "is" } else { "is not" };
        format!("{} {verb} {}", self.houses.name(candidate.cell), self.label(candidate.digit))
    }

    /// As in "remove 4 from r1c2 and r1c3; 7 from r1c2".
    pub fn removal(&self, candidates: &[Candidate]) -> String {
        let digits = candidates.iter().fold(0, |digits, candidate| digits | 1 << candidate.digit);
        let parts = bits(digits).map(|digit| {
            let marks = candidates.iter().filter(|candidate| candidate.digit == digit);
            let cells: Vec<usize> = marks.map(|candidate| candidate.cell).collect();
            format!("{} from {}", self.label(digit), self.names(&cells, "and"))
        });
        format!("remove {}", parts.collect::<Vec<_>>().join("; "))
    }
}
