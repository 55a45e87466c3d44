//! The geometry of a grid: its size, its rows and columns, and where a ship can lie in it.

use std::fmt;

use crate::cell::Cell;

/// The rows and columns of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// The most cells along a side. A line, and a cell beyond each end, fit into 32 bits.
    pub const MAX: usize = 30;

    /// `None` unless both sides are from 1 to `MAX`.
    pub fn new(rows: usize, columns: usize) -> Option<Size> {
        let fits = |side| (1..=Self::MAX).contains(&side);
        (fits(rows) && fits(columns)).then_some(Size { rows, columns })
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row() * self.columns + cell.column()
    }

    /// The cell at a place in reading order.
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The rows, and then the columns.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..self.rows).map(Line::row).chain((0..self.columns).map(Line::column))
    }

    pub fn length(self, line: Line) -> usize {
        match line.axis {
            Axis::Row => self.columns,
            Axis::Column => self.rows,
        }
    }

    pub fn cells_of(self, line: Line) -> impl Iterator<Item = Cell> {
        (0..self.length(line)).map(move |at| line.cell(at))
    }

    /// The cell so many rows down and columns to the right, if the grid has it.
    pub fn beside(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down)?;
        let column = cell.column().checked_add_signed(right)?;
        (row < self.rows && column < self.columns).then_some(Cell::new(row, column))
    }

    /// The cells that touch a ship, at a side or a corner.
    pub fn around(self, ship: Ship) -> impl Iterator<Item = Cell> {
        let (first, last) =
            (ship.line.cell(ship.start), ship.line.cell(ship.start + ship.length - 1));
        let rows = first.row().saturating_sub(1)..self.rows.min(last.row() + 2);
        let columns = first.column().saturating_sub(1)..self.columns.min(last.column() + 2);
        rows.flat_map(move |row| columns.clone().map(move |at| Cell::new(row, at)))
            .filter(move |&cell| !ship.contains(cell))
    }

    /// Every place for a ship of this length, each once.
    pub fn places(self, length: usize) -> impl Iterator<Item = Ship> {
        self.lines().filter(move |line| length > 1 || line.axis == Axis::Row).flat_map(
            move |line| {
                let starts = (self.length(line) + 1).saturating_sub(length);
                (0..starts).map(move |start| Ship { line, start, length })
            },
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub axis: Axis,
    /// From 0.
    pub index: usize,
}

impl Line {
    pub fn row(index: usize) -> Line {
        Line { axis: Axis::Row, index }
    }

    pub fn column(index: usize) -> Line {
        Line { axis: Axis::Column, index }
    }

    /// The cell at a position along the line, from 0.
    pub fn cell(self, at: usize) -> Cell {
        match self.axis {
            Axis::Row => Cell::new(self.index, at),
            Axis::Column => Cell::new(at, self.index),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["row", "column"][self.axis as usize], self.index + 1)
    }
}

/// A ship in its place. One of a single cell counts as lying in its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    pub line: Line,
    pub start: usize,
    pub length: usize,
}

impl Ship {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.start..self.start + self.length).map(move |at| self.line.cell(at))
    }

    /// Itself and, if it has one cell, itself as lying in its column.
    pub fn as_it_lies(self) -> impl Iterator<Item = Ship> {
        let upright = Ship { line: Line::column(self.start), start: self.line.index, length: 1 };
        std::iter::once(self).chain((self.length == 1).then_some(upright))
    }

    pub fn contains(self, cell: Cell) -> bool {
        let (index, at) = match self.line.axis {
            Axis::Row => (cell.row(), cell.column()),
            Axis::Column => (cell.column(), cell.row()),
        };
        index == self.line.index && self.bits() >> at & 1 == 1
    }

    /// Its positions along its line, one bit each.
    pub fn bits(self) -> u32 {
        ((1 << self.length) - 1) << self.start
    }
}

/// As in "r1c1" and "r1c1 to r1c3".
impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.line.cell(self.start);
        match self.length {
            1 => first.fmt(f),
            length => write!(f, "{first} to {}", self.line.cell(self.start + length - 1)),
        }
    }
}
