//! The hard deduction: suppose a mark, follow the easy rules, and meet a fault.

use super::{Deduction, Reason, Reasoner};
use crate::battleships::{Chart, Mark};
use crate::cell::Cell;

/// Easy steps that a person can follow in their head, or in light pencil.
const MAX_STEPS: usize = 8;

impl Reasoner<'_> {
    pub(super) fn trials(&self, chart: &Chart) -> impl Iterator<Item = Deduction> {
        let unknown = chart.size().cells().filter(|&cell| chart.get(cell) == Mark::Unknown);
        unknown.filter_map(|cell| {
            self.refute(chart, cell, Mark::Ship, Mark::Water)
                .or_else(|| self.refute(chart, cell, Mark::Water, Mark::Ship))
        })
    }

    fn refute(&self, chart: &Chart, cell: Cell, supposed: Mark, other: Mark) -> Option<Deduction> {
        let mut chart = chart.clone();
        chart.set(cell, supposed);
        for steps in 0..=MAX_STEPS {
            if let Some(fault) = self.fault(&chart) {
                let reason = Reason::Trial { fault, steps };
                return Some(Deduction { reason, marks: vec![(cell, other)] });
            }
            self.by_counting(&chart)?.apply(&mut chart);
        }
        None
    }
}
