//! The Battleships tab. Here are the rules of the game; `table` takes the player's input,
//! `board` draws, and `desk` is where a puzzle is typed in or loaded.

mod board;
mod desk;
mod hint;
mod puzzle;
mod replay;
mod table;

pub use desk::BattleshipsDesk;

use super::board::Place;
use super::message::{Message, Tone};
use super::play::{Game, Hint};
use super::settings::{Settings, Switch};
use super::task::Done;
use crate::battleships::{self, CORNERS, Difficulty, Mark, Size};
use crate::cell::Cell;
use crate::limit::Limit;
use puzzle::Battleships;

const WET_CORNERS: Switch = Switch {
    key: "battleships.corners",
    label: "Marking a ship cell puts water at its corners",
    default: false,
};

/// New marks for some cells. Those that the puzzle shows are passed over.
type Move = Vec<(Cell, Mark)>;

impl Game for Battleships {
    const KIND: &str = "battleships";
    const TITLE: &str = "Battleships";
    const RULES: &str = "Find the fleet. The numbers count the ship cells in each row and column, \
        and ships never touch, even at a corner.";
    const SIZES: &[usize] = &[6, 8, 10, 12, 15, 20, 25, 30];
    const USUAL_SIZE: usize = 10;
    const SWITCHES: &[Switch] = &[WET_CORNERS];

    type Mark = Mark;
    type Move = Move;
    type Reasoning = hint::Reasoning;
    type Search = replay::Replay;
    type Table = table::ShipsTable;

    fn difficulties(_: usize) -> Vec<&'static str> {
        Difficulty::ALL.map(Difficulty::name).into()
    }

    fn generate(side: usize, difficulty: &str, seed: u64, limit: &Limit) -> Done<Self> {
        let size = Size::new(side, side).ok_or("No Battleships puzzle has that size.")?;
        let level = difficulty.parse()?;
        let made = battleships::generate(size, level, seed, 0, limit)
            .map_err(|_| "No such puzzle was found in time. Try again.")?;
        Ok(Self { puzzle: made.puzzle, solution: made.solution, difficulty: Some(level) })
    }

    fn category(&self) -> String {
        let level = self.difficulty.map_or("of your own", Difficulty::name);
        format!("{} {level}", self.puzzle.size())
    }

    fn size(&self) -> Place {
        [self.puzzle.size().rows(), self.puzzle.size().columns()]
    }

    fn allows(&self, index: usize, mark: Mark) -> bool {
        mark == Mark::Unknown || self.puzzle.shown(self.puzzle.size().cell(index)).is_none()
    }

    fn play(&self, marks: &mut [Mark], play: Move, with: &Settings) -> Option<Message> {
        let size = self.puzzle.size();
        let is_free = |&cell: &Cell| self.puzzle.shown(cell).is_none();
        for (cell, mark) in play.into_iter().filter(|(cell, _)| is_free(cell)) {
            marks[size.index(cell)] = mark;
            if mark == Mark::Ship && with.is_on(&WET_CORNERS) {
                let corners = CORNERS.into_iter().filter_map(|step| size.beside(cell, step));
                for index in corners.filter(is_free).map(|corner| size.index(corner)) {
                    if marks[index] == Mark::Unknown {
                        marks[index] = Mark::Water;
                    }
                }
            }
        }
        (self.chart(marks).is_full() && !self.is_finished(marks))
            .then(|| Message::new(Tone::Unsure, "The grid is full, but not right. Try Check."))
    }

    /// The last of the water need not be marked.
    fn is_finished(&self, marks: &[Mark]) -> bool {
        let chart = self.chart(marks);
        self.puzzle.size().lines().all(|line| chart.ships(line) == self.solution.ships(line))
    }

    fn mistakes(&self, marks: &[Mark]) -> Vec<usize> {
        let right = |index| self.solution.get(self.puzzle.size().cell(index));
        (0..marks.len()).filter(|&at| ![Mark::Unknown, right(at)].contains(&marks[at])).collect()
    }

    fn hint(&self, marks: &[Mark], _: &Limit) -> Done<Hint<Self>> {
        hint::find(self, marks)
    }

    fn search(&self) -> replay::Replay {
        replay::Replay::new(self)
    }
}

fn cell_at([row, column]: Place) -> Cell {
    Cell::new(row, column)
}

fn place_of(cell: Cell) -> Place {
    [cell.row(), cell.column()]
}
