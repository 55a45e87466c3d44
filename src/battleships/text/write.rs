//! Puzzles and solutions go in; text comes out, which the reader takes back.

use crate::battleships::{Chart, Line, Mark, Piece, Puzzle};
use crate::cell::Cell;

pub fn puzzle(puzzle: &Puzzle) -> String {
    grid(puzzle, |cell| puzzle.shown(cell))
}

/// The puzzle with all its ships shown. Water stays a dot, so that they stand out.
pub fn solved(puzzle: &Puzzle, solution: &Chart) -> String {
    grid(puzzle, |cell| {
        solution.piece(cell).filter(|&piece| piece != Piece::Water).or(puzzle.shown(cell))
    })
}

/// A solution as one string a row: `#` for ship and `.` for water.
pub fn hashes(solution: &Chart) -> Vec<String> {
    let size = solution.size();
    let symbol = |cell| if solution.get(cell) == Mark::Ship { '#' } else { '.' };
    (0..size.rows()).map(|row| size.cells_of(Line::row(row)).map(symbol).collect()).collect()
}

fn grid(puzzle: &Puzzle, piece: impl Fn(Cell) -> Option<Piece>) -> String {
    let size = puzzle.size();
    let number = |line| puzzle.number(line).map_or("?".to_owned(), |number| number.to_string());
    let sums: Vec<String> = (0..size.columns()).map(Line::column).map(number).collect();
    let width = sums.iter().map(String::len).max().unwrap_or(1);
    let spaced = |items: Vec<String>| {
        items.iter().map(|item| format!("{item:>width$}")).collect::<Vec<_>>().join(" ")
    };
    let mut text = format!("fleet: {}\n", puzzle.fleet);
    for row in (0..size.rows()).map(Line::row) {
        let cells = size.cells_of(row).map(|cell| piece(cell).map_or('.', Piece::symbol).into());
        text += &format!("{}  {}\n", spaced(cells.collect()), number(row));
    }
    text + &spaced(sums) + "\n"
}
