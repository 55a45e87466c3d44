//! A puzzle that is being played, and the form in which it is saved.

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::sudoku::{Board, Difficulty, Shape, Symbols};

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Sudoku {
    pub(super) givens: Board,
    pub(super) solution: Board,
    pub(super) symbols: Symbols,
    /// `None` unless it was generated.
    pub(super) difficulty: Option<Difficulty>,
}

impl Sudoku {
    pub fn new(
        givens: Board,
        solution: Board,
        symbols: Symbols,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self { symbols: symbols.or_numbers(givens.shape()), givens, solution, difficulty }
    }

    pub(super) fn shape(&self) -> Shape {
        self.givens.shape()
    }

    pub(super) fn is_wrong(&self, index: usize, mark: Mark) -> bool {
        mark.entry > 0 && mark.entry != self.solution.values()[index]
    }

    /// The givens and the entries, with or without the wrong ones.
    pub(super) fn board(&self, marks: &[Mark], with_wrong: bool) -> Board {
        let mut board = self.givens.clone();
        for (index, &mark) in marks.iter().enumerate() {
            if mark.entry > 0 && (with_wrong || !self.is_wrong(index, mark)) {
                board.set(self.shape().cell(index), mark.entry);
            }
        }
        board
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "box")]
    box_size: [usize; 2],
    #[serde(with = "StoredSymbols")]
    symbols: Symbols,
    difficulty: Option<String>,
    givens: Vec<u8>,
    solution: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Symbols", rename_all = "lowercase")]
enum StoredSymbols {
    Numbers,
    Letters,
    Hex,
    Alphabet,
}

impl From<Sudoku> for Stored {
    fn from(it: Sudoku) -> Self {
        Self {
            box_size: [it.shape().box_rows(), it.shape().box_columns()],
            symbols: it.symbols,
            difficulty: it.difficulty.map(|level| level.name().to_owned()),
            givens: it.givens.values().to_vec(),
            solution: it.solution.values().to_vec(),
        }
    }
}

impl TryFrom<Stored> for Sudoku {
    type Error = &'static str;

    fn try_from(it: Stored) -> Result<Self, Self::Error> {
        const UNSOUND: &str = "not a Sudoku with its solution";
        let shape = Shape::new(it.box_size[0], it.box_size[1]).ok_or(UNSOUND)?;
        let givens = Board::from_values(shape, it.givens).ok_or(UNSOUND)?;
        let solution = Board::from_values(shape, it.solution).ok_or(UNSOUND)?;
        let level = it.difficulty.map(|name| name.parse()).transpose().map_err(|_| UNSOUND)?;
        let is_sound = !solution.values().contains(&0)
            && solution.conflicts().is_empty()
            && givens.filled().all(|(cell, value)| solution.get(cell) == value);
        is_sound.then(|| Self::new(givens, solution, it.symbols, level)).ok_or(UNSOUND)
    }
}
