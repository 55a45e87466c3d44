//! What each cell shows: a symbol, whose it is, and what is the matter with it.

use super::{Desk, Disclosure};
use crate::interpret::Status;
use crate::sudoku::{Cell, Shape, Symbols};

/// A value is offered as likely from this probability, and at most so many are.
const WORTH_OFFERING: f32 = 0.005;
const MAX_OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Given,
    Written,
    Solved,
    /// Solved from a reading that needs a look.
    Guessed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Doubtful,
    /// By the rules or by the person, from the value that the model read.
    Corrected(u8),
    Conflict,
    /// With the right value, if the answer is shown.
    Mistaken(Option<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub symbol: Option<(u8, Author)>,
    pub flag: Option<Flag>,
    /// Whether the hint rests on it.
    pub is_hinted: bool,
}

pub struct Looks {
    pub shape: Shape,
    pub symbols: Symbols,
    cells: Vec<Look>,
}

impl Looks {
    pub fn get(&self, cell: Cell) -> Look {
        self.cells[self.shape.index(cell)]
    }

    pub fn describe(&self, cell: Cell) -> String {
        self.get(cell).describe(self.symbols)
    }
}

impl Look {
    /// As in "8, given, doubtful".
    pub fn describe(self, symbols: Symbols) -> String {
        let label = |value| symbols.label(value);
        let contents = match self.symbol {
            None => "empty".to_owned(),
            Some((value, Author::Given)) => format!("{}, given", label(value)),
            Some((value, Author::Written)) => format!("{}, written", label(value)),
            Some((value, Author::Solved)) => format!("{}, solved", label(value)),
            Some((value, Author::Guessed)) => format!("{}, best guess", label(value)),
        };
        match self.flag {
            None => contents,
            Some(Flag::Doubtful) => format!("{contents}, doubtful"),
            Some(Flag::Corrected(0)) => format!("{contents}, corrected from empty"),
            Some(Flag::Corrected(read)) => format!("{contents}, corrected from {}", label(read)),
            Some(Flag::Conflict) => format!("{contents}, in conflict"),
            Some(Flag::Mistaken(None)) => format!("{contents}, mistaken"),
            Some(Flag::Mistaken(Some(right))) => format!("{contents}, should be {}", label(right)),
        }
    }
}

impl Desk {
    pub fn looks(&self) -> Option<Looks> {
        let (work, grid) = (self.work()?, self.grid()?);
        let (reading, shape) = (work.reading()?, grid.shape());
        let answer = reading.solution.as_ref().filter(|_| grid.disclosure == Disclosure::Answer);
        let solver =
            if reading.status == Status::Solved { Author::Solved } else { Author::Guessed };
        let mut cells = vec![Look::default(); shape.cell_count()];
        let mut both = reading.givens.clone();
        for (board, author) in [
            (answer, solver),
            (Some(&reading.entries), Author::Written),
            (Some(&reading.givens), Author::Given),
        ] {
            for (cell, value) in board.into_iter().flat_map(|board| board.filled()) {
                cells[shape.index(cell)].symbol = Some((value, author));
            }
        }
        let sure_entries = reading.entries.filled().filter(|&(cell, _)| !reading.is_doubtful(cell));
        sure_entries.for_each(|(cell, value)| both.set(cell, value));

        // A later flag replaces an earlier one.
        let mut flag = |cell: Cell, flag| cells[shape.index(cell)].flag = Some(flag);
        reading.corrected.iter().for_each(|it| flag(it.cell, Flag::Corrected(it.read)));
        for &cell in grid.fixes.keys() {
            grid.overruled(cell).into_iter().for_each(|read| flag(cell, Flag::Corrected(read)));
        }
        // Neither a given nor an entry known to be right is to blame for a clash with an entry.
        let is_checked = grid.disclosure != Disclosure::Nothing && reading.solution.is_some();
        let is_suspect = |&cell: &Cell| reading.givens.get(cell) == 0 && !is_checked;
        let clashing = both.conflicts().into_iter().filter(is_suspect);
        clashing.chain(reading.givens.conflicts()).for_each(|cell| flag(cell, Flag::Conflict));
        reading.doubtful.iter().for_each(|doubt| flag(doubt.cell, Flag::Doubtful));
        for cell in reading.mistakes().into_iter().filter(|_| is_checked) {
            flag(cell, Flag::Mistaken(answer.map(|answer| answer.get(cell))));
        }
        for &cell in self.hint.iter().flat_map(|hint| &hint.grounds) {
            cells[shape.index(cell)].is_hinted = true;
        }
        Some(Looks { shape, symbols: reading.symbols, cells })
    }

    /// What the selected cell may hold going by the photo, with probabilities; 0 for nothing.
    pub fn likely(&self) -> Vec<(u8, f32)> {
        let Some((work, scan)) = self.work().zip(self.grid().and_then(|grid| grid.scan())) else {
            return Vec::new();
        };
        let doubts = self.grid().into_iter().flat_map(|grid| &grid.reading.doubtful);
        let doubt = doubts.into_iter().find(|doubt| doubt.cell == work.selected);
        // The rules may name a rival that the picture alone makes unlikely.
        let is_named = |value| doubt.is_some_and(|doubt| doubt.alternatives.contains(&value));
        let mut likely = scan.likely(work.selected);
        likely.retain(|&(value, chance)| chance >= WORTH_OFFERING || is_named(value));
        likely.truncate(MAX_OFFERED);
        likely
    }
}
