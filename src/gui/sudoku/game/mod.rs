//! Sudoku as a game: its puzzle, moves, hints and search, and the table that shows them.

mod hint;
mod moves;
mod puzzle;
mod replay;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::gui::board::Place;
use crate::gui::message::Message;
use crate::gui::play::{Game, Hint};
use crate::gui::settings::{Settings, Switch};
use crate::gui::task::Done;
use crate::sudoku::{self, Difficulty, Limit, Shape, Symbols};
use moves::Move;
pub use puzzle::Sudoku;

/// The generator makes no harder puzzle of this size.
const ALWAYS_EASY_SIZE: usize = 4;

const DIRECT: Switch = Switch {
    key: "sudoku.direct",
    label: "Digits enter directly, and Shift makes a note",
    default: false,
};
const VALIDATE: Switch = Switch {
    key: "sudoku.validate",
    label: "Say at once whether an entry is right",
    default: true,
};
const TIDY: Switch = Switch {
    key: "sudoku.tidy",
    label: "An entry erases the notes that it rules out",
    default: true,
};
const HIGHLIGHT: Switch = Switch {
    key: "sudoku.highlight",
    label: "Highlight the selected cell's peers and equal digits",
    default: true,
};

/// What the player has put in a cell: an entry, or else notes, of which bit 0 stands for 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u8, u64)", into = "(u8, u64)")]
pub struct Mark {
    pub entry: u8,
    pub notes: u64,
}

impl From<(u8, u64)> for Mark {
    fn from((entry, notes): (u8, u64)) -> Self {
        Self { entry, notes }
    }
}

impl From<Mark> for (u8, u64) {
    fn from(mark: Mark) -> Self {
        (mark.entry, mark.notes)
    }
}

/// A value as a set of notes; none for 0.
fn bit(value: u8) -> u64 {
    value.checked_sub(1).map_or(0, |place| 1 << place)
}

fn values_in(notes: u64) -> impl Iterator<Item = u8> {
    sudoku::bits(notes).map(|place| place as u8 + 1)
}

impl Game for Sudoku {
    const KIND: &str = "sudoku";
    const TITLE: &str = "Sudoku";
    const RULES: &str = "Put each digit once in every row, column and box.";
    const SIZES: &[usize] = &[4, 6, 8, 9, 12, 16, 20, 25];
    const USUAL_SIZE: usize = 9;
    const SWITCHES: &[Switch] = &[DIRECT, VALIDATE, TIDY, HIGHLIGHT];

    type Mark = Mark;
    type Move = Move;
    type Reasoning = hint::Reasoning;
    type Search = replay::Replay;
    type Table = table::SudokuTable;

    fn difficulties(size: usize) -> Vec<&'static str> {
        let levels = Difficulty::ALL.iter().map(|level| level.name());
        levels.take(if size == ALWAYS_EASY_SIZE { 1 } else { usize::MAX }).collect()
    }

    fn generate(size: usize, difficulty: &str, seed: u64, limit: &Limit) -> Done<Self> {
        let shape = Shape::usual(size).ok_or("No Sudoku has that size.")?;
        let level = difficulty.parse::<Difficulty>().map_err(|error| error.to_string())?;
        let made = sudoku::generate(shape, level, seed, 0, limit)
            .map_err(|_| "No such puzzle was found in time. Try again.")?;
        // With letters after 9, every symbol is one key.
        Ok(Self::new(made.puzzle, made.solution, Symbols::Letters, Some(level)))
    }

    fn category(&self) -> String {
        let level = self.difficulty.map_or("of your own", Difficulty::name);
        format!("{0}x{0} {level}", self.shape().size())
    }

    fn size(&self) -> Place {
        [self.shape().size(); 2]
    }

    fn allows(&self, index: usize, mark: Mark) -> bool {
        let (shape, is_given) = (self.shape(), self.givens.values()[index] > 0);
        usize::from(mark.entry) <= shape.size()
            && mark.notes & !shape.all_values() == 0
            && (mark.entry == 0 || mark.notes == 0)
            && (!is_given || mark == Mark::default())
    }

    fn play(&self, marks: &mut [Mark], play: Move, with: &Settings) -> Option<Message> {
        moves::play(self, marks, play, with)
    }

    fn is_finished(&self, marks: &[Mark]) -> bool {
        self.board(marks, true) == self.solution
    }

    fn mistakes(&self, marks: &[Mark]) -> Vec<usize> {
        (0..marks.len()).filter(|&index| self.is_wrong(index, marks[index])).collect()
    }

    fn hint(&self, marks: &[Mark], limit: &Limit) -> Done<Hint<Self>> {
        hint::find(self, marks, limit)
    }

    fn search(&self) -> replay::Replay {
        replay::Replay::new(self)
    }
}
