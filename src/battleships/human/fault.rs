//! A chart goes in; a rule that it plainly breaks comes out. A full chart with none is a solution.

use super::Reasoner;
use crate::battleships::chart::positions;
use crate::battleships::piece::SIDES;
use crate::battleships::{Chart, Line, Mark, Piece};
use crate::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooMany(Line),
    TooFew(Line),
    /// This ship cell has another at a corner.
    Touch(Cell),
    /// The neighbours of a shown piece do not suit its shape.
    Shape(Cell, Piece),
    /// More ships of this length are finished than the fleet has.
    Surplus(usize),
    /// The stretch from this cell is longer than any missing ship.
    TooLong(Cell),
    /// The missing ships of this length, the longest, have too few berths.
    NoRoom(usize),
}

impl Reasoner<'_> {
    pub fn fault(&self, chart: &Chart) -> Option<Fault> {
        let miscounted = self.puzzle.numbers().find_map(|(line, number)| {
            match number.checked_sub(chart.ship_count(line)) {
                None => Some(Fault::TooMany(line)),
                Some(left) => (left > chart.unknown(line).count_ones() as usize)
                    .then_some(Fault::TooFew(line)),
            }
        });
        let touch = |row: Line| {
            positions(chart.ships(row) & chart.cornered(row)).next().map(|at| row.cell(at))
        };
        let misfit =
            |&(cell, piece)| (!suits(chart, cell, piece)).then_some(Fault::Shape(cell, piece));
        miscounted
            .or_else(|| (0..chart.size().rows()).map(Line::row).find_map(touch).map(Fault::Touch))
            .or_else(|| self.shapes.iter().find_map(misfit))
            .or_else(|| self.fault_of_fleet(chart))
    }

    fn fault_of_fleet(&self, chart: &Chart) -> Option<Fault> {
        let (fleet, found) = (&self.puzzle.fleet, chart.fleet());
        if let Some((length, _)) = found.without(fleet).kinds().next() {
            return Some(Fault::Surplus(length));
        }
        let (longest, missing) = fleet.without(&found).kinds().next().unwrap_or_default();
        match chart.stretches().find(|&it| it.length > longest && !chart.is_finished(it)) {
            Some(stretch) => Some(Fault::TooLong(stretch.line.cell(stretch.start))),
            None => (missing > 0 && self.berths(chart, longest).nth(missing - 1).is_none())
                .then_some(Fault::NoRoom(longest)),
        }
    }
}

fn suits(chart: &Chart, cell: Cell, piece: Piece) -> bool {
    let sides = SIDES.map(|side| chart.beside(cell, side));
    match piece.goes_on() {
        Some(goes_on) => (sides.into_iter().zip(goes_on))
            .all(|(mark, goes_on)| mark != if goes_on { Mark::Water } else { Mark::Ship }),
        None => sides.chunks(2).any(|opposite| !opposite.contains(&Mark::Water)),
    }
}
