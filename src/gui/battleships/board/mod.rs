//! The board of a game or a desk, and the fleet beside it. `looks` works out what each cell
//! shows, and `paint` draws that. The numbers are one more column and row of the board.

mod looks;
mod paint;
mod panel;

pub use looks::Looks;
pub use panel::{fleet, key_to_search, piece_button};

use super::cell_at;
use crate::battleships::{Line, Size};
use crate::cell::Cell;
use crate::gui::board::Place;

/// What a place on the board stands for.
#[derive(Clone, Copy)]
pub enum Spot {
    Cell(Cell),
    Number(Line),
    /// Where the two lines of numbers meet.
    Corner,
}

impl Spot {
    pub fn at(size: Size, place @ [row, column]: Place) -> Spot {
        match (row < size.rows(), column < size.columns()) {
            (true, true) => Spot::Cell(cell_at(place)),
            (true, false) => Spot::Number(Line::row(row)),
            (false, true) => Spot::Number(Line::column(column)),
            (false, false) => Spot::Corner,
        }
    }
}
