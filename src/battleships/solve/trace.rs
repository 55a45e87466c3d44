//! The solver's own search, a step at a time, so that it can be watched. What follows from a
//! try is handed out ship by ship. It ends at the first solution.

use super::counts::Counts;
use super::encode::encode;
use crate::battleships::{Chart, Mark, Puzzle, Ship, Size};
use crate::cell::Cell;
use crate::search::{Conflict, Literal, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    /// A guess: that a ship lies here, or that one cell belongs to some ship.
    TryShip(Ship),
    TryCell(Cell),
    /// A ship that has to lie here, or else single cells, given the tries so far.
    Follows(Option<Ship>),
    DeadEnd,
    /// So many tries were taken back.
    Retreat(usize),
    /// All were taken back, but not what was learned from them.
    Restart,
    Solved,
    Unsolvable,
}

pub struct Trace {
    size: Size,
    search: Option<Search<Counts>>,
    places: Vec<Ship>,
    /// How much of the search's trail has been handed out.
    told: usize,
    /// Lies at the end of the trail.
    conflict: Option<Conflict>,
    pub last: Step,
    pub tries: u64,
    pub dead_ends: u64,
}

impl Trace {
    pub fn new(puzzle: &Puzzle) -> Trace {
        let (rules, places) = encode(puzzle);
        let mut search = Search::new(rules);
        let conflict = search.as_mut().and_then(|search| search.trail.propagate().err());
        let (size, last) = (puzzle.size(), Step::Start);
        Trace { size, search, places, told: 0, conflict, last, tries: 0, dead_ends: 0 }
    }

    /// False if the search had ended.
    pub fn step(&mut self) -> bool {
        let goes_on = !matches!(self.last, Step::Solved | Step::Unsolvable);
        if goes_on {
            self.last =
                self.tell_what_follows().or_else(|| self.advance()).unwrap_or(Step::Unsolvable);
        }
        goes_on
    }

    /// All that the search holds true now.
    pub fn chart(&self) -> Chart {
        self.chart_of(self.told)
    }

    /// The part of that which rests on no try.
    pub fn certain(&self) -> Chart {
        let first_try = self.search.as_ref().and_then(|search| search.trail.decisions.first());
        self.chart_of(first_try.map_or(self.told, |&first| first.min(self.told)))
    }

    fn chart_of(&self, length: usize) -> Chart {
        let mut chart = Chart::new(self.size);
        for &literal in &self.literals()[..length] {
            if let Some(cell) = self.cell(literal) {
                chart.set(cell, if literal.is_positive() { Mark::Ship } else { Mark::Water });
            }
            self.ship(literal)
                .into_iter()
                .flat_map(Ship::cells)
                .for_each(|cell| chart.set(cell, Mark::Ship));
        }
        chart
    }

    fn literals(&self) -> &[Literal] {
        self.search.as_ref().map_or(&[], |search| &search.trail.literals)
    }

    fn cell(&self, literal: Literal) -> Option<Cell> {
        literal.variable().checked_sub(self.places.len()).map(|index| self.size.cell(index))
    }

    fn ship(&self, literal: Literal) -> Option<Ship> {
        self.places.get(literal.variable()).copied().filter(|_| literal.is_positive())
    }

    fn tell_what_follows(&mut self) -> Option<Step> {
        let mut step = None;
        while let Some(&literal) = self.literals().get(self.told) {
            self.told += 1;
            if let Some(ship) = self.ship(literal) {
                return Some(Step::Follows(Some(ship)));
            }
            step = step.or(self.cell(literal).map(|_| Step::Follows(None)));
        }
        step
    }

    /// One turn of the search's loop. `None` if there is no solution.
    fn advance(&mut self) -> Option<Step> {
        let search = self.search.as_mut()?;
        let before = search.trail.decisions.len();
        let is_retreat = self.conflict.is_some();
        if is_retreat && self.last != Step::DeadEnd {
            self.dead_ends += 1;
            return (before > 0).then_some(Step::DeadEnd);
        }
        match self.conflict.take() {
            Some(conflict) => search.retreat(conflict),
            None if search.go_on() => {}
            None => return Some(Step::Solved),
        }
        let (after, latest) = (search.trail.decisions.len(), search.trail.literals.last().copied());
        // The literal that a retreat ends with is the first thing to follow from it.
        self.told = search.trail.literals.len() - usize::from(is_retreat);
        self.conflict = search.trail.propagate().err();
        if after <= before {
            return Some(if is_retreat { Step::Retreat(before - after) } else { Step::Restart });
        }
        self.tries += 1;
        self.ship(latest?).map(Step::TryShip).or(self.cell(latest?).map(Step::TryCell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::testing::{is_solution, random_puzzle, spoil};
    use crate::battleships::{Outcome, solve};
    use crate::limit::Limit;

    #[test]
    fn the_trace_ends_on_the_solvers_first_solution_and_retreats_from_every_dead_end() {
        let (mut rng, mut retreats) = (fastrand::Rng::with_seed(7), 0);
        for round in 0..200 {
            let (mut puzzle, _) = random_puzzle(7, 16, &mut rng);
            if round % 4 == 0 {
                spoil(&mut puzzle, &mut rng);
            }
            let (mut trace, mut before) = (Trace::new(&puzzle), Step::Start);
            while trace.step() {
                assert_eq!(before == Step::DeadEnd, matches!(trace.last, Step::Retreat(1..)));
                retreats += usize::from(before == Step::DeadEnd);
                before = trace.last;
            }
            match solve(&puzzle, &Limit::none()) {
                Outcome::Unique(only) => assert_eq!(trace.chart(), *only),
                Outcome::Multiple(two) => assert_eq!(trace.chart(), two[0]),
                _ => assert_eq!(trace.last, Step::Unsolvable),
            }
            assert!(trace.last == Step::Unsolvable || is_solution(&puzzle, &trace.chart()));
        }
        assert!(retreats > 20);
    }
}
