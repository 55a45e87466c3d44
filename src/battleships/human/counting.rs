//! The easy deductions: from one number, one shown piece or one ship at a time.

use super::{Deduction, Reason, Reasoner};
use crate::battleships::chart::positions;
use crate::battleships::piece::SIDES;
use crate::battleships::{Chart, Line, Mark, Piece};
use crate::cell::Cell;

impl Reasoner<'_> {
    pub(super) fn by_counting(&self, chart: &Chart) -> Option<Deduction> {
        corners(chart)
            .or_else(|| self.shapes.iter().find_map(|&(cell, piece)| shape(chart, cell, piece)))
            .or_else(|| self.puzzle.numbers().find_map(|(line, sum)| number(chart, line, sum)))
            .or_else(|| self.longest(chart))
    }

    fn longest(&self, chart: &Chart) -> Option<Deduction> {
        let (longest, _) = self.missing(chart).kinds().next()?;
        chart.stretches().filter(|ship| ship.length == longest).find_map(|ship| {
            let water = chart.size().around(ship).map(|cell| (cell, Mark::Water));
            Deduction::new(Reason::Longest(ship), chart, water)
        })
    }
}

fn corners(chart: &Chart) -> Option<Deduction> {
    let mut marks = Vec::new();
    for row in (0..chart.size().rows()).map(Line::row) {
        let cornered = positions(chart.cornered(row) & chart.unknown(row));
        marks.extend(cornered.map(|at| (row.cell(at), Mark::Water)));
    }
    (!marks.is_empty()).then_some(Deduction { reason: Reason::Corners, marks })
}

fn number(chart: &Chart, line: Line, number: usize) -> Option<Deduction> {
    let unknown = chart.unknown(line);
    if unknown == 0 {
        return None;
    }
    let (reason, mark) = match number.checked_sub(chart.ship_count(line))? {
        0 => (Reason::Met(line, number), Mark::Water),
        left if left == unknown.count_ones() as usize => (Reason::Needs(line, number), Mark::Ship),
        _ => return None,
    };
    Deduction::new(reason, chart, positions(unknown).map(|at| (line.cell(at), mark)))
}

fn shape(chart: &Chart, cell: Cell, piece: Piece) -> Option<Deduction> {
    use Mark::{Ship, Unknown, Water};
    let sides = SIDES.map(|side| chart.beside(cell, side));
    let goes_on = match sides {
        _ if !sides.contains(&Unknown) => return None,
        _ if piece != Piece::Middle => piece.goes_on()?,
        [Water, ..] | [_, Water, ..] | [.., Ship, _] | [.., Ship] => [false, false, true, true],
        [Unknown, Unknown, Unknown, Unknown] => return None,
        _ => [true, true, false, false],
    };
    let marks = SIDES.into_iter().zip(goes_on).filter_map(|(side, goes_on)| {
        Some((chart.size().beside(cell, side)?, if goes_on { Ship } else { Water }))
    });
    Deduction::new(Reason::Shape(cell, piece), chart, marks)
}
