//! What is known of each cell: a player's marks, a deduction under way, or a solution.
//! Every row and every column is kept as a set of bits, so that rules read both alike.

use serde::{Deserialize, Serialize};

use super::piece::SIDES;
use super::{Axis, Fleet, Line, Piece, Ship, Size};
use crate::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    Unknown,
    Water,
    Ship,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    size: Size,
    /// By axis and index, with a bit for each position along the line.
    ships: [[u32; Size::MAX]; 2],
    water: [[u32; Size::MAX]; 2],
}

impl Chart {
    /// Nothing is known.
    pub fn new(size: Size) -> Chart {
        Chart { size, ships: Default::default(), water: Default::default() }
    }

    pub fn from_fn(size: Size, mut mark: impl FnMut(Cell) -> Mark) -> Chart {
        let mut chart = Chart::new(size);
        size.cells().for_each(|cell| chart.set(cell, mark(cell)));
        chart
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Mark {
        let has = |lines: &[[u32; Size::MAX]; 2]| lines[0][cell.row()] >> cell.column() & 1 == 1;
        match (has(&self.ships), has(&self.water)) {
            (true, _) => Mark::Ship,
            (_, true) => Mark::Water,
            _ => Mark::Unknown,
        }
    }

    pub fn set(&mut self, cell: Cell, mark: Mark) {
        let seats = [(cell.row(), cell.column()), (cell.column(), cell.row())];
        for (axis, (index, at)) in seats.into_iter().enumerate() {
            let put = |bits: &mut u32, on: bool| *bits = *bits & !(1 << at) | u32::from(on) << at;
            put(&mut self.ships[axis][index], mark == Mark::Ship);
            put(&mut self.water[axis][index], mark == Mark::Water);
        }
    }

    /// The mark one step away. Beyond the edge lies water.
    pub fn beside(&self, cell: Cell, step: (isize, isize)) -> Mark {
        self.size.beside(cell, step).map_or(Mark::Water, |cell| self.get(cell))
    }

    pub fn ships(&self, line: Line) -> u32 {
        self.ships[line.axis as usize][line.index]
    }

    pub fn ship_count(&self, line: Line) -> usize {
        self.ships(line).count_ones() as usize
    }

    pub fn unknown(&self, line: Line) -> u32 {
        let known = self.ships(line) | self.water[line.axis as usize][line.index];
        !known & ((1 << self.size.length(line)) - 1)
    }

    /// The positions of a line at which one of the lines next to it has a ship.
    pub fn ships_alongside(&self, line: Line) -> u32 {
        let lines = &self.ships[line.axis as usize];
        let at = |index: usize| lines.get(index).copied().unwrap_or(0);
        at(line.index.wrapping_sub(1)) | at(line.index + 1)
    }

    /// The positions of a line that touch a ship at a corner.
    pub fn cornered(&self, line: Line) -> u32 {
        let alongside = self.ships_alongside(line);
        alongside << 1 | alongside >> 1
    }

    pub fn is_full(&self) -> bool {
        (0..self.size.rows()).all(|row| self.unknown(Line::row(row)) == 0)
    }

    /// The shape that a cell has, as far as its neighbours tell.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        use Mark::{Ship, Unknown, Water};
        Some(match (self.get(cell), SIDES.map(|side| self.beside(cell, side))) {
            (Unknown, _) => return None,
            (Water, _) => Piece::Water,
            (_, [Water, Water, Water, Water]) => Piece::Single,
            (_, [Ship, Ship, ..] | [.., Ship, Ship]) => Piece::Middle,
            (_, [Water, Ship, ..]) => Piece::Top,
            (_, [Ship, Water, ..]) => Piece::Bottom,
            (_, [.., Water, Ship]) => Piece::Left,
            (_, [.., Ship, Water]) => Piece::Right,
            _ => Piece::Part,
        })
    }

    /// Every straight stretch of ship cells, whether or not it may still grow.
    pub fn stretches(&self) -> impl Iterator<Item = Ship> {
        self.size.lines().flat_map(|line| {
            let own = self.ships(line);
            let mut left = match line.axis {
                Axis::Row => own & (own << 1 | own >> 1 | !self.ships_alongside(line)),
                Axis::Column => own & (own << 1 | own >> 1),
            };
            std::iter::from_fn(move || {
                let start = positions(left).next()?;
                let ship = Ship { line, start, length: (left >> start).trailing_ones() as usize };
                left &= !ship.bits();
                Some(ship)
            })
        })
    }

    /// Whether water closes a stretch in, so that it cannot grow.
    pub fn is_finished(&self, ship: Ship) -> bool {
        ship.as_it_lies().all(|it| self.unknown(it.line) & (it.bits() << 1 | it.bits() >> 1) == 0)
    }

    /// The ships that are finished.
    pub fn fleet(&self) -> Fleet {
        let mut fleet = Fleet::default();
        let finished = self.stretches().filter(|&ship| self.is_finished(ship));
        finished.for_each(|ship| fleet.add(ship.length));
        fleet
    }
}

/// The positions of the set bits, the lowest first.
pub fn positions(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
