//! The deductions of medium difficulty, which look at the berths: the places where a ship that
//! is still missing could lie.

use super::{Deduction, Reason, Reasoner};
use crate::battleships::chart::positions;
use crate::battleships::{Axis, Chart, Fleet, Mark, Piece, Ship};

impl Reasoner<'_> {
    /// The ships that are not yet finished.
    pub(super) fn missing(&self, chart: &Chart) -> Fleet {
        self.puzzle.fleet.without(&chart.fleet())
    }

    pub(super) fn berths(&self, chart: &Chart, length: usize) -> impl Iterator<Item = Ship> {
        let lines = chart.size().lines().filter(move |line| length > 1 || line.axis == Axis::Row);
        lines.flat_map(move |line| {
            let (ships, unknown) = (chart.ships(line), chart.unknown(line));
            let free = (ships | unknown) & !chart.ships_alongside(line) & !chart.cornered(line);
            let clear_ends = !(ships << 1) & !(ships >> length);
            let starts = (0..length).fold(clear_ends, |starts, nth| starts & free >> nth);
            positions(starts).map(move |start| Ship { line, start, length }).filter(move |&ship| {
                let added = (unknown & ship.bits()).count_ones() as usize;
                let is_middle = |at| self.puzzle.shown(line.cell(at)) == Some(Piece::Middle);
                self.puzzle.number(line).is_none_or(|sum| chart.ship_count(line) + added <= sum)
                    && !(is_middle(ship.start) || is_middle(ship.start + length - 1))
                    && (added > 0 || !chart.is_finished(ship))
            })
        })
    }

    pub(super) fn by_berths(&self, chart: &Chart) -> Option<Deduction> {
        let mut all = Vec::new();
        for (length, missing) in self.missing(chart).kinds() {
            let berths: Vec<Ship> = self.berths(chart, length).collect();
            let reason = Reason::Berths { length, missing, places: berths.len() };
            if let Some(deduction) = agreed(reason, chart, &berths, missing) {
                return Some(deduction);
            }
            all.extend(berths);
        }
        let mut open = chart.stretches().filter(|&stretch| !chart.is_finished(stretch));
        let grown = open.find_map(|stretch| {
            let first = stretch.line.cell(stretch.start);
            let berths: Vec<Ship> = all.iter().copied().filter(|it| it.contains(first)).collect();
            agreed(Reason::Grows(stretch), chart, &berths, 1)
        });
        grown.or_else(|| out_of_reach(chart, &all))
    }
}

/// The marks that hold whichever `taken` of the berths are used: too few others go without.
fn agreed(reason: Reason, chart: &Chart, berths: &[Ship], taken: usize) -> Option<Deduction> {
    let size = chart.size();
    let enough = berths.len().checked_sub(taken)? + 1;
    let (mut covering, mut touching) = (vec![0; size.area()], vec![0; size.area()]);
    for &berth in berths {
        berth.cells().for_each(|cell| covering[size.index(cell)] += 1);
        size.around(berth).for_each(|cell| touching[size.index(cell)] += 1);
    }
    let marks = size.cells().filter_map(|cell| match size.index(cell) {
        index if covering[index] >= enough => Some((cell, Mark::Ship)),
        index if touching[index] >= enough => Some((cell, Mark::Water)),
        _ => None,
    });
    Deduction::new(reason, chart, marks)
}

fn out_of_reach(chart: &Chart, berths: &[Ship]) -> Option<Deduction> {
    let size = chart.size();
    let mut reached = vec![false; size.area()];
    berths.iter().flat_map(|berth| berth.cells()).for_each(|cell| reached[size.index(cell)] = true);
    let others = size.cells().filter(|&cell| !reached[size.index(cell)]);
    Deduction::new(Reason::OutOfReach, chart, others.map(|cell| (cell, Mark::Water)))
}
