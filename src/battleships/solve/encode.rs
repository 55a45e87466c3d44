//! A puzzle goes in; its rules come out, over a variable for each place where a ship could
//! lie and one for each cell. Places come first, the longest ships' before the others.

use super::counts::{Counts, Draft};
use crate::battleships::chart::positions;
use crate::battleships::piece::CORNERS;
use crate::battleships::{Line, Piece, Puzzle, Ship};
use crate::cell::Cell;
use crate::search::Literal;

/// The rules, and the ship that each of the first variables stands for.
pub fn encode(puzzle: &Puzzle) -> (Counts, Vec<Ship>) {
    let size = puzzle.size();
    let places = places(puzzle);
    let is_ship = |cell: Cell| Literal::new(places.len() + size.index(cell), true);
    let mut draft = Draft::default();
    let mut covers: Vec<Vec<Literal>> = size.cells().map(|cell| vec![!is_ship(cell)]).collect();
    for (variable, &ship) in places.iter().enumerate() {
        let lies_here = Literal::new(variable, true);
        for cell in ship.cells() {
            draft.implies(lies_here, is_ship(cell));
            covers[size.index(cell)].push(lies_here);
        }
        // The water along its sides follows from the corners of its cells.
        for lying in ship.as_it_lies() {
            let (line, own) = (lying.line, lying.bits());
            let fills_line = puzzle.number(line) == Some(ship.length);
            let water = if fills_line { !own } else { (own << 1 | own >> 1) & !own };
            for at in positions(water).take_while(|&at| at < size.length(line)) {
                draft.implies(lies_here, !is_ship(line.cell(at)));
            }
        }
    }
    covers.into_iter().for_each(|cover| draft.any_of(cover));
    for cell in size.cells() {
        for corner in CORNERS.into_iter().filter_map(|step| size.beside(cell, step)) {
            if corner > cell {
                draft.implies(is_ship(cell), !is_ship(corner));
            }
        }
    }
    for (cell, piece) in puzzle.pieces() {
        draft.any_of(vec![if piece == Piece::Water { !is_ship(cell) } else { is_ship(cell) }]);
    }
    for (line, number) in puzzle.numbers() {
        draft.exactly(number, size.cells_of(line).map(is_ship).collect());
    }
    for (length, count) in puzzle.fleet.kinds() {
        let fitting = (0..places.len()).filter(|&variable| places[variable].length == length);
        draft.exactly(count, fitting.map(|variable| Literal::new(variable, true)).collect());
    }
    (draft.finish(places.len() + size.area()), places)
}

/// The places that agree with the shown cells on them, and with the numbers one by one.
fn places(puzzle: &Puzzle) -> Vec<Ship> {
    let fits = |&ship: &Ship| {
        let is_dry = |line| puzzle.number(line) == Some(0);
        puzzle.number(ship.line).is_none_or(|number| ship.length <= number)
            && ship.cells().enumerate().all(|(nth, cell)| {
                let agrees = |piece| piece == Piece::Part || piece == Piece::of(ship, nth);
                puzzle.shown(cell).is_none_or(agrees)
                    && !is_dry(Line::row(cell.row()))
                    && !is_dry(Line::column(cell.column()))
            })
    };
    puzzle.fleet.kinds().flat_map(|(length, _)| puzzle.size().places(length)).filter(fits).collect()
}
