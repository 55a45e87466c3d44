//! What was read in a grid, and the verdict on it.

use std::collections::BTreeMap;

use super::detail::{Detail, DetailCorrection, DetailDoubt};
use crate::sudoku::{Board, Cell, Layout, Limit, Notes, Outcome, Position, Symbols};

/// How far a reading can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The puzzle has one solution, and no other likely reading leads to another.
    Solved,
    /// A best guess that a person should look at: see [`Reading::doubtful`].
    Review,
    /// The puzzle was read clearly, and has no solution.
    Unsolvable,
    /// The puzzle was read clearly, and has several solutions.
    Multiple,
    /// The time allowed for a typed puzzle ran out. A picture never has this status.
    Timeout,
}

/// A cell that could not be read for sure.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// Which cell.
    pub cell: Cell,
    /// The value in the reading; 0 for none.
    pub read: u8,
    /// The probability of that value, going by the picture alone.
    pub confidence: f32,
    /// Other likely values, the likeliest first; 0 for none.
    pub alternatives: Vec<u8>,
    /// Whether it was read from the part that a cover leaves. No stored form keeps this.
    pub(crate) is_glimpsed: bool,
}

impl Doubt {
    pub(crate) fn new(cell: Cell, read: u8, confidence: f32, alternatives: Vec<u8>) -> Self {
        Self { cell, read, confidence, alternatives, is_glimpsed: false }
    }
}

/// A given in which the rules overruled the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// Which cell.
    pub cell: Cell,
    /// The model's first choice; 0 for no given.
    pub read: u8,
    /// The value in the reading; 0 for no given.
    pub used: u8,
}

/// A grid's contents and the verdict on them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// How far the rest can be trusted.
    pub status: Status,
    /// How the page writes its values.
    pub symbols: Symbols,
    /// The printed clues, after any correction.
    pub givens: Board,
    /// What a person wrote in.
    pub entries: Board,
    /// The one solution of the givens, if they have exactly one.
    pub solution: Option<Board>,
    /// The cells to look at, in reading order.
    pub doubtful: Vec<Doubt>,
    /// The givens that the rules changed, in reading order.
    pub corrected: Vec<Correction>,
    /// The cells that could not be seen, being covered, burnt out or outside the frame, in
    /// reading order. Each may hold anything, is empty in the reading, and is doubtful too.
    pub hidden: Vec<Cell>,
    /// The rules, after any correction. What [`scan`](crate::scan()) returns is always a classic.
    pub layout: Layout,
    /// The sums, walls and rules to look at.
    pub doubtful_details: Vec<DetailDoubt>,
    /// Those that the other rules changed.
    pub corrected_details: Vec<DetailCorrection>,
    /// The pencil marks of the cells that have some.
    pub(crate) notes: BTreeMap<Cell, Notes>,
    /// Proof that there are several solutions.
    pub(crate) two_solutions: Option<Box<[Board; 2]>>,
}

impl Reading {
    /// The verdict on a puzzle that is known for sure, such as a typed one.
    ///
    /// ```
    /// use gridlens::{Layout, Limit, Position, Reading, Shape, Status};
    ///
    /// let blank = Position::empty(Layout::classic(Shape::CLASSIC));
    /// assert_eq!(Reading::of(blank, &Limit::none()).status, Status::Multiple);
    /// ```
    pub fn of(position: Position, limit: &Limit) -> Self {
        let (layout, outcome) = (position.layout().clone(), position.solve(limit));
        let (symbols, (givens, entries, notes)) = (position.symbols(), position.into_parts());
        Self { layout, notes, ..Self::certain(givens, entries, symbols, outcome) }
    }

    /// The puzzle as it was read, with its entries and notes: to play on, or to ask for a hint.
    ///
    /// ```
    /// let scans = gridlens::scan(&std::fs::read("samples/newspaper.jpg")?)?;
    /// let reading = scans[0].reading();
    /// assert_eq!(reading.position().givens(), &reading.givens);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If `givens` or `entries` has been replaced by a board of another size.
    pub fn position(&self) -> Position {
        Position::of(self.givens.clone(), self.entries.clone(), self.symbols)
            .with_layout(self.layout.clone())
            .with_notes(self.notes.clone())
    }

    /// The verdict on the givens and entries of a classic that are known for sure.
    pub(crate) fn certain(
        givens: Board,
        entries: Board,
        symbols: Symbols,
        outcome: Outcome,
    ) -> Self {
        let (status, solution, two_solutions) = match outcome {
            Outcome::Unique(solution) => (Status::Solved, Some(solution), None),
            Outcome::Multiple(first, second) => {
                (Status::Multiple, None, Some(Box::new([first, second])))
            }
            Outcome::Unsolvable => (Status::Unsolvable, None, None),
            Outcome::GaveUp => (Status::Timeout, None, None),
        };
        Self {
            status,
            symbols,
            layout: givens.shape().into(),
            doubtful_details: Vec::new(),
            corrected_details: Vec::new(),
            givens,
            entries,
            solution,
            two_solutions,
            doubtful: Vec::new(),
            corrected: Vec::new(),
            hidden: Vec::new(),
            notes: BTreeMap::new(),
        }
    }

    /// The givens that break a rule, in reading order.
    pub fn conflicts(&self) -> Vec<Cell> {
        self.layout.conflicts(&self.givens)
    }

    /// Whether a cell may have a sum printed in it, and was read as having none. To say that it
    /// has none then leaves the cage that it lies in alone.
    pub(crate) fn doubts_a_stray_sum(&self, cell: Cell) -> bool {
        self.doubtful_details.iter().any(|it| it.detail == Detail::Sum(cell) && it.read == 0)
    }

    pub(crate) fn is_doubtful(&self, cell: Cell) -> bool {
        self.doubtful.iter().any(|doubt| doubt.cell == cell)
    }

    pub(crate) fn is_corrected(&self, cell: Cell) -> bool {
        self.corrected.iter().any(|correction| correction.cell == cell)
    }

    /// Whether the cell has an entry that is not the solution's.
    pub(crate) fn differs(&self, cell: Cell) -> bool {
        let entry = self.entries.get(cell);
        entry > 0 && self.solution.as_ref().is_some_and(|solution| solution.get(cell) != entry)
    }

    /// The cells whose entry was read for sure and differs from the solution.
    pub fn mistakes(&self) -> Vec<Cell> {
        let entries = self.entries.filled().map(|(cell, _)| cell);
        entries.filter(|&cell| self.differs(cell) && !self.is_doubtful(cell)).collect()
    }

    /// The doubtful cells whose likeliest reading differs from the solution: mistakes, unless
    /// they are misread.
    pub fn suspects(&self) -> Vec<Cell> {
        self.doubtful.iter().map(|doubt| doubt.cell).filter(|&cell| self.differs(cell)).collect()
    }

    /// Whether no entry is wrong, looks wrong, or could lie unseen.
    pub(crate) fn is_faultless(&self) -> bool {
        self.hidden.is_empty() && !self.entries.filled().any(|(cell, _)| self.differs(cell))
    }
}
