//! A board goes in; its verdict comes out, with up to two solutions.
//! Backtracking over bit sets, at the cell with the fewest candidates.

use super::{Board, Limit};

/// How many solutions a board has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// None.
    Unsolvable,
    /// Exactly this one.
    Unique(Board),
    /// At least these two, which differ.
    Multiple(Board, Board),
    /// The limit ended the search before it could tell.
    GaveUp,
}

/// Solves a board, and proves that the solution is the only one or finds a second.
pub fn solve(board: &Board, limit: &Limit) -> Outcome {
    if !board.conflicts().is_empty() {
        return Outcome::Unsolvable;
    }
    let mut found = Vec::new();
    let ended = search(&mut board.clone(), limit, &mut 0, &mut found);
    match (found.pop(), found.pop()) {
        (Some(second), Some(first)) => Outcome::Multiple(first, second),
        _ if !ended => Outcome::GaveUp,
        (Some(only), _) => Outcome::Unique(only),
        _ => Outcome::Unsolvable,
    }
}

fn search(board: &mut Board, limit: &Limit, steps: &mut u64, found: &mut Vec<Board>) -> bool {
    let shape = board.shape();
    let mut used = vec![0u64; 3 * shape.size()];
    for (cell, value) in board.filled() {
        shape
            .houses_of(cell)
            .iter()
            .for_each(|&house| used[house] |= 1 << (value - 1));
    }
    let options = |cell| {
        shape
            .houses_of(cell)
            .iter()
            .fold(shape.all_values(), |left, &house| left & !used[house])
    };
    let empty = shape.cells().filter(|&cell| board.get(cell) == 0);
    let Some(cell) = empty.min_by_key(|&cell| options(cell).count_ones()) else {
        found.push(board.clone());
        return found.len() < 2;
    };
    let options = options(cell);
    *steps += u64::from(options.count_ones() > 1);
    let ended = limit.allows(*steps)
        && (0..shape.size() as u8)
            .filter(|bit| options >> bit & 1 == 1)
            .all(|bit| {
                board.set(cell, bit + 1);
                search(board, limit, steps, found)
            });
    board.set(cell, 0);
    ended
}
