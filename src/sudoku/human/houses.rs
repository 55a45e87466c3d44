//! The rows, columns and boxes of a shape, as tables: which cells a house has,
//! and which houses a cell is in. Houses are numbered rows first, then columns, then boxes.

use std::ops::Range;

use crate::sudoku::{Cell, Shape};

pub struct Houses {
    size: usize,
    cells: Vec<usize>,
    seats: Vec<[(usize, usize); 3]>,
}

impl Houses {
    pub fn new(shape: Shape) -> Houses {
        let size = shape.size();
        let mut cells = vec![0; 3 * shape.cell_count()];
        let mut filled = vec![0; 3 * size];
        let seats = shape.cells().enumerate().map(|(index, cell)| {
            shape.houses_of(cell).map(|house| {
                let place = filled[house];
                filled[house] += 1;
                cells[house * size + place] = index;
                (house, place)
            })
        });
        Houses { size, seats: seats.collect(), cells }
    }

    pub fn count(&self) -> usize {
        3 * self.size
    }

    pub fn all(&self) -> Range<usize> {
        0..self.count()
    }

    pub fn lines(&self) -> Range<usize> {
        0..2 * self.size
    }

    pub fn boxes(&self) -> Range<usize> {
        2 * self.size..self.count()
    }

    /// The cell at a place in a house; places count in reading order.
    pub fn cell(&self, house: usize, place: usize) -> usize {
        self.cells[house * self.size + place]
    }

    /// A cell's row, column and box, each with the cell's place in it.
    pub fn seats(&self, cell: usize) -> [(usize, usize); 3] {
        self.seats[cell]
    }

    pub fn contains(&self, house: usize, cell: usize) -> bool {
        self.seats[cell].iter().any(|seat| seat.0 == house)
    }

    /// Whether two cells differ and share a house.
    pub fn see(&self, a: usize, b: usize) -> bool {
        a != b && self.seats[a].iter().zip(&self.seats[b]).any(|(a, b)| a.0 == b.0)
    }

    pub fn name(&self, cell: usize) -> Cell {
        let (row, column) = self.seats[cell][0];
        Cell::new(row, column)
    }

    /// A house as people name it: `box 5`.
    pub fn house_name(&self, house: usize) -> String {
        format!("{} {}", ["row", "column", "box"][house / self.size], house % self.size + 1)
    }
}
