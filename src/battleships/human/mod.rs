//! Reasoning as a person does it: a puzzle and a chart go in, and the easiest deduction comes
//! out. It gives hints their reasons, and puzzles their difficulty.
//! `counting` has the easy rules, `berths` those about the fleet, and `trial` supposes.

mod berths;
mod counting;
mod fault;
#[cfg(test)]
mod tests;
mod trial;
mod wording;

use std::{fmt, str::FromStr};

pub use fault::Fault;

use super::{Chart, Line, Mark, Piece, Puzzle, Ship};
use crate::cell::Cell;
use crate::limit::Limit;

/// How hard a puzzle is, by the hardest reasoning that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// The numbers, the shapes, and that ships never touch.
    Easy,
    /// Where the missing ships still fit.
    Medium,
    /// Supposing a cell, and finding a contradiction within a few easy steps.
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Difficulty, Self::Err> {
        let found = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or("choose easy, medium or hard")
    }
}

/// Marks for cells that were unknown, and why. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub reason: Reason,
    pub marks: Vec<(Cell, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The line has its number of ship cells.
    Met(Line, usize),
    /// The line reaches its number only with all its unknown cells.
    Needs(Line, usize),
    Corners,
    Shape(Cell, Piece),
    /// No missing ship is longer than this stretch.
    Longest(Ship),
    /// Of the places for the missing ships of a length, too few avoid the marks.
    Berths {
        length: usize,
        missing: usize,
        places: usize,
    },
    /// All the ships that a stretch can become agree.
    Grows(Ship),
    /// No missing ship can cover these cells.
    OutOfReach,
    /// The opposite mark leads to this fault.
    Trial {
        fault: Fault,
        steps: usize,
    },
    /// No reasoning here is strong enough, so the mark is taken from the solution.
    Revealed,
}

impl Deduction {
    /// Of the given marks, those of cells that are unknown. `None` if that leaves none.
    fn new(
        reason: Reason,
        chart: &Chart,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
    ) -> Option<Deduction> {
        let is_new = |&(cell, _): &(Cell, Mark)| chart.get(cell) == Mark::Unknown;
        let marks: Vec<_> = marks.into_iter().filter(is_new).collect();
        (!marks.is_empty()).then_some(Deduction { reason, marks })
    }

    pub fn apply(&self, chart: &mut Chart) {
        self.marks.iter().for_each(|&(cell, mark)| chart.set(cell, mark));
    }
}

/// A puzzle, with the shown pieces whose shape tells something picked out.
pub struct Reasoner<'a> {
    puzzle: &'a Puzzle,
    shapes: Vec<(Cell, Piece)>,
}

impl<'a> Reasoner<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let has_shape = |&(_, piece): &(Cell, Piece)| !matches!(piece, Piece::Water | Piece::Part);
        Reasoner { puzzle, shapes: puzzle.pieces().filter(has_shape).collect() }
    }

    /// Marks all that reasoning of this difficulty can tell, unless it is cancelled.
    pub fn advance(&self, chart: &mut Chart, difficulty: Difficulty, limit: &Limit) {
        while !chart.is_full() && !limit.is_cancelled() {
            let next = self
                .by_counting(chart)
                .or_else(|| (difficulty >= Difficulty::Medium).then(|| self.by_berths(chart))?)
                .or_else(|| (difficulty >= Difficulty::Hard).then(|| self.trials(chart).next())?);
            match next {
                Some(deduction) => deduction.apply(chart),
                None => return,
            }
        }
    }
}

/// The easiest next step from a chart that agrees with the solution. `None` if it is full.
pub fn hint(puzzle: &Puzzle, chart: &Chart, solution: &Chart) -> Option<Deduction> {
    let reasoner = Reasoner::new(puzzle);
    let length = |deduction: &Deduction| match deduction.reason {
        Reason::Trial { steps, .. } => steps,
        _ => 0,
    };
    let deduced = reasoner
        .by_counting(chart)
        .or_else(|| reasoner.by_berths(chart))
        .or_else(|| reasoner.trials(chart).min_by_key(length));
    deduced.or_else(|| {
        let unknown = puzzle.size().cells().filter(|&cell| chart.get(cell) == Mark::Unknown);
        let cell = unknown.min_by_key(|&cell| solution.get(cell) != Mark::Ship)?;
        Deduction::new(Reason::Revealed, chart, [(cell, solution.get(cell))])
    })
}
