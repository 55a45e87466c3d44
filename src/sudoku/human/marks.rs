//! A grid as a person sees it while solving: values, and pencil marks in the other cells.
//! Marks are kept both by cell and by house, so that each technique is a few operations on sets.
//! Here a cell is its position in reading order, and a digit is its value less one.

use std::sync::Arc;

use super::houses::Houses;
use crate::sudoku::bits::bits;
use crate::sudoku::{Board, Limit, Symbols};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cell: usize,
    pub digit: usize,
}

#[derive(Clone)]
pub struct Marks {
    pub houses: Arc<Houses>,
    pub board: Board,
    /// How sentences write digits.
    pub symbols: Symbols,
    /// Techniques that search for long stop when this is cancelled.
    pub limit: Limit,
    digits: Vec<u64>,
    places: Vec<u64>,
    missing: Vec<u64>,
}

impl Marks {
    /// Marks every digit that the board's values do not rule out.
    pub fn new(board: &Board, symbols: Symbols, limit: &Limit) -> Marks {
        let shape = board.shape();
        let houses = Houses::new(shape);
        let mut missing = vec![shape.all_values(); houses.count()];
        for (cell, value) in board.filled() {
            for house in shape.houses_of(cell) {
                missing[house] &= !(1 << (value - 1));
            }
        }
        let mut digits = vec![0; shape.cell_count()];
        let mut places = vec![0; houses.count() * shape.size()];
        for cell in (0..digits.len()).filter(|&cell| board.values()[cell] == 0) {
            let seats = houses.seats(cell);
            digits[cell] = seats.iter().fold(u64::MAX, |left, &(house, _)| left & missing[house]);
            for digit in bits(digits[cell]) {
                for (house, place) in seats {
                    places[house * shape.size() + digit] |= 1 << place;
                }
            }
        }
        Marks {
            houses: Arc::new(houses),
            board: board.clone(),
            symbols,
            limit: limit.clone(),
            digits,
            places,
            missing,
        }
    }

    pub fn size(&self) -> usize {
        self.board.shape().size()
    }

    pub fn is_solved(&self) -> bool {
        self.missing.iter().all(|&digits| digits == 0)
    }

    /// The marks of a cell; none if it is filled.
    pub fn digits(&self, cell: usize) -> u64 {
        self.digits[cell]
    }

    /// The digits that a house has yet to get.
    pub fn missing(&self, house: usize) -> u64 {
        self.missing[house]
    }

    /// The places within a house that are marked with a digit.
    pub fn places(&self, house: usize, digit: usize) -> u64 {
        self.places[house * self.size() + digit]
    }

    /// The cells of a house that are marked with a digit.
    pub fn cells_with(&self, house: usize, digit: usize) -> impl Iterator<Item = usize> + Clone {
        bits(self.places(house, digit)).map(move |place| self.houses.cell(house, place))
    }

    /// The two cells of a house that are marked with a digit, if there are just two.
    pub fn pair(&self, house: usize, digit: usize) -> Option<[usize; 2]> {
        let mut cells = self.cells_with(house, digit);
        let pair = [cells.next()?, cells.next()?];
        cells.next().is_none().then_some(pair)
    }

    /// The cells that have so many marks.
    pub fn cells_of_count(&self, count: u32) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&cell| self.digits[cell].count_ones() == count)
    }

    /// Every mark, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..self.digits.len())
            .flat_map(|cell| bits(self.digits[cell]).map(move |digit| Candidate { cell, digit }))
    }

    /// The marks of the same digit in the cell's houses. A mark that shares two houses comes twice.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Candidate> {
        let seats = self.houses.seats(cell).into_iter();
        let cells = seats.flat_map(move |(house, _)| self.cells_with(house, digit));
        cells.filter(move |&other| other != cell).map(move |cell| Candidate { cell, digit })
    }

    /// The marks of a digit that see all of `cells`, which must not be empty.
    pub fn seeing_all(&self, cells: &[usize], digit: usize) -> Vec<Candidate> {
        let rivals = self.rivals(Candidate { cell: cells[0], digit });
        rivals.filter(|rival| cells.iter().all(|&cell| self.houses.see(rival.cell, cell))).collect()
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        let size = self.size();
        self.digits[cell] &= !(1 << digit);
        for (house, place) in self.houses.seats(cell) {
            self.places[house * size + digit] &= !(1 << place);
        }
    }

    /// Fills a cell, and erases the marks that this rules out.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.board.set(self.houses.name(cell), digit as u8 + 1);
        for digit in bits(self.digits[cell]) {
            self.remove(Candidate { cell, digit });
        }
        for (house, _) in self.houses.seats(cell) {
            self.missing[house] &= !(1 << digit);
            for place in bits(self.places(house, digit)) {
                self.remove(Candidate { cell: self.houses.cell(house, place), digit });
            }
        }
    }
}
