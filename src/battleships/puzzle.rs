//! A puzzle as it is printed: a grid, a fleet, the numbers and the cells that are shown.
//! Nothing here says that it can be solved.

use super::{Chart, Fleet, Line, Mark, Piece, Size};
use crate::cell::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    pub fleet: Fleet,
    /// By axis and index.
    numbers: [[Option<u8>; Size::MAX]; 2],
    /// In reading order.
    shown: Vec<Option<Piece>>,
}

impl Puzzle {
    /// A puzzle with no number and no cell shown.
    pub fn new(size: Size, fleet: Fleet) -> Puzzle {
        Puzzle { size, fleet, numbers: Default::default(), shown: vec![None; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How many ship cells a line has; `None` if its number is missing.
    pub fn number(&self, line: Line) -> Option<usize> {
        self.numbers[line.axis as usize][line.index].map(usize::from)
    }

    /// A number is at most `Size::MAX`.
    pub fn set_number(&mut self, line: Line, number: Option<usize>) {
        self.numbers[line.axis as usize][line.index] = number.map(|number| number as u8);
    }

    /// The lines that have a number, with it.
    pub fn numbers(&self) -> impl Iterator<Item = (Line, usize)> {
        self.size.lines().filter_map(|line| Some((line, self.number(line)?)))
    }

    pub fn shown(&self, cell: Cell) -> Option<Piece> {
        self.shown[self.size.index(cell)]
    }

    pub fn show(&mut self, cell: Cell, piece: Option<Piece>) {
        self.shown[self.size.index(cell)] = piece;
    }

    /// The cells that are shown, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.size.cells().filter_map(|cell| Some((cell, self.shown(cell)?)))
    }

    /// The chart that a player starts from.
    pub fn start(&self) -> Chart {
        let mut chart = Chart::new(self.size);
        for (cell, piece) in self.pieces() {
            chart.set(cell, if piece == Piece::Water { Mark::Water } else { Mark::Ship });
        }
        chart
    }
}
