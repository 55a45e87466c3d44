//! What the tests of this module share: boards from text, random puzzles,
//! and a naive solver and checker that have no logic in common with the real ones.

use super::{Board, Shape};

/// A board of the usual shape from one character a cell; spaces are ignored.
pub fn board(text: &str) -> Board {
    let cells = text.chars().filter(|symbol| !symbol.is_whitespace());
    let values: Vec<u8> = cells.map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
    Board::from_values(Shape::usual(values.len().isqrt()).unwrap(), values).unwrap()
}

/// A random solution of which about `percent` of the cells are kept.
pub fn random_puzzle(shape: Shape, percent: usize, rng: &mut fastrand::Rng) -> Board {
    let solution = super::generate::random_solution(shape, rng, &super::Limit::none()).unwrap();
    let kept =
        solution.values().iter().map(|&value| if rng.usize(..100) < percent { value } else { 0 });
    Board::from_values(shape, kept.collect()).unwrap()
}

/// Whether `value` occurs in no other cell of the row, column and box of cell `at`.
fn fits(shape: Shape, values: &[u8], at: usize, value: u8) -> bool {
    let (size, high, wide) = (shape.size(), shape.box_rows(), shape.box_columns());
    let (row, column) = (at / size, at % size);
    (0..size).all(|k| {
        let in_box = (row - row % high + k / wide) * size + column - column % wide + k % wide;
        [row * size + k, k * size + column, in_box]
            .iter()
            .all(|&other| other == at || values[other] != value)
    })
}

fn keeps_the_rules(board: &Board) -> bool {
    let values = board.values();
    (0..values.len()).all(|at| values[at] == 0 || fits(board.shape(), values, at, values[at]))
}

pub fn is_solution_of(solution: &Board, puzzle: &Board) -> bool {
    let mut pairs = solution.values().iter().zip(puzzle.values());
    keeps_the_rules(solution)
        && pairs.all(|(&value, &given)| value != 0 && (given == 0 || given == value))
}

/// Counts solutions, up to `enough`, by trying each value in the most constrained cell.
pub fn naive_count(board: &Board, enough: u64) -> u64 {
    fn count(shape: Shape, values: &mut [u8], enough: u64) -> u64 {
        let mut best: Option<(usize, Vec<u8>)> = None;
        for at in (0..values.len()).filter(|&at| values[at] == 0) {
            let options: Vec<u8> =
                (1..=shape.size() as u8).filter(|&value| fits(shape, values, at, value)).collect();
            let forced = options.len() < 2;
            if best.as_ref().is_none_or(|best| options.len() < best.1.len()) {
                best = Some((at, options));
            }
            if forced {
                break;
            }
        }
        let Some((at, options)) = best else { return 1 };
        let mut found = 0;
        for value in options {
            if found < enough {
                values[at] = value;
                found += count(shape, values, enough - found);
            }
        }
        values[at] = 0;
        found
    }
    if keeps_the_rules(board) {
        count(board.shape(), &mut board.values().to_vec(), enough)
    } else {
        0
    }
}
