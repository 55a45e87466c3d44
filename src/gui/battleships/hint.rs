//! A hint for the player's marks: a mistake if there is one, or else the easiest deduction.

use super::{Battleships, Move, place_of};
use crate::battleships::{self, Line, Mark, Reason};
use crate::cell::Cell;
use crate::gui::play::{Game, Hint};
use crate::gui::task::Done;

#[derive(Default)]
pub struct Reasoning {
    /// What the hint says to mark.
    pub marks: Move,
    /// What it argues from.
    pub cells: Vec<Cell>,
    pub line: Option<Line>,
}

pub fn find(game: &Battleships, marks: &[Mark]) -> Done<Hint<Battleships>> {
    let size = game.puzzle.size();
    if let Some(cell) = game.mistakes(marks).first().map(|&index| size.cell(index)) {
        let text = format!("The mark at {cell} is wrong. Rub it out first.");
        let reasoning = Reasoning { cells: vec![cell], ..Reasoning::default() };
        return Ok(Hint {
            text,
            place: place_of(cell),
            remedy: vec![(cell, Mark::Unknown)],
            reasoning,
        });
    }
    let deduction = battleships::hint(&game.puzzle, &game.chart(marks), &game.solution)
        .ok_or("Every cell is marked.")?;
    let (cells, line) = match deduction.reason {
        Reason::Met(line, _) | Reason::Needs(line, _) => {
            (size.cells_of(line).collect(), Some(line))
        }
        Reason::Shape(cell, _) => (vec![cell], None),
        Reason::Longest(ship) | Reason::Grows(ship) => (ship.cells().collect(), None),
        _ => (Vec::new(), None),
    };
    Ok(Hint {
        text: deduction.to_string(),
        place: place_of(deduction.marks[0].0),
        remedy: deduction.marks.clone(),
        reasoning: Reasoning { marks: deduction.marks, cells, line },
    })
}
