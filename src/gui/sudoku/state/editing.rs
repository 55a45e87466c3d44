//! Moving about the grid, and changing what a cell holds.

use super::source::Content;
use super::{Desk, Mode, Tone, Work};
use crate::interpret::Reading;
use crate::sudoku::{Cell, Symbols};

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Select(Cell),
    /// By so many rows and columns, stopping at the edge.
    Move(isize, isize),
    NextDoubt,
    PreviousDoubt,
    Type(char),
    /// Puts a value in the selected cell; 0 empties it.
    Put(u8),
    Backspace,
    /// Agrees with a doubtful cell, and goes to the next.
    Confirm,
    /// Agrees with every doubtful cell.
    ConfirmAll,
    /// Makes the selected cell a given, or else an entry.
    MakeGiven(bool),
}

impl Edit {
    pub fn only_selects(self) -> bool {
        matches!(self, Self::Select(_) | Self::Move(..) | Self::NextDoubt | Self::PreviousDoubt)
    }
}

impl Work {
    /// Whether the selected cell is a given, or would become one if a value were typed.
    pub fn selects_a_given(&self) -> bool {
        let (Some(grid), cell) = (self.grid(), self.selected) else { return true };
        let reading = &grid.reading;
        if reading.givens.get(cell) > 0 || reading.entries.get(cell) > 0 {
            return reading.givens.get(cell) > 0;
        }
        // In a photo that was filled in by hand, a digit that was missed is most likely written.
        let is_filled_in = grid.scan().is_some()
            && reading.entries.filled().count() * 2 > reading.givens.filled().count();
        grid.fixes.get(&cell).map_or(!is_filled_in, |fix| fix.parts(true).1)
    }

    /// The doubtful cell after the selected one, or before it, going round. Never itself.
    pub fn other_doubt(&self, is_forward: bool) -> Option<Cell> {
        let doubts = &self.grid()?.reading.doubtful;
        let others = doubts.iter().map(|doubt| doubt.cell).filter(|&cell| cell != self.selected);
        let place_in_round = |&cell: &Cell| (cell < self.selected, cell);
        if is_forward {
            others.min_by_key(place_in_round)
        } else {
            others.max_by_key(place_in_round)
        }
    }

    /// Whether a puzzle is being copied in from nothing, so that typing moves on by itself.
    pub fn advances(&self) -> bool {
        let has_short_symbols = self.grid().is_some_and(|grid| grid.shape().size() <= 9);
        matches!(self.source.content, Content::Blank(_))
            && self.mode == Mode::Correcting
            && has_short_symbols
    }
}

impl Desk {
    /// `hinted` is the cell of the hint that was showing.
    pub(super) fn edit(&mut self, edit: Edit, half_typed: Option<u8>, hinted: Option<Cell>) {
        let Some((work, reading)) = self.work().and_then(|work| Some((work, work.reading()?)))
        else {
            return;
        };
        let (cell, shape, advances) = (work.selected, reading.givens.shape(), work.advances());
        let value = reading.givens.get(cell).max(reading.entries.get(cell));
        let is_given = work.selects_a_given() && hinted != Some(cell);
        let neighbour = |by: isize| shape.cell(shape.index(cell).saturating_add_signed(by));
        let (next_doubt, previous_doubt) = (work.other_doubt(true), work.other_doubt(false));
        match edit {
            Edit::Select(cell) => self.select(Some(cell)),
            Edit::Move(down, right) => {
                let moved = |at: usize, by| at.saturating_add_signed(by).min(shape.size() - 1);
                self.select(Some(Cell::new(moved(cell.row(), down), moved(cell.column(), right))));
            }
            Edit::NextDoubt => self.select(next_doubt),
            Edit::PreviousDoubt => self.select(previous_doubt),
            Edit::Type(character) => {
                let Some((value, is_half)) = typed(&reading, half_typed, character) else {
                    let [first, last] = [1, shape.size() as u8].map(|it| reading.symbols.label(it));
                    return self.say(Tone::Plain, format!("A cell takes {first} to {last}."));
                };
                self.put(cell, value, is_given);
                self.half_typed = is_half.then_some(value);
                self.select(advances.then(|| neighbour(1)));
            }
            Edit::Put(value) if usize::from(value) <= shape.size() => {
                self.put(cell, value, is_given)
            }
            Edit::Backspace if advances && value == 0 => {
                self.select(Some(neighbour(-1)));
                self.put(neighbour(-1), 0, true);
            }
            Edit::Backspace => self.put(cell, 0, is_given),
            Edit::Confirm => {
                if reading.is_doubtful(cell) {
                    self.put(cell, value, is_given);
                }
                self.select(next_doubt);
            }
            Edit::ConfirmAll if !reading.doubtful.is_empty() => self.change(|grid| {
                for cell in reading.doubtful.iter().map(|doubt| doubt.cell) {
                    let (given, entry) = (reading.givens.get(cell), reading.entries.get(cell));
                    grid.fix(cell, given.max(entry), entry == 0);
                }
            }),
            Edit::MakeGiven(wanted) if wanted != work.selects_a_given() => {
                self.change(|grid| grid.fix(cell, value, wanted))
            }
            Edit::Put(_) | Edit::ConfirmAll | Edit::MakeGiven(_) => {}
        }
    }

    fn select(&mut self, cell: Option<Cell>) {
        if let Some((work, cell)) = self.work.as_mut().zip(cell)
            && work.grid().is_some_and(|grid| grid.shape().contains(cell))
        {
            work.selected = cell;
        }
    }

    fn put(&mut self, cell: Cell, value: u8, is_given: bool) {
        let Some(now) = self.work().and_then(Work::reading) else { return };
        let is_settled = !now.is_doubtful(cell) && now.corrected.iter().all(|it| it.cell != cell);
        // What changes nothing leaves nothing to undo.
        if !is_settled || value != now.givens.get(cell).max(now.entries.get(cell)) {
            self.change(|grid| grid.fix(cell, value, is_given));
        }
    }
}

/// The value that a key stands for, 0 for none, and whether another digit could extend it.
fn typed(reading: &Reading, half_typed: Option<u8>, character: char) -> Option<(u8, bool)> {
    let size = reading.givens.shape().size();
    let value = |text: String| reading.symbols.value(&text).filter(|&it| usize::from(it) <= size);
    if let Some(whole) = half_typed.and_then(|tens| value(format!("{tens}{character}"))) {
        return Some((whole, false));
    }
    match value(character.to_string()) {
        Some(value) => {
            Some((value, reading.symbols == Symbols::Numbers && usize::from(value) * 10 <= size))
        }
        None => matches!(character, '0' | '.' | ' ').then_some((0, false)),
    }
}
